"""Where an edited mission comes from and is saved to, and the draft that outlives a crash."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files import catalogue, drafts
from flareboard.files.boxes import game_named
from flareboard.files.disk import file_stem, fingerprint, plain_os_errors
from flareboard.files.home import missions_folder
from flareboard.files.packs import import_pack, is_pack
from flareboard.files.reader import Document
from flareboard.files.save_file import is_save
from flareboard.files.spelling import spelt_as
from flareboard.files.writer import write_toml
from flareboard.games import GAMES
from flareboard.table.editing import NEW_TITLE
from flareboard.table.mission import Mission
from flareboard.tools.editing.drafting import Drafter
from flareboard.tools.editing.kits import kit_for, load_kit


@dataclass
class Session:
    origin: str  # A mission's id, or a file's full path. Empty until a new mission is first saved.
    saved: Mission
    recovered: Mission | None = None  # The unsaved work of an earlier sitting.
    drafter: Drafter = field(default_factory=Drafter)
    based_on: str = ""  # The fingerprint of the file that saving would replace, as it was last seen.

    @classmethod
    def new(cls, game_id: str) -> Self:
        if (blank := load_kit(game_id).blank()) is None:
            raise FlareboardError(f"{GAMES[game_id].title} has no map to make. Edit one of its missions.")
        return cls("", blank)

    @classmethod
    def open(cls, target: str) -> Self:
        """A mission by its id or its path, whatever its problems."""
        origin = _origin_named(target)
        draft = next((draft for draft in drafts.list_drafts() if draft.origin == origin), None)
        if draft:
            return cls.resume(draft)
        return cls(origin, based_on=fingerprint(_destination(origin)), saved=_read(origin))

    @classmethod
    def resume(cls, draft: drafts.Draft) -> Self:
        """A draft whose mission has since gone, or been damaged, carries on as a new mission."""
        origin, recovered, drafter = draft.origin, drafts.mission_of(draft), Drafter(draft.name)
        if origin:
            with suppress(FlareboardError):
                based_on, saved = fingerprint(_destination(origin)), _read(origin)
                if draft.based_on is not None and saved != recovered:  # A crash mid-save leaves them equal.
                    based_on = draft.based_on
                return cls(origin, saved, recovered, drafter, based_on)
        untitled = replace(recovered, title="")  # Differs from the draft, which therefore stays.
        return cls("", load_kit(recovered.game).blank() or untitled, recovered, drafter)

    @property
    def shipped(self) -> Mission | None:
        """The mission as we ship it, if this is one of ours."""
        return catalogue.shipped_missions(self.saved.game).get(self.origin)

    def save(self, mission: Mission) -> Path | None:
        """A shipped mission is saved as the player's own copy, for as long as the two differ.

        If another window or program has changed the file, both are kept, and the new one's path is returned.
        """
        if not self.origin:
            self.save_as(_fresh_path(mission), mission)
            return None
        path = _destination(self.origin)
        if (found := fingerprint(path)) not in ("", self.based_on):
            self.save_as(path := _fresh_path(mission), mission)
            return path
        if mission == self.shipped:
            catalogue.remove_own(self.origin)
        elif mission != self.saved or not found:
            write_toml(path, _titled(mission))
        self._note_saved(mission)
        return None

    def save_as(self, path: Path, mission: Mission) -> None:
        """The mission is saved there from now on."""
        write_toml(path, _titled(mission))
        self.origin = _origin_at(path)
        self._note_saved(mission)

    def keep_draft(self, mission: Mission) -> None:
        if mission == self.saved:
            self.drafter.drop()
        else:
            self.drafter.keep(self.origin, mission, self.based_on)

    def _note_saved(self, mission: Mission) -> None:
        self.saved, self.based_on = mission, fingerprint(_destination(self.origin))
        with suppress(FlareboardError):  # A draft that stays behind does no harm.
            self.drafter.drop()


def _origin_named(target: str) -> str:
    paths = catalogue.mission_paths()
    if mission_id := spelt_as(target, paths):
        return mission_id
    path = Path(target)
    with plain_os_errors(path, "read"):
        if not path.exists():
            raise FlareboardError(f'There is no mission or file "{target}".{did_you_mean(target, paths)}')
    if is_pack(path):
        return import_pack(path)
    if is_save(path):
        raise FlareboardError(f"{path} is a saved game. Only missions can be edited.")
    return _origin_at(path)


def _origin_at(path: Path) -> str:
    for mission_id, other in [*catalogue.mission_paths().items(), *catalogue.shipped_paths().items()]:
        with suppress(OSError):
            if other.samefile(path):
                return mission_id
    return str(path.resolve())


def _destination(origin: str) -> Path:
    return catalogue.own_copy_path(origin) if origin in catalogue.shipped_paths() else _path_of(origin)


def _path_of(origin: str) -> Path:
    """A mission of the player's that was deleted meanwhile is saved under its old name."""
    if Path(origin).is_absolute():
        return Path(origin)
    return catalogue.mission_paths().get(origin, missions_folder() / f"{origin.partition('/')[2]}.toml")


def _read(origin: str) -> Mission:
    document = Document.read(_path_of(origin))
    box = catalogue.box_for(origin, document.word("game", GAMES))
    mission, _ = catalogue.mission_and_problems(document, box)
    if too_much := kit_for(game_named(mission.game), box).excess(mission):
        raise document.refusal([too_much])
    return mission


def _titled(mission: Mission) -> Mission:
    return mission if mission.title.strip() else replace(mission, title=NEW_TITLE)


def _fresh_path(mission: Mission) -> Path:
    stem = file_stem(_titled(mission).title)
    paths = (missions_folder() / f"{stem}{f'-{number}' if number > 1 else ''}.toml" for number in count(1))
    with plain_os_errors(missions_folder(), "read"):
        return next(path for path in paths if not path.exists())
