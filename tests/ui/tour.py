"""A walk through every screen and dialog, for the tests that must hold on all of them.

A stop is a generator that yields a name whenever something new is on show. Dialogs that a menu opens are
found by themselves; add a line here for any other.
"""

from functools import partial
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QFileDialog

from flareboard.files.boxes import load_box
from flareboard.files.catalogue import list_missions, remove_own
from flareboard.files.home import home_folder
from flareboard.games import GAMES
from flareboard.games.deep_rock.actions.tracker import DoEffects
from flareboard.games.deep_rock.effects import Activate
from flareboard.table.free_hand import SetCounter
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.state import Settings
from flareboard.tools.box_editing import Key, keep
from flareboard.tools.editing.kits import has_map
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import resolve_target
from flareboard.ui.base.art import GameArt
from flareboard.ui.dialogs.box.new_card import NewCardDialog
from flareboard.ui.dialogs.forms.picture import PictureEditor
from flareboard.ui.dialogs.photos.dialog import PhotosDialog
from flareboard.ui.games.zombicide.editor.face_dialog import FaceDialog
from flareboard.ui.screens.editor.playtest import panel as playtest_panel
from flareboard.ui.screens.editor.trace.dialog import TraceDialog
from flareboard.ui.screens.play.panels.piece_dialog import PieceDialog
from flareboard.ui.screens.play.panels.track_dialog import TrackDialog
from flareboard.ui.screens.play.timeline.game_summary import GameSummary
from flareboard.ui.screens.play.tools.photo_gallery import PhotoGallery
from tests.campaigns.dives import DIVE, win
from tests.endings import finish, saved_game
from tests.games.deep_rock.tables import table as cave_of
from tests.tools.test_card_cutting import printed_sheet
from tests.ui.desktop import choose, close_dialogs, dialogs, menu_actions, settle, wait_until
from tests.ui.hand import button_named, click, open_window

OPEN_DIALOGS_TOO = ("Rules", "Briefing", "Mouse and keys", "Player's guide", "About Flareboard")


def set_out(qtbot, monkeypatch):
    """A hand at home, in a window that paints nothing: that would take most of the time."""
    for asking in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, asking, lambda *_: ("", ""))
    for screen in ("home.idle_work", "campaigns.path"):
        monkeypatch.setattr(f"flareboard.ui.screens.{screen}.board_image", lambda *_: QImage())
    hand = open_window(qtbot)
    hand.window.setUpdatesEnabled(False)
    return hand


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


def mission_versions(hand):
    session = Session.new("deep-rock")
    session.save(session.saved)
    remove_own(session.origin)
    session = Session.open("deep-rock/first-mission")
    for title in ("First", "Second"):
        session.save(replace(session.saved, title=title))
    hand.window.current_screen.show_game("deep-rock")
    yield "home"
    hand.window.editor.edit(session.origin)
    yield from _dialog("versions", partial(choose, hand.window, "Earlier versions…"))


def set_up(game, hand):
    hand.window.set_up(list_missions(game)[-1].id)
    yield "set-up"
    yield from _dialog("stand-ins", hand.window.current_screen.stand_ins.button.click)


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
    yield from _dialog("pieces", lambda: PieceDialog(hand.controller, None, hand.table).open())
    yield from _dialog("tracks", lambda: TrackDialog(hand.controller, hand.table).open())
    choose(window, "Tracker")
    hand.controller.select(min(hand.controller.kept))
    yield "Tracker"


def real_cards(game, hand):
    setup = resolve_target(f"{game}/first-mission").setup
    hand.window.play(Match.start(setup, Luck(0), Settings(real_cards=True)))
    player = hand.match.setup.game.autopilot()
    while not (hand.match.question and hand.match.question.kind == "card"):
        hand.play_out(player, most_decisions=1)
    yield "Which card?"
    hand.tell("no such card")
    yield "A word that is not understood"
    if game == "deep-rock":
        yield from _dialog("Card not listed", NewCardDialog(hand.controller, "pickups", hand.table).open)


def editor(game, hand):
    window = hand.window
    at_home = _labels(window)
    window.editor.edit(list_missions(game)[-1].id)
    yield from _dialogs_of_menus(window, at_home)
    tabs = window.current_screen.tabs
    for page in range(tabs.count()):
        tabs.setCurrentIndex(page)
        yield tabs.tabText(page)


def checklist(hand):
    cave = cave_of("G . . . .\n . . . g .")
    cave.state.settings = Settings(rulings=cave.state.settings.rulings, settles_minor_ties=True).with_way(
        "box"
    )
    hand.window.play(cave.match)
    hand.controller.act(DoEffects((Activate(),)))
    yield "a settled tie"


def advice_and_odds(hand):
    cave = cave_of(". . . . .\n E . s S .\n. . . . e")
    hand.window.play(cave.match)
    hand.key(Qt.Key.Key_G)
    yield "suggestion"
    hand.key(Qt.Key.Key_Escape)
    hand.press(next(each.id for each in hand.controller.commands if each.turning_order and each.offers))
    hand.point_at(cave["slasher"].at)
    assert hand.table.board_area.chart.isVisible()
    yield "odds"
    hand.key(Qt.Key.Key_Escape)
    hand.key(Qt.Key.Key_T, Qt.KeyboardModifier.ControlModifier)
    hand.key(Qt.Key.Key_A)
    yield "teammates"


def ending(game, hand):
    hand.window.play(finish(saved_game(f"{game}/first-mission"), won=False))
    wait_until(lambda: hand.table.findChild(GameSummary).reader.story.is_read)
    yield "end screen"
    hand.key(Qt.Key.Key_T)
    yield "timeline"


def making(hand):
    yield from _dialog("Surprise me", partial(click, button_named(hand.window, "Surprise me")))
    hand.window.editor.edit("deep-rock/first-mission")
    playtest = hand.window.current_screen.playtest
    with patch.object(playtest_panel, "USUAL_GAMES", 1):
        click(button_named(hand.window, "Playtest"))
        yield "playtesting"
        wait_until(lambda: not playtest.task_bar.is_busy)
    yield "playtested"


def tracing(game, hand):
    home_folder().mkdir(exist_ok=True)
    Image.new("RGB", (900, 600), "grey").save(path := home_folder() / "page.png")
    hand.window.editor.new_mission(game)
    hand.window.current_screen.trace(path)
    dialog = hand.window.findChild(TraceDialog)
    wait_until(lambda: not dialog.task_bar.is_busy)
    yield "corners"
    click(button_named(dialog, "Straighten"))
    wait_until(lambda: not dialog.task_bar.is_busy)
    assert dialog.board.isVisible()
    yield "straightened"


def own_picture(hand):
    hand.window.show_my_box()
    settle()
    button_named(dialogs()[0], "Picture and more…").click()
    settle()
    picture = next(each for each in dialogs()[0].findChildren(PictureEditor) if each.isVisible())
    yield from _dialog("picture", picture.findChild(QAbstractButton).click)


def sheet(hand):
    path = home_folder() / "events.csv"
    for stop, line in (("bad sheet", "2 Grunds at exit 1"), ("sheet", "swarm +2")):
        path.write_text(f"name,does\nRumble,{line}\n")
        hand.window.open_file(path)
        settle()
        yield stop
        for dialog in dialogs():
            dialog.reject()


def cards_from_pictures(hand):
    printed_sheet(2, 1, 2, 9, 40, "black").picture.save(path := home_folder() / "cards.png")
    hand.window.show_my_box()
    settle()
    click(button_named(box := dialogs()[0], "Cards from pictures…"))
    settle()
    yield "no picture"
    photos = box.findChild(PhotosDialog)
    photos.open_files([path])
    wait_until(lambda: not photos.task_bar.is_busy)
    yield "cards found"
    close_dialogs()
    gallery = PhotoGallery(load_box("deep-rock").supplies, GameArt("deep-rock"), print, hand.window)
    yield from _dialog("photos on offer", gallery.open)


def taking_back(hand):
    face = load_box("zombicide").faces["05-R"].as_yours()
    keep("zombicide", {Key("faces", "05-R-mine"): face})
    hand.window.editor.new_mission("zombicide")
    desk = hand.window.current_screen.controller
    drawing = FaceDialog(desk, "05-R", parent=hand.window)
    drawing.open()
    settle()
    yield "drawn face"
    drawing.name.setText("Another name")
    yield from _dialog("replacing", button_named(drawing, "Keep in My box").click)
    hand.window.show_my_box()
    settle()
    yield from _dialog("earlier versions", button_named(dialogs()[0], "Earlier versions…").click)


def box_packs(hand):
    hand.window.open_file(Path(__file__).parents[1] / "samples/box.flarepack")
    settle()
    yield "a box pack"
    close_dialogs()
    hand.window.show_box_packs()
    settle()
    yield from _dialog("sharing a box", button_named(dialogs()[0], "Share my box…").click)
    hand.window.open_target(resolve_target("xcom/first-mission"))
    crisis = Key("crises", min(hand.controller.play.box.crises))
    yield from _dialog("correcting", partial(hand.table.corrections.open_dialog, crisis))


def gear(hand):
    hand.window.open_target(resolve_target("zombicide/crossover-05"))
    hand.press("gear")
    yield "inventories"
    hand.controller.act(SetCounter("baraka", "xp", 19))
    yield "a new Skill"


def campaigns(hand):
    window = hand.window
    window.show_campaigns("deep-rock", DIVE)
    yield "a Deep Dive"
    yield from _dialog("a result", button_named(window, "Enter a result…").click)
    window.play(win(0, gold=3))
    yield "end screen"
    click(button_named(window, "Next mission"))
    yield "set-up"
    click(button_named(window, "Start mission"))
    yield "the shop"
    window.show_campaigns("zombicide")
    yield "a long path"
    yield from _dialog("an outcome", button_named(window, "Enter a result…").click)
    button_named(window, "House rule: Survivors keep what they found").click()
    settle()
    yield from _dialog("the cards found", button_named(window, "Enter a result…").click)
    yield from _dialog("making one", button_named(window, "Make a copy…").click)
    window.show_campaigns("dark-sector")
    yield "none yet"


IN_EVERY_GAME = (set_up, table, real_cards, ending, editor)
STOPS = {
    "home": home,
    "mission versions": mission_versions,
    "picture": own_picture,
    "advice and odds": advice_and_odds,
    "checklist": checklist,
    "gear": gear,
    "sheet": sheet,
    "making": making,
    "cards from pictures": cards_from_pictures,
    "box packs": box_packs,
    "campaigns": campaigns,
    "taking back": taking_back,
    **{f"{game} tracing": partial(tracing, game) for game in GAMES if has_map(game)},
    **{f"{game} {stop.__name__}": partial(stop, game) for game in GAMES for stop in IN_EVERY_GAME},
}
