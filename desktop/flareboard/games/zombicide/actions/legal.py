"""Everything that the player may do now."""

from collections.abc import Iterator

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.actions.charges import SetObjective
from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.moving import DriveBot, MakeNoise, Move, UseDoor
from flareboard.games.zombicide.actions.objectives import Rally, Take
from flareboard.games.zombicide.actions.searching import Search, TakeOxygen
from flareboard.games.zombicide.actions.talents import TAUNT_DISTANCE, LendAction, Rescue, Shove, Taunt, Train
from flareboard.games.zombicide.actions.trading import Arrange, Consume, Discard, HandOver
from flareboard.games.zombicide.actions.turns import Activate, EndRound, EndTurn, Escape
from flareboard.games.zombicide.inventory import ID_CARD, SLOTS
from flareboard.games.zombicide.movement import Mover
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.turn import active_survivor
from flareboard.games.zombicide.weapons import armaments, zones_in_range
from flareboard.table.state import Piece
from flareboard.table.steps import Action


def legal_actions(play: ZombicidePlay) -> list[Action[ZombicidePlay]]:
    survivor = active_survivor(play)
    if survivor is None:
        return [EndRound()]
    moves = [Move(zone) for zone in Mover(play, survivor).trips()]
    others = [
        *attacks(play, survivor),
        *deeds(play, survivor),
        *talents(play, survivor),
        *_trades(play, survivor),
    ]
    others += [Activate(other.id) for other in play.survivors()]
    return [*moves, *(action for action in others if action.objection(play, survivor) is None), EndTurn()]


def attacks(play: ZombicidePlay, survivor: Piece) -> Iterator[Attack]:
    for armament in armaments(play, survivor):
        for zone in zones_in_range(play, armament):
            yield Attack(armament.id, zone)
            yield Attack(armament.id, zone, concentrated=True)


def deeds(play: ZombicidePlay, survivor: Piece) -> Iterator[TurnAction]:
    """What might be done in the Survivor's own Zone, or with a Bot."""
    yield from (Search(), TakeOxygen(), SetObjective(), MakeNoise(), Escape())
    for piece in play.state.pieces_at(zone_of(survivor)):
        if piece.kind in play.box.tokens:
            yield Take(piece.id)
        elif piece.kind in play.box.scientists:
            yield Rally(piece.id)
    yield from (UseDoor(name) for name, doorway in play.plan.doorways.items() if survivor.at in doorway.zones)
    for machine in play.machines():
        yield from (DriveBot(machine.id, zone) for zone in play.open_ways().neighbours(zone_of(machine)))


def talents(play: ZombicidePlay, survivor: Piece) -> Iterator[TurnAction]:
    yield Train()
    yield from (LendAction(other.id) for other in play.survivors())
    for zone, distance in play.open_ways().distances(zone_of(survivor)).items():
        if distance <= TAUNT_DISTANCE:
            yield from (Shove(zone), Rescue(zone), Taunt(zone))


def _trades(play: ZombicidePlay, survivor: Piece) -> Iterator[TurnAction]:
    yield from (Consume(index) for index in range(len(survivor.cards)))
    for holder in play.survivors():
        yield from (Discard(holder.id, index) for index in range(len(holder.cards)))
    company = play.survivors(survivor.at)
    for holder in company:
        for receiver in company if holder is survivor else (holder, survivor):
            yield from (HandOver(scientist.id, receiver.id) for scientist in play.led_by(holder))
            for index in range(len(holder.cards)):
                yield from (Arrange(holder.id, index, receiver.id, slot) for slot in (*SLOTS, ID_CARD))
