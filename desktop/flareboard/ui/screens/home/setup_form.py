"""The set-up form, built from a game's fields."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from flareboard.errors import FlareboardError
from flareboard.table.mission import Choices, Pick, SetupField
from flareboard.table.setup import Setup, complete_choices
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.base.widgets.flow import FlowWidget
from flareboard.ui.base.widgets.painted_button import PaintedButton
from flareboard.ui.model.game_view import AnyView

_DWELL_MILLISECONDS = 140  # So that the pointer can cross other picks on its way to a preview.
_MOST_CHIPS = 6  # A single choice among more than this is a drop-down list.


def _is_ordered(field: SetupField) -> bool:
    """A team has an order. Options, which can all be left off, have none."""
    return field.most > 1 and field.fewest > 0


class PickChip(PaintedButton):
    def __init__(self, game_art: GameArt, field: SetupField, pick: Pick, place: int | None) -> None:
        super().__init__(f"{field.label}: {pick.label}", pick.hint)
        self.setObjectName(f"{field.id}/{pick.id}")
        self.game_art, self.pick = game_art, pick
        self._number = str(place + 1) if place is not None and _is_ordered(field) else ""
        self.setCheckable(True)
        self.setChecked(place is not None)

    def sizeHint(self) -> QSize:
        text = round(paint.text_width(self.pick.label, theme.font(12, bold=True)))
        return QSize(text + 62, 44) if self.pick.art else QSize(max(40, text + 26), 32)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        picked, accent = self.isChecked(), self.game_art.accent
        self.draw_choice(painter, accent)
        font, colour = theme.font(12, bold=picked), theme.TEXT if picked else theme.MUTED
        if self.pick.art:
            painter.setOpacity(1 if picked else 0.5)
            self.game_art.draw(painter, self.pick.art, paint.square(QPointF(24, rect.center().y()), 34))
            painter.setOpacity(1)
        beside_art = rect.adjusted(40 if self.pick.art else 0, 0, 0, 0)
        paint.line(painter, beside_art, self.pick.label, font, colour, paint.CENTRE)
        corner = QRectF(0, 3, rect.width() - 6, 11)
        paint.line(painter, corner, self._number, theme.font(9, bold=True), accent, paint.RIGHT)


class SetupForm(QWidget):
    changed = Signal()

    def __init__(self, setup: Setup, view: AnyView) -> None:
        super().__init__()
        self._setup, self._view, self._game_art = setup, view, view.game_art
        self._pointed: dict[str, str] = {}  # For each field, the pick whose preview is on show.
        self.choices: Choices = setup.choices
        self._is_tracker = False
        self._of_turns: set[str] = set()
        self.message = basic.label(size=12, role="bad")
        self._rows = basic.column(spacing=6)
        self.setLayout(basic.column(self._rows, self.message, spacing=4))
        self._choose(self.choices)

    def set_tracker(self, *, is_tracker: bool) -> None:
        """The fields that mean nothing there go, and take their defaults."""
        if is_tracker != self._is_tracker:
            self._is_tracker = is_tracker
            self._choose(
                {field: picks for field, picks in self.choices.items() if field not in self._of_turns}
            )

    def _choose(self, wanted: Choices) -> None:
        setup = self._setup
        self.choices, fields = complete_choices(setup.game, setup.mission, setup.box, wanted, lenient=True)
        self._of_turns = {field.id for field in fields if field.needs_turns}
        fields = [field for field in fields if not (self._is_tracker and field.needs_turns)]
        fields = [field for field in fields if not (setup.campaign and field.id in setup.campaign.fixed)]
        focus = self.window().focusWidget()
        in_focus = focus.objectName() if focus and self.isAncestorOf(focus) else None
        basic.clear(self._rows)
        grid = QGridLayout()
        for group, members in groupby(fields, key=lambda field: field.group):
            if group:
                self._add_group(grid, group, list(members))
            else:
                grid = QGridLayout()
                for field in members:
                    self._add_field(field)
        self.message.hide()
        self._keep_focus(in_focus)
        self.changed.emit()

    def _keep_focus(self, name: str | None) -> None:
        """The controls have been made afresh, and the keyboard goes on from where it was."""
        controls = [each for each in self.findChildren(QWidget) if isinstance(each, PickChip | QComboBox)]
        newest = {control.objectName(): control for control in controls}
        if name in newest:
            newest[name].setFocus(Qt.FocusReason.OtherFocusReason)

    def _add_field(self, field: SetupField) -> None:
        extent = f" · pick {field.fewest} to {field.most}" if field.fewest < field.most else ""
        if field.fewest == field.most > 1:
            extent = " · click one to put it last"
        self._rows.addSpacing(5)
        self._rows.addWidget(basic.heading(field.label + extent))
        if field.most == 1 and len(field.picks) > _MOST_CHIPS:
            self._rows.addWidget(self._drop_down(field))
            return
        chosen = self.choices[field.id]
        chips = [
            PickChip(self._game_art, field, p, chosen.index(p.id) if p.id in chosen else None)
            for p in field.picks
        ]
        for chip in chips:
            chip.clicked.connect(partial(self._toggle, field, chip))
        self._rows.addWidget(FlowWidget(chips))
        self._add_preview(field, chips)
        hint = " ".join(pick.hint for pick in field.picks if pick.id in chosen and pick.hint)
        if hint and not _is_ordered(field):
            self._rows.addWidget(basic.label(hint, 11, "muted"))

    def _add_preview(self, field: SetupField, chips: list[PickChip]) -> None:
        preview_of = partial(self._view.pick_preview, self._setup.box, field.id)
        picks = [*self.choices[field.id], *(pick.id for pick in field.picks)]
        first = preview_of(self._pointed.setdefault(field.id, picks[0])) if picks else None
        if first is None:
            return
        self._rows.addWidget(holder := basic.container(column := basic.column(first)))
        dwell = QTimer(holder, singleShot=True, interval=_DWELL_MILLISECONDS)

        def show_pointed() -> None:
            pointed = [*filter(PickChip.underMouse, chips), *filter(PickChip.hasFocus, chips)]
            pick = pointed[0].pick.id if pointed else self._pointed[field.id]
            if pick != self._pointed[field.id] and (preview := preview_of(pick)):
                self._pointed[field.id] = pick
                basic.clear(column)
                column.addWidget(preview)

        dwell.timeout.connect(show_pointed)
        for chip in chips:
            chip.setToolTip("")  # It would cover the preview.
            chip.hovered.connect(lambda: dwell.start())

    def _add_group(self, grid: QGridLayout, group: str, fields: list[SetupField]) -> None:
        if grid.parent() is None:
            if fields[0].heading:
                self._rows.addSpacing(5)
                self._rows.addWidget(basic.heading(fields[0].heading))
            grid.setSpacing(4)
            self._rows.addLayout(grid)
        line = grid.rowCount()
        grid.addWidget(basic.label(group, 12, "muted", wrap=False), line, 0)
        for place, field in enumerate(fields, 1):
            grid.addWidget(self._drop_down(field), line, place)
            grid.setColumnStretch(place, 1)

    def _drop_down(self, field: SetupField) -> QComboBox:
        box = ComboBox(f"{field.group} {field.label}".strip())
        box.setObjectName(field.id)
        box.setFont(theme.font(12))
        box.setToolTip(basic.plain_tip(field.label))
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for pick in field.picks:
            box.add_choice(
                pick.label, pick.id, pick.hint, self._game_art.icon(pick.art) if pick.art else None
            )
        box.setCurrentIndex(box.findData(next(iter(self.choices[field.id]), None)))
        box.activated.connect(lambda: self._choose({**self.choices, field.id: [box.currentData()]}))
        return box

    def _toggle(self, field: SetupField, chip: PickChip) -> None:
        chosen, pick = self.choices[field.id], chip.pick.id
        self._pointed[field.id] = pick
        if field.most == 1:
            picked = [] if pick in chosen and field.fewest == 0 else [pick]
        elif field.fewest == field.most:  # None can be dropped, so a click changes their order.
            picked = [*(each for each in chosen if each != pick), pick][-field.most :]
        else:
            picked = [each for each in chosen if each != pick] if pick in chosen else [*chosen, pick]
        try:
            self._choose({**self.choices, field.id: field.checked(picked)})
        except FlareboardError as error:
            chip.setChecked(pick in chosen)
            self.message.setText(str(error))
            self.message.show()
