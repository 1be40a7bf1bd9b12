"""The parts of a box as a tree of check boxes: games, their decks and sections, and what is in those."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from flareboard.files.box_packs import MISSIONS, Part
from flareboard.games import GAMES
from flareboard.table.components import Card
from flareboard.tools.box_sharing.parts import grouped
from flareboard.tools.box_sharing.taking import Effect
from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic

_EFFECTS: dict[Effect, tuple[str, str]] = {  # Of one part, and after the count of several.
    "replaces-yours": ("Replaces your own", "of your own replaced"),
    "replaces-ours": ("Replaces ours", "of ours replaced"),
    "new": ("New", "new"),
    "same": ("You have it", "that you have"),
}


class PartsTree(QTreeWidget):
    """All start ticked. With `effects`, a second column says what taking each would do."""

    ticked = Signal()

    def __init__(self, parts: Sequence[Part], effects: Mapping[Part, Effect] | None = None) -> None:
        super().__init__()
        basic.named(self, "Contents")
        self._effects = effects or {}
        self._rows: dict[Part, QTreeWidgetItem] = {}
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        for game_id, groups in grouped(parts).items():
            game = self._row(self.invisibleRootItem(), GAMES[game_id].title, [])
            game.setFont(0, theme.font(13, bold=True))
            game.setExpanded(True)
            for title, members in groups.items():
                group = self._row(game, f"{title} ({len(members)})", members)
                self._rows |= {part: self._row(group, _label(part), [part]) for part in members}
                replaces_own = any(self._effects.get(part) == "replaces-yours" for part in members)
                group.setExpanded(members[0].section == MISSIONS or (replaces_own and len(members) < 6))
        self.setCurrentItem(self.invisibleRootItem().child(0))
        settled = QTimer(self, singleShot=True, interval=0)  # One tick on a game changes hundreds of rows.
        settled.timeout.connect(self.ticked)
        self.itemChanged.connect(lambda: settled.start())

    @property
    def chosen(self) -> list[Part]:
        return [part for part, row in self._rows.items() if row.checkState(0) == Qt.CheckState.Checked]

    def untick(self, effect: Effect) -> None:
        for part, row in self._rows.items():
            if self._effects[part] == effect:
                row.setCheckState(0, Qt.CheckState.Unchecked)

    def _row(self, parent: QTreeWidgetItem, label: str, parts: Sequence[Part]) -> QTreeWidgetItem:
        counts = Counter(self._effects[part] for part in parts if part in self._effects)
        words = [
            f"{counts[effect]} {several}" if len(parts) > 1 else one
            for effect, (one, several) in _EFFECTS.items()
            if counts[effect]
        ]
        row = QTreeWidgetItem(parent, [label, ", ".join(words)])
        row.setFlags(row.flags() | Qt.ItemFlag.ItemIsAutoTristate)
        row.setCheckState(0, Qt.CheckState.Checked)
        row.setForeground(1, theme.colour(theme.WARNING if counts["replaces-yours"] else theme.MUTED))
        return row


def _label(part: Part) -> str:
    if isinstance(card := part.record, Card) and card.count != 1:
        return f"{part.name}  ×{card.count}" if card.count else f"{part.name}  (no copies)"
    return part.name
