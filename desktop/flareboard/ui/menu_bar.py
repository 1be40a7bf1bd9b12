"""The menu bar, which merges the current screen's actions with those that every screen has."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QToolButton, QWidget

from flareboard.ui.base.sizes import MENU_BAR_HEIGHT
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.menu_buttons import MenuButtons
from flareboard.ui.model.actions import ActionSet, ActionSpec, MenuId

_TITLES: dict[MenuId, str] = {
    "game": "&Game",
    "play": "&Play",
    "mission": "&Mission",
    "edit": "&Edit",
    "map": "M&ap",
    "view": "&View",
    "help": "&Help",
}
_SCREEN_ACTIONS_AT: dict[MenuId, int] = {"game": 3, "help": 1}  # Among the common ones. Elsewhere, first.


class MenuBar(QMenuBar):
    def __init__(self, window: QWidget, common: ActionSet, back_to_editor: Callable[[], None]) -> None:
        super().__init__(window)
        self.common = common
        self.buttons: dict[str, QToolButton] = {}  # By their actions' ids.
        self.setNativeMenuBar(False)  # It holds the toolbar, which a native bar cannot.
        self.setMinimumHeight(MENU_BAR_HEIGHT)
        self._menus = {menu: self.addMenu(title) for menu, title in _TITLES.items()}
        self._menus["view"].aboutToShow.connect(common.refresh)
        self._menus["view"].triggered.connect(common.refresh)  # Choosing a volume unmutes.
        common.refresh()
        self.back_to_editor = basic.button("Back to the editor", back_to_editor, "primary")
        self.back_to_editor.setShortcut("F5")
        self.back_to_editor.setStyleSheet("padding: 2px 10px; margin: 2px 4px")
        self.back_to_editor.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCornerWidget(self.back_to_editor, Qt.Corner.TopLeftCorner)
        self._toolbar = MenuButtons(self, self.back_to_editor)
        self.setCornerWidget(self._toolbar)

    def show_actions(self, own: ActionSet, *, in_trial: bool) -> None:
        self.back_to_editor.setVisible(in_trial)
        self._toolbar.hide()
        self._toolbar.clear()
        self.buttons = {}
        for menu_id, menu in self._menus.items():
            _empty(menu)
            for spec, action in self._merged(menu_id, own):
                if spec.starts_group:
                    menu.addSeparator()
                menu.addAction(action)
                if spec.in_toolbar:
                    self.buttons[spec.id] = self._toolbar.add(
                        action, starts_group=spec.starts_group, worded=not spec.checked_icon
                    )
            menu.menuAction().setVisible(not menu.isEmpty())
        self._toolbar.setVisible(any(spec.in_toolbar for spec in own.specs))

    def _merged(self, menu: MenuId, own: ActionSet) -> list[tuple[ActionSpec, QAction]]:
        merged = [(spec, self.common[spec.id]) for spec in self.common.menus.get(menu, ())]
        at = _SCREEN_ACTIONS_AT.get(menu, 0)
        merged[at:at] = [(spec, own[spec.id]) for spec in own.menus.get(menu, ())]
        return merged


def _empty(menu: QMenu) -> None:
    """PySide's `clear` would destroy the actions, which are not the menu's."""
    for action in menu.actions():
        menu.removeAction(action)
        if action.isSeparator():
            action.deleteLater()
