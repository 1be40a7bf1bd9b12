"""Panels that have less room than they would like."""

from flareboard.ui.base import paint
from flareboard.ui.screens.play.panels.decks import DeckPanel
from flareboard.ui.screens.play.panels.tracks import TrackPanel
from tests.support import start_mission
from tests.ui.desktop import settle
from tests.ui.hand import click, open_window

LAPTOP_AT_125_PERCENT = (1093, 614)


def test_panels_beside_a_lesson_show_no_row_by_halves(qtbot):
    hand = open_window(qtbot, start_mission("deep-rock/first-mission"))
    click(hand.window.menus.buttons["real_dice"])  # The lesson then makes way for the Checklist.
    hand.window.resize(*LAPTOP_AT_125_PERCENT)
    settle()
    for kind in (TrackPanel, DeckPanel):
        panel = hand.table.findChild(kind)
        edge = panel.visibleRegion().boundingRect().bottom() + 1
        assert 0 < edge < panel.height()
        assert [spot.name for spot in panel.hotspots if spot.rect.top() < edge < spot.rect.bottom()] == []


def test_a_very_long_track_is_drawn_in_cells_that_can_be_seen(qtbot, monkeypatch):
    hand = open_window(qtbot, start_mission("deep-rock/first-mission"))
    panel, widths = hand.table.findChild(TrackPanel), []
    (track,) = (track for track in panel.content[0] if track.kind.high)
    monkeypatch.setattr(track.kind, "high", 99_999)
    monkeypatch.setattr(paint, "plate", lambda _, rect, *args, **named: widths.append(rect.width()))
    panel.redraw()
    assert min(widths) >= 2


def test_special_rules_lie_under_the_mission_in_a_layout_from_a_mission_without_them(qtbot):
    hand = open_window(qtbot, start_mission("deep-rock/rival-01"))
    for mission in ("rival-02", "rival-01", "rival-02"):
        hand.window.go_home()
        hand.window.play(start_mission(f"deep-rock/{mission}"))
        settle()
        docks = hand.table.docks.docks
        if mission == "rival-02":
            assert docks["Mission"].y() < docks["rules"].y() < docks["Decks"].y() < docks["Log"].y()
