"""The team as a victory left it. It is read from the save, and noted down so that it outlasts the save."""

from contextlib import suppress
from pathlib import Path

from flareboard.errors import FlareboardError
from flareboard.files.campaign_progress import Team, changing_progress, read_progress
from flareboard.files.records import update_records
from flareboard.files.saves import copy_of_saved_match, delete_save
from flareboard.table.match import Match
from flareboard.tools.campaigns.standing import Attempt, attempt_id


def attempt_id_of(match: Match) -> str:
    return attempt_id(match.engine.unpack(match.store.read(0).snapshot).luck.seed)


def team_of(match: Match) -> Team:
    rule = match.setup.game.carry_over()
    return Team(match.setup.choices, rule.collect(match.view) if rule else None, tuple(match.state.teammates))


def team_after(victory: Attempt) -> Team:
    """Raises FlareboardError if its save cannot be read."""
    return team_of(copy_of_saved_match(victory.save)) if victory.save else victory.team or Team()


def keep_team(match: Match) -> None:
    """Note the team down, if the game is a victory in a campaign's present run."""
    stage, outcome = match.state.campaign_stage, match.state.outcome
    if not (stage and outcome and outcome.won):
        return
    victory, team, known = attempt_id_of(match), team_of(match), read_progress(stage.campaign)
    if known.run == stage.run and known.teams.get(victory) != team:
        with changing_progress(stage.campaign) as progress:
            progress.teams[victory] = team


def is_campaign_victory(save: Path) -> bool:
    """It brings the records up to date."""
    won = (line for line in update_records().stages if line.result and line.result.won)
    return any(Path(line.save) == save for line in won)


def delete_game(save: Path) -> None:
    """Its result outlasts it, and so does its team. Raises FlareboardError rather than lose the team."""
    match = None
    if is_campaign_victory(save):
        with suppress(FlareboardError):  # A damaged save has nothing to keep.
            match = copy_of_saved_match(save)
    if match:
        keep_team(match)
    delete_save(save)
