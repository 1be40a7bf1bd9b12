from flareboard.games.zombicide.actions.trading import Arrange
from flareboard.games.zombicide.actions.turns import EndRound, EndTurn
from flareboard.games.zombicide.game import GAME
from flareboard.table.teammates import teammate_move
from tests.games.zombicide.table import Table, table_of
from tests.support import start_mission
from tests.teammates import choices_of, hand_over, hand_over_all_but, let_teammates_play


def test_teammates_take_their_turns_and_leave_the_xenos_phase_to_the_player():
    match = start_mission("zombicide/first-mission", auto_ties=True)
    first, *others = match.state.team
    hand_over(match, *others)
    assert teammate_move(match) is None
    match.act(EndTurn())
    kept = match.state.pieces[first]
    assert EndRound() not in choices_of(let_teammates_play(match))
    assert match.state.turn is None and match.state.finished == [first, *others]
    assert match.state.pieces[first] == kept


def test_a_teammate_who_would_open_the_round_lets_the_player_go_first():
    match = start_mission("zombicide/first-mission")
    hand_over(match, match.state.team[0])
    assert "To go first" in teammate_move(match).waits_because
    hand_over_all_but(match)
    assert not teammate_move(match).waits_because


def test_a_trade_belongs_to_whoever_gives_something_up():
    table = Table.mission(1)
    one, other = table.survivor(0).id, table.survivor(1).id
    owners = GAME.seating().owners_of_action
    assert owners(table.play, Arrange(other, 0, one, "hand-2")) == {one, other}
    assert owners(table.play, Arrange(one, 0, other, "hand-1")) == {one, other}
    assert owners(table.play, Arrange(one, 0, other, "hand-2")) == {one}
    assert owners(table.play, Arrange(one, 0, one, "hand-2")) == {one}


def test_whoever_is_hit_decides_what_to_discard_against_it():
    table = table_of("civilian e, soldier a, tank a").give("smg", to=1).teach("is-that-all-youve-got", to=1)
    match = table.asking().activate().match
    hand_over(match, table.survivor(0).id)
    assert match.question.topic == "sacrifice" and teammate_move(match) is None
    hand_over(match, table.survivor(1).id)
    move = teammate_move(match)
    assert move.heroes == {table.survivor(1).id}
    assert move.remark.why.startswith(match.question.prompt)
