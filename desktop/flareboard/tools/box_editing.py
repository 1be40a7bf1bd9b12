"""Correcting a game's box: changes wait as drafts, can be undone, and are checked before they are kept."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

import msgspec

from flareboard.errors import FlareboardError
from flareboard.files import my_box
from flareboard.files.box_drafts import Edit
from flareboard.files.boxes import (
    corrected_box,
    game_named,
    overlay_and_unknown_names,
    shipped_box,
    unknown_names,
    with_components,
)
from flareboard.files.catalogue import PACKED_MISSIONS, list_missions, mission_and_problems, shipped_missions
from flareboard.files.reader import Document
from flareboard.files.resources import BOARDS
from flareboard.files.spelling import MisfitError, folded
from flareboard.files.writer import write_toml
from flareboard.table.components import Amendment, Box, Card, Component
from flareboard.table.game import AnyGame
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.phrases import figures_of
from flareboard.table.setup import Setup, complete_choices

_LONGEST_ID = 40


class Key(NamedTuple):
    section: str
    id: str

    def within(self, box: Box) -> Component | None:
        component: Component | None = getattr(box, self.section).get(self.id)
        return component

    def amendment(self, component: Component) -> Amendment:
        return Amendment(self.section, self.id, msgspec.to_builtins(component))


Drafts = Mapping[Key, Component | None]  # None removes a component that the player added.


def by_key(box: Box) -> dict[Key, Component]:
    return {Key(name, key): each for name, section in box.sections() for key, each in section.items()}


def with_drafts(box: Box, drafts: Drafts) -> Box:
    sections = {key.section: dict(getattr(box, key.section)) for key in drafts}
    for key, component in drafts.items():
        if component is None:
            sections[key.section].pop(key.id, None)
        else:
            sections[key.section][key.id] = component
    return msgspec.structs.replace(box, **sections)


def unused_id(name: str, *boxes: Box) -> str:
    """It starts with "my-", so that nothing that we ship later can take the same id."""
    return next(unused_ids([name], *boxes))


def unused_ids(names: Iterable[str], *boxes: Box) -> Iterator[str]:
    taken = {folded(key) for box in boxes for _, section in box.sections() for key in section}
    numbers: defaultdict[str, Iterator[int]] = defaultdict(partial(count, 2))
    for name in names:
        key = stem = "-".join(["my", *re.findall(r"[a-z0-9]+", name.lower())])[:_LONGEST_ID].rstrip("-")
        while key in taken:
            key = f"{stem}-{next(numbers[stem])}"
        taken.add(key)
        yield key


def keep(game_id: str, drafts: Drafts) -> Box:
    """Write changes to My box, unless a mission could then not be played. Raises FlareboardError."""
    box = checked_box(game_id, drafts)
    write_my_box(game_id, box)
    return box


def write_my_box(game_id: str, box: Box, *, continues: bool = False) -> None:
    """Write whatever `box` has differently from ours, unchecked."""
    my_box.rewrite(game_id, box.differences_from(shipped_box(game_id)), continues=continues)


def checked_box(game_id: str, drafts: Drafts, going: Collection[str] = ()) -> Box:
    """My box as `keep` would write it. The missions whose ids are `going` need not be playable with it."""
    game, present, ours = game_named(game_id), corrected_box(game_id), shipped_box(game_id)
    box = with_drafts(present, drafts)
    if any(draft and not draft.name.strip() for draft in drafts.values()):
        raise FlareboardError("Everything in the box needs a name.")
    if problem := next(_problems(game, box), None):
        raise FlareboardError(problem)
    corrections = my_box.as_document(box.differences_from(ours))
    _, unknown = overlay_and_unknown_names(game_id, ours, corrections)  # It must read back.
    problems = chain(_new_unknown_names(game_id, present, box, unknown), stranded_missions(game, box, going))
    if problem := next(problems, None):
        raise FlareboardError(problem)
    return box


def _problems(game: AnyGame, box: Box) -> Iterator[str]:
    yield from game.box_problems(box)
    for mission_id, mission in shipped_missions(game.id).items():
        try:
            yield from (f"{mission.title}: {problem}" for problem in game.problems(mission, box))
            choices, _ = complete_choices(game, mission, box)
            Match.start(Setup(game, mission_id, mission, box, choices), Luck(0))
        except FlareboardError as error:
            yield f"{mission.title} could not be set up. {error}"
        except (LookupError, ValueError, TypeError, ArithmeticError, StopIteration):
            yield f"{mission.title} could not be set up with that: something that it needs would be missing."


def _new_unknown_names(game_id: str, present: Box, box: Box, unknown: list[MisfitError]) -> Iterator[str]:
    """Those that the file holds already must not stand in the way of other changes."""
    tolerated = {misfit.word for misfit in unknown_names(game_id, present)} if unknown else set()
    for misfit in unknown:
        if misfit.word not in tolerated:
            section, key, *_ = map(str, misfit.place)
            yield f"{getattr(box, section)[key].name}: {misfit}"


def stranded_missions(game: AnyGame, box: Box, going: Collection[str] = ()) -> Iterator[str]:
    """The player's own missions that work now, and would not with this box."""
    for entry in (entry for entry in list_missions(game.id) if entry.id not in going):
        if entry.path.is_relative_to(BOARDS) or entry.id.startswith(f"{PACKED_MISSIONS}/"):
            continue
        with suppress(FlareboardError):  # One that cannot be read is no worse off.
            mission, problems_now = mission_and_problems(Document.read(entry.path))
            if not problems_now:
                yield from (f"Your mission {entry.title}: {each}" for each in game.problems(mission, box))


def salvage(game_id: str) -> tuple[str, int]:
    """Set a damaged My box file aside and keep what is sound in it. Returns its new name and how many."""
    waiting: list[Amendment] = []
    box = ours = shipped_box(game_id)
    with suppress(FlareboardError):
        waiting = my_box.corrections(game_id)
    for amendment in waiting * 2:  # Twice, for those that name one further down.
        with suppress(FlareboardError):
            box = with_components(game_id, box, my_box.as_document([amendment]))
    set_aside, kept = my_box.set_aside(game_id), box.differences_from(ours)
    my_box.rewrite(game_id, kept)
    return set_aside.name, len(kept)


def merged(original: Component | None, ours: Component | None, theirs: Component | None) -> Component | None:
    """A three-way merge by field, in which ours wins."""
    if original is None or ours is None or theirs is None:
        return ours
    before, after = msgspec.structs.asdict(original), msgspec.structs.asdict(ours)
    changes = {field: value for field, value in after.items() if value != before[field]}
    return msgspec.structs.replace(theirs, **changes)


def _rebased(edits: list[Edit], box: Box) -> Drafts:
    """Rebase the edits onto a box that may have changed since they were begun."""
    drafts: dict[Key, Component | None] = {}
    for edit in edits:
        key = Key(edit.section, edit.id)
        theirs = key.within(box)
        if edit.before is None and edit.after and theirs not in (None, edit.after):  # Its id has been taken.
            taken = with_drafts(box, {Key(each.section, each.id): each.after for each in edits} | drafts)
            key = key._replace(id=unused_id(edit.after.name, box, taken))
        drafts[key] = merged(edit.before, edit.after, theirs)
    return drafts


def _told(before: Component | None, after: Component | None) -> Component | None:
    """A photographed card is no longer asked about once it has been given figures."""
    if not (isinstance(before, Card) and isinstance(after, Card) and before.untold):
        return after
    return after if figures_of(before) == figures_of(after) else msgspec.structs.replace(after, untold=False)


class BoxEditor:
    """One game's box while it is being corrected."""

    def __init__(self, game_id: str) -> None:
        """Raises FlareboardError if the game's My box file is damaged."""
        self.game = game_named(game_id)
        self.shipped = shipped_box(game_id)
        self.saved = self.box = corrected_box(game_id)
        self.drafts: Drafts = {}
        self._undo_stack: list[tuple[Key, Drafts]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    def with_changes(self, changes: Drafts) -> Box:
        return with_drafts(self.box, changes)

    def edits(self) -> list[Edit]:
        return [Edit(*key, key.within(self.saved), draft) for key, draft in self.drafts.items()]

    def recover(self, edits: list[Edit]) -> None:
        """Restore the edits of an earlier run, as one change."""
        self.draft(_rebased(edits, self.saved))

    def reload(self) -> None:
        """Drop the drafts, and read the file again."""
        self._start_from(corrected_box(self.game.id))

    def draft(self, changes: Drafts, *, continues: bool = False) -> None:
        """A change that `continues` the last, as one more typed letter does, is undone with it."""
        first = next(iter(changes))
        if not (continues and self._undo_stack and self._undo_stack[-1][0] == first):
            self._undo_stack.append((first, self.drafts))
        self._set_drafts(
            {**self.drafts, **{key: _told(key.within(self.box), new) for key, new in changes.items()}}
        )

    def add(self, section: str, component: Component) -> Key:
        return self.add_all(section, [component])[0]

    def add_all(self, section: str, components: Sequence[Component]) -> list[Key]:
        """As one change."""
        ids = unused_ids((each.name for each in components), self.box, self.saved)
        added = {Key(section, id_): each.as_yours() for id_, each in zip(ids, components, strict=True)}
        self.draft(added)
        return list(added)

    def reset(self, key: Key) -> None:
        """Back to what we ship. What the player added is removed."""
        self.draft({key: key.within(self.shipped)})

    def undo(self) -> Key:
        key, drafts = self._undo_stack.pop()
        self._set_drafts(drafts)
        return key

    def save(self) -> None:
        """What another window has saved meanwhile stays, except in the fields that were changed here."""
        self._start_from(keep(self.game.id, _rebased(self.edits(), corrected_box(self.game.id))))

    def save_copy(self, path: Path) -> None:
        """Write elsewhere what the My box file would hold. The changes still wait."""
        write_toml(path, my_box.as_sections(self.box.differences_from(self.shipped)))

    def _start_from(self, saved: Box) -> None:
        self.saved = saved
        self._undo_stack.clear()
        self._set_drafts({})

    def _set_drafts(self, drafts: Drafts) -> None:
        self.drafts = {key: draft for key, draft in drafts.items() if draft != key.within(self.saved)}
        self.box = with_drafts(self.saved, self.drafts)


BoxDesk = BoxEditor  # Its name in 0.2.0, which scripts may use.
