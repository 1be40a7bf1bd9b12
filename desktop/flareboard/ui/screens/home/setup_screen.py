"""Mission set-up: the map, the briefing, the team and the way to play."""

from dataclasses import replace
from functools import partial
from operator import methodcaller

from msgspec import structs
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QPushButton, QVBoxLayout, QWidget

from flareboard.files.catalogue import mission_paths, shipped_paths
from flareboard.files.records import update_records
from flareboard.games import GAMES
from flareboard.table.engine import Engine
from flareboard.table.play import AnyPlay
from flareboard.table.setup import Setup
from flareboard.table.wording import listed
from flareboard.tools.editing.kits import has_map
from flareboard.tools.targets import with_present_box
from flareboard.ui.base import paint, preferences, theme
from flareboard.ui.base.cards import paint_source
from flareboard.ui.base.dates import when
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.focus import is_enter
from flareboard.ui.dialogs.rulings import RulingsDialog
from flareboard.ui.dialogs.sharing import share
from flareboard.ui.model.game_view import AnyView
from flareboard.ui.model.last_choices import remember_choices
from flareboard.ui.model.screen import Bookmark, Navigator, Screen
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.board_image import board_image
from flareboard.ui.screens.editor.launcher import EditorLauncher
from flareboard.ui.screens.home.carried_team import carried_team
from flareboard.ui.screens.home.record_text import in_full
from flareboard.ui.screens.home.setup_form import SetupForm
from flareboard.ui.screens.home.stand_ins_row import StandInsRow
from flareboard.ui.screens.home.tiles import kicker
from flareboard.ui.screens.home.way_picker import WayPicker

_FORM_WIDTH = 600
_MOST_NAMED = 3
_ROOM_FOR_NOTE_AND_BUTTONS = 500


class MapPreview(QWidget):
    def __init__(self, view: AnyView, play: AnyPlay) -> None:
        super().__init__()
        self._view, self._play = view, play
        self._picture = QImage()
        self.setAccessibleName(f"The map of {play.mission.title}")

    def show_play(self, play: AnyPlay) -> None:
        self._play, self._picture = play, QImage()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.rect().adjusted(10, 10, -10, -44).size()
        if self._picture.deviceIndependentSize().toSize() != size:
            self._picture = board_image(self._view, self._play, size, self.devicePixelRatioF())
        with paint.smoothly(self) as painter:
            paint.plate(painter, QRectF(self.rect()), theme.BACKGROUND, theme.LINE, radius=10)
            painter.drawImage(10, 10, self._picture)
            if self._view.has_map and self._play.mission.layout_source == "stand-in":
                top = self.height() - 24 if self.width() >= _ROOM_FOR_NOTE_AND_BUTTONS else 10
                note = QRectF(12, top, self.width() - 24, 16)
                paint_source(
                    painter, self._view.game_art, "stand-in", note, "A stand-in layout, not a printed one"
                )


class SetupScreen(Screen):
    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator, setup.game.id, setup.mission.title)
        self.setup = setup
        self._view = view = load_view(setup.game.id)
        self._rulings = preferences.rulings(setup.game)
        self.form = SetupForm(setup, view)
        self.form.changed.connect(self._take_choices)
        self._table = self._laid_out()
        self._map = MapPreview(view, self._table)
        self.start = basic.button(
            "Start mission", self._start, "primary", view.game_art.icon("icons/play", theme.INK)
        )
        self.start.setFont(theme.font(15, bold=True))
        self.start.setMinimumSize(190, 42)
        back = self._way_back(view)
        rulings = basic.button("Rulings…", self._edit_rulings, "quiet")
        self.stand_ins = StandInsRow(view, setup)
        self.stand_ins.box_changed.connect(self.reload_box)
        self.keeps_teammates = QCheckBox()
        self.keeps_teammates.setChecked(True)
        self.ways = WayPicker(setup.mission, view.game_art, rulings)
        self.ways.changed.connect(self._fit_form_to_way)
        if not setup.game.rulings:
            rulings.hide()
        page = basic.column(self._briefing(view), self.form, basic.STRETCH)
        page.setContentsMargins(0, 0, 8, 0)
        foot = basic.row(back, self.stand_ins, self.start, grow=self.stand_ins)
        form = basic.container(basic.column(basic.scroll_area(page), self.keeps_teammates, self.ways, foot))
        form.setFixedWidth(_FORM_WIDTH)
        self._offer_editing(view)
        self.setLayout(basic.row(self._map, form, spacing=22, margin=18))
        self._fit_form_to_way()

    def bookmark(self) -> Bookmark:
        return methodcaller("show_setup", self.setup)

    def share_mission(self) -> None:
        share(self.setup.mission, self.setup.box, self.window())

    def reload_box(self) -> None:
        """A game that has yet to start gets the box as it is now."""
        with self.navigator.problems_shown():
            if (present := with_present_box(self.setup)).box != self.setup.box:
                self.navigator.show_setup(present)

    def showEvent(self, event: QShowEvent) -> None:
        self.start.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter starts, unless the control in focus has a use for it."""
        if is_enter(event):
            self._start()

    def _way_back(self, view: AnyView) -> QPushButton:
        start, icon = self.setup.campaign, view.game_art.icon("icons/chevron-left")
        if start is None:
            return basic.button("Missions", self.navigator.go_home, "quiet", icon)
        go_back = partial(self.navigator.show_campaigns, self.game_id, start.stage.campaign)
        return basic.button("Campaign", go_back, "quiet", icon)

    def _offer_editing(self, view: AnyView) -> None:
        """At the foot of the map, beside the note that says where it comes from."""
        mission_id, editor, buttons = self.setup.mission_id, EditorLauncher(self.navigator), []
        if mission_id not in mission_paths():
            return
        if (
            has_map(self.setup.game.id)
            and mission_id in shipped_paths()
            and self.setup.mission.is_printed
            and self.setup.mission.layout_source == "stand-in"
        ):
            buttons.append(
                basic.button("Enter the printed map", partial(editor.enter_printed_map, mission_id))
            )
        buttons.append(
            basic.button("Edit", partial(editor.edit, mission_id), icon=view.game_art.icon("icons/pencil"))
        )
        self._map.setLayout(basic.column(basic.STRETCH, basic.row(basic.STRETCH, *buttons), margin=8))

    def _laid_out(self) -> AnyPlay:
        play = Engine(self.setup).laid_out_view()
        self._view.hide_the_deal(play)
        return play

    def _briefing(self, view: AnyView) -> QVBoxLayout:
        mission, start = self.setup.mission, self.setup.campaign
        words = [
            start.heading if start else GAMES[mission.game].title,
            kicker(self.setup.mission_id, mission.level),
        ]
        above_title = basic.heading(" · ".join(filter(None, words)), "accent", wrap=True)
        objectives = [f"•  {objective.text}" for objective in self.setup.game.objectives(self._table)]
        parts: list[basic.Part] = [above_title, basic.label(mission.title, 26, bold=True)]
        if start and start.story:
            parts.append(basic.label(start.story))
        parts.append(basic.label(mission.briefing.strip(), 13, "muted"))
        for team in carried_team(self.setup, view.game_art):
            parts += [9, team]
        parts += [*self._record(view), 9, basic.heading("Objectives"), *map(basic.label, objectives)]
        for heading, text in view.briefing_notes(self._table):
            parts += [9, basic.heading(heading, wrap=True), basic.label(text, 12)]
        return basic.column(*parts, spacing=3)

    def _record(self, view: AnyView) -> list[basic.Part]:
        record = update_records().missions.get(self.setup.mission_id)
        if record is None:
            return []
        latest, best = (in_full(result, view.round_name) for result in (record.latest, record.best))
        lines = [f"Latest, {when(record.latest.ended)}: {latest}. {record.latest.reason}"]
        if record.played > 1:
            lines.insert(0, f"Played to the end {record.played} times, and won {record.won}. Best: {best}.")
        return [9, basic.heading("Your record"), basic.label("\n".join(lines), 12)]

    def _take_choices(self) -> None:
        self.setup = replace(self.setup, choices=self.form.choices)
        self._table = self._laid_out()
        self._map.show_play(self._table)
        self.stand_ins.show_setup(self.setup)
        self._name_teammates()

    def _fit_form_to_way(self) -> None:
        self.form.set_tracker(is_tracker=self.ways.settings.tracker)
        self._name_teammates()

    def _name_teammates(self) -> None:
        """Those of this team whom the autopilot played last time. The Tracker has no autopilot."""
        offered = () if self.ways.settings.tracker else self.setup.teammates
        heroes = self.setup.game.seating().heroes(self._table) if offered else []
        names = [hero.name for hero in heroes if hero.id in offered]
        who = listed(names) if 0 < len(names) <= _MOST_NAMED else f"{len(names)} of the team"
        self.keeps_teammates.setText(basic.plain_caption(f"The autopilot plays {who} again"))
        self.keeps_teammates.setHidden(not names)

    def _edit_rulings(self) -> None:
        RulingsDialog(self.setup.game, self._rulings, self._rulings.update, self).open()

    def _start(self) -> None:
        self.ways.remember()
        remember_choices(self.setup, is_tracker=self.ways.settings.tracker)
        setup = self.setup if self.keeps_teammates.isChecked() else replace(self.setup, teammates=())
        self.navigator.start(setup, structs.replace(self.ways.settings, rulings=self._rulings))
