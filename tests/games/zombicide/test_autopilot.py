import pytest

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.moving import Move, UseDoor
from flareboard.games.zombicide.actions.trading import Arrange
from flareboard.games.zombicide.actions.turns import EndRound, EndTurn
from flareboard.games.zombicide.aids.autopilot.horde import abomination_strikes
from flareboard.games.zombicide.aids.autopilot.itinerary import Itinerary
from flareboard.games.zombicide.aids.autopilot.pilot import Autopilot
from flareboard.table.census import discrepancies
from flareboard.tools.simulate import decide, play_out
from tests.games.zombicide.table import Table, row, table_of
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
    assert outcome_of("crossover-02", 0, {"team": team, "xeno-deck": ["full"]}).reason


def advice(table):
    return next(Autopilot().advise_actions(table.play))


def test_it_shoots_what_would_attack_next_and_says_how_likely_a_kill_is():
    # A Sniper Rifle rolls one die, and hits on 3 or more.
    told = advice(Table.of("soldier a, hunter b").give("sniper-rifle"))
    assert told.choice == Attack("hand-1", "b")
    assert told.what == "Attack the Hunter in b with the Sniper Rifle"
    assert told.reason == "67% to kill, and Soldier is 1 Zone from there."


def test_it_concentrates_on_an_abomination_that_it_cannot_get_away_from():
    table = Table.of("soldier a, spoiler-abomination a", row("a")).give("sledge")
    assert advice(table).choice == Attack("hand-1", "a", concentrated=True)


def test_it_never_shoots_into_a_friends_zone():
    table = Table.of("soldier a, civilian b, worker b").give("light-machine-gun")
    assert not any(isinstance(told.choice, Attack) for told in Autopilot().advise_actions(table.play))


def test_unarmed_it_runs_from_hunters():
    told = advice(Table.of("civilian b, 3 hunter a"))
    assert isinstance(told.choice, Move)
    assert told.reason == "It gets away from the 3 Hunters in a."


def test_with_no_actions_left_it_shuts_a_door_on_hunters():
    table = Table.of("civilian b, 3 hunter a", row("a/b c"))
    table.state.turn.spent = 3
    assert isinstance(advice(table).choice, UseDoor)


def test_a_spare_weapon_goes_to_an_unarmed_friend():
    table = table_of("civilian a, soldier a").give("sledge").give("heavy-cutter", "hand-2")
    choice = advice(table).choice
    assert isinstance(choice, Arrange)
    assert (choice.holder, choice.receiver) == (table.hero.id, table.survivor(1).id)


@pytest.mark.parametrize(("dice", "answer"), [("56111", "no"), ("51111", "yes")])
def test_it_rerolls_a_roll_that_is_below_the_average(dice, answer):
    # Five dice that hit on 5 or more average 1.67 hits.
    table = Table.of("soldier a, 5 worker b").give("light-machine-gun").give("plenty-of-bullets", "on-hand-1")
    table.attack("b", dice)
    assert Autopilot().answer(table.play, table.match.question) == answer


def test_an_abominations_reach_follows_from_the_cards_left():
    # Two Spawn Zones draw from the easy half, of whose 50 cards 12 stir the Abominations.
    assert abomination_strikes(Table.mission(5).play) == pytest.approx([1, 1 - 0.76**2, 0.24**2])


def test_an_itinerary_fetches_air_first_and_ends_at_the_exit():
    table = Table.mission(5)
    first, *_, last = Itinerary(table.play, table.hero).stops
    assert first.task.startswith("take an Oxygen Tank")
    assert last.task.startswith("reach the Exit")


def test_every_piece_of_advice_is_legal_and_worded():
    match = Table.mission(7).match
    for _ in range(60):
        if not match.question and not match.state.outcome:
            every = list(Autopilot().advise_actions(match.view))
            assert every[-1].choice in (EndTurn(), EndRound())
            for told in every:
                assert match.refusal(told.choice) is None
                assert told.what[0].isupper()
                assert told.reason.endswith(".")
        decide(match, Autopilot())


def test_only_a_table_with_a_memo_keeps_its_answers():
    play = start_mission("zombicide/crossover-02").view
    still, survivor = play.with_memo(), play.survivors()[0]
    assert survivor in still.survivors()
    survivor.at = None
    assert survivor in still.survivors()
    assert survivor not in play.survivors()
