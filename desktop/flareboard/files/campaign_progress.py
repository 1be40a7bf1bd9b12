"""What the saves cannot tell of a campaign: switches, results by hand, and deleted saves' teams."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flareboard.files.disk import is_there
from flareboard.files.home import progress_folder
from flareboard.files.reader import Document
from flareboard.files.versions import keep_version
from flareboard.files.writer import write_toml
from flareboard.table.carry_over import Carried
from flareboard.table.components import Count, Record
from flareboard.table.mission import Choices
from flareboard.table.state import Stage

FORMAT = 1


class Team(Record):
    """The team as a mission left it."""

    choices: Choices = {}
    carried: Carried | None = None
    teammates: tuple[str, ...] = ()  # The heroes whom the autopilot played.


class HandResult(Team, kw_only=True):
    stage: Stage
    won: bool


class CampaignProgress(Record):
    run: Count = 1  # Only the games and results of this run count.
    carry_over: bool | None = None  # None follows the campaign.
    results: list[HandResult] = []
    teams: dict[str, Team] = {}  # By the id of a victory, for when its save is gone.


def progress_path(campaign_id: str) -> Path:
    return progress_folder() / f"{campaign_id}.toml"


def read_progress(campaign_id: str) -> CampaignProgress:
    if not is_there(path := progress_path(campaign_id)):
        return CampaignProgress()
    document = Document.read(path)
    document.refuse_after(FORMAT)
    return document.as_a(CampaignProgress)


@contextmanager
def changing_progress(campaign_id: str) -> Iterator[CampaignProgress]:
    """Read, change and write it. Another window's change is kept, and an unreadable file is left alone."""
    yield (progress := read_progress(campaign_id))
    keep_version(progress_path(campaign_id))
    write_toml(progress_path(campaign_id), progress)
