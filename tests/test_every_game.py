"""What must hold of every game and mission that we ship."""

from contextlib import contextmanager
from zlib import crc32

import msgspec
import pytest

from flareboard.files.catalogue import (
    OWN_MISSIONS,
    installed_games,
    list_missions,
    load_mission,
    mission_in,
    mission_paths,
    reference_text,
    shipped_box,
    unreadable_missions,
)
from flareboard.files.names import PROSE_FIELDS
from flareboard.files.reader import Document
from flareboard.files.resources import ASSETS
from flareboard.files.saves import copy_of_saved_match, save_match_as
from flareboard.files.writer import to_toml
from flareboard.games import GAMES
from flareboard.table.census import discrepancies
from flareboard.table.components import PieceKind
from flareboard.table.steps import Refusal
from flareboard.tools.simulate import decide
from tests.meddler import Meddler
from tests.support import packed, start_mission

DECISIONS = 60

MISSIONS = [mission_id for mission_id in mission_paths() if not mission_id.startswith(f"{OWN_MISSIONS}/")]
every_mission = pytest.mark.parametrize("mission_id", MISSIONS)
every_game = pytest.mark.parametrize("game_id", installed_games())


@contextmanager
def meddling(mission_id, seed):
    """A Meddler on a new match. A failure lists its last decisions."""
    seed += crc32(mission_id.encode())
    real = seed % 2 == 0
    meddler = Meddler(start_mission(mission_id, seed=seed, real_dice=real, real_cards=real), seed)
    try:
        yield meddler
    except Exception as failure:
        failure.add_note("\n".join(["The last decisions:", *map(str, meddler.decisions[-12:])]))
        raise


def while_the_game_is_on(match, decisions=DECISIONS):
    return (number for number in range(decisions) if not match.state.outcome)


def in_other_case(value):
    """With every key and every one-word value in the other case. Prose stays as it is."""
    if isinstance(value, dict):
        return {
            key.swapcase(): inner if key in PROSE_FIELDS else in_other_case(inner)
            for key, inner in value.items()
        }
    if isinstance(value, list | tuple):
        return [in_other_case(item) for item in value]
    return value.swapcase() if isinstance(value, str) and " " not in value else value


def test_every_game_is_shipped_and_every_mission_is_listed():
    assert installed_games() == list(GAMES)
    assert unreadable_missions() == []
    assert [entry.id for entry in list_missions()] == MISSIONS


@every_mission
def test_nothing_is_created_or_lost_and_play_can_always_go_on(mission_id):
    with meddling(mission_id, seed=0) as meddler:
        match = meddler.match
        for _ in while_the_game_is_on(match):
            assert match.question.options if match.question else match.legal_actions()
            meddler.decide()
            assert discrepancies(match.view) == []


@every_mission
def test_undo_then_redo_changes_nothing_and_a_repeated_decision_ends_alike(mission_id):
    with meddling(mission_id, seed=1) as meddler:
        match = meddler.match
        for _ in while_the_game_is_on(match, DECISIONS // 2):
            before, cursor = packed(match), match.store.cursor
            repeat = meddler.decide()
            after = packed(match)
            if match.store.cursor == cursor:
                continue  # Passing time is not a step to undo.
            match.undo()
            assert packed(match) == before
            match.redo()
            assert packed(match) == after
            match.undo()
            repeat(match)
            assert packed(match) == after


@every_mission
def test_save_then_load_changes_nothing_even_mid_question(mission_id, tmp_path):
    with meddling(mission_id, seed=2) as meddler:
        match, tried = meddler.match, set()
        for number in while_the_game_is_on(match):
            moment = (number >= DECISIONS // 2, match.question is None)
            if moment in tried:
                meddler.decide()
                continue
            tried.add(moment)
            save_match_as(match, tmp_path / "save")
            loaded = copy_of_saved_match(tmp_path / "save")
            assert (packed(loaded), loaded.setup) == (packed(match), match.setup)
            meddler.decide()(loaded)
            assert packed(loaded) == packed(match)


@every_mission
def test_what_is_listed_is_allowed_and_what_is_refused_changes_nothing(mission_id):
    with meddling(mission_id, seed=3) as meddler:
        match, once_legal = meddler.match, {}
        for _ in while_the_game_is_on(match, DECISIONS // 3):
            before, legal = packed(match), match.legal_actions()
            assert {repr(action): reason for action in legal if (reason := match.refusal(action))} == {}
            once_legal |= {type(action): action for action in legal[::-1] if type(action) not in once_legal}
            for action in filter(match.refusal, [*once_legal.values(), *meddler.changes()]):
                with pytest.raises(Refusal):
                    match.act(action)
            assert packed(match) == before
            meddler.decide()


@every_game
def test_the_autopilot_takes_over_a_table_that_has_been_meddled_with(game_id):
    with meddling(list_missions(game_id)[-1].id, seed=4) as meddler:
        match = meddler.match
        for _ in while_the_game_is_on(match, DECISIONS // 2):
            meddler.decide()
        autopilot = match.setup.game.autopilot()
        for _ in while_the_game_is_on(match, DECISIONS // 2):
            decide(match, autopilot)
            assert discrepancies(match.view) == []


@every_mission
def test_a_mission_that_is_written_out_reads_back_equal(mission_id):
    mission = load_mission(mission_id)
    assert mission_in(Document.parse(to_toml(mission), mission_id)) == mission


@every_mission
def test_a_mission_typed_in_another_letter_case_is_the_same(mission_id):
    mission = load_mission(mission_id)
    typed = in_other_case(msgspec.to_builtins(mission, str_keys=True))
    assert mission_in(Document.parse(to_toml(typed), mission_id)) == mission


@every_game
def test_a_box_that_is_written_out_reads_back_equal(game_id):
    box = shipped_box(game_id)
    assert Document.parse(to_toml(box), game_id).as_a(type(box)) == box


@every_game
def test_every_picture_that_a_box_names_exists(game_id):
    box = shipped_box(game_id)
    named = {
        component.art or component_id
        for name, section in box.sections()
        for component_id, component in section.items()
        if name != "dice" and (component.art or isinstance(component, PieceKind))
    }
    for die_id, die in box.dice.items():
        named |= {f"die-{die.art or die_id}-{face.replace('!', 'alert')}" for face in die.faces}
    drawn = {path.stem for folder in (game_id, "icons") for path in (ASSETS / folder).glob("*.svg")}
    assert sorted(named - drawn) == []


@every_game
def test_a_game_has_a_guided_mission_and_a_rules_reference(game_id):
    assert load_mission(f"{game_id}/first-mission").lessons
    assert "\n## " in f"\n{reference_text(game_id)}"
