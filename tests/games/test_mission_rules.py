"""Objectives at marks, triggers and changed components, in both games with a map."""

from dataclasses import replace as replace_setup
from pathlib import Path

import pytest
from msgspec.structs import replace

from flareboard.files.catalogue import mission_in, read_mission, shipped_missions
from flareboard.files.reader import Document
from flareboard.files.saves import check_save, copy_of_saved_match, save_match_as
from flareboard.files.writer import to_toml
from flareboard.games.deep_rock import actions, effects
from flareboard.games.deep_rock.actions import on_space, tracker
from flareboard.games.deep_rock.mission import Collect, Placed, Trigger
from flareboard.games.zombicide import mission as zombicide
from flareboard.games.zombicide.actions import on_pieces
from flareboard.games.zombicide.actions.marks import WorkMark
from flareboard.games.zombicide.actions.objectives import Take
from flareboard.games.zombicide.actions.searching import SECURITY_ROOMS, Search
from flareboard.games.zombicide.actions.tracker import SkipSpawn, XenosPhase
from flareboard.games.zombicide.rules.xenos.arrival import Shortage
from flareboard.table.card_lines import CardLines
from flareboard.table.free_hand import MovePiece, RemovePiece, TickObjective
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.mission_rules import DeliverMarks, InWords
from flareboard.table.state import Settings
from flareboard.tools.simulate import decide
from flareboard.tools.targets import mission_setup
from tests.support import assert_refused, packed, script_dice, start_mission

CAVE, STATION = "deep-rock/the-pump-house", "zombicide/dead-air"


def start(mission_id, way="screen", **changes):
    setup = mission_setup(mission_id, None, easiest=True)
    setup = replace_setup(setup, mission=replace(setup.mission, **changes))
    return Match.start(setup, Luck(0), Settings(auto_ties=True).with_way(way))


def objectives(match):
    return match.setup.game.objectives(match.view)


def spaces(match, kind):
    return [piece.at for piece in match.state.pieces_of(kind)]


def first(match, kind):
    return match.state.pieces_of(kind)[0].id


@pytest.mark.parametrize(("mission_id", "seed"), [(CAVE, 2), (STATION, 0)])
def test_the_autopilot_wins_our_own_missions(mission_id, seed):
    match = start_mission(mission_id, seed=seed, auto_ties=True)
    autopilot = match.setup.game.autopilot()
    while not match.state.outcome:
        decide(match, autopilot)
    assert match.state.outcome.won
    assert all(each.done or each.optional for each in objectives(match))


def test_a_dwarf_works_a_mark_beside_him_for_as_many_actions_as_it_takes():
    match = start(CAVE)
    work = actions.WorkMark("gunner", first(match, "circle-mark"))
    assert_refused(match, work, "Stand on it or beside it")
    match.act(MovePiece("gunner", "C6"))
    match.act(work)
    assert objectives(match)[1].progress == "0/2"
    match.act(work)
    assert (objectives(match)[1].progress, spaces(match, "circle-mark")) == ("1/2", ["J5"])
    assert match.state.turn.actions == 1


def test_a_mark_in_a_wall_takes_the_pickaxes_hits_and_the_odds_say_so():
    match = start(CAVE)
    match.state.terrain["D6"] = "floor"
    match.act(MovePiece("gunner", "D6"))
    swing = actions.Pickaxe("gunner", "E6")
    goal = match.setup.game.odds(match.view, swing).goal
    assert (goal.label, goal.chance * 6) == ("to hit the mark", 5)
    script_dice(match, "1", "1")
    match.act(swing)
    assert "E6" in spaces(match, "cross-mark")
    match.act(swing)
    assert spaces(match, "cross-mark") == ["I6"]


def test_in_the_tracker_a_mark_is_carried_to_its_destination():
    match = start(CAVE, "tracker")
    match.act(MovePiece("gunner", "D10"))
    match.act(on_space.MarkWorked(first(match, "star-mark")))
    assert not objectives(match)[2].done
    match.act(MovePiece("gunner", "K8"))
    assert objectives(match)[2].done


def test_changed_figures_hold_for_the_mission_and_leave_the_box_alone():
    match = start(CAVE)
    (elite,) = match.state.pieces_of("elite")
    assert (elite.at, elite.health, match.view.name_of(elite)) == ("L8", 6, "Sump Queen")
    assert match.view.creature(elite).resists == match.setup.box.creatures["slasher"].resists
    assert (
        match.view.box.creatures["web-spitter"].range,
        match.setup.box.creatures["web-spitter"].range,
    ) == (3, 5)
    assert objectives(match)[4].text == "Mine 3 Sump crystal"


@pytest.mark.parametrize("mission_id", [CAVE, STATION])
def test_a_game_with_an_elite_is_saved_and_opened(mission_id, tmp_path):
    match, path = start(mission_id), tmp_path / "elite.flareboard"
    save_match_as(match, path)
    check_save(path)
    assert packed(copy_of_saved_match(path)) == packed(match)


def test_a_shortage_of_miniatures_never_brings_a_second_elite():
    elite = replace(mission_setup(STATION).mission.elite, kind="driller-abomination")
    match = start(STATION, elite=elite)
    for _ in range(match.view.box.xenos["driller-abomination"].count + 1):
        match.run(Shortage("tank"))
    assert len(spaces(match, "elite")) == 1


def test_a_kill_drops_things_where_it_happened_and_only_for_its_kind():
    match = start(CAVE, "tracker")
    match.act(on_space.Destroy(first(match, "grunt")))
    assert spaces(match, "loose-health") == []
    match.act(on_space.Destroy(first(match, "elite")))
    assert spaces(match, "loose-health") == ["L8"] * 3


@pytest.mark.parametrize(("once", "gold"), [(False, [0, 1, 1, 2]), (True, [0, 1, 1, 1])])
def test_a_trigger_counts_its_moments(once, gold):
    trigger = Trigger(on="dig", every=2, once=once, effects=[effects.Gain(mineral="gold")])
    match, found = start(CAVE, "tracker", triggers=[trigger]), []
    for wall in ("O1", "O2", "O3", "O4"):
        match.act(on_space.Dig(wall))
        found.append(match.state.tracks["gold"])
    assert found == gold


def test_a_trigger_that_is_only_words_is_a_warning():
    match = start(CAVE, "tracker", triggers=[Trigger(on="round", text="Flip the flood token.")])
    told = [[event.text for event in match.act(tracker.NextTurn()).events if event.warning] for _ in "12"]
    assert told == [[], ["Flip the flood token."]]


@pytest.mark.parametrize("way", ["screen", "box", "tracker"])
def test_a_roll_has_effects_for_each_face_in_every_way_to_play(way):
    match = start(STATION, way)
    script_dice(match, *["2"] * (way == "screen"))
    match.act(MovePiece(match.state.team[0], spaces(match, "triangle-mark")[0]))
    if way != "screen":
        assert [option.id for option in match.question.options] == list("123456")
        match.answer("2")
    assert spaces(match, "worker") == [match.state.pieces[match.state.team[0]].at]


def test_the_forecast_says_that_a_move_sets_off_a_trigger():
    roll = shipped_missions("deep-rock")[CAVE].event.effects[0]
    pieces = [Placed(kind="gold", at="D2")]
    match = start(
        CAVE, pieces=pieces, goals=[InWords(text="Win")], triggers=[Trigger(on="take", effects=[roll])]
    )
    assert match.setup.game.forecast(match.view, actions.Move("gunner", "D2")).halt == "rule"


@pytest.mark.parametrize("way", ["screen", "box", "tracker"])
def test_a_tick_wins_in_every_way_to_play(way):
    goals = [zombicide.InWords(text="Hold on", stage=2), zombicide.InWords(text="Sing", optional=True)]
    match = start(STATION, way, goals=goals)
    match.act(TickObjective(0, True, "Sing"))
    assert not (match.state.outcome or match.state.verdict)
    match.act(TickObjective(1, True, "Hold on"))
    assert (match.state.outcome or match.state.verdict).won


def test_a_tick_calls_the_drop_pod():
    match = start(CAVE, goals=[InWords(text="Hold on")])
    assert not match.state.pod_returned
    match.act(TickObjective(0, True, "Hold on"))
    assert match.state.outcome.won


def test_a_survivor_carries_one_mark_at_a_time():
    setup = mission_setup(STATION, None, easiest=True)
    match = start(STATION, pieces=[*setup.mission.pieces, zombicide.Placement("star-mark", "C2", 2)])
    one, other = [mark.id for mark in match.state.pieces_of("star-mark")][1:]
    match.act(WorkMark(one))
    assert_refused(match, WorkMark(other), "must deliver the Power core first")
    match.act(RemovePiece(other))
    match.act(MovePiece(match.state.turn.survivor, spaces(match, "square-mark")[0]))
    assert objectives(match)[1].progress == "1/2"


def test_the_zombicide_tracker_sets_off_kills_and_rounds():
    match = start(STATION, "tracker")
    survivor = match.state.team[0]
    match.state.pieces[survivor].health = 1
    match.act(on_pieces.Kill(survivor, first(match, "elite")))
    assert (match.state.pieces[survivor].health, match.state.pieces[survivor].counters["xp"]) == (2, 5)
    for noise in (0, 3):
        match.act(XenosPhase())
        match.act(SkipSpawn(all=True))
        assert len(spaces(match, "noise")) == noise


def test_a_token_that_is_taken_sets_off_its_trigger():
    match = start(CAVE, pieces=[Placed(kind="barley-bulb", at="D2")], goals=[InWords(text="Win")])
    match.act(actions.Move("gunner", "D2"))
    assert spaces(match, "loose-health") == ["D2"]


def test_a_search_and_an_objective_set_off_their_triggers_on_screen_and_in_the_tracker():
    match = start(STATION)
    match.act(MovePiece(match.state.turn.survivor, "C3"))
    match.act(Take(first(match, "red-objective")))
    assert spaces(match, "noise") == ["C3"] * 2
    room = next(zone for zone, terrain in match.state.terrain.items() if terrain in SECURITY_ROOMS)
    match.act(MovePiece(match.state.turn.survivor, room))
    match.act(Search())
    assert spaces(match, "noise") == ["C3", "C3", room]
    match = start(STATION, "tracker")
    match.act(on_pieces.Searched(match.state.team[0]))
    assert spaces(match, "noise") == ["C2"]


def test_a_roll_and_a_drop_can_be_told_in_words():
    box = mission_setup(CAVE, None).box
    line = "roll the creature die: on bite (2 grunts on the star), on ! and blank (drop 2 health), activate"
    results = [
        effects.Result(faces=["bite"], effects=[effects.SpawnAt(kind="grunt", count=2, mark="star-mark")]),
        effects.Result(faces=["!", "blank"], effects=[effects.Drop(token="loose-health", count=2)]),
    ]
    read = CardLines.of_deck(box, "events").read(line).effects
    assert read == [effects.Roll(die="creature", results=results), effects.Activate()]


def test_an_objective_may_count_on_what_triggers_drop():
    setup = mission_setup(CAVE, None)
    mission = replace(setup.mission, goals=[Collect(item="egg", count=3)])
    assert "sure of only 0" in setup.game.problems(mission, setup.box)[0]
    laying = Trigger(on="kill", effects=[effects.Drop(token="egg")])
    assert setup.game.problems(replace(mission, triggers=[laying]), setup.box) == []


BAD_ROLL = effects.Roll(die="creature", results=[effects.Result(faces=["2"])])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"goals": [DeliverMarks(to="triangle-mark")]}, "Place 1 × Triangle mark on the map"),
        ({"goals": [DeliverMarks(to="star-mark")]}, "two uses"),
        ({"goals": [DeliverMarks(to="diamond-mark")]}, "Start it on another mark"),
        ({"goals": [InWords(text="Sing", optional=True)]}, "not optional"),
        ({"elite": None, "triggers": []}, "no elite to defeat"),
        ({"triggers": [Trigger()]}, "does nothing"),
        ({"triggers": [Trigger(on="dig", of="grunt", text="Sing")]}, "never happens"),
        ({"triggers": [Trigger(effects=[BAD_ROLL])]}, 'has no face "2"'),
    ],
)
def test_the_checks_say_what_is_missing(change, words):
    setup = mission_setup(CAVE, None)
    assert words in " ".join(setup.game.problems(replace(setup.mission, **change), setup.box))


@pytest.mark.parametrize(
    ("game_id", "newer"), [("deep-rock", {CAVE, "deep-rock/first-sabotage"}), ("zombicide", {STATION})]
)
def test_only_a_mission_that_needs_it_is_written_in_the_newer_format(game_id, newer):
    missions = shipped_missions(game_id)
    written = {key: to_toml(mission) for key, mission in missions.items()}
    assert {key for key, text in written.items() if not text.startswith("format = 1")} == newer
    for key in newer:
        assert written[key].startswith("format = 2")
        assert mission_in(Document.parse(written[key], "own.toml")) == missions[key]


def test_a_mark_alone_needs_the_newer_format():
    mission = shipped_missions("deep-rock")["deep-rock/rival-01"]
    assert to_toml(replace(mission, pieces=[Placed(kind="star-mark", at="C5")])).startswith("format = 2")


def test_the_sample_of_format_2_opens():
    mission = read_mission(Path(__file__).parents[1] / "samples" / "mission-format-2.toml")
    assert (mission.elite.health, mission.tokens[0].name, mission.goals[-1].optional) == (
        6,
        "Sump crystal",
        True,
    )
    assert mission.event.effects[0].results[1].faces == ["!"]
    assert [(trigger.on, trigger.every) for trigger in mission.triggers] == [
        ("kill", 1),
        ("dig", 4),
        ("reveal", 1),
    ]
