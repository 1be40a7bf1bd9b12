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
    Chapter(name="Another Rift chapter", art="die-rift-disruption", scenery="rift", rift=True),
    Chapter(name="I will apply it myself", art="door"),
)
# A boss that was no enemy would win the game as soon as it was turned.
BOSSES = (Chapter(name="A boss", art="unknown-enemy", enemy=Enemy(might_dice=1, reward_items=0)),)
# An item's name must read well after "the", as in "Cook takes the Ranged weapon".
ITEMS = (
    Item(name="Ranged weapon", art="slug-pistol", kind="weapon", gun=Gun()),
    Item(name="Close combat weapon", art="shock-baton", kind="weapon", abilities=["extra-wound-on-might"]),
    Item(name="Healing gear", art="med-pack", when_used=[fx.Heal(amount=2)]),
    Item(name="Wounding gear", art="frag-grenade", when_used=[fx.WoundEnemy()], usable="in-combat"),
    Item(name="Cybernetic implant", art="implant", kind="implant", abilities=["reroll-hit-dice"]),
    Item(name="Mutation", art="mutation", kind="mutation"),
    Item(name="Other item", art="crate"),
)


def card_recipes(deck: str) -> list[Card]:
    cards: tuple[Card, ...] = CHAPTERS if deck in get_args(ChapterDeck) else ITEMS
    if deck == "boss":
        cards = BOSSES
    return [replace(card, deck=deck) for card in cards]


def common_lines(deck: str) -> tuple[str, ...]:
    if deck == "implants":  # Picked at set-up, and never drawn.
        return ()
    if deck == "boss":
        return ("might cunning wisdom, 2 per crew, damage 3", "enemy …")
    if deck in get_args(ChapterDeck):
        return ("might cunning wisdom, damage 2", "enemy …", "test …", "lose …", "find 1 item", "nothing")
    guns = ("Pistol: ballistic gun, 3 ammo, rate 1-2", "ballistic gun, …", "energy gun, …")
    return guns if deck == "starting-weapons" else (*guns, "heal …", "gear")
