"""Making the best of the cards that a Survivor and their neighbours carry."""

from collections.abc import Iterator

from flareboard.games.zombicide.actions.trading import Arrange
from flareboard.games.zombicide.combat import SIDES
from flareboard.games.zombicide.components import Attachment, Gadget, Light, Oxygen, Plating, Weapon
from flareboard.games.zombicide.goals import unmet
from flareboard.games.zombicide.inventory import (
    ATTACHED,
    BACKPACK,
    BODY,
    HANDS,
    attached_to,
    attaches,
    held_in,
    is_prototype,
)
from flareboard.games.zombicide.mission import TakePrototypes
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.skills import skills_of
from flareboard.games.zombicide.weapons import wielded
from flareboard.table.state import Held, Piece

ESSENTIAL = 10.0
WELL_ARMED = 3.0
WORTH_PASSING = 0.4
WORN = {Oxygen: ESSENTIAL, Plating: 3.0, Gadget: 1.0, Light: 0.5}


def wants_cells(play: ZombicidePlay) -> bool:
    return any(isinstance(goal, TakePrototypes) and goal.powered for goal in unmet(play))


def is_spare_cell(play: ZombicidePlay, held: Held) -> bool:
    effect = play.gear(held).effect
    return isinstance(effect, Attachment) and effect.ammo == "energy" and not held.slot.startswith(ATTACHED)


def unpowered(play: ZombicidePlay, survivor: Piece) -> list[Held]:
    return [
        held for held in survivor.cards if is_prototype(play, held) and not attached_to(survivor, held.slot)
    ]


def worth(play: ZombicidePlay, user: Piece, held: Held | None, *, loaded: bool = False) -> float:
    """Roughly the Damage that a weapon deals in an Action, or the like for other gear."""
    if held is None:
        return 0.0
    armament = wielded(play, user, held, skills_of(play, user))
    if armament is None:
        return WORN.get(type(play.gear(held).effect), 0.0)
    weapon = armament.weapon
    if (weapon.prototype or weapon.ammo == "canister") and not loaded:
        return 0.0
    if weapon.blast != "none":
        return WELL_ARMED
    hits = armament.dice * (SIDES + 1 - armament.needed) / SIDES
    return hits * armament.damage * (1 if weapon.melee else 1.3) * (1.2 if loaded else 1)


def firepower(play: ZombicidePlay, survivor: Piece) -> float:
    return max(_worth_in(play, survivor, slot) for slot in HANDS)


def improvements(play: ZombicidePlay, survivor: Piece) -> Iterator[tuple[float, Arrange]]:
    """Moves of one card that leave someone better off, and by how much."""
    for other in play.survivors(survivor.at):
        pairs = [(survivor, other)] if other is survivor else [(survivor, other), (other, survivor)]
        for holder, receiver in pairs:
            for index, held in enumerate(holder.cards):
                if held.slot in BACKPACK:
                    for gain, slot in _places(play, holder, held, receiver):
                        yield gain, Arrange(holder.id, index, receiver.id, slot)
                elif (
                    holder is not receiver
                    and held.slot in HANDS
                    and (gain := _spare_gain(play, holder, held, receiver)) > 0
                ):
                    yield gain, Arrange(holder.id, index, receiver.id, _worst_slot(play, receiver, HANDS))


def _spare_gain(play: ZombicidePlay, holder: Piece, held: Held, receiver: Piece) -> float:
    """The lesser of two weapons in hand is better with a friend who has nothing as good."""
    if not all(held_in(holder, slot) for slot in HANDS) or held.slot != _worst_slot(play, holder, HANDS):
        return 0.0
    loaded = attached_to(holder, held.slot) is not None
    return worth(play, receiver, held, loaded=loaded) - firepower(play, receiver) - WORTH_PASSING


def _worst_slot(play: ZombicidePlay, survivor: Piece, slots: tuple[str, ...]) -> str:
    return min(slots, key=lambda slot: _worth_in(play, survivor, slot))


def _places(play: ZombicidePlay, holder: Piece, held: Held, receiver: Piece) -> Iterator[tuple[float, str]]:
    gear = play.gear(held)
    if isinstance(gear.effect, Attachment):
        yield from _hosts(play, held, receiver)
    elif gear.slot in ("hand", "body"):
        value = worth(play, receiver, held, loaded=attached_to(holder, held.slot) is not None)
        slot = _worst_slot(play, receiver, HANDS if gear.slot == "hand" else BODY)
        already = gear.slot == "body" and any(
            worn.card == held.card and worn.slot in BODY for worn in receiver.cards
        )
        if not already:
            yield value - _worth_in(play, receiver, slot), slot


def _hosts(play: ZombicidePlay, held: Held, receiver: Piece) -> Iterator[tuple[float, str]]:
    saving_cells = wants_cells(play) and is_spare_cell(play, held)
    for host in receiver.cards:
        if not host.slot or not attaches(play, held, host) or attached_to(receiver, host.slot):
            continue
        weapon = play.gear(host).effect
        if saving_cells:
            yield ESSENTIAL * is_prototype(play, host), host.slot
        elif host.slot in HANDS or (isinstance(weapon, Weapon) and not worth(play, receiver, host)):
            yield worth(play, receiver, host, loaded=True) - worth(play, receiver, host), host.slot


def _worth_in(play: ZombicidePlay, survivor: Piece, slot: str) -> float:
    return worth(play, survivor, held_in(survivor, slot), loaded=attached_to(survivor, slot) is not None)
