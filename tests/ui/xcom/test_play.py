"""XCOM in the real window, by mouse and keys, with a clock that the test winds."""

from fractions import Fraction

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from flareboard.files.saves import open_saved_match, start_saved_match
from flareboard.games.xcom.components import Enemy
from flareboard.games.xcom.game import GAME
from flareboard.games.xcom.state import Cue
from flareboard.table.events import CardRef
from flareboard.table.luck import Luck
from flareboard.tools.targets import mission_setup
from flareboard.ui.base.sound.speaker import speaker
from flareboard.ui.games.xcom.timer import PromptTimer
from flareboard.ui.games.xcom.view import XcomView
from tests.games.xcom.scenes import Scene
from tests.support import packed, script_dice, start_mission, take_first_options, winning_seed
from tests.ui.hand import LEFT, button_named, click, open_window

TIMED = {"clock": ["timed"], "level": ["normal"]}


class Stopwatch:
    def __init__(self):
        self.seconds = 0.0

    def __call__(self):
        return self.seconds

    def run(self, hand, seconds):
        self.seconds += seconds
        timer_of(hand).poll()
        QApplication.processEvents()


@pytest.fixture
def clock(monkeypatch):
    stopwatch = Stopwatch()
    monkeypatch.setattr(XcomView, "clock", stopwatch)
    return stopwatch


def timer_of(hand):
    return hand.controller.findChild(PromptTimer)


def prompt_of(hand):
    return hand.match.state.prompt


def at_prompts(qtbot, *kinds):
    """A timed game whose clock is running on the first of these."""
    match = start_mission("xcom/first-mission", TIMED)
    match.state.upcoming = [Cue(kind) for kind in (*kinds, "closing-window")]
    hand = open_window(qtbot, match)
    hand.key("e")
    return hand


def start_from_home(qtbot, monkeypatch, title, seed, *picks):
    monkeypatch.setattr("flareboard.ui.window.fresh_luck", lambda: Luck(seed))
    hand = open_window(qtbot)
    for name in ("XCOM", title, *picks, "Start mission"):
        click(button_named(hand.window, name))
    return hand


def test_a_timed_game_of_suppression_is_won_from_the_home_screen(qtbot, monkeypatch, clock):
    seed = winning_seed("xcom/suppression", {"clock": ["timed"]}, first=4)  # A short game.
    hand = start_from_home(qtbot, monkeypatch, "Suppression", seed, "Timer: Timed")
    pilot, longest_on_a_prompt = GAME.autopilot(), 0
    while not hand.match.state.outcome:
        hand.paint_now_and_then()
        clock.run(hand, 1)
        longest_on_a_prompt = max(longest_on_a_prompt, prompt_of(hand).elapsed_ms if prompt_of(hand) else 0)
        hand.play_out(pilot, most_decisions=1)
    assert hand.match.state.outcome.won and longest_on_a_prompt >= 4_000
    assert hand.table.board_area.end_screen.isVisible()


def test_annihilation_is_lost_by_a_player_who_lets_every_timer_run_out(qtbot, monkeypatch, clock):
    hand = start_from_home(qtbot, monkeypatch, "Annihilation", 0, "Difficulty: Expert", "Timer: Timed")
    hand.key(Qt.Key.Key_P)
    while not hand.match.state.outcome:
        hand.paint_now_and_then()
        if prompt_of(hand) and not prompt_of(hand).alien and not hand.match.question:
            waiting = prompt_of(hand)
            clock.run(hand, timer_of(hand).left_ms / 1000 + 1)
            assert prompt_of(hand) != waiting, timer_of(hand).mode
        else:
            hand.play_out(GAME.autopilot(), most_decisions=1)
    assert not hand.match.state.outcome.won and hand.match.state.round <= 5


# The timer


def test_a_new_game_waits_until_the_timer_is_started(qtbot, clock):
    hand = open_window(qtbot, start_mission("xcom/suppression", TIMED))
    clock.run(hand, 500)
    assert (prompt_of(hand).kind, timer_of(hand).left_ms) == ("new-technology", 15_000)
    hand.key(Qt.Key.Key_P)
    clock.run(hand, 14.9)
    assert prompt_of(hand).kind == "new-technology"
    clock.run(hand, 0.2)
    assert (prompt_of(hand).kind, timer_of(hand).left_ms) == ("budget", 8_000)


def test_an_alien_prompt_runs_over_and_halves_the_next(qtbot, clock):
    hand = at_prompts(qtbot, "ufos-detected", "deploy-interceptors")
    bank = timer_of(hand).bank_ms
    clock.run(hand, 13)
    assert (prompt_of(hand).kind, timer_of(hand).left_ms) == ("ufos-detected", -3_000)
    hand.key("e")
    assert (timer_of(hand).left_ms, timer_of(hand).bank_ms) == (15_000, bank - 3_000)


def test_a_pause_lasts_as_long_as_the_bank(qtbot, clock):
    hand = at_prompts(qtbot, "deploy-interceptors")
    timer = timer_of(hand)
    hand.click_hotspot("Pause")
    clock.run(hand, timer.bank_ms / 1000 - 1)
    assert (timer.mode, timer.left_ms, timer.bank_ms) == ("paused", 30_000, 1_000)
    clock.run(hand, 1)
    assert (timer.mode, timer.left_ms) == ("running", 30_000)
    hand.key(Qt.Key.Key_P)
    assert timer.mode == "running" and "bank is empty" in hand.notice


def test_undo_takes_back_a_decision_and_holds_the_timer(qtbot, clock):
    hand = at_prompts(qtbot, "deploy-satellites")
    clock.run(hand, 2.5)
    hand.click_space("Orbit")
    clock.run(hand, 3)
    hand.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    clock.run(hand, 100)
    assert (hand.match.view.cost, timer_of(hand).left_ms) == (0, 12_500)
    assert hand.match.can_redo


def test_free_hand_stops_the_timer(qtbot, clock):
    hand = at_prompts(qtbot, "deploy-satellites")
    hand.key(Qt.Key.Key_F)
    clock.run(hand, 100)
    panel, track = hand.hotspot("Asia: panic")
    sixth_of_eight = QPointF(track.rect.x() + track.rect.width() * 5.5 / 8, track.rect.center().y())
    QTest.mouseClick(panel, Qt.MouseButton.LeftButton, pos=sixth_of_eight.toPoint())
    assert (timer_of(hand).left_ms, hand.match.state.panic["Asia"]) == (15_000, 6)


def test_a_game_left_mid_timer_resumes_paused(qtbot, clock, tmp_path):
    path = tmp_path / "game.flareboard"
    hand = open_window(qtbot, start_saved_match(mission_setup("xcom/suppression", TIMED), Luck(0), path=path))
    hand.key("e")
    clock.run(hand, 3)
    clock.run(hand, 0.4)
    hand.window.go_home()
    hand.window.play(open_saved_match(path))
    clock.run(hand, 100)
    assert (prompt_of(hand).kind, timer_of(hand).left_ms) == ("budget", 4_600)


def test_the_timer_can_be_switched_on_mid_game(qtbot, clock):
    hand = open_window(qtbot, start_mission("xcom/suppression"))
    clock.run(hand, 100)
    hand.click_hotspot("Timer")
    assert timer_of(hand).left_ms == 22_500
    clock.run(hand, 23)
    assert prompt_of(hand).kind == "budget"


def test_the_clock_counts_its_last_five_seconds_and_says_when_it_has_run_out(qtbot, clock, monkeypatch):
    hand, heard = at_prompts(qtbot, "deploy-satellites"), []
    monkeypatch.setattr(speaker, "play", heard.append)
    timer_of(hand).counted_down.connect(heard.append)
    for _ in range(32):
        clock.run(hand, 0.5)
    assert heard == [*(each for second in (5, 4, 3, 2, 1) for each in ("tick", second)), "time-up"]


# Deploying


def test_units_are_dragged_out_and_back(qtbot, clock):
    hand = at_prompts(qtbot, "deploy-interceptors")
    jet = hand.match.view.units("Reserve", of="interceptor")[0].id
    for space in ("Europe", "Australia", "Reserve"):
        hand.drag(jet, space)
        assert hand.match.state.pieces[jet].at == space


def test_a_unit_is_dragged_from_its_roles_panel(qtbot, clock):
    hand = at_prompts(qtbot, "defend-base")
    panel, spot = hand.hotspot("Sniper in reserve")
    base = panel.mapFromGlobal(hand.board.mapToGlobal(hand.board.point_of("Base")))
    QTest.mousePress(panel, LEFT, pos=spot.rect.center().toPoint())
    QTest.mouseRelease(panel, LEFT, pos=base)
    assert [unit.kind for unit in hand.match.view.units("Base")] == ["sniper"]
    assert QApplication.overrideCursor() is None


def test_a_refused_drop_or_card_says_why_and_changes_nothing(qtbot, clock):
    hand = at_prompts(qtbot, "deploy-satellites")
    before = packed(hand.match)
    hand.drag(hand.match.view.units("Reserve", of="satellite")[0].id, "Asia")
    assert hand.notice == "Satellites do not work in Asia."
    hand.click_hotspot("Laboratory")
    assert hand.notice == "Laboratory is used only in: research."
    assert packed(hand.match) == before


def test_a_click_deploys_as_usual_after_the_wrong_unit_was_dragged(qtbot, clock):
    hand = at_prompts(qtbot, "deploy-interceptors")
    hand.drag(hand.match.view.units("Reserve", of="scientist")[0].id, "Asia")
    hand.click_space("Asia")
    assert [unit.kind for unit in hand.match.view.units("Asia")] == ["interceptor"]


def test_a_key_keeps_its_meaning_when_the_space_is_full(qtbot, clock):
    hand = at_prompts(qtbot, "deploy-interceptors")
    for _ in range(4):
        hand.key("1")
    assert hand.match.view.cost == 3 and "room for only 3" in hand.notice


def test_a_click_sends_the_soldier_who_suits_the_enemy(qtbot):
    scene = Scene()
    scene.deal("Base", "enemies", "thin-man")
    scene.announce("defend-base")
    open_window(qtbot, scene.match).click_space("Enemy 1")
    assert [unit.kind for unit in scene.play.units("Base")] == ["support"]


# Rolling, and the official app


def test_the_odds_of_each_team_are_shown_before_it_rolls(qtbot):
    scene = Scene()
    scene.deal("Base", "enemies", "muton")
    scene.put("Base", "heavy", "sniper", "exalt-marker")
    scene.begin("base-defence")
    hand = open_window(qtbot, scene.match)
    hand.press("team")
    odds = {b.choice.label: b.choice.preview().odds for b in hand.table.bar.buttons if b.choice.preview}
    assert {team: (each.goal.chance, each.risks[0].chance) for team, each in odds.items()} == {
        "Heavy + Sniper: 3 dice": (Fraction(7, 27), Fraction(1, 6)),
        "Heavy: 2 dice": (Fraction(1, 9), Fraction(1, 6)),
        "Sniper: 1 die": (0, Fraction(1, 6)),
    }
    script_dice(scene.match, "blank", "1")
    hand.press("Sniper: 1 die")
    assert [unit.kind for unit in scene.play.units("Base")] == ["heavy"]


@pytest.mark.parametrize("roll", ["+", "-"], ids=["complete", "waiting for a card"])
def test_the_main_button_never_skips_the_other_tasks_of_a_step(qtbot, roll):
    scene = Scene()
    scene.own("quantum-computing")
    for lab, tech in (("Lab 1", "beam-rifles"), ("Lab 2", "powered-armour")):
        scene.deal(lab, "techs", tech)
        scene.put(lab, "scientist", "exalt-marker")
    scene.begin("research")
    scene.roll(roll, alien=1)
    take_first_options(scene.match)
    open_window(qtbot, scene.match).key("e")
    assert scene.task.space == "Lab 2"


def test_the_main_button_turns_to_an_enemy_that_the_soldiers_can_fight(qtbot):
    scene = Scene()
    scene.own("sentry-guns")
    scene.deal("Base", "enemies", scene.invent("enemies", Enemy(name="Drone", skills=["teamwork"])), "muton")
    scene.put("Base", "sniper")
    scene.begin("base-defence")
    open_window(qtbot, scene.match).key("e")
    assert scene.task.name == "Muton"


def test_real_dice_are_entered_in_the_bar(qtbot):
    scene = Scene(real_dice=True)
    scene.put("Europe", "interceptor", "ufo", "exalt-marker")
    scene.begin("global-defence")
    hand = open_window(qtbot, scene.match)
    hand.key("e")
    answers = {result.label: result.id for result in hand.match.question.roll.results}
    assert list(answers) == ["No success, no loss", "No success, loss", "Success, no loss", "Success, loss"]
    hand.press(answers["Success, no loss"])
    hand.press("1")
    assert (scene.count("Europe", "ufo"), scene.count("Europe", "exalt-marker")) == (1, 0)


def test_a_timed_phase_is_entered_from_the_official_app(qtbot):
    scene = Scene()
    hand = open_window(qtbot, scene.match)
    hand.click_space("budget")
    hand.press("11")
    hand.key("e")
    hand.click_space("ufos-detected")
    for space in ("Asia", "Asia", "Orbit"):
        hand.click_space(space)
    hand.press("announce")
    hand.press("Closing window")
    hand.key("e")
    assert (scene.state.stage, scene.tracks["credits"]) == ("recruit", 11)
    assert (scene.count("Asia", "ufo"), scene.count("Orbit", "ufo")) == (2, 1)


def test_every_card_has_a_face_with_a_picture_and_its_rules(qtbot):
    hand = open_window(qtbot, Scene().match)
    view, play = hand.controller.view, hand.controller.play
    for deck in play.box.decks:
        for key, card in play.box.cards(deck).items():
            face = view.card_face(play, CardRef(deck, key))
            assert view.game_art.find(face.art)
            assert (face.text, face.source.source) == (card.rules(), card.source)


# Room on the screen


def test_a_dozen_techs_fit_the_roles_panel_without_scrolling(qtbot):
    scene = Scene(assets=True)
    scene.own(*list(scene.play.box.techs)[::3])
    panel, _ = open_window(qtbot, scene.match).hotspot("Commander")
    assert panel.visibleRegion().boundingRect().height() == panel.minimumHeight()
