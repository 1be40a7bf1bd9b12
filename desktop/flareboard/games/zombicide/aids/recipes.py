"""Starting points for a real card that the box lacks."""

from flareboard.games.zombicide.components import (
    OBJECTIVES,
    OXYGEN_TANKS,
    REMOTES,
    XENO_DECK,
    Abomination,
    Ambush,
    Attachment,
    ByHand,
    Emerge,
    Equipment,
    ExtraActivation,
    Gadget,
    Light,
    Plating,
    Rations,
    Spawn,
    Weapon,
    XenoCard,
)
from flareboard.table.components import Card


def card_recipes(deck: str) -> list[Card]:
    return _xeno_recipes() if deck == XENO_DECK else _equipment_recipes()


def _xeno_recipes() -> list[Card]:
    return [
        XenoCard(name="Xenos spawn", effect=Spawn("worker", 2, 4, 6, 8)),
        XenoCard(name="Abomination", effect=Abomination("spoiler-abomination")),
        XenoCard(name="Out of Mold or Pits", art="mold", effect=Emerge("worker")),
        XenoCard(name="Extra Activation", effect=ExtraActivation("worker")),
        XenoCard(name="Resolved by hand", effect=ByHand()),
    ]


def _equipment_recipes() -> list[Card]:
    gun = Weapon(min_range=1, max_range=2, dice=2, noisy=True, ammo="bullets")
    return [
        Equipment(name="Ranged weapon", art="shotgun", slot="hand", effect=gun),
        Equipment(
            name="Melee weapon", art="sledge", slot="hand", effect=Weapon(melee=True, dice=2, ammo="energy")
        ),
        Equipment(name="Attachment", art="energy-cell", effect=Attachment()),
        Equipment(name="Armor", art="ablative-armor", slot="body", effect=Plating()),
        Equipment(name="Light", art="search-light", slot="body", effect=Light()),
        Equipment(name="Rations", art="mre", effect=Rations()),
        Equipment(name="Gear with a Skill", art="search-drone", slot="body", effect=Gadget("search-2-cards")),
        Equipment(name="Ambush", art="worker", effect=Ambush("worker")),
        Equipment(name="Resolved by hand", art="deck-invader"),
    ]


def common_lines(deck: str) -> tuple[str, ...]:
    if deck == XENO_DECK:
        return ("2/4/6/8 workers",)
    if deck in (OBJECTIVES, REMOTES, OXYGEN_TANKS):
        return ()
    return ("Rifle: range 1-3, 2 dice, accuracy 3", "ranged weapon, …", "melee weapon, …")
