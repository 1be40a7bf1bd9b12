"""The switches and rulings that the player can flip, before a game or during it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QWidget

from flareboard.table.game import AnyGame
from flareboard.ui.base import preferences
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.base.widgets.dialog import Dialog


class Switch(NamedTuple):
    setting: str  # The field of Settings.
    label: str
    icon: str
    hint: str


SWITCHES = (
    Switch("real_dice", "Real dice", "dice", "You roll your own dice, and give one answer for each roll."),
    Switch(
        "real_cards",
        "Real cards",
        "cards",
        "You draw from your own box, and say what each thing turned out to be.",
    ),
    Switch(
        "auto_ties",
        "Auto ties",
        "skip",
        "Flareboard settles every tie, even one that changes who is attacked.",
    ),
)


class RulingsDialog(Dialog):
    def __init__(
        self,
        game: AnyGame,
        current: Mapping[str, str],
        apply: Callable[[dict[str, str]], object],
        parent: QWidget,
    ) -> None:
        super().__init__("Rulings", parent, (580, min(620, 120 + 66 * len(game.rulings))))
        self._game, self._apply = game, apply
        self.boxes: dict[str, QComboBox] = {}
        rows = basic.column(spacing=4)
        for ruling in game.rulings:
            box = self.boxes[ruling.id] = ComboBox(ruling.question)
            for index, (reading, label) in enumerate(ruling.readings.items()):
                box.addItem(label if index else f"{label} (default)", reading)
            box.select(current.get(ruling.id))
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            rows.addLayout(basic.column(basic.label(ruling.question, bold=True), box, 6, spacing=4))
        rows.addStretch()
        self._at_first = self._shown()
        about = basic.label(
            "These can be read more than one way. What you change is kept for later games.", role="muted"
        )
        confirm = basic.button("Apply", self.accept, "primary")
        confirm.setDefault(True)
        foot = self.foot(basic.button("Cancel", self.reject), confirm)
        self.setLayout(basic.column(about, basic.scroll_area(rows), foot, spacing=12, margin=16))

    def accept(self) -> None:
        """Only a changed reading is remembered, so that a later change of default reaches the rest."""
        chosen = self._shown()
        for ruling, reading in chosen.items() - self._at_first.items():
            preferences.remember_reading(self._game, ruling, reading)
        self._apply(chosen)
        super().accept()

    def _shown(self) -> dict[str, str]:
        return {ruling: box.currentData() for ruling, box in self.boxes.items()}
