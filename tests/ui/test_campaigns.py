import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel

from flareboard.files.campaigns import list_campaigns
from flareboard.files.catalogue import load_mission
from flareboard.games import GAMES
from flareboard.table.free_hand import EndGame, SetHealth, SetTrack
from flareboard.table.seating import SetTeammates
from flareboard.tools.campaigns.stages import set_carry_over
from flareboard.tools.surprise import NoSurpriseError
from flareboard.ui.screens.campaigns.screen import CampaignsScreen
from flareboard.ui.screens.home.setup_form import PickChip
from tests.campaigns.dives import begin, own_campaign, standing, statuses, win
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


def pick_from_menu(hand, button, text):
    next(each for each in button_named(hand.window, button).menu().actions() if each.text() == text).trigger()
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
    assert hand.window.current_screen.bar.plate.status.detail == "1 gold left"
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
    for row in (0, 1):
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
    pick_from_menu(hand, "Deleted campaigns", 'Bring back "<b>War</b>"')
    assert hand.window.current_screen.standing.entry.campaign == made
    assert not hand.window.current_screen.side.deleted.isVisible()
    press(hand, "Delete…", "Delete")
    drop(hand.window, tmp_path / "war.flarepack")
    screen = hand.window.current_screen
    assert screen.standing.entry.campaign == made
    QTest.keyClick(screen.path.buttons[0], Qt.Key.Key_Right)
    settle()
    assert "Mission 2 of 2" in words_on(hand.window)


def test_a_word_too_long_to_wrap_pushes_no_mission_out_of_the_window(qtbot):
    hand = quiet_window(qtbot)
    hand.window.show_campaigns("deep-rock", own_campaign("deep-rock/rival-01", title="W" * 120))
    settle()
    assert hand.window.current_screen.path.width() < hand.window.width()


def test_enter_plays_the_mission_that_was_clicked_on_the_path(qtbot):
    win(0)
    hand = quiet_window(qtbot)
    press(hand, "All campaigns", "1. We're Not Doing That")
    assert hand.window.focusWidget().text() == "Play again"


def test_surprise_me_makes_a_deep_dive_of_three_new_missions(qtbot, monkeypatch):
    wishes, found = [], saved_game("deep-rock/rival-01")

    def fails_once(wish, **_):
        wishes.append(wish)
        if len(wishes) == 2:
            raise NoSurpriseError("Nothing came of it.")
        return found

    monkeypatch.setattr("flareboard.tools.campaigns.surprise.surprise", fails_once)
    hand = quiet_window(qtbot)
    press(hand, "All campaigns")
    pick_from_menu(hand, "Surprise me", "Hard")
    screen = hand.window.findChild(CampaignsScreen)
    wait_until(lambda: screen.standing.entry.is_own)
    missions = {stop.mission_id for stop in screen.standing.stops}
    assert (len(missions), len({wish.objective for wish in wishes}), screen.standing.carries) == (3, 4, True)
    assert {wish.difficulty for wish in wishes} == {"hard"}
    assert all(load_mission(each) == found.setup.mission for each in missions)


def test_a_save_deleted_under_the_campaigns_screen_costs_nothing_and_is_named(qtbot):
    win(0, gold=3)
    hand = quiet_window(qtbot)
    press(hand, "All campaigns")
    hand.window.show_saves()
    press(hand, "Delete…")
    assert "whatever the team carries on" in words_on(dialogs()[-1])
    press(hand, "Delete")
    close_dialogs()
    assert "3 Gold" in words_on(hand.window)
    press(hand, "1. We're Not Doing That")
    assert "its saved game is deleted" in words_on(hand.window)


def test_a_victory_that_was_left_outlasts_a_save_deleted_from_the_folder(qtbot):
    hand = quiet_window(qtbot, match := begin(0))
    declare_victory(hand, gold=2)
    press(hand, "Home")
    match.store.path.unlink()
    assert begin(1).state.tracks["gold"] == 2


@pytest.mark.parametrize("keeps", [True, False])
def test_the_autopilot_keeps_its_heroes_in_the_next_mission_unless_unticked(qtbot, keeps):
    match = saved_game("deep-rock/rival-08", wanted={"team": ["scout"]})
    match.act(SetTeammates((match.view.bosco.id,)))
    hand = quiet_window(qtbot, finish(match, won=True))
    press(hand, "Next mission")
    switch = hand.window.current_screen.keeps_teammates
    assert switch.text() == "The autopilot plays Bosco again"
    switch.setChecked(keeps)
    press(hand, "Start mission")
    assert hand.match.state.teammates == [hand.match.view.bosco.id] * keeps


def test_under_zombicides_house_rule_a_result_by_hand_asks_for_the_cards_found(qtbot):
    set_carry_over("zombicide/crossover", is_on=True)
    hand = quiet_window(qtbot)
    press(hand, "Zombicide", "All campaigns", "Enter a result…")
    first, second, third = (dialogs()[0].boxes[f"baraka-card-{place}"] for place in (1, 2, 3))
    assert not second.isVisible()
    first.setCurrentIndex(1)
    assert (second.isVisible(), third.isVisible()) == (True, False)
    picked = first.currentData()
    press(hand, "We won")
    cards = begin(1, "zombicide/crossover", "zombicide").state.pieces["baraka"].cards
    assert picked in [f"{held.deck}/{held.card}" for held in cards if held.slot]
