"""The work that a board of Zones takes grows no faster than its cells. Work is counted, and never timed."""

import cProfile
import pstats
from random import Random

from PySide6.QtGui import QImage, QPainter

from flareboard.benchmark.largest import zone_mission
from flareboard.board.zone_drawing import read_drawing
from flareboard.board.zone_sight import Sight
from flareboard.table.engine import Engine
from flareboard.tools.targets import resolve_target
from flareboard.ui.games.zombicide import decor
from flareboard.ui.games.zombicide.geometry import CELL
from flareboard.ui.model.views import load_view


def seeds_used(tmp_path, monkeypatch, side, cell_pixels):
    """Of the furniture, in painting the board's top left corner into a small picture."""
    path = tmp_path / f"{side}.toml"
    path.write_text(zone_mission(side), encoding="utf-8")
    engine, view, seeds = Engine(resolve_target(str(path)).setup), load_view("zombicide"), []
    play = engine.view(engine.laid_out())
    monkeypatch.setattr(decor, "Random", lambda seed: seeds.append(seed) or Random(seed))
    image = QImage(300, 300, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(cell_pixels / CELL, cell_pixels / CELL)
        view.paint_terrain(painter, play, view.layout(play))
    return seeds


def test_a_close_look_costs_the_same_on_a_larger_board(qapp, tmp_path, monkeypatch):
    small, large = ("".join(seeds_used(tmp_path, monkeypatch, side, 150)) for side in (16, 32))
    assert len(large) == len(small) > 0


def test_only_a_large_board_loses_its_furniture_from_afar(qapp, tmp_path, monkeypatch):
    assert seeds_used(tmp_path, monkeypatch, 9, 10)
    assert not seeds_used(tmp_path, monkeypatch, 30, 10)


def test_sight_from_one_huge_zone_grows_with_its_cells():
    def calls(side):
        plan = read_drawing("\n".join(["+ " * side, " a" * side] * side), {}, "corridor")
        with cProfile.Profile() as profile:
            Sight(plan, frozenset(), frozenset(), 1).seen_from("a")
        return pstats.Stats(profile).total_calls

    calls(1)  # Imports networkx.
    assert calls(24) < 5 * calls(12)
