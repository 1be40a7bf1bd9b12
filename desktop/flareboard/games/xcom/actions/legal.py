"""Every decision that is open to the player. The timer's actions and Free hand are not decisions."""

from collections.abc import Iterator

from flareboard.games.xcom.actions import resolution
from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.official_app import LARGEST_BUDGET, Announce, EnterUfo
from flareboard.games.xcom.actions.orders import AssignTech, Deploy, KeepCrisis, KeepMission, TakeFunds
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.attempts import open_tasks
from flareboard.games.xcom.rules.naming import nameable
from flareboard.games.xcom.rules.tasks import current_task, possible_teams
from flareboard.games.xcom.rules.upgrades import usable
from flareboard.games.xcom.state import Prompt
from flareboard.games.xcom.terms import CRISES, FUND, MISSIONS, ON_OFFER, PROMPT_KINDS, TECH_HAND, TECHS
from flareboard.games.xcom.world import LABS, POOL, RESERVE, SKIES, spaces_opened_by, unit_for
from flareboard.table.steps import Action
from flareboard.table.unnamed import naming_actions

XcomAction = Action[XcomPlay]


def legal_actions(play: XcomPlay) -> list[XcomAction]:
    candidates: list[XcomAction] = [Continue(), *naming_actions(*nameable(play))]
    candidates += [resolution.UseCard(owned.held.deck, owned.held.card) for owned in usable(play)]
    if play.state.prompt:
        candidates += _orders(play, play.state.prompt)
    if play.state.stage != "timed":
        candidates += _resolution(play)
    elif play.follows_app:
        candidates += _announcements()
    return [action for action in dict.fromkeys(candidates) if action.refusal(play) is None]


def _orders(play: XcomPlay, prompt: Prompt) -> Iterator[XcomAction]:
    if spaces := spaces_opened_by(prompt.kind):
        for unit in play.units(RESERVE, *spaces, of=unit_for(spaces[0])):
            yield from (Deploy(unit.id, space) for space in (*spaces, RESERVE))
        if spaces[0] in LABS:
            yield from (AssignTech(held.card, spaces[0]) for held in play.all_cards_on(TECH_HAND, TECHS))
    yield from (KeepMission(held.card) for held in play.all_cards_on(ON_OFFER, MISSIONS))
    yield from (KeepCrisis(held.card) for held in play.all_cards_on(ON_OFFER, CRISES))
    if prompt.kind == "emergency-funding":
        yield from (TakeFunds(credits + 1) for credits in range(play.state.tracks[FUND]))


def _announcements() -> Iterator[XcomAction]:
    yield from (Announce(kind) for kind in PROMPT_KINDS)
    yield from (Announce("budget", credits + 1) for credits in range(LARGEST_BUDGET))
    yield from (EnterUfo(space) for space in SKIES)


def _resolution(play: XcomPlay) -> Iterator[XcomAction]:
    yield from (resolution.ResolveCrisis(), resolution.CompleteTask(), resolution.LeaveTask())
    yield from (resolution.Recruit(unit.id) for unit in play.units(POOL))
    yield from (resolution.PickTask(space, enemy) for space, enemy in open_tasks(play))
    if task := current_task(play):
        yield from (
            resolution.RollTask(tuple(unit.id for unit in team)) for team in possible_teams(play, task)
        )
