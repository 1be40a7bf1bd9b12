"""Questions about a position: range, sight, reach, and what the enemy would do."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from flareboard.errors import FlareboardError
from flareboard.files.reader import Document
from flareboard.table.game import Positions
from flareboard.table.match import Match
from flareboard.tools.targets import POSITION_SEED, position_target, resolve_target, settings_with_rulings


class OpenPosition(NamedTuple):
    """A position laid out on a table. Spaces are named as the position writes them."""

    match: Match
    position: Any  # The game's own subclass of Position.

    def range(self, start: str, end: str) -> int | None:
        return self._rules.range(self.match.view, self.position, start, end)

    def sight(self, start: str) -> list[Any]:
        return self._rules.sight(self.match.view, self.position, start)

    def reach(self, start: str) -> list[Any]:
        return self._rules.reach(self.match.view, self.position, start)

    def route(self, start: str) -> dict[str, list[Any]]:
        return self._rules.route(self.match.view, self.position, start)

    def activate(self) -> dict[str, Any]:
        """Activate every enemy once, and describe the table afterwards."""
        self.match.run(self._rules.activation())
        while question := self.match.question:
            self.match.answer(question.options[0].id)
        return self._rules.describe(self.match.view, self.position)

    @property
    def _rules(self) -> Positions[Any, Any]:
        rules = self.match.setup.game.positions
        assert rules is not None, "Only a game with positions can have opened one."
        return rules


def open_position(text: str | Path, rulings: Mapping[str, str] | None = None) -> OpenPosition:
    """Lay out a position, given as its path or as its own lines of TOML. Ties are settled automatically."""
    if isinstance(text, str) and "\n" in text:
        target = position_target(Document.parse(text, "The position"))
    else:
        target = resolve_target(str(text))
    if target.position is None:
        raise FlareboardError(f"{text} is a {target.kind}, not a position.")
    settings = settings_with_rulings(target.setup.game, rulings or {})
    settings.auto_ties = True
    return OpenPosition(target.start(POSITION_SEED, settings), target.position)
