"""What the Xenos would do about a Survivor's move, found by running their own rules ahead."""

from dataclasses import dataclass

from flareboard.games.zombicide.actions.moving import Move
from flareboard.games.zombicide.actions.tracker import ActivateXenos, PlayXenoCard, XenosPhase
from flareboard.games.zombicide.actions.turns import EndRound
from flareboard.games.zombicide.components import ExtraActivation, XenoCard
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.turn import current_turn
from flareboard.games.zombicide.rules.xenos.cards import resolve_card
from flareboard.games.zombicide.rules.xenos.phase import HordeActs
from flareboard.table.events import Event
from flareboard.table.forecast import Forecast, Menace, Threat, Way, routes_taken
from flareboard.table.foresight import Foresight
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction


@dataclass(frozen=True, kw_only=True)
class ZoneForecast(Forecast):
    """Threats and Damage are those of the whole Zone, since the players share Damage out."""

    damage: int
    eliminated: list[str]  # The names of those in the Zone who would not survive.
    broken_doors: list[Way]  # Each as the Zones on its two sides.
    noise: int
    is_loudest: bool
    watchers: list[Piece]  # The Xenos that would see the Survivor as their Phase begins.


def forecast(play: ZombicidePlay, move: Move) -> ZoneForecast:
    future, zone = Foresight(play), move.to
    future.run(move)
    moved = future.play
    noise, watchers = moved.noise(), _watchers(play, moved)
    events = future.run(HordeActs())
    here = [event for event in events if event.spaces == [zone]]
    people, outcome = {piece.id: piece for piece in play.people()}, future.play.state.outcome
    removed = [event.pieces[0] for event in here if event.kind == "remove"]
    return ZoneForecast(
        space=zone,
        threats=[] if outcome and outcome.won else _threats(play, future.play, zone, events),
        events=events,
        halt=future.halt,
        outcome=outcome,
        damage=sum(event.amount for event in here if event.kind == "damage"),
        eliminated=[play.name_of(people[piece]) for piece in removed if piece in people],
        broken_doors=broken_doors(events),
        noise=noise[zone],
        is_loudest=0 < noise[zone] == max(noise.values(), default=0),
        watchers=watchers,
    )


def horde_now(play: ZombicidePlay) -> list[Event]:
    """What the Xenos would do if their Phase began with the table as it lies."""
    return Foresight(play).run(HordeActs())


def horde_after(play: ZombicidePlay, action: AnyAction) -> list[Event]:
    """What the Xenos would do if this action activates them, up to any card that it draws."""
    if isinstance(action, PlayXenoCard) and action.card in play.box.xeno_cards:
        return horde_for_card(play, play.box.xeno_cards[action.card])
    if isinstance(action, XenosPhase | EndRound):
        return horde_now(play)
    return Foresight(play).run(action) if isinstance(action, ActivateXenos) else []


def horde_for_card(play: ZombicidePlay, card: XenoCard) -> list[Event]:
    """The Extra Activation that it would bring, if any. The player holds the card, so it hides nothing."""
    if not isinstance(card.effect, ExtraActivation):
        return []
    future = Foresight(play)
    resolve_card(resolving := future.play, card, "")
    return future.run(*resolving.planned)


def broken_doors(events: list[Event]) -> list[Way]:
    attacks = (tuple(event.path) for event in events if event.kind == "attack")
    return list(dict.fromkeys(path for path in attacks if path[0] != path[-1]))


def _watchers(present: ZombicidePlay, moved: ZombicidePlay) -> list[Piece]:
    survivor = moved.piece(current_turn(present).survivor)
    if survivor not in moved.prey():
        return []
    sight = moved.sight()
    return [xeno for xeno in present.xenos() if survivor.at in sight.seen_from(zone_of(xeno))]


def _threats(present: ZombicidePlay, future: ZombicidePlay, zone: Space, events: list[Event]) -> list[Threat]:
    routes = routes_taken(events)
    attackers = {event.pieces[0] for event in events if event.kind == "attack" and event.path == [zone, zone]}
    threats = []
    for xeno in future.xenos():
        if xeno.id in attackers or xeno.at == zone:
            menace: Menace = "attacks" if xeno.id in attackers else "arrives"
            route = routes.get(xeno.id, (zone_of(xeno),))
            threats.append(Threat(menace, xeno.id, present.name_of(xeno), route))
    return threats
