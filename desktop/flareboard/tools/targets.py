"""What a command can be pointed at: a mission by its id, or the file of a mission, pack, position or save."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files.boxes import game_named, shipped_box
from flareboard.files.catalogue import box_for, existing_file, load_mission, mission_in, mission_paths
from flareboard.files.my_box import my_box_file
from flareboard.files.names import with_names_from
from flareboard.files.packs import changed_since_import, import_pack, is_pack, read_pack
from flareboard.files.reader import Document
from flareboard.files.save_file import is_save, read_setup
from flareboard.files.saves import copy_of_saved_match
from flareboard.files.spelling import known_word, spelt_as
from flareboard.games import GAMES, load_game
from flareboard.table.components import Box
from flareboard.table.game import AnyGame, Position
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.mission import Mission
from flareboard.table.setup import Setup, complete_choices, with_choices
from flareboard.table.state import Settings
from flareboard.table.store import Store

Wanted = Mapping[str, Sequence[str]]  # Picks by set-up field; the other fields take their defaults.

POSITION_SEED = 0


@dataclass(frozen=True)
class Target:
    kind: Literal["mission", "position", "save"]
    setup: Setup
    path: Path | None  # None for a position that was given as text.
    position: Position | None = None

    def luck(self, seed: int) -> Luck:
        """A position always plays out alike, whatever the seed."""
        if self.position is None:
            return Luck(seed)
        return Luck(POSITION_SEED, scripted=list(self.position.dice))

    def keep(self, *, keep_changes: bool = True) -> None:
        """A pack joins the player's missions when the window opens it. A mere look at one writes nothing."""
        if self.path is not None and is_pack(self.path):
            import_pack(self.path, keep_changes=keep_changes)

    def changed_since_kept(self) -> list[str]:
        """The files of an earlier import of this pack that the player has changed."""
        return changed_since_import(read_pack(self.path)) if self.path and is_pack(self.path) else []

    def start(self, seed: int, settings: Settings | None = None, store: Store | None = None) -> Match:
        """A new game, or a copy of a saved one, which keeps its own luck and settings."""
        if self.kind == "save" and self.path is not None:
            return copy_of_saved_match(self.path, store)
        return Match.start(self.setup, self.luck(seed), settings, store)


def mission_setup(mission_id: str, wanted: Wanted | None = None, *, easiest: bool | None = None) -> Setup:
    return _setup(mission_id, load_mission(mission_id), wanted, easiest)


def at_its_hardest(setup: Setup, wanted: Wanted | None = None) -> Setup:
    choices, _ = complete_choices(setup.game, setup.mission, setup.box, wanted, hardest=True)
    return replace(setup, choices=choices)


def with_present_box(setup: Setup) -> Setup:
    """After a change to My box. The choices that still make sense are kept."""
    return with_choices(replace(setup, box=box_for(setup.mission_id, setup.game.id)), setup.choices)


def resolve_target(text: str, wanted: Wanted | None = None, *, easiest: bool | None = None) -> Target:
    """`wanted` and `easiest` apply to a mission; a position or a save has made its choices."""
    target = _found(text, wanted, easiest)
    fields = target.setup.choices if target.kind == "mission" else {}
    for field in wanted or {}:
        if field not in fields:
            raise FlareboardError(f'This {target.kind} has no choice "{field}".{did_you_mean(field, fields)}')
    return target


def settings_with_rulings(game: AnyGame, chosen: Mapping[str, str]) -> Settings:
    known = {ruling.id: ruling.readings for ruling in game.rulings}
    for ruling, reading in chosen.items():
        if ruling not in known:
            raise FlareboardError(f'There is no ruling "{ruling}".{did_you_mean(ruling, known)}')
        if reading not in known[ruling]:
            raise FlareboardError(f'{ruling}: there is no "{reading}".{did_you_mean(reading, known[ruling])}')
    return Settings(rulings=dict(chosen))


def _found(text: str, wanted: Wanted | None, easiest: bool | None) -> Target:
    paths = mission_paths()
    if mission_id := spelt_as(text, paths):
        return Target("mission", mission_setup(mission_id, wanted, easiest=easiest), paths[mission_id])
    path = existing_file(text)
    if is_save(path):
        return Target("save", read_setup(path), path)
    if is_pack(path):
        pack = read_pack(path)
        return Target("mission", _setup(pack.mission_id, pack.mission, wanted, easiest, pack.box), path)
    document = Document.read(path)
    _refuse_what_has_no_game(document)
    if document.get("missions") is not None:
        raise FlareboardError(f"{path} holds a campaign. Open it in the window, to play its missions.")
    if _is_position(document):
        return position_target(document, path)
    return Target("mission", _setup(f"file/{path.stem}", mission_in(document), wanted, easiest), path)


def position_target(document: Document, path: Path | None = None) -> Target:
    game = game_named(document.word("game", GAMES))
    if game.positions is None:
        raise FlareboardError(f"{document.name}: {GAMES[game.id].title} has no positions.")
    box = shipped_box(game.id)
    with document.explaining():
        position = with_names_from(box, document.as_a(game.positions.position_type))
        faces = dict.fromkeys(face for die in box.dice.values() for face in die.faces)
        position.dice = [known_word(face, faces, ("dice",)) for face in position.dice]
    position.game = game.id
    try:
        mission, choices = game.positions.mission(position, box)
    except FlareboardError as error:
        raise document.refusal([str(error)]) from error
    return Target("position", Setup(game, f"{game.id}/position", mission, box, choices), path, position)


def _setup(
    mission_id: str, mission: Mission, wanted: Wanted | None, easiest: bool | None, box: Box | None = None
) -> Setup:
    game = game_named(mission.game)
    box = box_for(mission_id, game.id) if box is None else box
    choices, _ = complete_choices(game, mission, box, wanted, easiest=easiest)
    return Setup(game, mission_id, mission, box, choices)


def _refuse_what_has_no_game(document: Document) -> None:
    if not document.table:
        raise FlareboardError(f"{document.name} is empty.")
    if document.get("game") is None:
        sections = {name for game_id in GAMES for name in load_game(game_id).box_type.__struct_fields__}
        if all(spelt_as(key, sections) and isinstance(each, dict) for key, each in document.table.items()):
            raise FlareboardError(
                f"{document.name} holds components, not a mission. To use them, put them in "
                f"{my_box_file('GAME')}, where GAME is one of: {', '.join(GAMES)}."
            )


def _is_position(document: Document) -> bool:
    """A position has no title. A mission that has lost its title is still told by its other keys."""
    game = game_named(document.word("game", GAMES))
    if game.positions is None or document.get("title") is not None:
        return False

    def keys_in_common(record: type[Position | Mission]) -> int:
        return sum(document.get(key) is not None for key in record.__struct_encode_fields__)

    return keys_in_common(game.positions.position_type) >= keys_in_common(game.mission_type)
