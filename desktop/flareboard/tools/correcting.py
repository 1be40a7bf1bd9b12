"""Correcting one component where the player meets it, and keeping that in My box."""

from typing import Any

from msgspec.structs import asdict, replace

from flareboard.files.boxes import corrected_box
from flareboard.table.card_lines import CardLines
from flareboard.table.components import Box, Card, Component
from flareboard.table.templates import Worded
from flareboard.tools.box_editing import Key, by_key, checked_box, merged, with_drafts, write_my_box


def key_of(box: Box, component: Component) -> Key | None:
    """Find a component by identity, or else by equality, since every correction makes a box anew."""
    entries = by_key(box).items()
    same = next((key for key, each in entries if each is component), None)
    return same or next((key for key, each in entries if each == component), None)


def keep_correction(
    game_id: str, key: Key, old: Component, new: Component, *, continues: bool = False
) -> tuple[Component | None, Component | None]:
    """Only what differs from `old` is written, as My box may have changed since a game began.

    Returns what My box had there, and what it has now. Raises FlareboardError.
    """
    before = key.within(corrected_box(game_id))
    put_in_my_box(game_id, key, after := merged(old, new, before), continues=continues)
    return before, after


def put_in_my_box(game_id: str, key: Key, component: Component | None, *, continues: bool = False) -> None:
    """Confirming changes no figure, so it is spared the slow check of every mission."""
    present = corrected_box(game_id)
    old, drafts = key.within(present), {key: component}
    confirms = old is not None and component is not None and old.as_yours() == component.as_yours()
    box = with_drafts(present, drafts) if confirms else checked_box(game_id, drafts)
    write_my_box(game_id, box, continues=continues)


class Rewording:
    """A component's line of words, if it has one, and what follows when that is typed over."""

    def __init__(self, box: Box, component: Component) -> None:
        kind = type(component)
        self._component = component
        self.lines = CardLines(box, kind) if issubclass(kind, Worded) else None
        self.fields = self.lines.fields if self.lines else set()
        is_untold = isinstance(component, Card) and component.untold  # Its figures are a placeholder.
        self.line = self.lines.write(component) if self.lines and not is_untold else ""

    def applied(self, edited: Any, read: Any) -> Any:
        """`edited` with the figures of `read`. A text or a name that only told of the old ones goes."""
        old = self._component
        if read == old or self.lines is None:
            return edited
        changes = {name: value for name, value in asdict(read).items() if value != getattr(old, name)}
        if isinstance(old, Card):
            if old.source != "yours" and edited.text == old.text:
                changes["text"] = ""
            if self.lines.is_default_name(edited.name, old):
                changes["name"] = self.lines.default_name(read)
        return replace(edited, **changes)
