"""Losing, readying, recruiting, promoting and redeploying units."""

from collections.abc import Sequence

from flareboard.games.xcom import world
from flareboard.games.xcom.effects import (
    BuildMec,
    LoseUnits,
    Promote,
    ReadyUnits,
    RecruitUnits,
    RedeployUnits,
    ScrapUnits,
)
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import carry_out, obstacle, one_at_a_time
from flareboard.games.xcom.rules.tasks import tasks_on
from flareboard.games.xcom.terms import ELITE, EXHAUSTED, UnitType
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space

ELITE_TOKENS = 4
RECRUITED: tuple[UnitType, ...] = ("soldier", "interceptor")
FATES: dict[UnitType, str] = {
    "soldier": "killed",
    "interceptor": "destroyed",
    "satellite": "exhausted",
    "scientist": "exhausted",
}


def lose(play: XcomPlay, unit: Piece, why: str) -> None:
    unit_type = play.unit(unit).type
    text = f"{play.name_of(unit)} {FATES[unit_type]}"
    if unit_type in RECRUITED:
        play.move(unit, world.POOL, text, why)
        unit.conditions = []
    else:
        unit.set_condition(EXHAUSTED)
        _tell_change(play, unit, text, why)


def recruits(play: XcomPlay, of: UnitType) -> list[Piece]:
    """MEC Troopers are never among them."""
    return [unit for unit in play.units(world.POOL, of=of) if not play.unit(unit).mec]


def enlist(play: XcomPlay, unit: Piece, why: str) -> None:
    play.move(unit, world.RESERVE, f"{play.name_of(unit)} joins the reserve", why)


def pick_unit(play: XcomPlay, topic: str, prompt: str, units: Sequence[Piece], wanted: int = 1) -> Piece:
    """The next of so many that are `wanted`."""
    options = [
        Option(unit.id, _described(play, unit), art=play.art_of(unit)) for unit in play.distinct(units)
    ]
    return play.piece(play.choose(topic, prompt, options, takes_all=wanted >= len(units)))


def _described(play: XcomPlay, unit: Piece) -> str:
    state = ", exhausted" if EXHAUSTED in unit.conditions else ""
    return f"{play.name_of(unit)} ({unit.at or 'on a card'}{state})"


def _tell_change(play: XcomPlay, unit: Piece, text: str, why: str) -> None:
    spaces = [unit.at] if unit.at else []
    chore = f"{unit.at or 'On a card'}: {text}"
    play.tell(Event("note", text, why, pieces=[unit.id], spaces=spaces, chore=chore))


def _in_service(play: XcomPlay, of: UnitType) -> list[Piece]:
    return play.units(world.RESERVE, of=of) + play.units(*world.TASK_SPACES, None, of=of)


def _fit(play: XcomPlay, of: UnitType) -> list[Piece]:
    return [unit for unit in _in_service(play, of) if EXHAUSTED not in unit.conditions]


def _exhausted(play: XcomPlay, of: UnitType) -> list[Piece]:
    return [unit for unit in _in_service(play, of) if EXHAUSTED in unit.conditions]


def _promotable(play: XcomPlay) -> list[Piece]:
    soldiers = _in_service(play, "soldier")
    return [unit for unit in soldiers if ELITE not in unit.conditions and not play.unit(unit).mec]


def _elite_tokens_left(play: XcomPlay) -> int:
    return ELITE_TOKENS - sum(ELITE in unit.conditions for unit in play.units())


def _unbuilt_mecs(play: XcomPlay) -> list[Piece]:
    return [unit for unit in play.units(world.POOL) if play.unit(unit).mec]


def _at_risk(effect: LoseUnits, play: XcomPlay) -> list[Piece]:
    return [
        unit for unit in _fit(play, effect.unit) if unit.at in world.TASK_SPACES or not effect.on_the_board
    ]


@one_at_a_time
def _lose_units(effect: LoseUnits, play: XcomPlay, why: str) -> None:
    prompt = f"{why}: which {effect.unit} is {FATES[effect.unit]}?"
    lose(play, pick_unit(play, "lose", prompt, _at_risk(effect, play), effect.amount), why)


@obstacle.register
def _none_to_lose(effect: LoseUnits, play: XcomPlay) -> str | None:
    return None if _at_risk(effect, play) else f"There is no {effect.unit}{effect.place()} left to lose."


@one_at_a_time
def _scrap_units(effect: ScrapUnits, play: XcomPlay, why: str) -> None:
    units = _in_service(play, effect.unit)
    unit = pick_unit(play, "lose", f"{why}: which {effect.unit} leaves the game?", units, effect.amount)
    _tell_change(play, unit, f"{play.name_of(unit)} removed from the game", why)
    play.remove(unit)


@obstacle.register
def _none_to_scrap(effect: ScrapUnits, play: XcomPlay) -> str | None:
    return None if _in_service(play, effect.unit) else f"There is no {effect.unit} in service."


@one_at_a_time
def _ready_units(effect: ReadyUnits, play: XcomPlay, why: str) -> None:
    units = _exhausted(play, effect.unit)
    unit = pick_unit(play, "ready", f"{why}: ready which {effect.unit}?", units, effect.amount)
    unit.set_condition(EXHAUSTED, present=False)
    _tell_change(play, unit, f"{play.name_of(unit)} readied", why)


@obstacle.register
def _none_to_ready(effect: ReadyUnits, play: XcomPlay) -> str | None:
    return None if _exhausted(play, effect.unit) else f"No {effect.unit} is exhausted."


@one_at_a_time
def _recruit_units(effect: RecruitUnits, play: XcomPlay, why: str) -> None:
    unit = pick_unit(play, "recruit", f"{why}: recruit whom?", recruits(play, effect.unit), effect.amount)
    enlist(play, unit, why)


@obstacle.register
def _none_to_recruit(effect: RecruitUnits, play: XcomPlay) -> str | None:
    return None if recruits(play, effect.unit) else f"The pool has no {effect.unit} that can be recruited."


@carry_out.register
def _build_mec(effect: BuildMec, play: XcomPlay, why: str) -> None:
    enlist(play, _unbuilt_mecs(play)[0], why)


@obstacle.register
def _no_mec_left(effect: BuildMec, play: XcomPlay) -> str | None:
    return None if _unbuilt_mecs(play) else "The pool has no MEC Trooper left."


@one_at_a_time
def _promote(effect: Promote, play: XcomPlay, why: str) -> None:
    wanted = min(effect.amount, _elite_tokens_left(play))
    soldier = pick_unit(play, "promote", f"{why}: who becomes elite?", _promotable(play), wanted)
    _tell_change(play, soldier, f"{play.name_of(soldier)} becomes elite", why)
    soldier.set_condition(ELITE)


@obstacle.register
def _none_to_promote(effect: Promote, play: XcomPlay) -> str | None:
    if _elite_tokens_left(play) <= 0:
        return f"All {ELITE_TOKENS} elite tokens are in use."
    return None if _promotable(play) else "No soldier can be promoted. MEC Troopers never are."


def openings(play: XcomPlay, of: UnitType) -> list[Space]:
    """During a step with tasks, only those tasks can be reinforced."""
    in_reach = world.spaces_resolved_in(play.state.stage) or world.TASK_SPACES
    return [
        space
        for space in world.spaces_manned_by(of)
        if space in in_reach and space not in play.state.tasks_left
        if tasks_on(play, space) and len(play.units(space)) < world.room_on(space)
    ]


def _movable(play: XcomPlay, of: UnitType) -> list[Piece]:
    spaces = set(openings(play, of))
    return [unit for unit in _fit(play, of) if unit.at is not None and spaces - {unit.at}]


def can_redeploy_to(play: XcomPlay, of: UnitType, space: Space) -> bool:
    return space in openings(play, of) and any(unit.at != space for unit in _movable(play, of))


@one_at_a_time
def _redeploy_units(effect: RedeployUnits, play: XcomPlay, why: str) -> None:
    unit = pick_unit(play, "redeploy", f"{why}: move which {effect.unit}?", _movable(play, effect.unit))
    spaces = [space for space in openings(play, effect.unit) if space != unit.at]
    space = play.pick_space("redeploy-to", f"{why}: move the {play.name_of(unit)} to where?", spaces)
    play.move(unit, space, f"{play.name_of(unit)} moves to {space}", why)


@obstacle.register
def _none_to_redeploy(effect: RedeployUnits, play: XcomPlay) -> str | None:
    return None if _movable(play, effect.unit) else f"No {effect.unit} has an open task with room to go to."
