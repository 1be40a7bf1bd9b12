"""Cards from pictures, by mouse and keyboard events alone."""

from concurrent.futures import CancelledError
from threading import Event

import pytest
from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from flareboard.benchmark.staged_photos import staged_photo
from flareboard.files.boxes import corrected_box
from flareboard.files.own_pictures import own_pictures
from flareboard.games.deep_rock.rules.swarm import DrawSwarmCard
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.state import Settings
from flareboard.tools.card_cutting import pages
from flareboard.tools.targets import mission_setup
from flareboard.ui.base.photo_card import photo_size
from flareboard.ui.base.widgets.image_view import as_qimage
from flareboard.ui.dialogs.box.my_box import MyBoxDialog
from flareboard.ui.dialogs.forms.picture import PictureDialog
from flareboard.ui.dialogs.photos.dialog import PhotosDialog
from flareboard.ui.screens.editor.trace.dialog import TraceDialog
from tests.support import start_mission
from tests.tools.test_card_cutting import printed_sheet
from tests.tools.test_photo_cards import with_photos_in_every_deck
from tests.ui.desktop import close_dialogs, dialogs, settle, wait_until
from tests.ui.hand import LEFT, button_named, click, drop, open_window
from tests.ui.test_input_counts_cards import Inputs
from tests.ui.tour import own_picture

CONTROL = Qt.KeyboardModifier.ControlModifier


def paste(dialog, picture):
    QApplication.clipboard().setImage(as_qimage(picture))
    QTest.keyClick(dialog.focusWidget() or dialog, Qt.Key.Key_V, CONTROL)
    QApplication.clipboard().clear()


def my_box(hand):
    hand.key(Qt.Key.Key_B, CONTROL)
    settle()
    return hand.window.findChild(MyBoxDialog)


def when_found(box):
    photos = box.findChild(PhotosDialog)
    wait_until(lambda: not photos.task_bar.is_busy)
    settle()
    return photos


def add(box, photos, label):
    click(button_named(photos, label))
    wait_until(lambda: dialogs() == [box])


def test_twelve_cards_from_one_photo_are_played_and_told(owner_at_home, tmp_path):
    staged_photo(2, cards=12).picture.save(path := tmp_path / "IMG_0042.JPG", "JPEG")
    hand = owner_at_home
    with Inputs() as inputs:
        drop(box := my_box(hand), path)
        photos = when_found(box)
        QTest.keyClick(photos.decks, "s")
        add(box, photos, "Add 12 cards")
        click(button_named(box, "Save"))
        click(button_named(box, "Close"))
    cards = {key: card for key, card in corrected_box("deep-rock").swarms.items() if card.untold}
    assert len(cards) == 12
    assert inputs.count <= 8

    match = Match.start(mission_setup("deep-rock/rival-01"), Luck(0), Settings(real_cards=True))
    match.run(DrawSwarmCard("a test"))
    hand.window.play(match)
    hand.window.activateWindow()
    settle()
    hand.press("photos")
    (gallery,) = (dialog.photos for dialog in dialogs())
    (fifth,) = gallery.findItems("Swarm photo 5", Qt.MatchFlag.MatchExactly)
    QTest.mouseClick(gallery.viewport(), LEFT, pos=gallery.visualItemRect(fifth).center())
    hand.window.activateWindow()
    settle()
    card_id = list(cards)[4]
    shown = hand.table.board_area.hovered_card
    assert (shown.face.art, shown.isVisible()) == (cards[card_id].art, True)
    assert min(shown.width(), shown.height()) > 240
    slashers = len(match.state.pieces_of("slasher"))
    hand.tell("2 slashers at exit 1")
    assert len(match.state.pieces_of("slasher")) == slashers + 2
    kept = corrected_box("deep-rock").swarms[card_id]
    assert (kept.untold, kept.art, kept.spawns[0].kind) == (False, cards[card_id].art, "slasher")


def test_pasted_cards_are_corrected_and_are_one_undo_step(owner_at_home):
    hand = owner_at_home
    paste(box := my_box(hand), printed_sheet(3, 2, 5, 9, 40, "black").picture)
    photos = when_found(box)
    view, (page,) = photos.review.view, photos.review.pages
    found = list(page.cards)

    def point(x, y):
        return view.to_widget.map(QPointF(x, y)).toPoint()

    QTest.mouseClick(view, LEFT, pos=point(115, 145))
    click(button_named(photos, "Not a card"))
    assert page.cards == found[1:]
    QTest.mouseDClick(view, LEFT, pos=point(433, 364))
    QTest.mousePress(view, LEFT, pos=view.position_of(2).toPoint())
    QTest.mouseMove(view, point(520, 480))
    QTest.mouseRelease(view, LEFT)
    assert [*page.cards[4][0], *page.cards[4][2]] == pytest.approx([358, 259, 520, 480], abs=3)
    click(button_named(photos, "Turn all"))
    add(box, photos, "Add 5 cards")
    editor = box.browser.box_editor
    sizes = [photo_size(card.art) for card in editor.drafts.values()]
    assert [size.width() > size.height() for size in sizes] == [True] * 5
    click(button_named(box, "Undo"))
    assert not editor.drafts
    close_dialogs()


def test_a_pasted_picture_is_taken_by_a_form_and_by_the_tracer(owner_at_home):
    hand, picture = owner_at_home, Image.new("RGB", (300, 200), "tan")
    next(stop := own_picture(hand))
    paste(hand.window.findChild(PictureDialog), picture)
    wait_until(lambda: len(own_pictures()) == 1)
    stop.close()
    close_dialogs()
    hand.window.editor.new_mission("zombicide")
    hand.window.current_screen.trace()
    paste(tracer := hand.window.findChild(TraceDialog), picture)
    wait_until(lambda: not tracer.task_bar.is_busy)
    assert tracer.corners.image.size().toTuple() == (300, 200)
    close_dialogs()


def test_a_picture_with_no_cards_says_so(owner_at_home):
    hand = owner_at_home
    paste(box := my_box(hand), Image.new("RGB", (400, 100), "tan"))
    photos = when_found(box)
    assert photos.message.text().startswith("No card was found in Pasted picture.png.")
    assert not button_named(photos, "Add the cards").isEnabled()
    close_dialogs()


def test_stop_ends_the_search_and_another_picture_can_follow(qtbot, monkeypatch):
    has_begun, is_stopped, has_ended, find_cards = Event(), Event(), Event(), pages.find_cards

    def held_up(picture, progress):
        has_begun.set()
        is_stopped.wait(30)
        try:
            return find_cards(picture, progress)
        except CancelledError:
            has_ended.set()
            raise

    monkeypatch.setattr(pages, "find_cards", held_up)
    paste(box := my_box(open_window(qtbot)), printed_sheet(2, 2, 4, 9, 40, "black").picture)
    wait_until(has_begun.is_set)
    click(button_named(photos := box.findChild(PhotosDialog), "Stop"))
    is_stopped.set()
    wait_until(has_ended.is_set)
    assert (photos.task_bar.is_busy, photos.review.count, photos.message.text()) == (False, 0, "")
    paste(photos, printed_sheet(3, 2, 5, 9, 40, "black").picture)
    assert when_found(box).review.count == 5
    close_dialogs()


def test_the_tracker_offers_untold_photos_and_keeps_what_one_does(qtbot):
    with_photos_in_every_deck("zombicide")
    hand = open_window(qtbot, start_mission("zombicide/crossover-01", tracker=True))
    hand.key(Qt.Key.Key_Slash)
    QTest.keyClicks(QApplication.focusWidget(), "photo")
    cards = corrected_box("zombicide").xeno_cards
    card_id = [each for each, card in cards.items() if card.untold][1]
    hand.press(card_id)
    hunters = len(hand.match.state.pieces_of("hunter"))
    hand.tell("2 hunters at every level")
    hand.click_space("A5")
    assert len(hand.match.state.pieces_of("hunter")) == hunters + 2
    kept = corrected_box("zombicide").xeno_cards[card_id]
    assert (kept.untold, kept.art) == (False, cards[card_id].art)
