"""Nothing is asked before it matters: inputs counted from real mouse and key events."""

from PySide6.QtWidgets import QApplication

from flareboard.table.census import discrepancies
from tests.support import start_mission
from tests.ui.hand import button_named, click, open_window


def test_deep_rock_is_set_up_beside_the_box_in_at_most_five_clicks(qtbot, inputs):
    hand = open_window(qtbot)
    hand.window.set_up("deep-rock/rival-01")
    QApplication.processEvents()
    click(button_named(hand.window, "Beside the box"))
    click(button_named(hand.window, "Start mission"))
    state = hand.match.state
    assert (state.settings.way, len(state.team)) == ("box", 2)
    assert (hand.match.question, state.turn.actions) == (None, 3)
    assert inputs.count == 2


def test_a_timed_phase_with_the_official_app_takes_a_click_for_each_prompt(qtbot, inputs):
    """18 prompts, and the budget's figure, 3 UFOs, a marker, a tech and the end."""
    match = start_mission("xcom/suppression", {"director": ["official-app"]}, real_cards=True, real_dice=True)
    hand = open_window(qtbot, match)
    follow_ups = {
        "budget": [(hand.press, "11")],
        "research-1": [(hand.press, "keep")],
        "ufos-detected": [(hand.click_space, space) for space in ("Asia", "Asia", "Orbit")],
        "exalt-marker": [(hand.click_space, "Europe")],
        "closing-window": [(hand.press, "continue")],
    }
    announced = """new-technology budget research-1 crisis ufos-detected research-2 choose-mission
    enemy-in-base crisis exalt-marker research-3 enemy-in-base deploy-squad defend-base deploy-satellites
    deploy-interceptors emergency-funding closing-window"""
    for prompt in announced.split():
        assert match.question is None
        hand.click_space(prompt)
        for do, what in follow_ups.get(prompt, []):
            do(what)
        assert match.state.prompts_seen[-1] == prompt
    play = match.view
    assert [len(play.holder(place).unnamed) for place in ("crisis-pool", "Lab 1", "Mission")] == [2, 1, 1]
    assert (len(play.ufos("Asia")), len(play.exalt_markers("Europe")), discrepancies(play)) == (2, 1, [])
    assert not [line for line in match.state.checklist.lines if "Asia" in line.spaces]  # The app has said so.
    assert (match.question.subject, inputs.count) == ("enemies", 18 + 7)


def test_the_apps_keys_stay_while_a_named_tech_is_in_hand(qtbot):
    match = start_mission("xcom/suppression", {"director": ["official-app"]})
    hand = open_window(qtbot, match)
    for prompt in ("new-technology", "research-1"):
        hand.click_space(prompt)
    tech = match.view.cards_on("tech-hand", "techs")[0].card
    hand.press(f"tech {tech}")
    hand.click_space("research-2")
    assert [held.card for held in match.view.cards_on("Lab 1", "techs")] == [tech]
    assert match.state.prompt.kind == "research-2"
