"""The editor: the palette or a form on the left, then the map, then what is left to do."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QStackedWidget, QWidget

from flareboard.files import packs, saves
from flareboard.table.luck import fresh_luck
from flareboard.table.match import Match
from flareboard.table.mission import Problem
from flareboard.table.state import Settings
from flareboard.tools.editing.kits import has_map
from flareboard.tools.editing.session import Session
from flareboard.ui.base import preferences
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import TabBar
from flareboard.ui.model.actions import ActionSet, ActionSpec, MenuId
from flareboard.ui.model.screen import Bookmark, Navigator, Screen
from flareboard.ui.screens.editor import form_page, palette
from flareboard.ui.screens.editor.actions import map_actions, selection_actions, undo_actions
from flareboard.ui.screens.editor.checklists import ProblemList, ToPlaceList
from flareboard.ui.screens.editor.controller import EditorController, UndoHistory
from flareboard.ui.screens.editor.form_page import FormPage
from flareboard.ui.screens.editor.inspector import BoardSizePanel, PicturePanel, SelectionPanel
from flareboard.ui.screens.editor.map_page import MapPage
from flareboard.ui.screens.editor.map_view import load_renderer
from flareboard.ui.screens.editor.page_view import PageView
from flareboard.ui.screens.editor.playtest.panel import PlaytestPanel
from flareboard.ui.screens.editor.save_controller import SaveController
from flareboard.ui.screens.editor.tool_bar import ToolBar, top_bar

_SIDE_WIDTH = 250
_SCROLL_BAR_WIDTH = 8
_CONTEXT_MENU = ("turn", "turn-back", "flip", "redraw-part", "cut", "copy", "paste", "delete")
_OWN_SUFFIXES = (saves.SUFFIX, packs.SUFFIX, ".toml")  # Any other dropped file is a picture to trace.


class EditorScreen(Screen):
    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator, session.saved.game)
        controller = EditorController(session.saved, load_renderer, session.origin, self)
        self.controller: EditorController = controller
        self.save_controller: SaveController = SaveController(controller, session, self)
        self.map: MapPage | None = MapPage(controller) if has_map(controller.mission.game) else None
        scene = self.map.canvas.scene() if self.map else None
        self.playtest: PlaytestPanel = PlaytestPanel(controller, scene, self.start_playtest)
        self.action_set = ActionSet(self, self._menus(), self.cancel_drag)
        self.problems = ProblemList(controller)
        self.to_place = ToPlaceList(controller, session.shipped if self.map else None)
        self._stand_in = self._stand_in_note()
        self.tabs = TabBar(drawBase=False, expanding=False)
        self.pages = QStackedWidget()
        self._status = basic.label(size=12, role="muted", wrap=False)
        self.page_view = PageView(controller)
        self._add_pages()
        body = basic.row(self.pages, self.map or basic.STRETCH, self.page_view, self._side_panel(), spacing=0)
        bar = top_bar(self.action_set, controller.game_art, self.tabs, self._status)
        self.setLayout(basic.column(bar, body, spacing=0))

        self.tabs.currentChanged.connect(self._show_page)
        self.problems.picked.connect(self.point_at)
        controller.stamp_requested.connect(self._show_map)
        self.playtest.task_bar.busy_changed.connect(self._refresh)
        for signal in (
            controller.selection_changed,
            controller.picture_changed,
            controller.history.indexChanged,
            self.save_controller.changed,
        ):
            signal.connect(self._refresh)
        if self.map:
            self._connect_map(self.map)
        if session.recovered:
            controller.change("Recover the draft", session.recovered, tracing=session.drafter.tracing)
        self._show_page(0)
        self.to_place.refresh()
        self.problems.refresh()

    @property
    def is_on_map(self) -> bool:
        return self.map is not None and self.tabs.currentIndex() == 0

    # What the window asks

    def enter(self) -> None:
        preferences.remember("game", self.game_id)
        self.take_focus()

    @property
    def edited_mission(self) -> str:
        return self.save_controller.session.origin

    def confirm_leave(self, leave: Callable[[], object]) -> bool:
        return self.save_controller.confirm_leave(leave)

    def leave(self) -> None:
        """However the editor is left, unsaved work stays as a draft."""
        self.playtest.task_bar.stop()
        self.save_controller.keep_draft()

    def bookmark(self) -> Bookmark:
        session, history = self.save_controller.session, self.controller.undo_history()
        session.recovered = None  # It is the first step of the history.
        return partial(_reopen, session, history, self.tabs.currentIndex())

    def cancel_drag(self) -> None:
        if self.map:
            self.map.canvas.cancel_gesture()

    def accept_drop(self, path: Path) -> bool:
        if is_picture := self.map is not None and path.suffix.lower() not in _OWN_SUFFIXES:
            self.trace(path)
        return is_picture

    def share_mission(self) -> None:
        if self._check_playable("exported"):
            self.save_controller.export_pack()

    def reload_box(self) -> None:
        self.controller.reload_box()

    # Actions

    def _menus(self) -> dict[MenuId, list[ActionSpec]]:
        def on_map(specs: list[ActionSpec]) -> list[ActionSpec]:
            return [spec.only_if(lambda: self.is_on_map) for spec in specs]

        page = self.map
        return {
            "mission": self._mission_actions(),
            "edit": undo_actions(self.controller) + on_map(selection_actions(page) if page else []),
            "map": on_map(map_actions(page, lambda: self.is_on_map) if page else []),
        }

    def _mission_actions(self) -> list[ActionSpec]:
        saving, session, task_bar = self.save_controller, self.save_controller.session, self.playtest.task_bar
        # fmt: off
        return [
            ActionSpec("save", "Save", saving.save, ("Ctrl+S",), "save",
                       "A mission with problems can be saved too."),
            ActionSpec("save-as", "Save elsewhere…", saving.save_elsewhere, ("Ctrl+Shift+S",), "",
                       "Keep the mission in a file of your choosing from now on."),
            ActionSpec("play", "Play now", self.play_now, ("F5",), "play",
                       "Try the mission as it stands, and come back."),
            ActionSpec("playtest", "Playtest", self.start_playtest, ("Shift+F5",), "dice",
                       "Have the autopilot play the mission many times, in the background.",
                       lambda: not task_bar.is_busy),
            ActionSpec("stop-playtest", "Stop the playtest", task_bar.stop, enabled=lambda: task_bar.is_busy),
            ActionSpec("surprise", "Surprise me…", self.ask_for_surprise, (), "shuffle",
                       "Have a new mission made, to play or edit.", lambda: self.map),
            ActionSpec("printed-map", "Enter the printed map", self.enter_printed_map, (), "book",
                       "Keep the rules, clear the layout, and list the pieces to place.",
                       lambda: self._has_printed_map, starts_group=True),
            ActionSpec("trace", "Trace from a picture…", self.trace, ("Ctrl+T",), "picture",
                       "Lay a photo, scan or PDF of the page under the grid.", lambda: self.map),
            ActionSpec("pack", "Export a pack to share…", self.share_mission, (), "export",
                       starts_group=True),
            ActionSpec("pdf", "Export the sheet as PDF…", partial(self.export_sheet, ".pdf")),
            ActionSpec("png", "Export the sheet as PNG…", partial(self.export_sheet, ".png")),
            ActionSpec("discard", "Discard unsaved changes", saving.discard,
                       enabled=lambda: not saving.is_saved, starts_group=True),
            ActionSpec("versions", "Earlier versions…", saving.show_versions, (), "clock",
                       enabled=lambda: session.origin or session.path),
            ActionSpec("reset", "Reset to the shipped mission…", saving.ask_to_reset,
                       enabled=lambda: session.shipped not in (None, self.controller.mission)),
            ActionSpec("close", "Close the editor", self.ask_to_leave, ("Ctrl+W",), starts_group=True),
        ]
        # fmt: on

    def play_now(self) -> None:
        """A trial leaves no save behind."""
        if self._check_playable("played"):
            self.save_controller.keep_draft()
            setup = self.save_controller.setup()
            settings = Settings(rulings=preferences.rulings(setup.game)).with_fewer_questions()
            with self.navigator.problems_shown():
                self.navigator.try_out(Match.start(setup, fresh_luck(), settings))

    def start_playtest(self) -> None:
        if self._check_playable("playtested"):
            self.take_focus()  # The button is about to give way to the progress bar.
            self.playtest.start()

    def ask_for_surprise(self) -> None:
        if self.confirm_leave(self.ask_for_surprise):
            self.navigator.show_surprise(self.game_id)

    def export_sheet(self, suffix: str) -> None:
        if self._check_playable("exported"):
            self.save_controller.export_sheet(suffix)

    def enter_printed_map(self) -> None:
        self._show_map()
        self.save_controller.clear_layout()

    def trace(self, path: Path | None = None) -> None:
        # Its picture libraries are slow to import.
        from flareboard.ui.screens.editor.trace.dialog import open_trace_dialog

        self._show_map()
        open_trace_dialog(self.controller, self, path)

    def ask_to_leave(self) -> None:
        self.save_controller.ask_to_leave(self.navigator.go_home)

    def take_focus(self) -> None:
        (self.map.canvas if self.map and self.is_on_map else self.tabs).setFocus()

    def point_at(self, problem: Problem) -> None:
        for index in range(self.pages.count()):
            page = self.pages.widget(index)
            if isinstance(page, FormPage) and problem.field in page.fields:
                self.tabs.setCurrentIndex(index)
                return
        self._show_map()
        if self.map:
            self.map.point_at(problem)

    def _check_playable(self, verb: str) -> bool:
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

    def _side_panel(self) -> QWidget:
        """The selection goes below the lists, so that they keep still as it comes and goes."""
        controller = self.controller
        of_map = [BoardSizePanel(controller), PicturePanel(controller)] if self.map else []
        panels = (*of_map, self._stand_in, self.to_place, self.problems, self.playtest)
        column = basic.column(*panels, basic.STRETCH, spacing=14)
        column.setContentsMargins(10, 10, 3, 10)
        lists = basic.container(column)
        # If the scroll bar made the lines wrap anew, Qt could try with it and without until it crashed.
        lists.setFixedWidth(_SIDE_WIDTH - _SCROLL_BAR_WIDTH)
        selection = [SelectionPanel(controller, self.map.draw_part)] if self.map else []
        side = basic.container(basic.column(basic.scroll_area(lists), *selection, spacing=0))
        side.setFixedWidth(_SIDE_WIDTH)
        return side

    @property
    def _has_printed_map(self) -> bool:
        shipped = self.save_controller.session.shipped
        return self.map is not None and shipped is not None and shipped.is_printed

    def _stand_in_note(self) -> QWidget:
        note = basic.label("This layout is our stand-in. With the mission's page at hand:", 12, "muted")
        enter = basic.button("Enter the printed map", self.enter_printed_map)
        return basic.container(basic.column(note, enter, spacing=5))

    def _connect_map(self, page: MapPage) -> None:
        page.add_tool_bar(ToolBar(self.action_set))
        for checklist in (self.to_place, self.problems):
            checklist.dragged.connect(page.drag_over)
            checklist.dropped.connect(page.drop)
        page.canvas.tool_changed.connect(self._refresh)
        page.canvas.menu_requested.connect(self.action_set.as_menu(*_CONTEXT_MENU).popup)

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
        self.action_set.refresh()
        history = self.controller.history
        for action_id, verb, step in (
            ("undo", "Undo", history.undoText()),
            ("redo", "Redo", history.redoText()),
        ):
            action = self.action_set[action_id]
            action.setText(basic.plain_caption(f"{verb} {step[:1].lower()}{step[1:]}".strip()))
            action.setToolTip(basic.plain_tip(action.text()))
        self._stand_in.setVisible(
            self._has_printed_map and self.controller.mission.layout_source == "stand-in"
        )
        shows_page = bool(self.controller.page) and not self.is_on_map
        if self.map:
            self.map.setVisible(not shows_page)
        self.page_view.show_page(shows_page)
        self._status.setText(self.save_controller.status)
        self.setWindowTitle(self.controller.mission.title)


def _reopen(session: Session, history: UndoHistory, page: int, navigator: Navigator) -> None:
    navigator.edit(session)
    if isinstance(editor := navigator.current_screen, EditorScreen):
        editor.controller.restore_history(history)
        editor.tabs.setCurrentIndex(page)
