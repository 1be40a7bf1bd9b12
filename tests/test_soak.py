"""A slice of the soak. `python3 packaging/dev.py soak` plays the whole."""

from itertools import count

import pytest

from flareboard.games import GAMES
from flareboard.table.match import Match
from tests.soak import MISSIONS, Soaking, soak, soak_campaign


def seed_of(game_id, folder):
    """One for the game's last mission, with a set-up that the autopilot can play."""
    last = max(seed for seed, mission_id in enumerate(MISSIONS) if mission_id.startswith(game_id))
    return next(seed for seed in count(last, len(MISSIONS)) if Soaking(seed, folder).has_autopilot)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_survives_every_kind_of_move(game_id, tmp_path):
    done = soak(seed_of(game_id, tmp_path), tmp_path, most_moves=120)
    assert {"meddle", "follow the autopilot", "save and load"} <= set(done)


def test_a_deep_dive_survives_meddling_with_its_games_and_saves():
    assert soak_campaign(0, moves=4)["campaign: play on"] == 2


def test_the_soak_notices_a_lost_card_and_says_how_to_repeat_it(monkeypatch, tmp_path):
    act = Match.act

    def act_and_drop_a_card(match, action):
        act(match, action)
        next(deck for deck in match.state.decks.values() if deck.pool).pool.pop()

    monkeypatch.setattr(Match, "act", act_and_drop_a_card)
    with pytest.raises(AssertionError, match="Created or lost") as failure:
        soak(0, tmp_path)
    assert failure.value.__notes__[0].endswith("soak 1 --seed 0")
