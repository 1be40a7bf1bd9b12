from flareboard.games.deep_rock.actions import EndTurn, PlayCard
from flareboard.table.teammates import suggestion, teammate_move
from tests.support import start_mission
from tests.teammates import choices_of, hand_over, let_teammates_play

SOLO = {"team": ["scout"]}


def test_a_dwarf_plays_his_turn_and_stops_at_the_players():
    match = start_mission("deep-rock/rival-02", auto_ties=True)
    driller_at = match.state.pieces["driller"].at
    hand_over(match, "gunner")
    assert EndTurn() in choices_of(let_teammates_play(match))
    assert (match.state.turn.dwarf, match.state.turn.actions) == ("driller", 3)
    assert match.state.pieces["driller"].at == driller_at


def test_bosco_spends_only_his_own_actions():
    match = start_mission("deep-rock/rival-01", SOLO, auto_ties=True)
    turn = match.state.turn
    hand_over(match, "bosco")
    assert let_teammates_play(match)
    assert match.state.turn.actions == turn.actions and match.state.turn.bosco_actions < turn.bosco_actions


def test_a_dwarf_does_not_end_the_turn_on_the_players_bosco():
    match = start_mission("deep-rock/rival-01", SOLO, auto_ties=True)
    turn = match.state.turn
    hand_over(match, "scout")
    assert EndTurn() not in choices_of(let_teammates_play(match))
    assert match.state.turn.actions < turn.actions and match.state.turn.bosco_actions == turn.bosco_actions


def test_a_card_for_any_time_is_played_by_its_holder_alone():
    match = start_mission("deep-rock/rival-02", auto_ties=True)
    play, driller = match.view, match.state.pieces["driller"]
    card = next(
        card
        for card in play.state.decks["rock-n-stone"].pool
        if [type(effect).__name__ for effect in play.box.rock_n_stone[card].effects] == ["Heal"]
        and not play.box.rock_n_stone[card].for_another
    )
    play.give(driller, "rock-n-stone", card, source="pool")
    driller.health = 1
    assert suggestion(match).choice == PlayCard("driller", card)
    hand_over(match, "gunner")
    assert teammate_move(match).advice.choice.by == "gunner"
    hand_over(match, "driller")
    assert choices_of(let_teammates_play(match, 1)) == [PlayCard("driller", card)]
