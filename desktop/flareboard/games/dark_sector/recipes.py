"""Starting points for real cards that the box lacks."""

from typing import get_args

from msgspec.structs import replace

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.components import Challenge, Chapter, ChapterDeck, Enemy, Gun, Item
from flareboard.table.components import Card

CHAPTERS = (
    Chapter(name="An enemy", art="unknown-enemy", enemy=Enemy(might_dice=1)),
    Chapter(name="A test", art="terminal", test=Challenge(if_failed=[fx.LoseHp()])),
    Chapter(name="Lose HP", art="hazard", effects=[fx.LoseHp()]),
    Chapter(name="Heal", art="med-station", effects=[fx.Heal()]),
    Chapter(name="Find items", art="crate", effects=[fx.FindItems()]),
    Chapter(name="A Rift enemy", art="unknown-enemy", scenery="rift", rift=True, enemy=Enemy(might_dice=1)),
    Chapter(name="I will apply it myself", art="door"),
)
ITEMS = (
    Item(name="A ranged weapon", art="slug-pistol", kind="weapon", gun=Gun()),
    Item(name="A close combat weapon", art="shock-baton", kind="weapon", abilities=["extra-wound-on-might"]),
    Item(name="Gear that heals", art="med-pack", when_used=[fx.Heal(amount=2)]),
    Item(name="Gear that wounds", art="frag-grenade", when_used=[fx.WoundEnemy()], usable="in-combat"),
    Item(name="A cybernetic implant", art="implant", kind="implant", abilities=["reroll-hit-dice"]),
    Item(name="A mutation", art="mutation", kind="mutation"),
    Item(name="I will apply it myself", art="crate"),
)


def recipes(deck: str) -> list[Card]:
    cards: tuple[Card, ...] = CHAPTERS if deck in get_args(ChapterDeck) else ITEMS
    return [replace(card, deck=deck) for card in cards]
