"""The actions that every screen has."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from flareboard.files import packs, saves
from flareboard.ui.base import preferences, text_size
from flareboard.ui.base.sound.speaker import speaker
from flareboard.ui.base.widgets.file_dialogs import choose_file
from flareboard.ui.dialogs.help import pages
from flareboard.ui.model.actions import ActionSet, ActionSpec, MenuId, submenu
from flareboard.ui.model.screen import Navigator

_FILE_KINDS = f"Saves, packs and missions (*{saves.SUFFIX} *{packs.SUFFIX} *.toml)"


def common_actions(window: QWidget, navigator: Navigator, set_text_size: Callable[[int], None]) -> ActionSet:
    def show_rules() -> None:
        with navigator.problems_shown():
            pages.show_rules(window, navigator.current_screen.game_id, navigator.current_screen.rules_topic())

    manual = partial(pages.show_manual, window)
    pick_file = partial(choose_file, window, "Open", _FILE_KINDS, navigator.open_file)
    # fmt: off
    menus: dict[MenuId, list[ActionSpec]] = {
        "game": [
            ActionSpec("home", "Home", navigator.go_home, ("Ctrl+N",), "home"),
            ActionSpec("saves", "Saved games…", navigator.show_saves, ("Ctrl+L",), "folder"),
            ActionSpec("open", "Open a file…", pick_file, (QKeySequence.StandardKey.Open,)),
            ActionSpec("share", "Share as a pack…", lambda: navigator.current_screen.share_mission()),
            ActionSpec("my-box", "My box…", navigator.show_my_box, ("Ctrl+B",), "box", starts_group=True),
            ActionSpec("box-packs", "Box packs…", navigator.show_box_packs),
            ActionSpec("quit", "Quit", window.close, ("Ctrl+Q",), starts_group=True),
        ],
        "view": [
            ActionSpec("animation", "&Animation", submenu(window, map(_pace, preferences.PACES))),
            ActionSpec("volume", "&Volume", submenu(window, map(_volume, preferences.VOLUMES))),
            ActionSpec("mute", "&Mute", _switch_mute, ("Ctrl+Shift+M",), "noise",
                       "Mute or unmute. The volume is in the View menu.", in_toolbar=True,
                       checked=partial(preferences.flag, "mute"), checked_icon="mute"),
            ActionSpec("text-size", "&Text size", _text_size_menu(window, set_text_size)),
        ],
        "help": [
            ActionSpec("rules", "Rules", show_rules, ("F1",), "book",
                       "The rules reference, open at the step in hand.", in_toolbar=True, starts_group=True),
            ActionSpec("controls", "Mouse and keys", partial(pages.show_controls, window), (), "lightbulb"),
            ActionSpec("guide", "Player's guide", partial(manual, "guide.md"), (), "book"),
            ActionSpec("licences", "Licences", partial(manual, "licences.md"), starts_group=True),
            ActionSpec("about", "About Flareboard", partial(pages.show_about, window), (), "info"),
        ],
    }
    # fmt: on
    return ActionSet(window, menus, lambda: navigator.current_screen.cancel_drag())


def _pace(name: str) -> ActionSpec:
    choose = partial(preferences.remember, "animation", name)
    return ActionSpec(name, name, choose, checked=lambda: name == preferences.animation())


def _volume(name: str) -> ActionSpec:
    def choose() -> None:
        preferences.remember("volume", name)
        preferences.remember("mute", False)
        speaker.play("dice")  # As a sample.

    return ActionSpec(name, name, choose, checked=lambda: name == preferences.volume())


def _switch_mute() -> None:
    preferences.remember("mute", not preferences.flag("mute"))
    speaker.stop()


def _text_size_menu(window: QWidget, choose: Callable[[int], None]) -> QMenu:
    """Filled as it opens, since the window may have moved to another monitor."""

    def list_sizes() -> None:
        menu.clear()
        for size in text_size.PERCENTAGES:
            fits = text_size.fits(size, window.screen())
            label = f"{size}%" if fits else f"{size}% (needs a larger screen)"
            action = menu.addAction(label, partial(choose, size))
            action.setCheckable(True)
            action.setChecked(size == text_size.in_use())
            action.setEnabled(fits)

    menu = QMenu(window)
    menu.aboutToShow.connect(list_sizes)
    return menu
