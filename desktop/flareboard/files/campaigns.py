"""Campaigns on disk: ordered lists of missions, ours and the player's own."""

import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files.catalogue import OWN_MISSIONS, list_missions, mission_paths
from flareboard.files.disk import delete, file_stem
from flareboard.files.home import campaigns_folder
from flareboard.files.reader import Document
from flareboard.files.resources import BOARDS
from flareboard.files.spelling import spelt_as
from flareboard.files.versions import deleted_files, earlier_versions, keep_version, restore_version
from flareboard.files.writer import write_toml
from flareboard.games import GAMES
from flareboard.limits import MOST_CAMPAIGN_MISSIONS
from flareboard.table.components import Record

FORMAT = 1


class Chapter(Record):
    mission: str  # Its id.
    story: str = ""  # What leads up to it.


class Campaign(Record, kw_only=True):
    game: str
    title: str
    briefing: str = ""
    ending: str = ""
    carry_over: bool = False  # Whether the game's rule for that is on at first.
    missions: list[Chapter]

    def chapter_keys(self) -> list[str]:
        """A name for each chapter that outlasts the adding, removing and moving of others."""
        seen, keys = Counter[str](), []
        for chapter in self.missions:
            seen[chapter.mission] += 1
            times = seen[chapter.mission]
            keys.append(chapter.mission if times == 1 else f"{chapter.mission} #{times}")
        return keys


class CampaignEntry(NamedTuple):
    id: str  # Such as "deep-rock/rival-incursion" or "mine/long-night-3fa2c1".
    campaign: Campaign

    @property
    def is_own(self) -> bool:
        return self.id.startswith(f"{OWN_MISSIONS}/")


def list_campaigns(game_id: str) -> list[CampaignEntry]:
    """Ours, and then the player's. No game is imported."""
    return _of_game(game_id, _shipped_paths(game_id) | _own_paths())


def unreadable_campaigns() -> list[str]:
    return [each for each in _survey(_own_paths()) if isinstance(each, str)]


def find_campaign(game_id: str, campaign_id: str) -> CampaignEntry | None:
    return next((entry for entry in list_campaigns(game_id) if entry.id == campaign_id), None)


def holds_campaign(path: Path) -> bool:
    """Whether a text file is meant as a campaign, even a faulty one."""
    with suppress(FlareboardError):
        document = Document.read(path)
        return document.get("missions") is not None or document.get("carry_over") is not None
    return False


def read_campaign(path: Path) -> Campaign:
    """Read a campaign's file. Unlike one that is only listed, it must have all its missions."""
    document = Document.read(path)
    campaign = campaign_in(document)
    document.refuse(unknown_missions(campaign))
    return campaign


def campaign_in(document: Document) -> Campaign:
    """A mission may be given by its id alone, and one of ours without its game."""
    document.refuse_after(FORMAT)
    game_id, table = document.word("game", GAMES), dict(document.table)
    if (key := spelt_as("missions", table)) and isinstance(table[key], list):
        table[key] = [{"mission": each} if isinstance(each, str) else each for each in table[key]]
    campaign = Document(document.name, document.text, table).as_a(Campaign)
    campaign.game = game_id
    document.refuse(problems_of(campaign))
    if not Path(document.name).is_relative_to(BOARDS):  # Ours are spelt right.
        known = mission_paths()
        for chapter in campaign.missions:
            typed = chapter.mission
            chapter.mission = spelt_as(typed, known) or spelt_as(f"{game_id}/{typed}", known) or typed
    return campaign


def problems_of(campaign: Campaign) -> list[str]:
    problems = [] if campaign.title.strip() else ["A campaign needs a title."]
    if not campaign.missions:
        problems.append("A campaign needs at least one mission.")
    if len(campaign.missions) > MOST_CAMPAIGN_MISSIONS:
        problems.append(f"It has too many missions: the limit for a campaign is {MOST_CAMPAIGN_MISSIONS}.")
    return problems


def unknown_missions(campaign: Campaign) -> list[str]:
    known, title = [entry.id for entry in list_missions(campaign.game)], GAMES[campaign.game].title
    typed = dict.fromkeys(chapter.mission for chapter in campaign.missions)
    return [
        f'{title} has no mission "{each}".{did_you_mean(each, known)}' for each in typed if each not in known
    ]


def save_campaign(campaign: Campaign, campaign_id: str = "") -> str:
    """Returns its id. A new one's is random, so that it never inherits a deleted namesake's games."""
    if problems := problems_of(campaign):
        raise FlareboardError(" ".join(problems))
    campaign_id = campaign_id or own_id(campaign, secrets.token_hex(3))
    keep_version(own_path(campaign_id))
    write_toml(own_path(campaign_id), campaign)
    return campaign_id


def delete_campaign(campaign_id: str) -> None:
    """Its missions and saves stay, and `restore_campaign` brings it back."""
    keep_version(own_path(campaign_id))
    delete(own_path(campaign_id))


def deleted_campaigns(game_id: str) -> list[CampaignEntry]:
    """The last version of each deleted campaign."""
    paths = deleted_files(campaigns_folder())
    return _of_game(game_id, {_id_at(path): earlier_versions(path)[0].path for path in paths})


def restore_campaign(campaign_id: str) -> None:
    """Its progress was never deleted, so that comes back too."""
    for version in earlier_versions(own_path(campaign_id))[:1]:
        restore_version(own_path(campaign_id), version)


def own_id(campaign: Campaign, ending: str) -> str:
    return f"{OWN_MISSIONS}/{file_stem(campaign.title)}-{ending}"


def own_path(campaign_id: str) -> Path:
    name = campaign_id.removeprefix(f"{OWN_MISSIONS}/")
    return _own_paths().get(campaign_id, campaigns_folder() / f"{name}.toml")


def _shipped_paths(game_id: str) -> dict[str, Path]:
    return {
        f"{game_id}/{path.stem}": path for path in sorted((BOARDS / game_id / "campaigns").glob("*.toml"))
    }


def _own_paths() -> dict[str, Path]:
    paths = sorted(campaigns_folder().glob("[!.]*.[tT][oO][mM][lL]"))
    return {_id_at(path): path for path in paths}


def _id_at(own_file: Path) -> str:
    return f"{OWN_MISSIONS}/{own_file.stem}"


def _of_game(game_id: str, paths: dict[str, Path]) -> list[CampaignEntry]:
    found = _survey(paths)
    return [each for each in found if isinstance(each, CampaignEntry) and each.campaign.game == game_id]


def _survey(paths: dict[str, Path]) -> Iterator[CampaignEntry | str]:
    for campaign_id, path in paths.items():
        try:
            yield CampaignEntry(campaign_id, campaign_in(Document.read(path)))
        except FlareboardError as error:
            yield str(error)
