"""Where an edited mission comes from and is saved to, and the draft that outlives a crash."""

import re
import secrets
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files import catalogue, drafts
from flareboard.files.disk import plain_os_errors
from flareboard.files.home import missions_folder
from flareboard.files.packs import import_pack, is_pack
from flareboard.files.reader import Document
from flareboard.files.save_file import is_save
from flareboard.files.spelling import spelt_as
from flareboard.files.writer import write_toml
from flareboard.games import GAMES
from flareboard.table.editing import NEW_TITLE
from flareboard.table.mission import Mission
from flareboard.tools.editing.kits import load_kit

_LONGEST_FILE_NAME = 40


@dataclass
class Session:
    origin: str  # A mission's id, or a file's full path. Empty until a new mission is first saved.
    saved: Mission
    recovered: Mission | None = None  # The unsaved work of an earlier sitting.
    draft_name: str = field(default_factory=lambda: secrets.token_hex(4))
    backdrop: drafts.Backdrop | None = field(init=False)

    def __post_init__(self) -> None:
        self.backdrop = drafts.read_backdrop(self.draft_name)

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
        return cls.resume(draft) if draft else cls(origin, _read(origin))

    @classmethod
    def resume(cls, draft: drafts.Draft) -> Self:
        """A draft whose mission has since gone carries on as a new mission."""
        recovered = drafts.mission_of(draft)
        if draft.origin and _path_of(draft.origin).is_file():
            return cls(draft.origin, _read(draft.origin), recovered, draft.name)
        return cls("", load_kit(recovered.game).blank() or recovered, recovered, draft.name)

    @property
    def shipped(self) -> Mission | None:
        """The mission as we ship it, if this is one of ours."""
        return catalogue.shipped_missions(self.saved.game).get(self.origin)

    def save(self, mission: Mission) -> None:
        """A shipped mission is saved as the player's own copy, for as long as the two differ."""
        written = mission if mission.title.strip() else replace(mission, title=NEW_TITLE)
        if not self.origin:
            path = _fresh_path(written.title)
            write_toml(path, written)
            self.origin = f"{catalogue.OWN_MISSIONS}/{path.stem}"
        elif written == self.shipped:
            catalogue.remove_own(self.origin)
        elif self.shipped:
            write_toml(catalogue.own_copy_path(self.origin), written)
        elif mission != self.saved or not _path_of(self.origin).exists():
            write_toml(_path_of(self.origin), written)
        self.saved = mission
        self.keep_draft(mission)

    def keep_draft(self, mission: Mission) -> None:
        if mission == self.saved:
            drafts.drop_draft(self.draft_name)
        else:
            drafts.write_draft(self.draft_name, self.origin, mission)
            drafts.keep_backdrop(self.draft_name, self.backdrop)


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
    known = [*paths.items(), *catalogue.shipped_paths().items()]
    return next((mission_id for mission_id, other in known if other.samefile(path)), str(path.resolve()))


def _path_of(origin: str) -> Path:
    """A mission of the player's that was deleted meanwhile is saved under its old name."""
    if Path(origin).is_absolute():
        return Path(origin)
    return catalogue.mission_paths().get(origin, missions_folder() / f"{origin.partition('/')[2]}.toml")


def _read(origin: str) -> Mission:
    document = Document.read(_path_of(origin))
    return catalogue.mission_and_problems(document, catalogue.box_for(origin, document.word("game", GAMES)))[
        0
    ]


def _fresh_path(title: str) -> Path:
    stem = re.sub(r"[^a-z0-9]+", "-", title.lower())[:_LONGEST_FILE_NAME].strip("-") or "mission"
    paths = (missions_folder() / f"{stem}{f'-{number}' if number > 1 else ''}.toml" for number in count(1))
    return next(path for path in paths if not path.exists())
