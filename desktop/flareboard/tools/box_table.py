"""A deck, or a section of the box, as a table: its columns, and a component as a row of cells and back."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import cache
from typing import Any

from msgspec import NODEFAULT
from msgspec.structs import asdict, replace

from flareboard.errors import FlareboardError
from flareboard.table.card_lines import CardLines
from flareboard.table.components import Box, Card, Component
from flareboard.table.phrases import NOTHING, component_type, fields_of
from flareboard.table.templates import Worded
from flareboard.tools.cells import CellFormat, fits_a_cell

# A column goes by its field's name. This one stands for all the fields that a line of words says.
DOES = "does"
_NEVER_TYPED = ("stand_ins", "deck", "side", "untold")
_LAST = ("art", "source")
_NO_FIGURES = ("count", "art", "source", "stand_ins")  # Changing one of a card's confirms nothing.


class CellError(FlareboardError):
    def __init__(self, column: str, problem: str) -> None:
        super().__init__(problem)
        self.column = column


@contextmanager
def _blamed_on(column: str) -> Iterator[None]:
    try:
        yield
    except CellError:
        raise
    except FlareboardError as error:
        raise CellError(column, str(error)) from error


class BoxTable:
    def __init__(self, box: Box, section: str, deck: str = "") -> None:
        self.box, self.section, self.deck = box, section, deck
        self.kind = component_type(box, section)
        self.fields, self.format = fields_of(self.kind), CellFormat(box)
        deck_field = box.deck_field(deck) if deck else ""
        self._of_deck = {"deck": deck_field} if deck_field else {}
        is_worded = issubclass(self.kind, Worded)
        self.lines = CardLines(box, self.kind, deck_field) if is_worded else None
        self.said = self.lines.fields if self.lines else set()
        first = [each for each in ("name", "count") if each in self.fields] + [DOES] * is_worded + ["text"]
        unlisted = {*first, *self.said, *_NEVER_TYPED, *_LAST}
        others = [
            name for name, each in self.fields.items() if name not in unlisted and fits_a_cell(each.type)
        ]
        self.columns = [*first, *others, *_LAST]
        self._read_line = cache(self._figures_in)

    @property
    def components(self) -> Mapping[str, Component]:
        return self.box.cards(self.deck) if self.deck else getattr(self.box, self.section)

    def cell(self, component: Component, column: str, *, exact: bool = True) -> str | int:
        """Unless `exact`, it is only for display, and much quicker."""
        if column == DOES and isinstance(component, Card) and component.untold:
            return ""
        if column == DOES and self.lines:
            return self.lines.write(component) if exact else self.lines.say(component)
        return self.format.write(getattr(component, column), self.fields[column].type)

    def component(
        self, cells: Mapping[str, str], before: Component | None = None, original: Component | None = None
    ) -> Component:
        """`before` with these cells typed into it, or else a new one. Raises CellError.

        One that is `original` again gets that one's source back.
        """
        if "name" in cells and not cells["name"].strip():
            raise CellError("name", "It needs a name.")
        values: dict[str, Any] = {}
        for column in (each for each in cells if each != DOES):
            with _blamed_on(column):
                values |= self._value(column, cells[column], before)
        source = values.pop("source", None)
        with _blamed_on(DOES):
            line = cells.get(DOES, "").strip().lstrip("'")
            worded = self._reworded(before, line) if before else self._new(line, values)
            made: Component = replace(worded, **values)
            if isinstance(made, Worded) and (lack := made.lacks()):
                raise FlareboardError(lack)
        if before is None:
            if isinstance(made, Card) and made.is_photographed and self.lines and not line:
                return replace(made, untold=True)
            return made
        if made.text == before.text and self._says(made) != self._says(before):
            if original and self._says(made) == self._says(original):
                made = replace(made, text=made.text or original.text)
            elif before.source == "stand-in":
                made = replace(made, text="")  # Our text told of our effects.
        return _with_source(made, source, before, original)

    def _value(self, column: str, text: str, before: Component | None) -> dict[str, Any]:
        field = self.fields[column]
        if before and text == self.format.write(getattr(before, column), field.type):
            return {column: getattr(before, column)}
        if text.strip():
            return {column: self.format.read(text, field.type)}
        is_kept = column in _NO_FIGURES and field.default is not None
        return {} if is_kept or field.default is NODEFAULT or not before else {column: copy(field.default)}

    def _figures_in(self, line: str) -> dict[str, Any]:
        assert self.lines
        return self._says(self.lines.read(line))

    def _says(self, component: Component) -> dict[str, Any]:
        return {name: getattr(component, name) for name in self.said}

    def _new(self, line: str, values: dict[str, Any]) -> Any:
        given = {"source": "yours", **self._of_deck, **values}
        if line and self.lines:
            given |= self._read_line(line)
        elif any(self.fields[name].default is NODEFAULT for name in self.said):
            given |= self._read_line(NOTHING)
        for name, field in self.fields.items():
            if field.default is NODEFAULT and name not in given:
                raise CellError(name, "It cannot be empty.")
        made = self.kind(**given)
        return made.as_new() if self.lines else made

    def _reworded(self, before: Any, line: str) -> Any:
        """What the old words only implied, such as a picture, follows the new ones."""
        if line and isinstance(before, Card) and before.untold:
            before = replace(before, untold=False)
        if not line or (said := self._read_line(line)) == self._says(before):
            return before
        told = replace(before, **said)
        if before.source != "yours":
            return told
        old, new = asdict(before.as_new()), asdict(told.as_new())
        implied = [name for name in new if name in said or old[name] == getattr(before, name)]
        return replace(told, **{name: new[name] for name in implied if name != "name"})


def _with_source(made: Component, source: str | None, before: Component, ours: Component | None) -> Component:
    """Mark it as the player's, unless its figures are still ours and nothing says they are confirmed."""
    for known in (each for each in (before, ours) if each and source in (None, each.source)):
        if marked := made.marked_like(known):
            return marked
    return made.as_yours()
