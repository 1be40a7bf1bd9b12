"""How often tracing is right: python -m tests.tools.tracing.measure

The method was tuned on missions 1 to 6 with seeds below 1000. Keep these maps and seeds out of any tuning.
"""

from collections import Counter
from math import dist

from flareboard.tools.editing.kits import load_kit
from flareboard.tools.tracing.lattice import Lattice, centres_of
from flareboard.tools.tracing.looks import looks_of
from flareboard.tools.tracing.snapping import snap
from flareboard.ui.games.deep_rock.editor.traced_cave import TracedCave
from flareboard.ui.games.deep_rock.geometry import HEXES
from tests.tools.tracing import pages

MISSIONS = [f"deep-rock/rival-{number:02}" for number in range(7, 13)]
FIRST_SEED, PICTURES_OF_EACH = 1000, 5
CONDITIONS = {"Scan": pages.SCAN, "Photo": pages.PHOTO, "Poor photo": pages.POOR_PHOTO}
CLOSE_ENOUGH = 0.1  # Of a space, for a snapped handle.


def read(cave, photo):
    """The looks of its spaces, and how many spaces off the worst handle ended."""
    grid = cave.mission.board.grid
    lattice = Lattice.of_hexes(grid, HEXES)
    handles = snap(photo.image, lattice, photo.handles) or photo.handles
    error = max(map(dist, handles, photo.corners)) / lattice.pitch_between(photo.corners)
    return looks_of(photo.image, lattice, handles, centres_of(grid, HEXES)), error


def score(cave, looks, examples):
    """The examples themselves are not counted."""
    traced, tally = TracedCave(load_kit("deep-rock", ""), looks, examples), Counter()
    for space in cave.kinds.keys() - examples.keys():
        kind, is_right = cave.kinds[space], traced.kinds[space] == cave.kinds[space]
        tally.update([("all", is_right), (kind, is_right), ("flagged", space in traced.unsure)])
        tally["mistakes flagged", space in traced.unsure] += not is_right
    return tally


def share(tally, what):
    return tally[what, True] / (tally[what, True] + tally[what, False] or 1)


def main():
    columns = ["all", *pages.KINDS, "flagged", "mistakes flagged"]
    print("picture | examples", *columns, "worst picture", "pictures under 95%", "snapped", sep=" | ")
    for name, conditions in CONDITIONS.items():
        tallies, errors = {1: [], 2: []}, []
        for seed, mission_id in enumerate(MISSIONS * PICTURES_OF_EACH, FIRST_SEED):
            cave = pages.cave_of(mission_id)
            looks, error = read(cave, pages.photo_of(cave, seed, conditions))
            errors.append(error)
            for each, found in tallies.items():
                found.append(score(cave, looks, pages.examples_of(cave, seed, each)))
        snapped = f"{sum(error < CLOSE_ENOUGH for error in errors)} of {len(errors)}"
        for each, found in tallies.items():
            total, overall = sum(found, Counter()), [share(tally, "all") for tally in found]
            figures = [f"{figure:.1%}" for figure in (*(share(total, c) for c in columns), min(overall))]
            print(
                name, each, *figures, sum(right < 0.95 for right in overall), snapped, sep=" | ", flush=True
            )


if __name__ == "__main__":
    main()
