"""A round of XCOM on screen, with every click, drag and key counted."""

from statistics import mean

from tests.support import start_mission
from tests.ui.hand import open_window
from tests.ui.xcom.practised import PractisedPlayer


def test_a_round_takes_forty_inputs_or_fewer_on_average(qtbot):
    counts = []
    for plan in ("suppression", "annihilation"):
        match = start_mission(f"xcom/{plan}", {"level": ["normal"]}, skips_idle_steps=True)
        player = PractisedPlayer(open_window(qtbot, match))
        player.hand.window.setUpdatesEnabled(False)
        counts += [player.play_round() for _ in range(3)]
        assert match.state.round == 4
    assert mean(counts) <= 40
