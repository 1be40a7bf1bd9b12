import pytest

from flareboard.games.zombicide.actions.turns import EndTurn
from flareboard.games.zombicide.rules.xenos.phase import spawn_order
from flareboard.table.components import Amendment
from flareboard.table.free_hand import RemovePiece, SetCounter
from tests.games.zombicide.table import Table, row


def spawning(others="", xp=0):
    """A Soldier in a, and a Spawn Zone in h. One Tank stays far off, so that the position is never won."""
    table = Table.of(f"soldier a, soldier a, spawn-zone h, driller-tank z{others}", row("a b c d e f g h|z"))
    return table.do(SetCounter(table.survivor(1).id, "xp", xp))


def test_the_mixed_deck_has_114_cards_each_with_its_own_number():
    table = Table.mission(1, xeno_deck=["full"])
    numbers = sorted(number for card in table.play.box.xeno_cards.values() for number in card.numbers)
    assert table.state.decks["xenos"].remaining == 114
    assert numbers == [*range(1, 55), *range(61, 121)]


def test_the_easy_half_is_numbers_1_to_25_and_61_to_85():
    table = Table.mission(1)
    assert table.state.decks["xenos"].remaining == 50
    for card_id, card in table.play.box.xeno_cards.items():
        easy = [number for number in card.numbers if number <= 25 or 61 <= number <= 85]
        assert table.state.decks["xenos"].pool.count(card_id) == len(easy)


@pytest.mark.parametrize(("xp", "workers"), [(6, 2), (7, 4), (18, 4), (19, 6), (42, 6), (43, 8)])
def test_cards_are_read_at_the_highest_danger_level(xp, workers):
    assert spawning(xp=xp).end_round("workers-easy").count("worker") == {"h": workers}


def test_blitzer_cards_are_in_the_deck():
    assert spawning(xp=19).end_round("blitzers-many").count("driller-blitzer") == {"h": 4}


def test_spawn_zones_draw_clockwise():
    drawing = "+-+-+-+\n|a b c|\n+ + + +\n|d e f|\n+ + + +\n|g h i|\n+-+-+-+\n"
    table = Table.of(
        "soldier e, spawn-zone g, spawn-zone f, spawn-zone d, spawn-zone a, spawn-zone c", drawing
    )
    assert spawn_order(table.play) == ["d", "a", "c", "f", "g"]


def test_a_driller_hunter_extra_activation_moves_standard_hunters_too():
    table = spawning(", hunter g, driller-hunter g, worker g", xp=7).end_round("driller-hunters-activate")
    assert (table.count("hunter"), table.count("driller-hunter"), table.count("worker")) == (
        {"c": 1},
        {"c": 1},
        {"f": 1},
    )


def test_a_tank_extra_activation_leaves_blitzers_alone():
    table = spawning(", tank g, driller-blitzer g", xp=7).end_round("tanks-activate")
    assert (table.count("tank"), table.count("driller-blitzer")) == ({"e": 1}, {"e": 1})


def test_there_is_no_extra_activation_at_blue():
    assert spawning(", worker g").end_round("workers-activate").count("worker") == {"f": 1}


def test_an_abomination_card_activates_those_on_the_board_and_then_places_one():
    table = spawning(", driller-abomination g").end_round("spoiler-abomination")
    assert (table.count("driller-abomination"), table.count("spoiler-abomination")) == ({"e": 1}, {"h": 1})
    assert table.count("active-mold") == {"h": 1}


def test_a_missing_abomination_is_no_shortage():
    table = spawning(", spoiler-abomination z").end_round("spoiler-abomination")
    assert (table.count("spoiler-abomination"), table.count("driller-abomination")) == ({"z": 1}, {})


def test_a_mold_card_spawns_in_each_active_mold_zone():
    table = spawning(", active-mold d, active-mold e, inactive-mold f, open-pit g").end_round("mold-workers")
    assert table.count("worker") == {"d": 2, "e": 2}


def test_a_pit_card_spawns_in_each_open_pit():
    table = spawning(", open-pit d, closed-pit e, active-mold f").end_round("pit-hunter")
    assert table.count("driller-hunter") == {"d": 1}


def test_without_mold_another_card_is_drawn():
    table = spawning().end_round("mold-tank", "hunters-easy")
    assert (table.count("tank"), table.count("hunter")) == ({}, {"h": 2})


def test_running_out_places_the_rest_stirs_the_abominations_and_adds_a_driller():
    table = spawning(", 13 tank z, spoiler-abomination g, driller-abomination g").end_round("tanks-easy")
    assert table.count("tank") == {"z": 13, "h": 1}
    assert table.count("spoiler-abomination") == {"e": 1}
    assert (table.count("driller-abomination"), table.count("open-pit")) == ({"f": 1, "h": 1}, {"f": 1})


def test_the_player_says_which_mold_gets_the_last_miniatures():
    table = spawning(", 13 tank z, active-mold d, active-mold e").asking().end_round("mold-tank")
    assert table.answer("e").count("tank") == {"z": 13, "e": 1}


def test_an_empty_deck_is_reshuffled():
    table = spawning()
    deck = table.state.decks["xenos"]
    deck.aside, deck.pool, deck.discard = deck.pool[:-1], [], deck.pool[-1:]
    assert table.end_round().count("worker") == {"h": 4}


def test_the_end_phase_removes_all_noise():
    table = spawning(", 2 noise b").end_round("workers-easy")
    assert (table.count("noise"), table.state.round) == ({}, 2)


def test_xenos_link_takes_a_turn_before_the_extra_activation():
    table = spawning(", worker g", xp=7).teach("xenos-link").end_round("workers-activate")
    assert (table.state.turn.kind, table.left, table.count("worker")) == ("extra", 3, {"f": 1})
    table.do(EndTurn())
    assert (table.state.round, table.count("worker")) == (2, {"e": 1})


def test_xenos_link_takes_its_turn_at_blue_too_though_the_xenos_stay():
    table = spawning(", worker g").teach("xenos-link").end_round("workers-activate")
    assert table.state.turn.kind == "extra"
    table.do(EndTurn())
    assert (table.state.round, table.count("worker")) == (2, {"f": 1})


def test_a_real_card_that_we_lack_can_wait_to_be_resolved_by_hand():
    table = spawning()
    table.state.settings.real_cards = True
    card = Amendment(
        "xeno_cards", "swarm", {"name": "Swarm", "text": "All move.", "effect": {"do": "nothing"}}
    )
    table.end_round().match.answer("swarm", card)
    assert table.match.question.prompt == "Swarm: All move. Resolve it with Free hand."
    assert table.answer("yes").state.round == 2


def test_in_a_surge_the_spawn_zones_take_turns_at_a_second_card():
    table = Table.mission(1, spawning=["surge"])
    first, second = spawn_order(table.play)
    for expected in ({first: 4, second: 2}, {first: 2, second: 4}):
        assert table.end_round(*["workers-easy"] * 3).count("worker") == expected
        table.do(*(RemovePiece(xeno.id) for xeno in table.play.xenos()))
