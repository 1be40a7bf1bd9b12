from flareboard.table.census import discrepancies


def test_a_lost_card_and_a_created_one_are_found(chase):
    deck = chase.state.decks["finds"]
    deck.pool.remove("coin")
    deck.discard.append("apple")
    assert sorted(discrepancies(chase.view)) == ["finds: +1 apple", "finds: -1 coin"]


def test_more_miniatures_than_the_box_holds_are_found(chase):
    chase.view.place("wolf", "1")
    assert discrepancies(chase.view) == []
    chase.view.place("wolf", "1")
    assert discrepancies(chase.view) == ["wolf: 3 in the game, 2 in the box"]
