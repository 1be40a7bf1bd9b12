"""The editor: the palette or a form on the left, then the map, then what is left to do."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from flareboard.table.mission import Problem
from flareboard.table.setup import Setup
from flareboard.tools.editing.kits import has_map
from flareboard.tools.editing.session import Session
from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import TabBar
from flareboard.ui.screens.editor import form_page, palette
from flareboard.ui.screens.editor.actions import Commands
from flareboard.ui.screens.editor.checklists import NeedList, ProblemList
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.form_page import FormPage
from flareboard.ui.screens.editor.inspector import BoardSizePanel, PicturePanel, SelectionPanel
from flareboard.ui.screens.editor.map_page import MapPage
from flareboard.ui.screens.editor.playtest.panel import PlaytestPanel
from flareboard.ui.screens.editor.save_controller import SaveController
from flareboard.ui.screens.editor.tool_bar import ToolBar

_SIDE_WIDTH = 250
_SCROLL_BAR_WIDTH = 8
_CONTEXT_MENU = ("Turn", "Turn back", "Flip", "Redraw as printed…", "Cut", "Copy", "Paste", "Delete")
_EXPORTS = ("Export a pack to share…", "Export the sheet as PDF…", "Export the sheet as PNG…")


class EditorScreen(QWidget):
    home_wanted = Signal()
    play_wanted = Signal(Setup)
    surprise_wanted = Signal(str)
    retitled = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        controller = EditorController(session.saved, session.origin, self)
        self.controller: EditorController = controller
        self.save_controller: SaveController = SaveController(controller, session, self)
        self.map: MapPage | None = MapPage(controller) if has_map(controller.mission.game) else None
        scene = self.map.canvas.scene() if self.map else None
        self.playtest: PlaytestPanel = PlaytestPanel(controller, scene, self.start_playtest)
        self.commands = Commands(self)
        self.problems = ProblemList(controller)
        self.needs = NeedList(controller, session.shipped if self.map else None)
        self._stand_in = self._stand_in_note()
        self.tabs = TabBar(drawBase=False, expanding=False)
        self.pages = QStackedWidget()
        self._status = basic.label(size=12, role="muted", wrap=False)
        self._add_pages()
        body = basic.row(self.pages, self.map or basic.STRETCH, self._side_panel(), spacing=0)
        self.setLayout(basic.column(self._top_bar(), body, spacing=0))

        self.tabs.currentChanged.connect(self._show_page)
        self.problems.picked.connect(self.point_at)
        controller.stamp_wanted.connect(self._show_map)
        self.playtest.work.busy_changed.connect(self.commands.refresh)
        for signal in (controller.selected, controller.history.indexChanged, self.save_controller.changed):
            signal.connect(self._refresh)
        if self.map:
            self._join_map(self.map)
        if session.recovered:
            controller.change("Recover the draft", session.recovered, tracing=session.drafter.tracing)
        self._show_page(0)
        self.needs.refresh()
        self.problems.refresh()

    @property
    def is_on_map(self) -> bool:
        return self.map is not None and self.tabs.currentIndex() == 0

    # Commands

    def play_now(self) -> None:
        if self._is_sound("played"):
            self.save_controller.keep_draft()
            self.play_wanted.emit(self.save_controller.setup())

    def start_playtest(self) -> None:
        if self._is_sound("playtested"):
            self.take_focus()  # The button is about to give way to the progress bar.
            self.playtest.start()

    def ask_for_surprise(self) -> None:
        if not self.save_controller.holds_back(self.ask_for_surprise):
            self.surprise_wanted.emit(self.controller.mission.game)

    def export(self, sheet_suffix: str = "") -> None:
        if not self._is_sound("exported"):
            return
        if sheet_suffix:
            self.save_controller.export_sheet(sheet_suffix)
        else:
            self.save_controller.export_pack()

    def enter_printed_map(self) -> None:
        self._show_map()
        self.save_controller.clear_layout()

    def trace(self, path: Path | None = None) -> None:
        from flareboard.ui.screens.editor.trace.start import (
            trace,  # Its picture libraries are slow to import.
        )

        self._show_map()
        trace(self.controller, self, path)

    def ask_to_leave(self) -> None:
        self.save_controller.ask_to_leave(self.home_wanted.emit)

    def take_focus(self) -> None:
        (self.map.canvas if self.map and self.is_on_map else self.tabs).setFocus()

    def leave(self) -> None:
        """However the editor is left, unsaved work stays as a draft."""
        self.save_controller.keep_draft()

    def point_at(self, problem: Problem) -> None:
        for index in range(self.pages.count()):
            page = self.pages.widget(index)
            if isinstance(page, FormPage) and problem.field in page.fields:
                self.tabs.setCurrentIndex(index)
                return
        self._show_map()
        if self.map:
            self.map.point_at(problem)

    def _is_sound(self, verb: str) -> bool:
        if problems := self.controller.document.problems:
            self.point_at(problems[0])
            basic.show_problem(self, f"The mission cannot be {verb} yet. {problems[0].text}")
        return not problems

    # Parts

    def _add_pages(self) -> None:
        pages: dict[str, QWidget] = {"Map": self.map.stamps} if self.map else {}
        pages |= {
            title: FormPage(self.controller, title, fields)
            for title, fields in self.controller.document.pages().items()
        }
        for title, page in pages.items():
            self.tabs.addTab(title)
            self.pages.addWidget(page)

    def _top_bar(self) -> QWidget:
        game_art, actions = self.controller.game_art, self.commands.actions
        back = basic.button("Missions", self.ask_to_leave, "quiet", game_art.icon("icons/chevron-left"))
        export = basic.button("Export", lambda: exports.popup(export.mapToGlobal(export.rect().bottomLeft())))
        exports = self.commands.menu_of(*_EXPORTS)
        save = basic.button("Save", actions["Save"].trigger)
        play = basic.button(
            "Play now", actions["Play now"].trigger, "primary", game_art.icon("icons/play", theme.INK)
        )
        steps = (basic.tool_button(actions[label], worded=False) for label in ("Undo", "Redo"))
        bar = QFrame()
        bar.setProperty("role", "top-bar")
        bar.setLayout(
            basic.row(back, self.tabs, basic.STRETCH, self._status, *steps, export, save, play, margin=6)
        )
        return bar

    def _side_panel(self) -> QWidget:
        """The selection goes below the lists, so that they keep still as it comes and goes."""
        controller = self.controller
        of_map = [BoardSizePanel(controller), PicturePanel(controller)] if self.map else []
        panels = (*of_map, self._stand_in, self.needs, self.problems, self.playtest)
        column = basic.column(*panels, basic.STRETCH, spacing=14)
        column.setContentsMargins(10, 10, 3, 10)
        lists = basic.container(column)
        # If the scroll bar made the lines wrap anew, Qt could try with it and without until it crashed.
        lists.setFixedWidth(_SIDE_WIDTH - _SCROLL_BAR_WIDTH)
        selection = [SelectionPanel(controller, self.map.draw_part)] if self.map else []
        side = basic.container(basic.column(basic.scroll_area(lists), *selection, spacing=0))
        side.setFixedWidth(_SIDE_WIDTH)
        return side

    def _stand_in_note(self) -> QWidget:
        note = basic.label("This layout is our stand-in. With the mission's page at hand:", 12, "muted")
        enter = basic.button("Enter the printed map", self.enter_printed_map)
        return basic.container(basic.column(note, enter, spacing=5))

    def _join_map(self, page: MapPage) -> None:
        page.add_tool_bar(ToolBar(self.commands.actions))
        for checklist in (self.needs, self.problems):
            checklist.carried.connect(page.carry)
            checklist.dropped.connect(page.drop)
        page.canvas.tool_changed.connect(self._refresh)
        page.canvas.menu_wanted.connect(self.commands.menu_of(*_CONTEXT_MENU).popup)

    def _show_map(self) -> None:
        if self.map:
            self.tabs.setCurrentIndex(0)

    def _show_page(self, index: int) -> None:
        page = self.pages.widget(index)
        if isinstance(page, FormPage):
            page.prepare()
        self.pages.setCurrentIndex(index)
        self.pages.setFixedWidth(palette.WIDTH if self.is_on_map else form_page.WIDTH)
        page.setFocus()
        if self.map:
            self.map.set_editable(self.is_on_map)
        self._refresh()

    def _refresh(self) -> None:
        self.commands.refresh()
        is_ours = self.map is not None and self.save_controller.session.shipped is not None
        self._stand_in.setVisible(is_ours and self.controller.mission.layout_source == "stand-in")
        self._status.setText(self.save_controller.status)
        self.retitled.emit(self.controller.mission.title)
