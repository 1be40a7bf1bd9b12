"""Importing the longest sheet that is allowed, as `flareboard box import` does."""

from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from flareboard.benchmark.timing import Figures, timed
from flareboard.files.boxes import shipped_box
from flareboard.files.sheets import Cell, write_sheet
from flareboard.limits import MOST_SHEET_ROWS
from flareboard.tools.deck_sheets import import_sheet, table_of_deck

_GAME, _DECK = "deep-rock", "events"


def measure_sheet() -> Figures:
    """No two of its cards do the same."""
    box, dice = shipped_box(_GAME), Random(0)
    creatures = [each.name for each in box.piece_kinds.values() if each.side == "enemy"]
    spawns = [f"{n} {kind} at exit {at}" for kind in creatures for n in range(1, 6) for at in (1, 2, 3)]
    others = [f"activate {kind}" for kind in creatures] + [f"swarm +{n}" for n in range(1, 6)]
    others += map(" ".join, product(("pay", "gain"), "123", ("gold", "nitra")))
    lines = dice.sample([f"{spawn}, {other}" for spawn in spawns for other in others], MOST_SHEET_ROWS)
    rows: list[list[Cell]] = [[f"Card {number}", 1, line] for number, line in enumerate(lines)]
    with TemporaryDirectory() as folder:
        write_sheet(path := Path(folder, "events.xlsx"), _DECK, [["name", "copies", "does"], *rows])
        taken = timed(lambda: import_sheet(_GAME, table_of_deck(box, _DECK), path, replaces=True))
    return {"sheet_s": taken / 1000}
