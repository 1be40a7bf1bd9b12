"""Everything that the player may do now."""

from collections.abc import Iterator
from itertools import product

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.actions.charges import SetObjective
from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.marks import WorkMark
from flareboard.games.zombicide.actions.moving import DriveBot, MakeNoise, Move, UseDoor
from flareboard.games.zombicide.actions.objectives import Rally, Take
from flareboard.games.zombicide.actions.searching import Search, TakeOxygen
from flareboard.games.zombicide.actions.talents import (
    TAUNT_DISTANCE,
    LendAction,
    Rescue,
    Shove,
    Talent,
    Taunt,
    Train,
)
from flareboard.games.zombicide.actions.trading import Arrange, Consume, Discard, HandOver, why_no_trade
from flareboard.games.zombicide.actions.turns import Activate, EndRound, EndTurn, Escape
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.inventory import ID_CARD, SLOTS
from flareboard.games.zombicide.rules.movement import Mover
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.turn import active_survivor
from flareboard.games.zombicide.rules.weapons import armaments, zones_in_range
from flareboard.table.components import MARKS
from flareboard.table.state import Piece
from flareboard.table.steps import Action
from flareboard.table.unnamed import naming_actions


def legal_actions(play: ZombicidePlay) -> list[Action[ZombicidePlay]]:
    play = play.with_memo()
    survivor = active_survivor(play)
    if survivor is None:
        return [*naming_actions(*play.survivors()), EndRound()]
    moves = [Move(zone) for zone in Mover(play, survivor).trips()]
    others = [
        *_attacks(play, survivor),
        *_in_own_zone(play, survivor),
        *_talents(play, survivor),
        *_discards(play, survivor),
    ]
    others += [Activate(other.id) for other in play.survivors()]
    allowed = [action for action in others if action.objection(play, survivor) is None]
    return [*moves, *allowed, *_legal_trades(play, survivor), *naming_actions(*play.survivors()), EndTurn()]


def _attacks(play: ZombicidePlay, survivor: Piece) -> Iterator[Attack]:
    for armament in armaments(play, survivor):
        for zone in zones_in_range(play, armament):
            yield Attack(armament.id, zone)
            yield Attack(armament.id, zone, concentrated=True)


def _in_own_zone(play: ZombicidePlay, survivor: Piece) -> Iterator[TurnAction]:
    """What might be done in the Survivor's own Zone, or with a Bot."""
    yield from (Search(), TakeOxygen(), SetObjective(), MakeNoise(), Escape())
    for piece in play.state.pieces_at(zone_of(survivor)):
        if piece.kind in MARKS:
            yield WorkMark(piece.id)
        elif piece.kind in play.box.tokens:
            yield Take(piece.id)
        elif piece.kind in play.box.scientists:
            yield Rally(piece.id)
    yield from map(UseDoor, play.doors_of(zone_of(survivor)))
    for machine in play.machines():
        yield from (DriveBot(machine.id, zone) for zone in play.open_ways().neighbours(zone_of(machine)))


def _talents(play: ZombicidePlay, survivor: Piece) -> Iterator[TurnAction]:
    distances = play.open_ways().distances(zone_of(survivor))
    nearby = [zone for zone, distance in distances.items() if distance <= TAUNT_DISTANCE]
    talents: list[Talent] = [Train(), *(LendAction(other.id) for other in play.survivors())]
    talents += [aimed(zone) for aimed in (Shove, Rescue, Taunt) for zone in nearby]
    skills = skills_of(play, survivor)
    return (talent for talent in talents if skills.has(talent.effect))


def _discards(play: ZombicidePlay, survivor: Piece) -> Iterator[TurnAction]:
    yield from (Consume(index) for index in range(len(survivor.cards)))
    for holder in play.survivors():
        yield from (Discard(holder.id, index) for index in range(len(holder.cards)))


def _legal_trades(play: ZombicidePlay, survivor: Piece) -> Iterator[TurnAction]:
    """There are hundreds, so whether two Survivors can trade at all is asked only once."""
    company = play.survivors(survivor.at)
    for holder, receiver in product(company, company):
        if why_no_trade(play, survivor, holder, receiver):
            continue
        if holder is not receiver:
            yield from (HandOver(scientist.id, receiver.id) for scientist in play.led_by(holder))
        for (index, held), slot in product(enumerate(holder.cards), (*SLOTS, ID_CARD)):
            change = Arrange(holder.id, index, receiver.id, slot)
            if change.why_no_fit(play, holder, held, receiver) is None:
                yield change
