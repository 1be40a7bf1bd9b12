"""The Tracker's rules. Figures are from the crossover rulebook, and the Xeno cards as players list them."""

from random import Random

import msgspec
import pytest

from flareboard.games.zombicide.actions.free_hand import SetDoor
from flareboard.games.zombicide.actions.moving import Move
from flareboard.games.zombicide.actions.on_pieces import (
    FlipToken,
    Kill,
    Leave,
    MoveStack,
    RallyScientist,
    SetCharge,
    SetStack,
    TakeToken,
)
from flareboard.games.zombicide.actions.tracker import (
    ActivateXenos,
    DrawXenoCard,
    PlayXenoCard,
    SkipSpawn,
    SpawnNext,
    XenosPhase,
    zones_due,
)
from flareboard.games.zombicide.actions.turns import EndTurn
from flareboard.games.zombicide.components import Spawn, XenoCard
from flareboard.games.zombicide.rules.movement import walking_costs
from flareboard.games.zombicide.rules.xenos.phase import spawn_order
from flareboard.table.census import discrepancies
from flareboard.table.components import Amendment
from flareboard.table.free_hand import (
    ChangeSettings,
    MovePiece,
    PlacePiece,
    SetCondition,
    SetCounter,
    SetHealth,
)
from flareboard.tools.simulate import RandomPlayer
from tests.games.zombicide.table import Table, table_of
from tests.support import start_mission


def turn_to(way, table):
    return table.do(ChangeSettings(table.state.settings.with_way(way)))


def tracked(figures, *arguments, **zones):
    return turn_to("tracker", table_of(figures, *arguments, **zones))


def mission(number):
    return Table(start_mission(f"zombicide/crossover-{number:02}", tracker=True))


def chores(table):
    return [line.text for line in table.state.checklist.lines]


@pytest.mark.parametrize("number", range(1, 11))
def test_a_mission_starts_with_no_turn_and_no_question(number):
    table = mission(number)
    assert (table.state.turn, table.match.question, table.state.verdict) == (None, None, None)


def test_an_activation_lists_who_attacks_whom_and_deals_no_damage():
    table = tracked("soldier a, civilian a, 2 worker a, tank a, hunter b").do(ActivateXenos())
    assert chores(table) == [
        "2 Workers, 1 Tank in a attack Soldier or Civilian: 4 Damage (1 + 1 + 2)",
        "Hunter: b → a",
        "Action 2: 1 Hunter in a attacks Soldier or Civilian: 1 Damage",
    ]
    assert [survivor.health for survivor in table.play.team()] == [3, 2]


def test_xenos_break_doors_and_spread_mold():
    table = tracked("soldier a, spoiler-abomination c, worker d", "a b c=d").do(ActivateXenos())
    assert (table.count("active-mold"), list(table.state.doors.values())) == ({"b": 1}, ["destroyed"])


def test_a_dead_scientist_warns_of_defeat_and_the_xenos_go_on():
    table = mission(5).do(SetHealth("lukas-pavlis", 0))
    assert (table.state.outcome, table.state.verdict.reason) == (None, "Lukas Pavlis was eliminated.")
    table.do(PlacePiece("tank", table.hero.at), ActivateXenos("tank"))
    assert chores(table)[-1].endswith(": 2 Damage")


def test_a_stack_grows_only_as_far_as_the_miniatures_go():
    table = tracked("soldier a, 2 tank b, 4 tank c")
    tank = table.piece("tank", "b").id
    assert table.do(SetStack(tank, 10)).count("tank") == {"b": 10, "c": 4}
    assert table.refusal(SetStack(tank, 11)) == "The box has only 10 Tanks for this Zone."
    assert table.do(SetStack(tank, 1)).piece("tank", "b").id == tank


def test_reach_counts_the_xenos_that_are_left_behind():
    table = tracked("soldier a, worker b")
    assert walking_costs(table.play, table.hero) == {"b": 1, "c": 3}


def test_the_phase_leads_round_the_spawn_zones_and_then_clears_the_noise():
    table = mission(1)
    first, *others = spawn_order(table.play)
    table.do(PlacePiece("noise", table.hero.at), SetCounter(table.hero.id, "xp", 7), XenosPhase())
    assert zones_due(table.play) == [first, *others]
    table.do(PlayXenoCard("workers-easy"))
    assert (table.count("worker")[first], zones_due(table.play)) == (4, others)
    assert table.count("noise")
    table.do(*[SkipSpawn()] * len(others))
    assert (table.count("noise"), table.state.round, table.state.turn) == ({}, 2, None)
    assert table.state.decks["xenos"].discard == ["workers-easy"]


def test_the_order_of_spawn_zones_is_not_forced():
    table = mission(1).do(XenosPhase())
    *others, last = zones_due(table.play)
    assert zones_due(table.do(SpawnNext(last)).play) == [last, *others]
    table.do(SetCondition(table.play.tokens("spawn", last)[0].id, "dormant", True))
    assert zones_due(table.play) == others
    assert table.do(SkipSpawn(all=True)).state.round == 2


def test_a_mold_card_with_no_mold_leaves_its_zone_waiting():
    table = mission(1).do(XenosPhase())
    due = zones_due(table.play)
    card = next(key for key, card in table.play.box.xeno_cards.items() if 22 in card.numbers)
    assert zones_due(table.do(PlayXenoCard(card)).play) == due


def test_a_new_card_is_played_and_undone_in_one_step():
    table = mission(1).do(XenosPhase())
    card = XenoCard(name="121", count=0, effect=Spawn("driller-tank", 3, 4, 5, 6))
    zone = zones_due(table.play)[0]
    table.do(PlayXenoCard("own", Amendment("xeno_cards", "own", msgspec.to_builtins(card))))
    assert (table.count("driller-tank"), discrepancies(table.play)) == ({zone: 3}, [])
    table.match.undo()
    assert (table.count("driller-tank"), table.state.amendments) == ({}, [])


def test_a_card_outside_the_phase_asks_for_its_zone():
    table = mission(1).do(PlayXenoCard("tanks-easy"))
    assert table.options == spawn_order(table.play)
    zone = table.options[1]
    assert (table.answer(zone).count("tank"), table.state.round) == ({zone: 2}, 1)


def test_kills_give_xp_and_raise_the_danger_level_without_a_question():
    table = tracked("soldier a, spoiler-abomination b, worker b")
    hero = table.hero.id
    table.do(SetCounter(hero, "xp", 13), Kill(hero, table.piece("worker", "b").id))
    assert table.state.danger == "yellow"
    table.do(Kill(hero, table.piece("spoiler-abomination").id))
    assert (table.hero.counters["xp"], table.state.danger, table.match.question) == (19, "orange", None)


def test_a_stack_moves_whole_and_a_leader_takes_their_scientist():
    table = tracked("soldier a, 3 tank b, hunter b")
    table.do(MoveStack(table.piece("tank").id, "d"))
    assert (table.count("tank"), table.count("hunter")) == ({"d": 3}, {"b": 1})
    table = mission(5)
    assert table.do(MovePiece(table.hero.id, "E2")).play.led_by(table.hero)[0].at == "E2"


def test_doors_use_tokens_and_mold_can_be_flipped():
    table = tracked("soldier a", "a/b c")
    (door,), tokens = table.play.plan.doorways, table.state.tracks["door-tokens"]
    assert (
        table.do(SetDoor(door, "closed"), SetDoor(door, "destroyed")).state.tracks["door-tokens"]
        == tokens - 1
    )
    table.do(PlacePiece("active-mold", "b"))
    assert table.do(FlipToken(table.piece("active-mold").id)).count("inactive-mold") == {"b": 1}


def test_m2_rallying_asks_only_the_colour_and_yellow_wakes_its_spawn_zone():
    table = mission(2)
    active = len(spawn_order(table.play))
    table.do(RallyScientist(table.hero.id, table.play.scientists()[0].id)).answer("yellow")
    assert (table.hero.counters["xp"], len(spawn_order(table.play))) == (5, active + 1)


def test_m4_is_not_lost_for_prototypes_that_were_never_named():
    table = mission(4)
    table.do(*(TakeToken(table.hero.id, crate.id) for crate in table.play.tokens("prototype")))
    table.do(XenosPhase(), SkipSpawn(all=True))
    assert table.state.verdict is None
    turn_to("screen", table).do(EndTurn())
    assert (len(list(table.state.held_cards("prototypes"))), table.state.outcome) == (4, None)


def test_m7_can_be_won():
    table = mission(7)
    hero = table.hero.id
    table.do(*(TakeToken(hero, token.id, "red") for token in table.state.pieces_of("hidden-objective")[:3]))
    table.do(*[SetCharge(hero)] * 6, *(Leave(survivor.id) for survivor in table.play.team()))
    assert (table.state.verdict.won, discrepancies(table.play)) == (True, [])


def test_free_hand_runs_the_same_buttons_by_the_rules():
    table = table_of("soldier a, tank a").stack("xenos", "workers-easy")
    table.do(ActivateXenos("tank"), DrawXenoCard("e"))
    assert (table.hero.health, table.count("worker")["e"], table.left) == (1, 2, 3)


def test_leaving_the_tracker_finishes_the_spawn_step():
    table = mission(1).do(XenosPhase(), PlayXenoCard("workers-easy"))
    table.state.settings.auto_ties = True
    turn_to("screen", table)
    assert len(table.state.decks["xenos"].discard) >= len(spawn_order(table.play))
    assert (table.state.round, table.state.turn.survivor) == (2, table.hero.id)


def test_a_survivor_who_is_outdoors_on_leaving_the_tracker_can_walk_on():
    table = turn_to("screen", tracked("soldier a", a="exterior", b="exterior"))
    assert table.do(Move("b")).hero.at == "b"


def test_entering_the_tracker_in_an_extra_turn_carries_on_the_phase():
    table = Table.mission(1, xeno_deck=["full"]).teach("xenos-link")
    card = next(key for key, card in table.play.box.xeno_cards.items() if 51 in card.numbers)
    assert table.end_round(card).state.turn.kind == "extra"
    assert zones_due(turn_to("tracker", table).play) == spawn_order(table.play)[1:]


def clicks(table, random):
    """Some of what can be done to one piece at random, allowed or not."""
    piece = random.choice([each.id for each in table.state.pieces.values() if each.at])
    who, zone = random.choice(table.state.team), random.choice(list(table.state.terrain))
    deeds = [deed(who, piece) for deed in (Kill, TakeToken, RallyScientist)]
    return [*deeds, SetCharge(who), MoveStack(piece, zone), SetStack(piece, 2), SetCounter(who, "xp", 19)]


@pytest.mark.parametrize("seed", range(3))
def test_the_way_can_change_at_any_moment(seed):
    random, table = Random(seed), mission(1 + seed * 3 % 10)
    match, player = table.match, RandomPlayer(table.match.setup.game, seed)
    for _ in range(80):
        if match.state.outcome:
            break
        if random.random() < 0.25:
            turn_to(random.choice(["screen", "box", "tracker"]), table)
        elif random.random() < 0.3:
            match.act(random.choice([each for each in clicks(table, random) if not match.refusal(each)]))
        elif match.question:
            match.answer(player.answer(match.view, match.question))
        else:
            match.act(random.choice(match.legal_actions()))
        state = table.state
        assert state.settings.tracker or match.question or state.outcome or not state.awaits_card
        assert not (state.settings.tracker and state.turn)
        assert match.question or state.outcome or not discrepancies(table.play)
