"""A dashboard's nine slots, and the cards attached to the weapons in them."""

from collections.abc import Hashable
from typing import TypeVar

from flareboard.games.zombicide.components import OBJECTIVES, Attachment, GearEffect, Oxygen, Weapon
from flareboard.games.zombicide.mission import CarryObjectives, TakePrototypes
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.table.state import Held, Piece

HANDS = ("hand-1", "hand-2")
BODY = ("body-1", "body-2")
BACKPACK = ("pack-1", "pack-2", "pack-3", "pack-4", "pack-5")
SLOTS = (*HANDS, *BODY, *BACKPACK)
ID_CARD = "id-card"  # Holds any number of tokens that take no slot.
ATTACHED = "on-"  # An attached card's slot is this and its weapon's: "on-hand-1".
WORKS_IN: dict[str, tuple[str, ...]] = {"hand": HANDS, "body": BODY, "backpack": (), "none": (ID_CARD,)}

EffectT = TypeVar("EffectT", bound=GearEffect)


def held_in(piece: Piece, slot: str) -> Held | None:
    return next((held for held in piece.cards if held.slot == slot), None)


def attached_to(piece: Piece, slot: str) -> Held | None:
    return held_in(piece, ATTACHED + slot)


def is_loaded(piece: Piece, slot: str) -> bool:
    return attached_to(piece, slot) is not None


def is_equipped(play: ZombicidePlay, held: Held) -> bool:
    return held.slot in WORKS_IN[play.gear(held).slot]


def equipped(play: ZombicidePlay, piece: Piece, kind: type[EffectT]) -> list[EffectT]:
    gear = play.box.equipment
    return [
        effect
        for held in piece.cards
        if isinstance(effect := gear[held.card].effect, kind) and is_equipped(play, held)
    ]


def can_breathe(play: ZombicidePlay, survivor: Piece) -> bool:
    return bool(equipped(play, survivor, Oxygen))


def slots_for(play: ZombicidePlay, held: Held) -> tuple[str, ...]:
    """Where a card may lie, the best place first."""
    if held.deck == OBJECTIVES:
        takes_slot = any(rule.takes_slot for rule in play.mission.rules_of(CarryObjectives))
        return BACKPACK if takes_slot else (ID_CARD,)
    slot = play.gear(held).slot
    return WORKS_IN[slot] + (() if slot == "none" else BACKPACK)


def free_slot(play: ZombicidePlay, piece: Piece, held: Held) -> str | None:
    return next((slot for slot in slots_for(play, held) if slot == ID_CARD or not held_in(piece, slot)), None)


def empty_backpack_slots(piece: Piece) -> list[str]:
    return [slot for slot in BACKPACK if not held_in(piece, slot)]


def spare_backpack_slots(piece: Piece) -> int:
    """Unnamed cards take a slot each, but no particular one. Below 0, the backpack is overfull."""
    return len(empty_backpack_slots(piece)) - len(piece.unnamed)


def attaches(play: ZombicidePlay, held: Held, host: Held) -> bool:
    attachment, weapon = play.gear(held).effect, play.gear(host).effect
    return (
        isinstance(attachment, Attachment) and isinstance(weapon, Weapon) and attachment.ammo == weapon.ammo
    )


def is_prototype(play: ZombicidePlay, held: Held) -> bool:
    weapon = play.gear(held).effect
    return isinstance(weapon, Weapon) and weapon.prototype


def is_last_air(play: ZombicidePlay, survivor: Piece, held: Held) -> bool:
    """Whether this is the Oxygen Tank that keeps a Survivor alive outdoors."""
    if survivor.at is None or not play.is_exterior(survivor.at) or not is_equipped(play, held):
        return False
    return isinstance(play.gear(held).effect, Oxygen) and len(equipped(play, survivor, Oxygen)) == 1


def why_kept(play: ZombicidePlay, survivor: Piece, held: Held) -> str | None:
    """Why this card must not be thrown away."""
    if is_last_air(play, survivor, held):
        return "An Oxygen Tank cannot be taken off outdoors."
    must_power = any(isinstance(goal, TakePrototypes) and goal.powered for goal in play.mission.goals)
    if held.deck == OBJECTIVES or (must_power and is_prototype(play, held)):
        return f"The mission needs the {play.gear(held).name}."
    return None


def take_out(piece: Piece, held: Held) -> list[Held]:
    """Lift a card off the dashboard, followed by whatever is attached to it."""
    bundle = [held, attachment] if (attachment := attached_to(piece, held.slot)) else [held]
    for card in bundle:
        piece.cards.remove(card)
    return bundle


def put_in(piece: Piece, bundle: list[Held], slot: str) -> None:
    for card in bundle:
        card.slot = slot if card is bundle[0] else ATTACHED + slot
        piece.cards.append(card)


def interchange_key(piece: Piece, held: Held) -> Hashable:
    """Equal for two cards if it cannot matter which of them is discarded."""
    is_stowed = not held.slot or held.slot in BACKPACK
    is_bare = not held.slot or not is_loaded(piece, held.slot)
    return held.card, held.tokens, held.turned, "" if is_stowed and is_bare else held.slot


def throw_away(play: ZombicidePlay, piece: Piece, held: Held) -> None:
    """Discard a card. Whatever was attached to it comes loose, to be stowed."""
    if attachment := attached_to(piece, held.slot):
        attachment.slot = ""
    # Oxygen Tanks and the like go back to their own supply.
    is_supply = not play.box.decks[held.deck].reshuffles and held.deck != OBJECTIVES
    play.give_up(piece, held, "pool" if is_supply and not is_prototype(play, held) else "discard")
