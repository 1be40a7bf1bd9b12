"""The games, missions and components on this computer: those that we ship, and the player's own."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files.boxes import game_named, with_packed_components
from flareboard.files.boxes import load_box as load_box
from flareboard.files.boxes import shipped_box as shipped_box
from flareboard.files.disk import delete, is_there
from flareboard.files.home import missions_folder, own_copies_folder, packs_folder
from flareboard.files.lessons import moments_of
from flareboard.files.names import with_names_from
from flareboard.files.reader import Document, shipped_text
from flareboard.files.resources import BOARDS
from flareboard.files.spelling import spelt_as
from flareboard.files.versions import keep_version
from flareboard.games import GAMES
from flareboard.table.components import Box
from flareboard.table.mission import Lesson, Mission

GUIDED_MISSION, GUIDED_TRACKER = "first-mission", "first-tracker"
GUIDED_GAMES = (GUIDED_MISSION, "first-sabotage", GUIDED_TRACKER)
OWN_MISSIONS = "mine"  # The player's missions have ids such as "mine/lost-mule".
PACKED_MISSIONS = "pack"  # Imported packs' missions have ids such as "pack/lost-mule-1a2b3c4d".
PACK_MISSION = "mission.toml"
PACK_COMPONENTS = "components.toml"


class MissionEntry(NamedTuple):
    id: str
    game: str
    title: str
    level: str
    path: Path


class UnreadableMission(NamedTuple):
    path: Path
    problem: str


def installed_games() -> list[str]:
    return [game_id for game_id in GAMES if _shipped_missions(game_id)]


def shipped_paths() -> dict[str, Path]:
    return {f"{game_id}/{path.stem}": path for game_id in GAMES for path in _shipped_missions(game_id)}


def own_copy_path(mission_id: str) -> Path:
    """The player's copy of a shipped mission, which takes its place for as long as it exists."""
    return own_copies_folder() / f"{mission_id}.toml"


def remove_own(mission_id: str) -> None:
    """Delete one of the player's missions, or their copy of one of ours.

    It stays as an earlier version, so a pack's components and pictures stay too.
    """
    path = own_copy_path(mission_id) if mission_id in shipped_paths() else mission_paths().get(mission_id)
    if path:
        keep_version(path)
        delete(path)


def mission_paths() -> dict[str, Path]:
    """Each mission's file by its id: ours, each game's guided one first, and then the player's."""
    paths = {
        mission_id: copy if is_there(copy := own_copy_path(mission_id)) else path
        for mission_id, path in shipped_paths().items()
    }
    folder = missions_folder()
    for path in sorted(folder.rglob("[!.]*.[tT][oO][mM][lL]")):
        paths[f"{OWN_MISSIONS}/{path.relative_to(folder).with_suffix('').as_posix()}"] = path
    for path in sorted(packs_folder().glob(f"[!.]*/{PACK_MISSION}")):
        paths[f"{PACKED_MISSIONS}/{path.parent.name}"] = path
    return paths


def list_missions(game_id: str | None = None) -> list[MissionEntry]:
    """Reads only the headings, so no game is imported."""
    entries = [found for found in _survey(game_id) if isinstance(found, MissionEntry)]
    return [entry for entry in entries if game_id in (None, entry.game)]


def unreadable_missions() -> list[UnreadableMission]:
    """The files that `list_missions` had to leave out."""
    return [found for found in _survey(None) if isinstance(found, UnreadableMission)]


def load_mission(mission_id: str) -> Mission:
    paths = mission_paths()
    if (meant := spelt_as(mission_id, paths)) is None:
        raise FlareboardError(f'There is no mission "{mission_id}".{did_you_mean(mission_id, paths)}')
    document = Document.read(paths[meant])
    return mission_in(document, box_for(meant, document.word("game", GAMES)))


def existing_file(text: str) -> Path:
    """The file that was typed where a mission's id would have done too."""
    if not is_there(path := Path(text)):
        raise FlareboardError(f'There is no mission or file "{text}".{did_you_mean(text, mission_paths())}')
    return path


def box_for(mission_id: str, game_id: str) -> Box:
    """The player's box. For a pack's mission, and no other, the pack's components lie over it."""
    box, (folder, _, name) = load_box(game_id), mission_id.partition("/")
    if folder != PACKED_MISSIONS:
        return box
    return with_packed_components(game_id, box, Document.read(packs_folder() / name / PACK_COMPONENTS))


def read_mission(path: Path) -> Mission:
    return mission_in(Document.read(path))


def mission_in(document: Document, box: Box | None = None) -> Mission:
    mission, problems = mission_and_problems(document, box)
    document.refuse(problems)
    return mission


def mission_and_problems(document: Document, box: Box | None = None) -> tuple[Mission, list[str]]:
    """A mission and what stops it from being played, for the editor, which opens it anyway."""
    game = game_named(document.word("game", GAMES))
    mission: Mission = document.as_a(game.mission_type)
    mission.game, mission.title = game.id, _title(document)
    box = load_box(game.id) if box is None else box
    if not Path(document.name).is_relative_to(BOARDS):  # Ours are spelt right, and launching need not wait.
        moments = moments_of(game, shipped_lessons(game.id)) if mission.lessons else []
        with document.explaining():
            mission = with_names_from(box, mission, moments)
    return mission, game.problems(mission, box)


def shipped_lessons(game_id: str) -> list[Lesson]:
    return [lesson for mission in shipped_missions(game_id).values() for lesson in mission.lessons]


@cache
def shipped_missions(game_id: str) -> dict[str, Mission]:
    """Our missions of a game, unchecked, by id. Every caller gets the same ones, so none may change them."""
    kind = game_named(game_id).mission_type
    return {f"{game_id}/{path.stem}": Document.read(path).as_a(kind) for path in _shipped_missions(game_id)}


def reference_text(game_id: str) -> str:
    """The game's rules reference, as Markdown."""
    return shipped_text(BOARDS / game_id / "reference.md")


def _shipped_missions(game_id: str) -> list[Path]:
    paths = (BOARDS / game_id / "missions").glob("*.toml")
    first = [*GUIDED_GAMES, *GAMES[game_id].first_missions]
    return sorted(paths, key=lambda path: ([*first, path.stem].index(path.stem), path.stem))


def _survey(game_id: str | None) -> Iterator[MissionEntry | UnreadableMission]:
    games = installed_games()
    for mission_id, path in mission_paths().items():
        if game_id is None or mission_id.partition("/")[0] in (game_id, OWN_MISSIONS, PACKED_MISSIONS):
            try:
                yield _entry(mission_id, path, games)
            except FlareboardError as error:
                yield UnreadableMission(path, str(error))


def _entry(mission_id: str, path: Path, games: list[str]) -> MissionEntry:
    if path.is_relative_to(BOARDS):  # Ours say all this before their briefing, and the rest is slow to parse.
        document = Document.parse(shipped_text(path).partition("\nbriefing =")[0], str(path))
    else:
        document = Document.read(path)
    game_id = document.word("game", games)
    return MissionEntry(mission_id, game_id, _title(document), str(document.get("level") or ""), path)


def _title(document: Document) -> str:
    title = document.get("title")
    if not isinstance(title, str) or not title.strip():
        raise FlareboardError(f'{document.name}: a mission needs a "title", with some text in quotes.')
    return title
