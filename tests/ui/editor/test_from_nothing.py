"""A mission is built, saved, reopened, shared, and played on another computer."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from flareboard.board.hexes import hex_of
from flareboard.board.zone_plan import Cell, Edge
from flareboard.files.boxes import load_box
from flareboard.games.deep_rock.mission import Collect
from tests.ui.editor.pen import NO_KEY, at_home, stroke
from tests.ui.forms.filling import choose, type_into
from tests.ui.hand import LEFT


def name_it(pen, title):
    pen.turn_to("Story")
    type_into(pen.page, "Title", title)
    type_into(pen.page, "Briefing", "Go <b>in</b> & get out.")
    pen.turn_to("Map")


def save_reopen_and_share(pen, monkeypatch, pack):
    built = pen.mission
    pen.keys("Ctrl+S")
    pen.press("Missions")
    pen.press(f"Edit {built.title}")
    pen.choose_from_menu("Edit")
    assert pen.mission == built
    assert not pen.controller.history.canUndo()
    pen.export(monkeypatch, "Export a pack to share…", pack)
    pen.window.close()
    return built


def start_elsewhere(qtbot, monkeypatch, tmp_path, game_id, pack):
    monkeypatch.setenv("FLAREBOARD_HOME", str(tmp_path / "another computer"))
    pen, dropped = at_home(qtbot, game_id), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(pack)])
    pen.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, LEFT, NO_KEY))
    QApplication.processEvents()
    pen.press("Start mission")
    return pen.hand


def draw_a_gallery(pen):
    """Five spaces in a row, with a stalagmite at the end."""
    pen.press("Draw a segment…")
    dialog = pen.dialog
    sheet = dialog.pad.sheet
    row = [sheet.position_of(hex_of(f"E{column}")).toPoint() for column in range(3, 8)]
    stroke(sheet, [row[0], row[-1]])
    pen.press("Stalagmite", dialog)
    stroke(sheet, row[-1:])
    type_into(dialog, "Name", "Gallery")
    pen.answer("Keep in My box")


def test_a_cave_mission(qtbot, monkeypatch, tmp_path):
    pen, pack = at_home(qtbot, "deep-rock"), tmp_path / "seam.flarepack"
    pen.press("New mission")
    pen.drag_on("Large cave", "H5", "R")
    draw_a_gallery(pen)
    pen.click("H11")
    pen.pick("Floor")
    pen.drag("C2", "C4")
    pen.place("Pit", "J6")
    pen.click_problem("drop pod")
    pen.click("H5")
    pen.place("Exit", "A14")
    pen.place("Grunt", "H11")
    pen.place("Hidden small cave", "M12")
    pen.place("Deposit", "G9", "G10")
    pen.click_problem("must match the pool")
    pen.press("2 Morkite")
    pen.click_problem("needs an objective")
    pen.press("To win: add")
    name_it(pen, "Thin Seam")
    assert pen.problems() == []
    assert pen.mission.goals == [Collect(item="morkite", count=1)]
    assert [(each.shape, each.turn) for each in pen.mission.segments] == [
        ("large", 1),
        ("my-gallery", 0),
        ("hidden", 0),
    ]

    built = save_reopen_and_share(pen, monkeypatch, pack)
    hand = start_elsewhere(qtbot, monkeypatch, tmp_path, "deep-rock", pack)
    assert "my-gallery" not in load_box("deep-rock").shapes
    assert hand.match.setup.mission == built
    terrain = hand.match.state.terrain
    assert [terrain[f"H{column}"] for column in range(9, 14)] == ["floor"] * 4 + ["stalagmite"]
    hand.play_to_the_end()
    assert hand.match.state.outcome.won


def draw_a_vault(pen):
    """A room of two cells at the top left, which comes walled, with a door to the right."""
    pen.press("Draw a tile face…")
    dialog = pen.dialog
    pad = dialog.pad
    stroke(pad, [pad.position_of(cell).toPoint() for cell in (Cell(0, 0), Cell(1, 0))])
    for _ in ("opening", "door"):
        stroke(pad, [pad.position_of((Cell(1, 0), Cell(2, 0))).toPoint()])
    type_into(dialog, "Name", "Vault")
    pen.answer("Keep in My box")


def test_a_tile_mission(qtbot, monkeypatch, tmp_path):
    pen, pack = at_home(qtbot, "zombicide"), tmp_path / "vault.flarepack"
    pen.press("New mission")
    draw_a_vault(pen)
    pen.click("B2")
    pen.drag_on("01-R", "E2", "F")
    pen.place("Door", "B1-C1")
    pen.place("Red Objective", "A1")
    pen.place("Spawn Zone", "F2")
    pen.click_problem("starting Zone")
    pen.click("B2")
    pen.click_problem("no objective")
    pen.press("To win: add")
    choose(pen.page, "To win", "Take objectives")
    type_into(pen.page, "Count", "1")
    name_it(pen, "The Vault")
    assert pen.problems() == []
    assert [tile.face for tile in pen.mission.tiles] == ["my-vault", "01-V"]
    assert "Tiles: 01-V, Vault" in pen.controller.document.game.summary(
        pen.mission, pen.controller.document.box
    )

    built = save_reopen_and_share(pen, monkeypatch, pack)
    hand = start_elsewhere(qtbot, monkeypatch, tmp_path, "zombicide", pack)
    assert hand.match.setup.mission == built
    plan = hand.match.view.plan
    assert plan.cells["A1"] == [Cell(0, 0), Cell(1, 0)]
    assert plan.kinds["A1"] == "room"
    assert plan.edges[Cell(0, 0), Cell(0, 1)] is Edge.WALL
    assert hand.match.state.doors == {"B1-C1": "closed"}
    assert hand.match.setup.game.objectives(hand.match.view)[0].text == "Take 1 Objective."
    hand.play_to_the_end()
    assert hand.match.state.outcome.won
