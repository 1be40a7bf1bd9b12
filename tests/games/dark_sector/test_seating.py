from flareboard.games.dark_sector.actions.combat import Declare
from flareboard.games.dark_sector.actions.items import UseItem
from flareboard.games.dark_sector.effects import Heal
from flareboard.games.dark_sector.state import POOL, Order
from flareboard.table.teammates import suggestion, teammate_move
from tests.games.dark_sector.table import Table
from tests.teammates import choices_of, hand_over, let_teammates_play


def test_a_teammate_gives_its_own_order_and_leaves_the_round_to_the_player():
    table = Table().meet(might=3).set_hp(cook=6, tanner=8)
    hand_over(table.match, "tanner")
    [order] = choices_of(let_teammates_play(table.match))
    assert isinstance(order, Declare) and (order.crew, order.order.kind) == ("tanner", "drone")
    assert table.state.stage == "orders" and "cook" not in table.state.combat.declared


def test_a_teammate_fights_when_the_player_takes_cover():
    table = Table().meet(might=3)
    for crew in ("cook", "tanner"):
        table.declare(crew, "cover")
    hand_over(table.match, "tanner")
    assert choices_of(let_teammates_play(table.match)) == [Declare("tanner", Order("fight"))]


def test_a_teammate_uses_its_own_items_and_not_the_players():
    table = Table().set_hp(cook=3, tanner=3)
    table.give("cook", "med-pack")
    hand_over(table.match, "tanner")
    assert suggestion(table.match).choice == UseItem("cook", "med-pack")
    assert teammate_move(table.match) is None
    hand_over(table.match, "cook")
    assert choices_of(let_teammates_play(table.match))[0] == UseItem("cook", "med-pack")


def test_the_pool_and_the_next_chapter_wait_for_the_whole_crew():
    table = Table()
    table.give(POOL, "med-pack")
    hand_over(table.match, "tanner")
    assert teammate_move(table.match) is None
    hand_over(table.match, "cook", "tanner")
    taking, turning = let_teammates_play(table.match, 2)
    assert "Med-Pack" in taking.advice.what and "turn the next chapter" in turning.advice.what


def test_an_items_carrier_picks_whom_it_heals():
    table = Table().set_hp(cook=3, tanner=5)
    table.give("tanner", "med-pack")
    hand_over(table.match, "tanner")
    table.act(UseItem("tanner", "med-pack"))
    assert teammate_move(table.match).advice.choice == "cook"


def test_a_chapter_is_the_whole_crews_even_if_an_item_has_its_name():
    table = Table().set_hp(cook=3, tanner=5)
    hand_over(table.match, "tanner")
    table.turn(by="tanner", name="Med-Pack", effects=[Heal(who="anyone")])
    assert table.options == ["cook", "tanner"] and teammate_move(table.match) is None
