import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel

from flareboard.files.campaigns import list_campaigns
from flareboard.files.catalogue import load_mission
from flareboard.games import GAMES
from flareboard.table.free_hand import EndGame, SetHealth, SetTrack
from flareboard.ui.screens.campaigns.screen import CampaignsScreen
from flareboard.ui.screens.home.setup_form import PickChip
from tests.campaigns.dives import begin, standing, statuses, win
from tests.endings import finish, saved_game
from tests.ui.desktop import close_dialogs, dialogs, settle, wait_until
from tests.ui.hand import button_named, click, drop, open_window


@pytest.fixture(autouse=True)
def _no_maps(monkeypatch):
    for module in ("home.idle_work", "campaigns.path"):
        monkeypatch.setattr(f"flareboard.ui.screens.{module}.board_image", lambda *_: QImage())


def quiet_window(qtbot, match=None):
    """It paints nothing, which would take most of the time."""
    hand = open_window(qtbot, match)
    hand.window.setUpdatesEnabled(False)
    return hand


def press(hand, *names):
    for name in names:
        click(button_named(dialogs()[-1] if dialogs() else hand.window, name))
        settle()


def words_on(window):
    return " ".join(label.text() for label in window.findChildren(QLabel) if label.isVisible())


def declare_victory(hand, gold=0):
    hand.controller.act(SetHealth("gunner", 2))
    hand.controller.act(SetTrack("gold", gold))
    hand.controller.act(EndGame(won=True))
    settle()


def test_a_deep_dive_is_played_to_its_end_with_a_restart_between_missions(qtbot):
    hand = quiet_window(qtbot)
    press(hand, "Begin the campaign", "Team, in turn order (one Dwarf gets Bosco): Scout", "Start mission")
    declare_victory(hand, gold=1)
    hand.window.close()

    hand = quiet_window(qtbot)
    hand.key(Qt.Key.Key_Return)
    assert "Gunner · 2 of 5 health" in words_on(hand.window)
    assert not any(chip.objectName().startswith("team/") for chip in hand.window.findChildren(PickChip))
    hand.key(Qt.Key.Key_Return)
    hand.answer("health")
    assert (hand.match.state.team, hand.match.state.pieces["gunner"].health) == (
        ["gunner", "driller", "scout"],
        3,
    )
    declare_victory(hand)
    press(hand, "Next mission", "Start mission")
    assert hand.match.setup.mission_id == "deep-rock/rival-02"
    declare_victory(hand)
    press(hand, "Finish the campaign")
    assert standing().entry.campaign.ending in words_on(hand.window)


@pytest.mark.parametrize("game", GAMES)
def test_every_end_screen_offers_the_next_mission_with_the_same_team(qtbot, game):
    field, team = {
        "deep-rock": ("team", ["scout"]),
        "zombicide": ("xeno-deck", ["hard"]),
        "dark-sector": ("packs", []),
        "xcom": ("headquarters", ["asia"]),
    }[game]
    hand = quiet_window(qtbot, finish(saved_game(f"{game}/first-mission", wanted={field: team}), won=False))
    press(hand, "Next mission")
    setup = hand.window.current_screen.setup
    assert (setup.mission.lessons, setup.choices[field]) == ([], team)


def test_after_a_defeat_the_mission_is_tried_again_with_what_was_carried_into_it(qtbot):
    win(0, gold=2)
    (match := begin(1)).answer("done")
    hand = quiet_window(qtbot, finish(match, won=False))
    press(hand, "Play again", "Start mission")
    assert (statuses(), hand.match.state.tracks["gold"]) == ("won playing locked", 2)


def test_a_result_from_the_real_table_brings_what_carries(qtbot):
    hand = quiet_window(qtbot)
    press(hand, "All campaigns", "Enter a result…")
    for field, figure in {
        "gunner-health": "3",
        "driller-primary-ammo": "1",
        "gunner-throwables": "2",
    }.items():
        dialogs()[0].boxes[field].setCurrentText(figure)
    dialogs()[0].boxes["driller-overclock"].setCurrentText("Yes")
    press(hand, "We won", "Enter a result…")
    assert dialogs()[0].boxes["driller-overclock"].currentText() == "Yes"
    press(hand, "Cancel", "Play", "Tracker", "Start mission")
    gunner, driller = hand.match.view.dwarves
    assert (gunner.health, gunner.unnamed, driller.counters["primary-ammo"]) == (3, ["throwables"] * 2, 1)


def test_a_campaign_is_made_changed_shared_deleted_and_taken_back_in(qtbot, monkeypatch, tmp_path):
    hand = quiet_window(qtbot)
    press(hand, "XCOM", "All campaigns", "New campaign…", "Save")
    assert "needs a title" in dialogs()[0].message.text()
    QTest.keyClicks(dialogs()[0].title, "<b>War</b>")
    for row in (1, 2):
        dialogs()[0].offered.setCurrentRow(row)
        press(hand, "Add")
    QTest.keyClicks(dialogs()[0].story, "At last.")
    press(hand, "Save", "Edit…", "Later", "Save")
    made = list_campaigns("xcom")[-1].campaign
    assert [(each.mission, each.story) for each in made.missions] == [
        ("xcom/annihilation", "At last."),
        ("xcom/suppression", ""),
    ]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "war.flarepack"), ""))
    press(hand, "Share…")
    close_dialogs()
    press(hand, "Delete…", "Delete")
    assert not list_campaigns("xcom")[-1].is_own
    drop(hand.window, tmp_path / "war.flarepack")
    screen = hand.window.current_screen
    assert screen.standing.entry.campaign == made
    QTest.keyClick(screen.path.buttons[0], Qt.Key.Key_Right)
    settle()
    assert "Mission 2 of 2" in words_on(hand.window)


def test_surprise_me_makes_a_deep_dive_of_three_new_missions(qtbot, monkeypatch):
    wishes, found = [], saved_game("deep-rock/rival-01")
    monkeypatch.setattr(
        "flareboard.tools.campaigns.surprise.surprise", lambda wish, **_: wishes.append(wish) or found
    )
    hand = quiet_window(qtbot)
    press(hand, "All campaigns", "Surprise me")
    screen = hand.window.findChild(CampaignsScreen)
    wait_until(lambda: screen.standing.entry.is_own)
    missions = {stop.mission_id for stop in screen.standing.stops}
    assert (len(missions), len({wish.objective for wish in wishes}), screen.standing.carries) == (3, 3, True)
    assert all(load_mission(each) == found.setup.mission for each in missions)


def test_a_save_deleted_under_the_campaigns_screen_is_reported_there(qtbot):
    win(0)
    hand = quiet_window(qtbot)
    press(hand, "All campaigns")
    hand.window.show_saves()
    press(hand, "Delete…", "Delete")
    close_dialogs()
    assert "saved game of mission 1, which is gone" in words_on(hand.window)
    assert not button_named(hand.window, "Play").isEnabled()
