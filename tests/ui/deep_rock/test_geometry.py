from flareboard.games.deep_rock.mission import Board
from flareboard.ui.games.deep_rock.geometry import cave_layout
from flareboard.ui.model.layout import outline


def test_each_of_the_214_spaces_is_found_at_its_own_centre():
    layout = cave_layout(Board().grid)
    assert len(layout.centres) == 214
    assert all(layout.space_at(centre) == space for space, centre in layout.centres.items())


def test_a_hex_and_its_six_neighbours_have_eighteen_outer_edges_anywhere_on_the_board():
    grid = Board().grid
    layout = cave_layout(grid)
    flowers = [grid.within(space, 1) for space in grid.spaces if len(grid.neighbours[space]) == 6]
    assert {len(outline(layout.cells[space][0] for space in flower)) for flower in flowers} == {18}
