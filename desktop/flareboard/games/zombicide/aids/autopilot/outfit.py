"""Making the best of the cards that a Survivor and their neighbours carry."""

from collections.abc import Iterator

from flareboard.games.zombicide.actions.trading import Arrange
from flareboard.games.zombicide.components import Attachment, Gadget, Light, Oxygen, Plating, Weapon
from flareboard.games.zombicide.mission import TakePrototypes
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.combat import SIDES
from flareboard.games.zombicide.rules.goals import unmet
from flareboard.games.zombicide.rules.inventory import (
    ATTACHED,
    BACKPACK,
    BODY,
    HANDS,
    attached_to,
    attaches,
    held_in,
    is_loaded,
    is_prototype,
)
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.weapons import are_identical, wielded
from flareboard.table.state import Held, Piece

ESSENTIAL = 10.0
WELL_ARMED = 3.0
RANGED = 1.3
REROLLING = 1.2
WORTH_PASSING = 0.4  # The least by which a second weapon must beat a friend's best.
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


class Outfit:
    """It remembers the worth of each Survivor's gear, so it describes one moment."""

    def __init__(self, play: ZombicidePlay) -> None:
        self._play = play
        self._in_slot: dict[tuple[str, str], float] = {}

    def worth(self, user: Piece, held: Held, *, loaded: bool = False) -> float:
        """Roughly the Damage that a weapon deals in an Action, or the like for other gear."""
        play = self._play
        armament = wielded(play, user, held, skills_of(play, user))
        if armament is None:
            return WORN.get(type(play.gear(held).effect), 0.0)
        weapon = armament.weapon
        if (weapon.prototype or weapon.ammo == "canister") and not loaded:
            return 0.0
        if armament.is_blast:
            return WELL_ARMED
        hits = armament.dice * (SIDES + 1 - armament.needed) / SIDES
        return hits * armament.damage * (1 if weapon.melee else RANGED) * (REROLLING if loaded else 1)

    def _twin_worth(self, user: Piece, held: Held, slot: str) -> float:
        """What the other hand adds to a weapon in this one, if the two would be a Dual pair."""
        other_hand = HANDS[1] if slot == HANDS[0] else HANDS[0]
        play, other = self._play, held_in(user, other_hand)
        weapon = play.gear(held).effect
        is_dual = slot in HANDS and isinstance(weapon, Weapon) and weapon.dual
        if not (is_dual and other and are_identical(play, held.card, other.card)):
            return 0.0
        return self.worth(user, other, loaded=is_loaded(user, other.slot))

    def firepower(self, survivor: Piece) -> float:
        return max(self._worth_in(survivor, slot) for slot in HANDS)

    def improvements(self, survivor: Piece) -> Iterator[tuple[float, Arrange]]:
        """Moves of one card that may leave someone better off, and by how much."""
        for other in self._play.survivors(survivor.at):
            pairs = [(survivor, other)] if other is survivor else [(survivor, other), (other, survivor)]
            for holder, receiver in pairs:
                for index, held in enumerate(holder.cards):
                    for gain, slot in self._uses(holder, held, receiver):
                        yield gain, Arrange(holder.id, index, receiver.id, slot)

    def _uses(self, holder: Piece, held: Held, receiver: Piece) -> Iterator[tuple[float, str]]:
        if held.slot in BACKPACK:
            yield from self._places(holder, held, receiver)
        elif holder is not receiver and self._is_second_weapon(holder, held):
            value = self.worth(receiver, held, loaded=is_loaded(holder, held.slot))
            loss = value * bool(self._twin_worth(holder, held, held.slot))
            for slot in self._slots_to_try(receiver, held, HANDS):
                gain = value + self._twin_worth(receiver, held, slot) - self.firepower(receiver)
                yield gain - loss - WORTH_PASSING, slot

    def _slots_to_try(self, receiver: Piece, held: Held, slots: tuple[str, ...]) -> list[str]:
        pairing = [slot for slot in slots if self._twin_worth(receiver, held, slot)]
        return pairing or [self._worst_slot(receiver, slots)]

    def _is_second_weapon(self, holder: Piece, held: Held) -> bool:
        return held.slot == self._worst_slot(holder, HANDS) and all(held_in(holder, slot) for slot in HANDS)

    def _places(self, holder: Piece, held: Held, receiver: Piece) -> Iterator[tuple[float, str]]:
        gear = self._play.gear(held)
        is_worn = any(worn.card == held.card and worn.slot in BODY for worn in receiver.cards)
        if isinstance(gear.effect, Attachment):
            yield from self._hosts(held, receiver)
        elif gear.slot in ("hand", "body") and not is_worn:
            value = self.worth(receiver, held, loaded=is_loaded(holder, held.slot))
            for slot in self._slots_to_try(receiver, held, HANDS if gear.slot == "hand" else BODY):
                yield value + self._twin_worth(receiver, held, slot) - self._worth_in(receiver, slot), slot

    def _hosts(self, held: Held, receiver: Piece) -> Iterator[tuple[float, str]]:
        play = self._play
        saving_cells = is_spare_cell(play, held) and wants_cells(play)
        for host in receiver.cards:
            if not host.slot or not attaches(play, held, host) or attached_to(receiver, host.slot):
                continue
            if saving_cells:
                yield ESSENTIAL * is_prototype(play, host), host.slot
            elif host.slot in HANDS or not self.worth(receiver, host):
                yield self.worth(receiver, host, loaded=True) - self.worth(receiver, host), host.slot

    def _worst_slot(self, survivor: Piece, slots: tuple[str, ...]) -> str:
        return min(slots, key=lambda slot: self._worth_in(survivor, slot))

    def _worth_in(self, survivor: Piece, slot: str) -> float:
        if (survivor.id, slot) not in self._in_slot:
            worth = 0.0
            if held := held_in(survivor, slot):
                alone = self.worth(survivor, held, loaded=is_loaded(survivor, slot))
                worth = alone + self._twin_worth(survivor, held, slot)
            self._in_slot[survivor.id, slot] = worth
        return self._in_slot[survivor.id, slot]
