"""Where an edited mission comes from and is saved to, and the draft that outlives a crash."""

from contextlib import suppress
from dataclasses import InitVar, dataclass, field
from itertools import count
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from flareboard.errors import FlareboardError
from flareboard.files import catalogue, drafts
from flareboard.files.disk import file_stem, fingerprint, is_there, plain_os_errors
from flareboard.files.home import missions_folder
from flareboard.files.packs import import_pack, is_pack, packed_page
from flareboard.files.save_file import is_save
from flareboard.files.spelling import spelt_as
from flareboard.files.tracings import Tracing, page_alone, read_tracing, write_tracing
from flareboard.files.versions import earlier_versions, keep_content, keep_version
from flareboard.files.writer import to_toml, write_toml
from flareboard.games import GAMES
from flareboard.table.editing import NEW_TITLE
from flareboard.table.mission import Mission
from flareboard.tools.editing.drafting import Drafter
from flareboard.tools.editing.history import destination, origin_at, read_for_editing
from flareboard.tools.editing.kits import load_kit


@dataclass
class Session:
    origin: str  # A mission's id, or a file's full path. Empty until a new mission is first saved.
    saved: Mission
    recovered: Mission | None = None  # The unsaved work of an earlier run.
    drafter: Drafter = field(default_factory=Drafter)
    based_on: str = ""  # The fingerprint of the file that saving would replace, as it was last seen.
    saved_tracing: Tracing = field(default_factory=Tracing)  # The current one is the drafter's.
    cleared: tuple[Mission, Mission] | None = None  # Before and after clearing the board for a printed map.
    _reserved: Path | None = field(default=None, init=False)  # Where a new mission's versions are listed.
    draft_name: InitVar[str] = ""  # How scripts for 0.1.0 name the draft, here or in the drafter's place.

    def __post_init__(self, draft_name: str) -> None:
        if name := self.drafter if isinstance(self.drafter, str) else draft_name:
            self.drafter = Drafter(name)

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
        session = cls(origin, based_on=fingerprint(destination(origin)), saved=read_for_editing(origin))
        session.saved_tracing = session.drafter.tracing = _saved_tracing(origin)
        return session

    @classmethod
    def resume(cls, draft: drafts.Draft) -> Self:
        """A draft whose mission has since gone, or been damaged, carries on as a new mission."""
        origin, recovered, drafter = draft.origin, drafts.mission_of(draft), Drafter(draft.name, draft.marks)
        if origin:
            with suppress(FlareboardError):
                based_on, saved = fingerprint(destination(origin)), read_for_editing(origin)
                if draft.based_on is not None and saved != recovered:  # A crash mid-save leaves them equal.
                    based_on = draft.based_on
                return cls(origin, saved, recovered, drafter, based_on, _saved_tracing(origin))
        untitled = replace(recovered, title="")  # Differs from the draft, which therefore stays.
        return cls("", load_kit(recovered.game).blank() or untitled, recovered, drafter)

    @property
    def shipped(self) -> Mission | None:
        """The mission as we ship it, if this is one of ours."""
        return catalogue.shipped_missions(self.saved.game).get(self.origin)

    @property
    def path(self) -> Path | None:
        """The file whose earlier versions are this mission's."""
        return destination(self.origin) if self.origin else self._reserved

    def work(self, shown: Mission) -> Mission:
        """What there is to keep. Clearing the board is no change until something is put on it."""
        return self.cleared[0] if self.cleared and shown == self.cleared[1] else shown

    def has_changes(self, mission: Mission) -> bool:
        return mission != self.saved or self.drafter.tracing.differs_from(self.saved_tracing)

    def save(self, mission: Mission) -> Path | None:
        """A shipped mission is saved as the player's own copy, for as long as the two differ.

        If another window or program has changed the file, both are kept, and the new one's path is returned.
        """
        if not self.origin:
            self.save_as(self._fresh_path(mission), mission)
            return None
        path = destination(self.origin)
        if (found := fingerprint(path)) not in ("", self.based_on):
            self.save_as(path := self._fresh_path(mission), mission)
            return path
        if mission == self.shipped:
            catalogue.remove_own(self.origin)
        elif mission != self.saved or not found:
            _write(path, mission)
        self._note_saved(mission)
        return None

    def save_as(self, path: Path, mission: Mission) -> None:
        """The mission is saved there from now on."""
        _write(path, mission)
        if (origin := origin_at(path)) != self.origin:
            self.origin, self.saved_tracing = origin, Tracing()
        self._note_saved(mission)

    def keep_draft(self, mission: Mission) -> None:
        if self.has_changes(mission):
            self.drafter.keep(self.origin, mission, self.based_on)
            return
        if self.recovered:  # Undo has gone back past it, and the draft is its only copy.
            self.set_aside(self.recovered)
        self.drafter.drop()

    def set_aside(self, mission: Mission) -> None:
        """Keep unsaved work that is about to be replaced among the earlier versions."""
        if mission != self.saved:
            self._reserved = self.path or self._fresh_path(mission)
            keep_content(self._reserved, to_toml(_titled(mission)).encode(), is_unsaved=True)
        self.recovered = None

    def _note_saved(self, mission: Mission) -> None:
        if mission != self.saved:
            self.cleared = None
        self.saved, self.recovered, self.based_on = mission, None, fingerprint(destination(self.origin))
        if (tracing := self.drafter.tracing) != self.saved_tracing:
            write_tracing(self.origin, tracing)
            self.saved_tracing = tracing
        with suppress(FlareboardError):  # A draft that stays behind does no harm.
            self.drafter.drop()

    def _fresh_path(self, mission: Mission) -> Path:
        """Never a deleted mission's, which could then not be brought back beside this one."""
        stem = file_stem(_titled(mission).title)
        paths = (
            missions_folder() / f"{stem}{f'-{number}' if number > 1 else ''}.toml" for number in count(1)
        )
        with plain_os_errors(missions_folder(), "read"):
            unused = (path for path in paths if not path.exists())
            return next(path for path in unused if path == self._reserved or not earlier_versions(path))


def discard_draft(draft: drafts.Draft) -> None:
    """Its mission stays among the earlier versions, if it can be read."""
    try:
        session = Session.resume(draft)
    except FlareboardError:
        keep_version(drafts.draft_file(draft.name))
    else:
        session.set_aside(drafts.mission_of(draft))
    drafts.drop_draft(draft.name)


def _origin_named(target: str) -> str:
    if mission_id := spelt_as(target, catalogue.mission_paths()):
        return mission_id
    path = catalogue.existing_file(target)
    if is_pack(path):
        return import_pack(path, keep_changes=True)
    if is_save(path):
        raise FlareboardError(f"{path} is a saved game. Only missions can be edited.")
    return origin_at(path)


def _saved_tracing(origin: str) -> Tracing:
    """The marks belong to the player's map, so they do not show on ours."""
    tracing = read_tracing(origin)
    tracing.backdrop = tracing.backdrop or page_alone(packed_page(origin))
    return tracing if is_there(destination(origin)) else Tracing(tracing.backdrop)


def _write(path: Path, mission: Mission) -> None:
    keep_version(path)
    write_toml(path, _titled(mission))


def _titled(mission: Mission) -> Mission:
    return mission if mission.title.strip() else replace(mission, title=NEW_TITLE)
