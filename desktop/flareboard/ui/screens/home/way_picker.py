"""The choice of a way to play, with the switches that go with it."""

from functools import partial

from msgspec import structs
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QWidget

from flareboard.table.mission import Mission
from flareboard.table.state import Settings, Way
from flareboard.ui.base import paint, preferences, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.painted_button import PaintedButton
from flareboard.ui.dialogs.rulings import SWITCHES
from flareboard.ui.model.ways import WAYS, WayWords

_TILE_HEIGHT = 68
_REMEMBERED = ("tracker", *(switch.setting for switch in SWITCHES))


def _remembered(game_id: str) -> Settings:
    """Up to 0.2.0 the switches were kept for all games at once."""
    keys = {name: f"ways/{game_id}/{name}" for name in _REMEMBERED}
    flags = {name: preferences.flag(key if preferences.text(key) else name) for name, key in keys.items()}
    return structs.replace(Settings(), **flags)


class WayTile(PaintedButton):
    def __init__(self, game_art: GameArt, words: WayWords) -> None:
        super().__init__(words.label, words.line)
        self._game_art, self._words = game_art, words
        self.setToolTip("")  # Its face says it all.
        self.setCheckable(True)
        self.setFixedHeight(_TILE_HEIGHT)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        picked, accent = self.isChecked(), self._game_art.accent
        self.draw_choice(painter, accent)
        icon = f"icons/{'check' if picked else self._words.icon}"
        self._game_art.draw(
            painter, icon, paint.square(QPointF(19, 18), 16), accent if picked else theme.MUTED
        )
        paint.line(
            painter, QRectF(33, 8, rect.width() - 40, 20), self._words.label, theme.font(13, bold=True)
        )
        colour = theme.TEXT if picked else theme.MUTED
        paint.paragraph(painter, QPointF(11, 31), rect.width() - 18, self._words.line, theme.font(11), colour)


class WayPicker(QWidget):
    """Each game remembers its own. A guided game starts in the way that its lessons need."""

    changed = Signal()

    def __init__(self, mission: Mission, game_art: GameArt, beside_switches: QWidget) -> None:
        super().__init__()
        self._game_id = mission.game
        self.settings = _remembered(mission.game)
        if mission.way or (mission.lessons and self.settings.tracker):
            self.settings = self.settings.with_way(mission.way or "screen")
        self._at_first = self.settings
        self.tiles = {way: WayTile(game_art, words) for way, words in WAYS.items()}
        self.switches = {switch.setting: QCheckBox(switch.label) for switch in SWITCHES}
        for way, tile in self.tiles.items():
            tile.clicked.connect(partial(self._pick, way))
        for switch in SWITCHES:
            self.switches[switch.setting].setToolTip(basic.plain_tip(switch.hint))
            self.switches[switch.setting].toggled.connect(partial(self._flip, switch.setting))
        switches = basic.row(*self.switches.values(), basic.STRETCH, beside_switches, spacing=16)
        self.setLayout(basic.column(basic.row(*self.tiles.values(), spacing=6), switches, spacing=2))
        self._show(self.settings)

    def remember(self) -> None:
        if self.settings != self._at_first:  # Each write waits for the disk.
            for name in _REMEMBERED:
                preferences.remember(f"ways/{self._game_id}/{name}", getattr(self.settings, name))

    def _pick(self, way: Way) -> None:
        self._show(self.settings.with_way(way))

    def _flip(self, setting: str, is_on: bool) -> None:
        if is_on != getattr(self.settings, setting):
            self._show(structs.replace(self.settings, **{setting: is_on}))

    def _show(self, settings: Settings) -> None:
        self.settings = settings
        for way, tile in self.tiles.items():
            tile.setChecked(way == settings.way)
        for setting, box in self.switches.items():
            box.setChecked(getattr(settings, setting))
            box.setVisible(not settings.tracker)
        self.changed.emit()
