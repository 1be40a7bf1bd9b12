"""Files of every released format must keep opening."""

from pathlib import Path

import pytest

from flareboard.files.catalogue import load_box
from flareboard.files.disk import read_text, write_text
from flareboard.files.my_box import my_box_file
from flareboard.files.saves import SUFFIX, copy_of_saved_match
from flareboard.games import GAMES
from flareboard.table.census import discrepancies
from flareboard.tools.positions import open_position
from flareboard.tools.simulate import RandomPlayer, play_out
from flareboard.tools.targets import resolve_target

SAMPLES = Path(__file__).parent
SAVES = sorted((SAMPLES / "saves").glob(f"*{SUFFIX}"))


def test_the_mission_is_laid_out():
    match = resolve_target(str(SAMPLES / "mission.toml")).start(seed=0)
    assert match.setup.mission.title == "Lost Mule"
    assert [piece.at for piece in match.state.pieces_of("patrol-bot")] == ["F9"]


def test_the_components_correct_the_box():
    write_text(my_box_file("deep-rock"), read_text(SAMPLES / "components.toml"))
    box = load_box("deep-rock")
    assert box.dice["pickaxe"].faces == ["blank", "1", "1", "1", "1", "2"]
    assert box.full_deck("events").count("cave-in") == 2


def test_the_position_plays_out():
    figures = open_position(SAMPLES / "position.toml").activate()["figures"]
    assert {"kind": "gunner", "at": [1, 1], "health": 3} in figures


def test_there_is_a_save_of_every_game():
    assert {resolve_target(str(path)).setup.game.id for path in SAVES} == set(GAMES)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_save_undoes_to_its_start_and_plays_on(path):
    match = copy_of_saved_match(path)
    saved_at = match.store.cursor
    while match.can_undo:
        match.undo()
    for _ in range(saved_at):
        match.redo()
    play_out(match, RandomPlayer(match.setup.game), most_decisions=30)
    assert match.state.outcome or match.store.cursor > saved_at
    assert discrepancies(match.view) == []
