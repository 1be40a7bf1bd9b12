"""Keeps each button, and so its number key, in its place for the length of a turn."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from flareboard.ui.screens.play.bar_content import Choice


class SteadyBar:
    """A button that goes stays behind, dimmed. One that comes joins the end."""

    def __init__(self) -> None:
        self._turn: Hashable = None
        self._rows: dict[str, dict[str, Choice]] = {}  # For each figure that has acted in the turn.
        self.latest: Sequence[Choice] = ()

    def arranged(self, choices: Sequence[Choice], turn: Hashable, actor: str) -> Sequence[Choice]:
        """With no `turn`, nothing is kept."""
        if turn is None or turn != self._turn:
            self._turn, self._rows = turn, {}
        row, present = self._rows.setdefault(actor, {}), {choice.id: choice for choice in choices}
        for gone in row.keys() - present.keys():
            row[gone] = replace(row[gone], dimmed=True, badge="", hint="Not now.", preview=None)
        row |= present
        self.latest = choices if turn is None else list(row.values())
        return self.latest
