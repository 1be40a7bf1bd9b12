"""A segment's dark side and flare symbols, and what the sheet makes of a cave."""

import pytest
from msgspec.structs import replace
from PIL import Image, ImageStat
from PySide6.QtCore import QRectF

from flareboard.board.hexes import Hex, hex_of
from flareboard.games import load_game
from flareboard.games.deep_rock.mission import OwnEvent, Segment, Site
from flareboard.tools.editing.groups import Group
from flareboard.tools.editing.kits import load_kit
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import resolve_target
from flareboard.ui.base import paint
from flareboard.ui.screens.editor.sheet.page import render
from tests.ui.editor.pen import new_mission


def flares(pen):
    return sorted(piece.at for piece in pen.controller.table.state.pieces_of("pickup"))


def spaces_of(pen, *kinds):
    return {space for space, kind in pen.controller.table.state.terrain.items() if kind in kinds}


@pytest.mark.parametrize("shape", ["wedge", "oval", "triangle", "large"])
@pytest.mark.parametrize("is_mirrored", [False, True])
def test_the_dark_side_covers_the_mirror_image_and_turns_back(shape, is_mirrored):
    kit = load_kit("deep-rock")
    bright = kit.stamps["segment", shape].item._replace(at=hex_of("H8"), turn=2, flipped=is_mirrored)
    group = Group.of(kit, [bright])
    (dark,) = group.flipped(kit).items
    axis = group.grip.column
    assert (dark.kind, dark.flipped) == (f"{shape}-dark", is_mirrored)
    assert {(at.r, at.column) for at in kit.covers(dark)} == {
        (at.r, 2 * axis - at.column) for at in kit.covers(bright)
    }
    assert group.flipped(kit).flipped(kit) == group


def test_a_redrawn_dark_side_is_the_one_that_turns_up(qtbot):
    pen = new_mission(qtbot, "deep-rock")
    pen.place("Large cave", "H8")
    pen.click("H8")
    pen.keys("F")
    assert (len(spaces_of(pen, "floor", "pit")), len(spaces_of(pen, "pit"))) == (32, 4)
    pen.press("Redraw as printed…")
    pen.answer("Keep in My box")
    pen.canvas.setFocus()
    pen.keys("F")
    assert not spaces_of(pen, "pit")
    pen.keys("F")
    assert [segment.shape for segment in pen.mission.segments] == ["large-dark-mine"]


def test_erasing_a_flare_symbol_leaves_its_segment_and_the_other_symbols(qtbot):
    pen = new_mission(qtbot, "deep-rock")
    pen.place("Triangle", "H8")
    whole, floor, (first, *others) = pen.mission, spaces_of(pen, "floor"), flares(pen)
    pen.keys("E")
    pen.click(first)
    assert (spaces_of(pen, "floor"), flares(pen), len(others)) == (floor, others, 2)
    assert pen.controller.history.undoText() == "Erase Flare symbol"
    (segment,) = [item for item in pen.controller.document.items if item.role == "segment"]
    pen.controller.select([segment])
    pen.controller.rearrange("Move", pen.controller.selection.shifted((1, 0)))
    assert set(map(hex_of, flares(pen))) == {hex_of(space).plus(Hex(1, 0)) for space in others}
    pen.keys("Ctrl+Z")
    pen.keys("Ctrl+Z")
    assert pen.mission == whole
    pen.click(min(floor - {first, *others}))
    assert not pen.mission.segments


def test_the_sheet_lists_only_the_pits_that_show():
    kit = load_kit("deep-rock")
    pits = [Segment(shape="pit-2", at=at) for at in ("D7", "E7", "F7", "G7")]
    mission = replace(
        kit.blank(),
        segments=[Segment(shape="large", at="C7"), *pits],
        floor=["D7", "D8", "E7"],
        pod=Site("G7"),
    )
    shown = kit.as_it_shows(mission)
    assert ([segment.at for segment in shown.segments], shown.pits, shown.floor) == (["C7", "F7"], ["E8"], [])
    assert kit.table(shown).state.terrain == kit.table(mission).state.terrain


def test_an_event_that_is_only_text_is_in_the_summary():
    mission = replace(Session.open("deep-rock/rival-02").saved, event=OwnEvent(name="Hum", text="Sing."))
    assert "Mission event: Hum. Sing." in load_game("deep-rock").summary(mission, load_kit("deep-rock").box)


@pytest.mark.parametrize("mission_id", ["deep-rock/rival-02", "zombicide/crossover-06"])
def test_the_sheet_is_light_on_ink_and_no_label_covers_another(qapp, tmp_path, monkeypatch, mission_id):
    plates, plate = [], paint.plate

    def watched(painter, rect, fill, *rest, **named):
        plates.extend([QRectF(rect)] if fill == "#ffffff" and named.get("radius") == 8 else [])
        plate(painter, rect, fill, *rest, **named)

    monkeypatch.setattr(paint, "plate", watched)
    render(resolve_target(mission_id), path := tmp_path / "sheet.png")
    assert ImageStat.Stat(Image.open(path).convert("L")).mean[0] > 0.87 * 255
    assert len(plates) == (3 if "rival" in mission_id else 0)
    assert [sum(map(one.intersects, plates)) for one in plates] == [1] * len(plates)
