"""What a crewmember's row says of an order, against every way that the round can go."""

from random import Random

import pytest

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.actions.combat import ResolveRound
from flareboard.games.dark_sector.rules.orders import order_of
from flareboard.games.dark_sector.state import Order
from flareboard.games.dark_sector.wording import gun_text
from flareboard.ui.games.dark_sector.crew_rows import prospects
from tests.enumeration import every_ending
from tests.games.dark_sector.table import Table

FLAME = "flame-thrower"
SPECIALS = [[], [fx.LoseHp(who="everyone")], [fx.RollHitDice()], [fx.LoseHp(who="others", amount=2)]]
ORDERS = [Order("shoot", FLAME, 2), Order("fight"), Order("drone", advanced=True), Order("shoot", FLAME, 1)]


def test_three_flame_dice_risk_three_engulfings_and_the_return_fire():
    play = Table().give("cook", FLAME).meet(might=6, ranged_damage=1).play
    assert prospects(play, play.crew[0], Order("shoot", FLAME, 3)).endswith("risks 4 HP")


@pytest.mark.parametrize("seed", range(8))
def test_the_risk_shown_is_the_worst_that_the_round_can_cost(seed):
    luck, order = Random(seed), ORDERS[seed % len(ORDERS)]
    table = Table(drone="sentry-drone").give("cook", FLAME, *luck.choice([[], ["flak-vest"]]))
    damage = {"ranged_damage": luck.randint(0, 3), "close_damage": luck.randint(1, 3)}
    table.meet(might=6, after_each_round=luck.choice(SPECIALS), **damage)
    if order.kind == "fight":
        table.close_in()
    table.declare("tanner", "cover").declare(
        "cook", order.kind, order.item, dice=order.dice, advanced=order.advanced
    )
    play, endings = table.play, every_ending(table.match, ResolveRound())
    for member in play.crew:
        worst = max(member.health - end.play.piece(member.id).health for end in endings)
        line = prospects(play, member, order_of(play, member)).lower()
        assert line.endswith(f"risks {worst} hp" if worst else ("safe", "not attacked"))


def test_the_preset_order_spares_ammo_that_cannot_be_reloaded():
    table = Table().give("cook", FLAME).meet(might=6)
    assert order_of(table.play, table.play.crew[0]) == Order("shoot", FLAME, 1)
    assert order_of(table.give("cook", "slug-pistol").play, table.play.crew[0]).item == "slug-pistol"
    assert "no reload" in gun_text(table.play.box.items[FLAME].gun)
