"""The table's Play and View menus."""

from functools import partial

from PySide6.QtGui import QKeySequence

from flareboard.table.state import Way
from flareboard.ui.dialogs.rulings import SWITCHES, RulingsDialog, Switch
from flareboard.ui.model.actions import ActionSpec, submenu
from flareboard.ui.model.game_view import OverlayToggle
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.ways import WAYS
from flareboard.ui.scene.playback import Playback
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.full_screen import FullScreen
from flareboard.ui.screens.play.panels.checklist import TICK_ALL_KEY
from flareboard.ui.screens.play.panels.deck_dialog import DeckDialog
from flareboard.ui.screens.play.panels.docks import Docks
from flareboard.ui.screens.play.teammates import TeammateController
from flareboard.ui.screens.play.teammates_menu import TeammatesMenu
from flareboard.ui.screens.play.timeline.controller import TimelineController
from flareboard.ui.screens.play.tools.manager import ToolManager

Keys = QKeySequence.StandardKey
_ZOOM_STEP = 1.25


# fmt: off
def play_actions(area: BoardArea, tools: ToolManager, teammates: TeammateController, playback: Playback,
                 timeline: TimelineController, full_screen: FullScreen) -> list[ActionSpec]:
    controller = area.controller
    match = controller.present
    undoing = [
        ActionSpec("undo", "Undo", controller.undo, (Keys.Undo,), "undo", enabled=lambda: match.can_undo,
                   in_toolbar=True, repeats=True),
        ActionSpec("redo", "Redo", controller.redo, ("Ctrl+Shift+Z", "Ctrl+Y"), "redo",
                   enabled=lambda: match.can_redo, in_toolbar=True, repeats=True),
    ]
    autopilot = [
        ActionSpec("suggest", "Suggest a move", tools.suggest, ("G",), "lightbulb",
                   "What the autopilot would do now, and why.", in_toolbar=True, starts_group=True,
                   enabled=lambda: not (controller.teammates_turn or match.state.outcome)),
        ActionSpec("hand-over", "Hand over to the autopilot", TeammatesMenu(controller, area)),
        ActionSpec("hand-over-all", "Hand over everyone, or take all back", controller.swap_everyone,
                   ("Ctrl+T",), "teammate", enabled=lambda: not match.state.outcome),
        ActionSpec("pause", "Pause teammates, or play on", teammates.pause_or_play_on, ("A",), "pause",
                   enabled=lambda: match.state.teammates),
        ActionSpec("undo-teammate", "Undo one teammate's move", partial(controller.undo, one_move=True),
                   enabled=lambda: match.is_teammates(match.store.cursor)),
    ]
    aids = [
        ActionSpec("free-hand", "Free hand", controller.flip_free_hand, ("F", "M"), "hand",
                   "Measure, and place, move, wound or remove anything, outside the rules.",
                   enabled=lambda: not (controller.play.is_tracker or match.state.outcome),
                   checked=lambda: controller.mode == "free-hand", in_toolbar=True, starts_group=True),
        ActionSpec("remove", "Remove the selected piece", tools.remove_piece, ("Del", "Backspace"), "trash",
                   enabled=lambda: controller.by_hand),
        *(_way(controller, way) for way in WAYS),
        *(_switch(controller, switch) for switch in SWITCHES),
        _every_tie(controller),
        ActionSpec("tick-all", "Tick every line", lambda: controller.tick(match.state.checklist.lines),
                   (TICK_ALL_KEY,), "check", enabled=lambda: match.state.checklist.open_lines),
        ActionSpec("rulings", "Rulings…", partial(_edit_rulings, area), (), "settings",
                   enabled=lambda: match.setup.game.rulings),
        ActionSpec("decks", "Look through the decks…", lambda: DeckDialog(controller, None, area).open(),
                   ("D",), "search", enabled=lambda: match.state.decks, starts_group=True),
        ActionSpec("turn-pattern", "Turn the pattern", tools.turn, ("R",), "rotate"),
        ActionSpec("skip", "Skip the replay", playback.skip, ("Space",), "skip",
                   enabled=lambda: playback.playing),
        ActionSpec("cancel", "Cancel", partial(_step_back, controller, playback, full_screen),
                   ("Esc",), "cross"),
    ]
    return [
        *(spec.only_if(lambda: not controller.in_timeline) for spec in undoing),
        *(spec.only_if(lambda: not (controller.in_timeline or controller.play.is_tracker))
          for spec in autopilot),
        ActionSpec("timeline", "Timeline", timeline.toggle, ("T",), "clock",
                   "Look back over this game, watch it again, or continue from any step.",
                   checked=lambda: controller.in_timeline, in_toolbar=True),
        ActionSpec("in-timeline", "In the timeline", timeline.menu),
        *(spec.only_if(lambda: not controller.in_timeline) for spec in aids),
    ]


def view_actions(area: BoardArea, tools: ToolManager, docks: Docks,
                 full_screen: FullScreen) -> list[ActionSpec]:
    board, controller = area.board, area.controller
    toggles = [_overlay(controller, toggle) for toggle in controller.view.toggles]
    held = partial(ActionSpec, repeats=True)
    return [
        held("zoom-in", "Zoom in", partial(board.zoom_by, _ZOOM_STEP), (Keys.ZoomIn, "Ctrl+="), "zoom-in"),
        held("zoom-out", "Zoom out", partial(board.zoom_by, 1 / _ZOOM_STEP), (Keys.ZoomOut,), "zoom-out"),
        ActionSpec("fit", "Fit the board", board.fit, ("Ctrl+0",), "fit"),
        ActionSpec("full-screen", "Full screen", full_screen.toggle, ("F11",),
                   hint="A board that reads from across a table.", checked=lambda: full_screen.is_on),
        ActionSpec("turn-board", "Turn the board", partial(board.turn_by, 90), ("Ctrl+R",), "rotate",
                   enabled=lambda: controller.view.has_map),
        held("next-space", "Next lit space", partial(tools.point_at_next_target, +1), (".",),
             starts_group=True, during_drag=True),
        held("previous-space", "Previous lit space", partial(tools.point_at_next_target, -1), (",",),
             during_drag=True),
        held("next-piece", "Next piece", partial(board.point_at_next_piece, +1), ("PgDown", "]")),
        held("previous-piece", "Previous piece", partial(board.point_at_next_piece, -1), ("PgUp", "[")),
        ActionSpec("inspect", "Inspect the piece pointed at", lambda: tools.inspect(board.spot), ("I",),
                   hint="Its reach, range and route. Shift+click does the same.",
                   enabled=lambda: controller.view.has_map),
        ActionSpec("reset-layout", "Reset the layout", docks.reset_layout, starts_group=True),
        ActionSpec("panels", "&Panels", docks.menu()),
        *([ActionSpec("overlays", "&Overlays", submenu(area, toggles))] if toggles else []),
    ]


def _every_tie(controller: MatchController) -> ActionSpec:
    def is_on() -> bool:
        settings = controller.match.state.settings
        return not (settings.auto_ties or settings.settles_minor_ties)

    def flip() -> None:
        told = "Ties are asked where they matter" if is_on() else "Every tie is asked"
        controller.change_settings(told, auto_ties=False, settles_minor_ties=is_on())

    return ActionSpec("every-tie", "Ask every tie", flip, checked=is_on,
                      enabled=lambda: not controller.play.is_tracker,
                      hint="Even one that changes neither who can be attacked nor what is dug.")


def _step_back(controller: MatchController, playback: Playback, full_screen: FullScreen) -> None:
    """Full screen is left only when there is nothing else to cancel."""
    is_selecting = controller.by_hand and (controller.selected or controller.selected_space)
    is_busy = controller.armed or controller.is_page_open or is_selecting
    if playback.playing:
        playback.skip()
    elif full_screen.is_on and not is_busy and controller.mode == "play":
        full_screen.leave()
    else:
        controller.cancel()


def _overlay(controller: MatchController, toggle: OverlayToggle) -> ActionSpec:
    return ActionSpec(toggle.key, toggle.label, partial(controller.flip_toggle, toggle), (toggle.key,),
                      hint=toggle.hint, checked=lambda: toggle in controller.view.toggles_on)


def _way(controller: MatchController, way: Way) -> ActionSpec:
    label, _, line = WAYS[way]
    return ActionSpec(f"way-{way}", label, partial(controller.set_way, way), hint=line, in_toolbar=True,
                      checked=lambda: controller.play.state.settings.way == way, starts_group=way == "screen")


def _switch(controller: MatchController, switch: Switch) -> ActionSpec:
    def is_on() -> bool:
        return bool(getattr(controller.match.state.settings, switch.setting))

    def applies() -> bool:
        return switch.setting == "auto_ties" or not controller.play.is_tracker

    def flip() -> None:
        on = not is_on()
        controller.change_settings(f"{switch.label} switched {'on' if on else 'off'}", **{switch.setting: on})

    return ActionSpec(switch.setting, switch.label, flip, (), switch.icon, switch.hint, in_toolbar=True,
                      checked=lambda: is_on() and applies(), enabled=applies,
                      starts_group=switch is SWITCHES[0])
# fmt: on


def _edit_rulings(area: BoardArea) -> None:
    match, apply = area.controller.match, partial(area.controller.change_settings, "Rulings changed")
    RulingsDialog(match.setup.game, match.state.settings.rulings, lambda new: apply(rulings=new), area).open()
