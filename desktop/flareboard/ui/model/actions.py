"""Menu actions as data: one record for each, with its id, label, shortcut and enabling condition."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtGui import QAction, QIcon, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from flareboard.files.resources import ASSETS
from flareboard.ui.base import theme
from flareboard.ui.base.art import ICON_PIXELS, GameArt
from flareboard.ui.base.widgets import basic

MenuId = Literal["game", "play", "mission", "edit", "map", "view", "help"]


class ActionSpec(NamedTuple):
    id: str
    label: str
    run: Callable[[], object] | QMenu  # What it does, or the submenu that it opens.
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    icon: str = ""
    hint: str = ""
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    in_toolbar: bool = False
    starts_group: bool = False  # A separator comes before it.
    during_drag: bool = False  # Every other action cancels a drag first.
    repeats: bool = False  # A held key, or a double-click on its button, runs it again.
    checked_icon: str = ""  # Its icon while it is checked. Such a button needs no words.

    def only_if(self, condition: Callable[[], object]) -> "ActionSpec":
        return self._replace(enabled=lambda: condition() and self.enabled())


def _icon_of(spec: ActionSpec) -> QIcon:
    if spec.in_toolbar and not spec.checked_icon:
        # Qt's own disabled look is nearly as bright, and some buttons have no words to dim.
        art, name = GameArt(), f"icons/{spec.icon}"
        icon = art.icon(name)
        icon.addPixmap(art.pixmap(name, ICON_PIXELS, ICON_PIXELS, theme.FAINT), QIcon.Mode.Disabled)
        return icon
    icon = QIcon(str(ASSETS / "icons" / f"{spec.icon}.svg"))  # It is drawn when it is first shown.
    if spec.checked_icon:
        icon.addFile(str(ASSETS / "icons" / f"{spec.checked_icon}.svg"), state=QIcon.State.On)
    return icon


class ActionSet:
    """The QActions for some specs, by id. `refresh` brings them up to date."""

    def __init__(
        self,
        owner: QWidget,
        menus: Mapping[MenuId, Iterable[ActionSpec]],
        cancel_drag: Callable[[], None] = lambda: None,
    ) -> None:
        self.menus = {menu: list(specs) for menu, specs in menus.items()}
        self.specs = [spec for specs in self.menus.values() for spec in specs]
        self._owner, self._cancel_drag = owner, cancel_drag
        self._actions = {spec.id: self._make_action(spec) for spec in self.specs}

    def __getitem__(self, action_id: str) -> QAction:
        return self._actions[action_id]

    def refresh(self) -> None:
        for spec in self.specs:
            self[spec.id].setEnabled(bool(spec.enabled()))
            if spec.checked:
                self[spec.id].setChecked(spec.checked())

    def as_menu(self, *ids: str) -> QMenu:
        """A menu of these actions, or of all."""
        menu = QMenu(self._owner)
        menu.addActions([self[action_id] for action_id in ids or self._actions])
        menu.aboutToShow.connect(self.refresh)
        self.refresh()
        return menu

    def _make_action(self, spec: ActionSpec) -> QAction:
        if isinstance(spec.run, QMenu):
            spec.run.setTitle(spec.label)
            return spec.run.menuAction()
        run = partial(self._run, spec, spec.run)
        action = basic.action(spec.label, self._owner, run, repeats=spec.repeats)
        action.setShortcuts([QKeySequence(key) for key in spec.keys])
        action.setCheckable(spec.checked is not None)
        action.setIconVisibleInMenu(spec.checked is None)
        if spec.icon:
            action.setIcon(_icon_of(spec))
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{spec.hint or spec.label} ({keys})" if keys else spec.hint)
        return action

    def _run(self, spec: ActionSpec, run: Callable[[], object]) -> None:
        if not spec.during_drag:
            self._cancel_drag()
        run()
        self.refresh()


def submenu(owner: QWidget, specs: Iterable[ActionSpec]) -> QMenu:
    return ActionSet(owner, {"view": specs}).as_menu()
