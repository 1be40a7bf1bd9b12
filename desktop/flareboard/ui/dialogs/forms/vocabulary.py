"""The words and choices that a game's forms show."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from flareboard.table.components import Box, Component, PieceKind
from flareboard.table.meanings import DIE_FACES
from flareboard.table.wording import sentence
from flareboard.ui.base.art import GameArt, die_art
from flareboard.ui.base.labels import Caption, wording_of
from flareboard.ui.dialogs.forms.field_types import FieldType, field_types_in, tag_of


class Entry(NamedTuple):
    """One line of a drop-down."""

    value: Any
    label: str
    hint: str = ""
    art: str = ""


@dataclass(frozen=True)
class Vocabulary:
    game_art: GameArt
    box: Box
    subject: str = ""  # The id of the component being edited, whose own picture and faces come first.
    is_suitable: Callable[[Struct], bool] = lambda _: True  # Whether a new record may start as this one.

    def label(self, name: object) -> str:
        """An id, a tag or a fixed word as a player would write it."""
        wording = wording_of(self.game_art.game_id)
        return wording.names.get(str(name)) or wording.spelt_out(str(name))

    def caption(self, record: type[Struct], field: str) -> Caption:
        return wording_of(self.game_art.game_id).caption(record, field)

    def entries(self, field_type: FieldType) -> list[Entry]:
        if field_type.is_record:
            return [Entry(kind, self.label(tag_of(kind)), self._about(kind)) for kind in field_type.kinds]
        named = [
            entry
            for section in field_type.sections
            for entry in self._components(section, field_type.by_name)
        ]
        return [*named, *(Entry(word, self.label(word) or "None") for word in field_type.words)]

    def blank(self, field_type: FieldType) -> Any:
        """A value to start from."""
        if field_type.optional:
            return None
        if field_type.is_record:
            records = (record for kind in field_type.kinds for record in self._beginnings(kind))
            return next(filter(self.is_suitable, records), None) or self.blank_record(field_type.kind)
        if field_type.is_choice:
            return next((entry.value for entry in self.entries(field_type)), "")
        if field_type.kind is int:
            return field_type.least or 0
        if field_type.is_row:
            return tuple(self.blank(part) for part in field_type.parts)
        if field_type.kind in (list, tuple):
            return field_type.kind(self.blank(field_type.parts[0]) for _ in range(field_type.least or 0))
        return field_type.kind()

    def blank_record(self, record: type[Struct]) -> Any:
        required = {name: each for name, each in field_types_in(record).items() if each.required}
        return record(**{name: self.blank(field_type) for name, field_type in required.items()})

    def _beginnings(self, record: type[Struct]) -> Iterator[Struct]:
        """A blank record, and then the same with each value of each choice that it requires."""
        yield (blank := self.blank_record(record))
        for name, field_type in field_types_in(record).items():
            if field_type.required and field_type.is_choice:
                yield from (replace(blank, **{name: entry.value}) for entry in self.entries(field_type))

    def _about(self, record: type[Struct]) -> str:
        """What an effect does: the first paragraph of its own description."""
        first = (record.__doc__ or "").partition("\n\n")[0]
        return re.sub(r"`(\w+)`", lambda field: self.caption(record, field[1]).label, " ".join(first.split()))

    def _components(self, section: str, by_name: bool) -> Iterator[Entry]:
        if section == DIE_FACES:
            yield from self._die_faces()
            return
        components: Mapping[str, Component] = getattr(self.box, section)
        for key, component in components.items():
            art = die_art(self.box, key) if section == "dice" else component.art or key
            if isinstance(component, PieceKind):
                art = self.game_art.of_kind(key, component)
            yield Entry(component.name if by_name else key, sentence(component.name), component.text, art)

    def _die_faces(self) -> Iterator[Entry]:
        shown_by: dict[str, str] = {}
        for die in sorted(self.box.dice, key=lambda die: die != self.subject):
            for face in self.box.dice[die].faces:
                shown_by.setdefault(face, die)
        for face, die in shown_by.items():
            shown_on = self.subject if self.subject in self.box.dice else die
            yield Entry(face, self.label(face), art=die_art(self.box, shown_on, face))
