import pytest

from flareboard.table.census import discrepancies
from flareboard.tools.simulate import play_out
from tests.support import start_mission

MISSIONS = ["first-mission", *(f"crossover-{number:02}" for number in range(1, 11))]


def outcome_of(mission, seed, wanted=None):
    match = start_mission(f"zombicide/{mission}", wanted, seed=seed)
    outcome = play_out(match, match.setup.game.autopilot())
    assert outcome is not None
    assert discrepancies(match.view) == []
    return outcome


@pytest.mark.parametrize("mission", MISSIONS)
def test_every_mission_is_won_within_20_seeds(mission):
    assert any(outcome_of(mission, seed).won for seed in range(20))


def test_twelve_survivors_finish_a_game_against_the_full_deck():
    team = [
        "baraka",
        "magnus",
        "miles",
        "cole",
        "mitsuki",
        "vivian",
        "jared",
        "radka",
        "reese",
        "flint",
        "juno",
        "rook",
    ]
    assert outcome_of("crossover-04", 0, {"team": team, "xeno-deck": ["full"]}).reason
