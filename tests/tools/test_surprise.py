import os
import subprocess
import sys
from collections import Counter
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flareboard import cli
from flareboard.errors import FlareboardError
from flareboard.files.my_box import my_box_file
from flareboard.files.packed_game import PackedSetup
from flareboard.files.writer import to_toml
from flareboard.table.designing import SIZES
from flareboard.table.state import Outcome
from flareboard.tools import surprise as surprises
from flareboard.tools.difficulty import DIFFICULTIES
from flareboard.tools.editing.kits import load_kit
from flareboard.tools.playtest import Played, Report, Trial
from flareboard.tools.surprise import LARGEST_SEED, Wish, drafts, is_worth_playing, objectives, surprise
from flareboard.tools.targets import resolve_target

KINDS = [(game, objective) for game in ("deep-rock", "zombicide") for objective in objectives(game)]
SMALL_RESCUE = Wish("zombicide", 0, "rescue", "small")


@pytest.fixture
def no_games(monkeypatch):
    """Each trial is won, and stands in for its own number of rounds."""
    monkeypatch.setattr(surprises, "in_parallel", lambda _, trials, tick: (game_of(True, t) for t in trials))


def game_of(won, rounds=10):
    return Played(Outcome(won, ""), rounds, 0, Counter())


def check_cave(mission, box):
    face_up = Counter(segment.shape for segment in mission.segments if not segment.face_down)
    assert max(face_up.values()) == 1
    assert all(number <= box.pickups[kind].count for kind, number in mission.pickups.items())
    assert mission.board == type(mission.board)()


def check_tiles(mission, _):
    numbers = [tile.face.partition("-")[0] for tile in mission.tiles]
    assert len(set(numbers)) == len(numbers)
    assert all(tile.column < 4 and tile.row < 3 for tile in mission.tiles)


@pytest.mark.parametrize(("game", "objective"), KINDS)
@settings(max_examples=1)
@given(seed=st.integers(0, LARGEST_SEED))
def test_every_kind_and_size_makes_a_file_that_loads_starts_and_fits_the_box(tmp_path, game, objective, seed):
    kit, path = load_kit(game), tmp_path / "surprise.toml"
    for size in SIZES:
        mission = next(drafts(Wish(game, seed, objective, size))).mission
        path.write_text(to_toml(mission), encoding="utf-8")
        target = resolve_target(str(path))
        assert target.setup.mission == mission == kit.with_items(mission, kit.items(mission))
        assert target.start(seed).state.outcome is None
        assert (mission.source, mission.layout_source) == ("stand-in", "stand-in")
        (check_cave if game == "deep-rock" else check_tiles)(mission, kit.box)


def test_a_wish_gives_the_same_drafts_in_every_process():
    script = (
        "from flareboard.tools.surprise import *\n"
        f"for game, objective in {KINDS}: print(next(drafts(Wish(game, 7, objective, 'small'))).mission)"
    )

    def printed(hash_seed):
        return subprocess.check_output([sys.executable, "-c", script], env=os.environ | hash_seed)

    assert printed({"PYTHONHASHSEED": "1"}) == printed({"PYTHONHASHSEED": "2"})


def test_the_players_own_drawing_of_a_segment_is_laid_in_place_of_ours():
    path = my_box_file("deep-rock")
    path.parent.mkdir(parents=True, exist_ok=True)
    drawing = "\n. . F .\n . . ^ .\n. . . ."
    path.write_text(f'format = 1\n[shapes.large-mine]\nname = "Mine"\ndrawing = """{drawing}"""\n')
    missions = [setup.mission for setup in islice(drafts(Wish("deep-rock", 0, "mining", "large")), 3)]
    shapes = {segment.shape for mission in missions for segment in mission.segments}
    assert "large-mine" in shapes
    assert "large" not in shapes


def test_a_tile_that_was_traced_for_one_mission_is_never_laid():
    path = my_box_file("zombicide")
    path.parent.mkdir(parents=True, exist_ok=True)
    face = 'name = "Traced"\nmap = """\n+ + + +\n a b c\n+ + + +\n d e f\n+ + + +\n g h i\n+ + + +\n"""\n'
    path.write_text("format = 1\n" + "".join(f"[faces.traced-{number}]\n{face}" for number in range(6)))
    missions = [setup.mission for setup in islice(drafts(SMALL_RESCUE), 4)]
    assert not [tile for mission in missions for tile in mission.tiles if tile.face.startswith("traced")]


def test_other_seeds_give_other_maps_and_a_larger_size_more_tiles():
    missions = {
        size: [next(drafts(Wish("zombicide", seed, "salvage", size))).mission for seed in range(3)]
        for size in SIZES
    }
    assert len({repr(mission.tiles) for alike in missions.values() for mission in alike}) == 9
    small, medium, large = ([len(mission.tiles) for mission in alike] for alike in missions.values())
    assert max(small) < min(medium) <= max(medium) < min(large)


@pytest.mark.parametrize(
    ("by_autopilot", "at_random", "worth_it"),
    [
        ([game_of(True), game_of(True), game_of(False)], [game_of(False)], True),
        ([game_of(True), game_of(False), game_of(False)], [game_of(False)], False),
        ([game_of(True, 4), game_of(True, 4), game_of(False)], [game_of(False)], False),
        ([game_of(True), game_of(True), game_of(True)], [game_of(True)], False),
    ],
)
def test_a_mission_must_be_winnable_and_not_trivial(by_autopilot, at_random, worth_it):
    assert is_worth_playing(Report(by_autopilot), Report(at_random)) == worth_it


def test_a_draft_is_judged_by_its_own_games(monkeypatch, no_games):
    judged = []
    monkeypatch.setattr(surprises, "AUTOPILOT_GAMES", 1)
    monkeypatch.setattr(surprises, "is_worth_playing", lambda *reports: judged.append(reports) or judged[1:])
    found = surprise(SMALL_RESCUE)
    (by_autopilot, at_random), packed = judged[-1], PackedSetup.of(found.setup)
    assert by_autopilot.played == found.report.played == [game_of(True, Trial(packed, 0))]
    assert at_random.played == [game_of(True, Trial(packed, 0, "random"))]


def test_a_briefing_asks_for_the_errand_that_the_cave_sets_and_is_seldom_repeated():
    missions = [setup.mission for setup in islice(drafts(Wish("deep-rock", 0, "survey", "small")), 8)]
    words = {"morkite": "Morkite", "apoca-bloom": "blooms", "fossil": "fossils"}
    for mission in missions:
        assert [item for item, word in words.items() if word in mission.briefing] == [mission.goals[1].item]
    assert len({mission.briefing.partition(". ")[2] for mission in missions}) >= 6


def test_a_draft_that_fails_gives_way_to_the_next_until_patience_runs_out(monkeypatch, no_games):
    verdicts = iter([False, True, False, False])
    monkeypatch.setattr(surprises, "is_worth_playing", lambda *_: next(verdicts))
    monkeypatch.setattr(surprises, "MOST_TESTED", 2)
    _, second = islice(drafts(SMALL_RESCUE), 2)
    assert surprise(SMALL_RESCUE).setup == second
    with pytest.raises(FlareboardError, match="Try another seed"):
        surprise(SMALL_RESCUE)


def test_the_command_prints_a_mission_file(tmp_path, capsys, monkeypatch, no_games):
    monkeypatch.setattr(surprises, "is_worth_playing", lambda *_: True)
    assert cli.main(["surprise", "deep-rock", "--seed", "3", "--objective", "eggs", "--size", "small"]) == 0
    path = tmp_path / "new.toml"
    path.write_text(capsys.readouterr().out, encoding="utf-8")
    goal, _ = resolve_target(str(path)).setup.mission.goals
    assert goal.item == "egg"


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_one_map_gets_more_or_less_opposition_until_it_is_as_hard_as_was_asked(monkeypatch, difficulty):
    """In these made-up games, each step of threat costs the autopilot 2 wins of its 16."""
    made, draft = [], surprises._draft

    def results(_, trials, tick):
        for trial in trials:
            yield game_of(trial.player == "autopilot" and trial.seed * 7 % 16 < 10 - 2 * made[-1][1])

    monkeypatch.setattr(surprises, "_draft", lambda wish, *how: made.append(how) or draft(wish, *how))
    monkeypatch.setattr(surprises, "in_parallel", results)
    tested = []
    found = surprise(Wish("deep-rock", 0, "mining", "small", difficulty), testing=tested.append)
    assert found.report.games == 16
    assert found.report.won in DIFFICULTIES[difficulty].wins
    assert len({repr(setup.mission.segments) for setup in tested}) == 1
    assert len(tested) == len({repr(setup.mission) for setup in tested}) > (difficulty != "easy")
    assert found.setup.mission.level == f"Surprise 0, {difficulty}"


@pytest.mark.parametrize("objective", objectives("deep-rock"))
def test_a_harder_cave_has_more_creatures_and_less_nitra(objective):
    easy, hard = (
        next(drafts(Wish("deep-rock", 0, objective, "medium", each))).mission for each in ("easy", "hard")
    )
    assert len(easy.pieces) + 4 < len(hard.pieces)
    assert easy.minerals["nitra"] > hard.minerals["nitra"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["xcom"], "XCOM has no map to make."),
        (["zombiecide"], 'Did you mean "zombicide"?'),
        (["zombicide", "--objective", "resque"], 'Did you mean "rescue"?'),
        (["zombicide", "--size", "vast"], "Choose from: large, medium, small."),
        (["zombicide", "--difficulty", "hrad"], 'Did you mean "hard"?'),
        (["zombicide", "--seed", "-1"], "from 0 to 999999."),
    ],
)
def test_the_command_names_what_is_wrong(capsys, words, message):
    assert cli.main(["surprise", *words]) == 1
    assert message in capsys.readouterr().err
