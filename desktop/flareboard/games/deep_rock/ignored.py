"""What a mission's file says that has no effect."""

from collections.abc import Iterator
from itertools import combinations

from flareboard.board.hex_grid import rectangle
from flareboard.games.deep_rock.mission import Board, DeepRockMission


def ignored_values(mission: DeepRockMission) -> Iterator[str]:
    board = mission.board
    whole = rectangle(board.rows, board.columns)
    for space in board.without:
        if space not in whole and space not in Board().without:
            yield f'The board is without "{space}", but has no such space to leave out.'
    grounds = {name: getattr(mission, name) for name in ("rock", "floor", "pits", "stalagmites")}
    for under, over in combinations(grounds, 2):  # In the order in which they are laid.
        for space in sorted(set(grounds[under]) & set(grounds[over])):
            yield f'"{space}" is in both {under} and {over}, so it is left out of {under}.'
