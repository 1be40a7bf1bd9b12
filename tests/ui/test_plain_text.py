"""Whatever a player types stays plain text: on every screen of the tour, and in what is exported."""

from functools import partial
from pathlib import Path

import pypdfium2
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QMenu, QPushButton

from flareboard.files import catalogue
from flareboard.files.boxes import box_notice, load_box
from flareboard.files.packs import import_pack
from flareboard.games import GAMES
from flareboard.tools.editing.session import Session
from flareboard.tools.simulate import decide
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.tools.free_hand_menu import FreeHandMenu
from tests.support import start_mission
from tests.ui import tour
from tests.ui.editor.pen import editing
from tests.ui.markup import MARKUP, is_mangled, texts_on_show, type_markup_everywhere


def in_play(game_id, hand):
    """The log, the questions and the menus of pieces need a game that is under way."""
    match = start_mission(f"{game_id}/first-mission", real_dice=True)
    player = match.setup.game.autopilot()
    for _ in range(25):
        decide(match, player)
    hand.window.play(match)
    for menu in hand.window.findChildren(QMenu):
        menu.aboutToShow.emit()
    yield "under way"
    for space in [piece.at for piece in match.state.pieces.values() if piece.at][-2:]:
        FreeHandMenu(hand.controller, hand.table).pop_up_for(BoardHit(space), QPoint())
        yield space
        QApplication.activePopupWidget().close()


STOPS = tour.STOPS | {f"{game_id} in_play": partial(in_play, game_id) for game_id in GAMES}


@pytest.mark.parametrize("stop", STOPS)
def test_markup_is_shown_as_it_was_typed(qtbot, monkeypatch, stop):
    for game_id in [game_id for game_id in GAMES if stop.startswith(game_id)] or GAMES:
        type_markup_everywhere(game_id)
        assert box_notice(game_id) == ""
    monkeypatch.setattr("flareboard.tools.targets.shipped_box", load_box)  # So that a position has it too.
    texts = set()
    for _ in STOPS[stop](tour.set_out(qtbot, monkeypatch)):
        tour.settle()
        texts |= set(texts_on_show())
    tour.close_dialogs()
    assert {where: text for where, text in texts if is_mangled(text)} == {}
    assert any(MARKUP in text.lower() for _, text in texts)


def test_the_sweep_notices_a_careless_label_button_tip_and_menu(qtbot):
    careless = [QLabel(MARKUP), QPushButton(MARKUP), tipped := QPushButton(), menu := QMenu()]
    tipped.setToolTip(MARKUP)
    menu.addAction(MARKUP)
    for widget in careless:
        qtbot.addWidget(widget)
    assert len([text for _, text in texts_on_show() if is_mangled(text)]) == len(careless)


@pytest.mark.parametrize("game_id", GAMES)
def test_exports_keep_the_words_and_get_harmless_names(qtbot, monkeypatch, tmp_path, game_id):
    type_markup_everywhere(game_id)
    pen, suggested = editing(qtbot, f"{game_id}/first-mission"), []

    def choose(_, title, suggestion, kinds):
        suggested.append(Path(suggestion))
        return str(tmp_path / f"export{kinds[1:]}"), ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
    for suffix in (".pdf", ""):
        pen.editor.export_sheet(suffix) if suffix else pen.editor.share_mission()
    tour.close_dialogs()
    assert [path.name[:19] for path in suggested] == ["zq-b-r-d-img-src-x-"] * 2
    assert [path.parent for path in suggested] == [Path.home(), tmp_path]  # Then the folder last chosen.
    with pypdfium2.PdfDocument(tmp_path / "export.pdf") as sheet:
        words = "".join(page.get_textpage().get_text_range() for page in sheet)
    assert MARKUP in words
    assert catalogue.load_mission(import_pack(tmp_path / "export.flarepack")) == pen.mission


@pytest.mark.parametrize("title", ["../../x", "/etc/x", "C:\\x", "NUL", "<b>&", ".", "é" * 500])
def test_a_title_never_leads_a_file_out_of_its_folder(home, title):
    session = Session.new("deep-rock")
    session.save(replace(session.saved, title=title))
    [path] = [path for path in home.rglob("*") if path.is_file()]
    assert (path.parent, catalogue.mission_paths()[session.origin]) == (home / "missions", path)
    assert path.stem != "nul"
    assert Session.open(session.origin).saved.title == title
