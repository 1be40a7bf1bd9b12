"""A walk through every screen and dialog, for the tests that must hold on all of them.

A stop is a generator that yields a name whenever something new is on show. Dialogs that a menu opens are
found by themselves; add a line here for any other.
"""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QMenu

from flareboard.files.catalogue import list_missions
from flareboard.games import GAMES
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.state import Settings
from flareboard.tools.targets import resolve_target
from flareboard.ui.forms.picture import PictureEditor
from tests.ui.hand import click

_ROUNDS_TO_SETTLE = 6  # A panel is measured, its dock follows, a scroll bar appears, and so again.
OPEN_DIALOGS_TOO = ("Rules", "Briefing", "Mouse and keys", "Player's guide", "About Flareboard")


def settle():
    for _ in range(_ROUNDS_TO_SETTLE):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def dialogs():
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible()]


def close_dialogs():
    for dialog in dialogs():
        dialog.done(QDialog.DialogCode.Rejected)
    settle()


def menu_actions(window):
    """All that can be chosen now. PySide's QAction.menu would take the menu from its owner."""
    menus = {menu.menuAction(): menu for menu in window.findChildren(QMenu)}
    actions = window.menuBar().actions()
    while actions:
        action = actions.pop(0)
        if action.isVisible() and action.isEnabled() and action.text():
            if action in menus:
                actions += menus[action].actions()
            else:
                yield action


def choose(window, label):
    next(action for action in menu_actions(window) if action.text() == label).trigger()
    settle()


def _dialog(name, open_it):
    open_it()
    settle()
    if dialogs():
        yield name
    close_dialogs()


def _dialogs_of_menus(window, seen=()):
    for label in [action.text() for action in menu_actions(window)]:
        if (label.endswith("…") or label in OPEN_DIALOGS_TOO) and label not in seen:
            yield from _dialog(label, partial(choose, window, label))


def _labels(window):
    return {action.text() for action in menu_actions(window)}


def _wordiest_mission(game):
    missions = [resolve_target(entry.id) for entry in list_missions(game)]
    return max(missions, key=lambda target: len(target.setup.mission.briefing))


def home(hand):
    hand.window.open_target(resolve_target("xcom/first-mission"))
    hand.window.go_home()
    for game, tile in hand.window.centralWidget().game_tiles.items():
        click(tile)
        yield game
    yield from _dialogs_of_menus(hand.window)


def set_up(game, hand):
    hand.window.set_up(list_missions(game)[-1].id)
    yield "set-up"


def table(game, hand):
    window = hand.window
    at_home = _labels(window) - {"My box…"}
    window.open_target(resolve_target(f"{game}/first-mission"))
    yield "guided game"
    window.open_target(_wordiest_mission(game))
    yield "mission"
    yield from _dialogs_of_menus(window, at_home)
    choose(window, "Free hand")
    yield "Free hand"
    for choice in ("pieces", "tracks"):
        yield from _dialog(choice, partial(hand.press, choice))


def real_cards(game, hand):
    setup = resolve_target(f"{game}/first-mission").setup
    hand.window.play(Match.start(setup, Luck(0), Settings(real_cards=True)))
    player = hand.match.setup.game.autopilot()
    while not (hand.match.question and hand.match.question.kind == "card"):
        hand.play_out(player, most_decisions=1)
    yield "Which card?"
    yield from _dialog("Card not listed", partial(hand.press, "unlisted"))


def editor(game, hand):
    window = hand.window
    at_home = _labels(window)
    window.editor.edit(list_missions(game)[-1].id)
    yield from _dialogs_of_menus(window, at_home)
    tabs = window.editor.shown.tabs
    for page in range(tabs.count()):
        tabs.setCurrentIndex(page)
        yield tabs.tabText(page)


def own_picture(hand):
    hand.window.show_my_box()
    settle()
    picture = next(each for each in dialogs()[0].findChildren(PictureEditor) if each.isVisible())
    yield from _dialog("picture", picture.findChild(QAbstractButton).click)


IN_EVERY_GAME = (set_up, table, real_cards, editor)
STOPS = {
    "home": home,
    "picture": own_picture,
    **{f"{game} {stop.__name__}": partial(stop, game) for game in GAMES for stop in IN_EVERY_GAME},
}
