"""Starting a campaign's mission with the team from the one before, and entering its result by hand."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from flareboard.errors import FlareboardError
from flareboard.files.campaign_progress import HandResult, Team, changing_progress
from flareboard.files.catalogue import list_missions, load_mission
from flareboard.table.carry_over import Carried, StageStart
from flareboard.table.mission import Choices
from flareboard.table.setup import Setup, with_choices
from flareboard.table.state import Stage
from flareboard.tools.campaigns.standing import Standing
from flareboard.tools.campaigns.teams import team_after
from flareboard.tools.targets import mission_setup


def stage_setup(standing: Standing, index: int, usual: Choices | None = None) -> Setup:
    """The `usual` choices serve where no earlier mission has made any."""
    stop, entry = standing.stops[index], standing.entry
    if stop.obstacle:
        raise FlareboardError(stop.obstacle)
    setup, team, follows = mission_setup(stop.mission_id), Team(), ""
    rule = setup.game.carry_over() if standing.carries else None
    if index and (victory := standing.stops[index - 1].attempt):
        if rule:
            team, follows = team_after(victory), victory.id
        else:
            with suppress(FlareboardError):  # Only the same team is at stake.
                last = team_after(victory)
                team = Team(last.choices, None, last.teammates)
    stage = Stage(entry.id, stop.key, standing.run, datetime.now(UTC), follows if team.carried else "")
    heading = f"{entry.campaign.title}, part {index + 1} of {len(standing.stops)}"
    fixed = rule.fixed_fields(team.choices) if rule and team.carried else ()
    start = StageStart(stage, heading, stop.story, team.carried, fixed)
    return replace(with_choices(setup, team.choices or usual or {}), campaign=start, teammates=team.teammates)


def enter_result(setup: Setup, *, won: bool, carried: Carried | None = None) -> None:
    """`setup` is a `stage_setup`, with the team that played."""
    assert setup.campaign
    stage = setup.campaign.stage
    result = HandResult(setup.choices, carried if won else None, setup.teammates, stage=stage, won=won)
    with changing_progress(stage.campaign) as progress:
        progress.results.append(result)


def remove_result(result: HandResult) -> None:
    with changing_progress(result.stage.campaign) as progress:
        progress.results = [each for each in progress.results if each != result]


def start_again(campaign_id: str) -> None:
    """The saves and the missions' records stay."""
    with changing_progress(campaign_id) as progress:
        progress.run += 1
        progress.results, progress.teams = [], {}


def set_carry_over(campaign_id: str, *, is_on: bool) -> None:
    with changing_progress(campaign_id) as progress:
        progress.carry_over = is_on


def mission_after(setup: Setup) -> tuple[str, str] | None:
    """Outside a campaign: the id and title of the game's next other mission that is no guided one."""
    entries = list_missions(setup.game.id)
    place = next((n for n, entry in enumerate(entries, 1) if entry.id == setup.mission_id), 0)
    for entry in entries[place:] + entries[:place]:
        with suppress(FlareboardError):
            if entry.id != setup.mission_id and not load_mission(entry.id).lessons:
                return entry.id, entry.title
    return None
