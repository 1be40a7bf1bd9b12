"""Home: continue a game, or pick a game and a mission."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QVBoxLayout

from flareboard.files import catalogue
from flareboard.files.drafts import list_drafts
from flareboard.files.records import update_records
from flareboard.files.saves import summary_of
from flareboard.games import GAMES
from flareboard.tools.campaigns.standing import most_relevant, standings
from flareboard.tools.editing.kits import has_map
from flareboard.ui.base import preferences, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.flow import FlowWidget
from flareboard.ui.base.widgets.focus import set_tab_order
from flareboard.ui.model.screen import Navigator, Screen
from flareboard.ui.screens.editor.launcher import EditorLauncher
from flareboard.ui.screens.home.campaign_band import CampaignBand
from flareboard.ui.screens.home.notices import notices
from flareboard.ui.screens.home.own_missions import OwnMissions
from flareboard.ui.screens.home.tiles import ContinueTile, GameTile, MissionTile

_SIDE_WIDTH, _NARROW_SIDE_WIDTH = 300, 262
_NARROWEST_TILE = 186
_NARROW_BELOW = 1100
_GAP = 10
_FEW_MISSIONS = 3
_DELETED_HEIGHT = 40


def _link(text: str, icon: str, pressed: Callable[[], object]) -> QPushButton:
    return basic.button(text, pressed, "quiet", GameArt().icon(icon))


class HomeScreen(Screen):
    def __init__(self, navigator: Navigator, just_edited: str = "") -> None:
        super().__init__(navigator)
        self._just_edited = just_edited
        editor = EditorLauncher(navigator)
        self.game_tiles = {game_id: GameTile(game_id) for game_id in catalogue.installed_games()}
        self.mission_tiles: list[MissionTile] = []
        self.continue_tile: ContinueTile | None = None
        self._records = update_records()
        self._idle_work: Iterator[object] = iter(())
        self._title = basic.label(size=24, bold=True, wrap=False)
        self._problems = basic.label(size=12, role="bad")
        self._missions = FlowWidget(gap=_GAP)
        self._deleted = basic.row()
        self._campaign = basic.column()
        page = basic.column(self._campaign, self._missions, basic.STRETCH, spacing=_GAP)
        self._scroll = basic.scroll_area(page)
        self.own = OwnMissions(self, editor)
        self.own.changed.connect(self.reload_box)
        self._drafts = basic.column()
        self._new = _link("New mission", "plus", lambda: editor.new_mission(self.game_id))
        self._surprise = _link("Surprise me", "dice", lambda: navigator.show_surprise(self.game_id))
        self._idle_timer = QTimer(self, interval=0)
        self._idle_timer.timeout.connect(self._do_idle_work)
        side = self._side_column = basic.container(self._side())
        side.setFixedWidth(_SIDE_WIDTH)
        saves = _link("Saved games", "folder", navigator.show_saves)
        self._links = [self._surprise, self._new, saves, _link("My box", "box", navigator.show_my_box)]
        head = basic.row(self._title, basic.STRETCH, *self._links, spacing=2)
        main = basic.column(head, self._problems, self._drafts, self._scroll, self._deleted)
        self.setLayout(basic.row(side, main, spacing=22, margin=18))
        last = preferences.text("game")
        self.game_id = last if last in self.game_tiles else next(iter(self.game_tiles))
        self.show_game(self.game_id)

    def show_game(self, game_id: str) -> None:
        if game_id != self.game_id:
            self._scroll.verticalScrollBar().setValue(0)
        self.game_id = game_id
        focused = next((tile.entry.id for tile in self.mission_tiles if self._has_focus_in(tile)), None)
        if focused:  # Or Qt would pass the focus from tile to tile as they go, and scroll after it.
            self.game_tiles[game_id].setFocus()
        for game_tile in self.game_tiles.values():
            game_tile.setChecked(game_tile.game_id == game_id)
        self._title.setText(GAMES[game_id].title)
        entries, records = catalogue.list_missions(game_id), self._records.missions
        self.mission_tiles = [MissionTile(entry, records.get(entry.id)) for entry in entries]
        for tile in self.mission_tiles:
            tile.clicked.connect(partial(self.navigator.set_up, tile.entry.id))
            self.own.add_buttons(tile, tile.entry)
        basic.clear(self._campaign)
        campaign = most_relevant(standings(game_id, self._records, entries))
        self.band = CampaignBand(self.navigator, game_id, campaign)
        self._campaign.addWidget(self.band, alignment=Qt.AlignmentFlag.AlignLeft)
        for maker in (self._surprise, self._new):
            maker.setVisible(has_map(game_id))
        basic.clear(self._drafts)
        for draft in list_drafts():
            if draft.game == game_id:
                self._drafts.addWidget(self.own.draft_row(draft))
        basic.clear(self._deleted)
        if deleted := self.own.deleted_button(game_id, entries):
            self._deleted.addWidget(deleted, alignment=Qt.AlignmentFlag.AlignLeft)
        self._missions.set_widgets(self.mission_tiles)
        self._order_tabs()
        for tile in self.mission_tiles:
            if tile.entry.id == focused:
                tile.setFocus()
        self._problems.setText(notices(game_id, self._records.problem))
        self._problems.setVisible(bool(self._problems.text()))
        self._size_tiles()

    def leave(self) -> None:
        self._idle_timer.stop()

    def reload_box(self) -> None:
        self._records = update_records()
        self.show_game(self.game_id)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow = self.width() < _NARROW_BELOW
        self._title.setFont(theme.font(18 if is_narrow else 24, bold=True))
        self._side_column.setFixedWidth(_NARROW_SIDE_WIDTH if is_narrow else _SIDE_WIDTH)
        self._size_tiles()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._idle_timer.start()  # No sooner, or the work would hold up the first frame.

    def showEvent(self, event: QShowEvent) -> None:
        """Enter then picks the mission just edited, the latest game, the campaign or the first mission."""
        edited = next((tile for tile in self.mission_tiles if tile.entry.id == self._just_edited), None)
        choices = (edited, self.continue_tile, self.band.continue_button, *self.mission_tiles)
        if not event.spontaneous() and (first := next(filter(None, choices), None)):
            first.setFocus()
            if edited:  # A new one comes last, out of sight. It has its place once it is laid out.
                QTimer.singleShot(0, edited, partial(self._scroll.ensureWidgetVisible, edited))

    def _has_focus_in(self, tile: MissionTile) -> bool:
        return self.focusWidget() in (tile, *tile.children())

    def _order_tabs(self) -> None:
        """From the games straight to their missions."""
        set_tab_order([*self.game_tiles.values(), *self.mission_tiles, *self.band.buttons, *self._links])

    def _side(self) -> QVBoxLayout:
        logo = basic.picture(GameArt().icon("logo"), 36)
        side = basic.column(
            basic.row(logo, basic.label("Flareboard", 24, bold=True), basic.STRETCH), spacing=_GAP
        )
        saves = self._records.saves
        if (newest := next(iter(saves), None)) and summary_of(newest).problem:
            warning = GameArt().icon("warning")
            explain = partial(self.navigator.open_file, newest)
            side.addWidget(basic.button("Your latest game needs attention…", explain, icon=warning))
        unfinished = (summary_of(path) for path, finished in saves.items() if not finished)
        if latest := next((save for save in unfinished if save.game in GAMES), None):
            self.continue_tile = ContinueTile(latest)
            self.continue_tile.clicked.connect(lambda: self.navigator.open_file(latest.path))
            side.addWidget(self.continue_tile)
        for tile in self.game_tiles.values():
            tile.clicked.connect(partial(self._pick_game, tile.game_id))
            side.addWidget(tile, 10)
        side.addStretch()
        note = basic.label("An unofficial aid. It holds no publisher's art or text.", 10, "muted")
        note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        side.addWidget(note)
        return side

    def _pick_game(self, game_id: str) -> None:
        preferences.remember("game", game_id)
        self.show_game(game_id)

    def _size_tiles(self) -> None:
        room = self.width() - self._side_column.width() - 70 + _GAP
        columns = max(1, room // (_NARROWEST_TILE + _GAP))
        if len(self.mission_tiles) <= _FEW_MISSIONS:
            columns = min(columns, _FEW_MISSIONS)
        elif math.ceil(len(self.mission_tiles) / (columns - 1 or 1)) <= 3:
            columns = max(1, columns - 1)
        width = room // columns - _GAP
        height = round(width * 0.7) + MissionTile.TEXT_HEIGHT
        if len(self.mission_tiles) > _FEW_MISSIONS:
            rows_height = (
                self.height() - 84 - CampaignBand.HEIGHT - _GAP - _DELETED_HEIGHT * self._deleted.count()
            )
            height = max(180, min(height, (rows_height + _GAP) // 3 - _GAP))
        for tile in self.mission_tiles:
            tile.setFixedSize(width, height)
        self.band.setFixedWidth(columns * (width + _GAP) - _GAP)
        self._missions.arrange(room)
        self._idle_work = self._slices_of_idle_work()
        self.update()

    def finish_previews(self) -> None:
        list(self._idle_work)

    def _slices_of_idle_work(self) -> Iterator[object]:
        from flareboard.ui.screens.home.idle_work import paint_preview, preload

        yield from preload(self.game_id)
        yield from map(paint_preview, self.mission_tiles)

    def _do_idle_work(self) -> None:
        """One slice at a time, so that the screen stays responsive."""
        for _ in self._idle_work:
            return
        self._idle_timer.stop()
