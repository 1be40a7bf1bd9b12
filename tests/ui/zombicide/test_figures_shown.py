"""The costs and counts that the screen gives."""

from flareboard.games.zombicide.actions.moving import Move
from flareboard.games.zombicide.rules.upkeep import Settle
from flareboard.ui.games.zombicide.overlays import move_preview
from tests.games.zombicide.table import Table


def test_a_move_counts_the_xenos_of_every_zone_that_it_leaves():
    table = Table.of("soldier a, worker b")
    caption = move_preview(table.play, table.hero, Move("c")).caption
    assert caption == "Move to c: 3 Actions, 1 of them to leave the Xenos"


def test_a_defeat_still_counts_the_fallen_among_those_who_had_to_leave():
    table = Table.mission(1)
    before = table.match.setup.game.objectives(table.play)[-1]
    table.hero.health = 0
    table.match.run(Settle())
    assert not table.state.outcome.won
    assert table.match.setup.game.objectives(table.play)[-1] == before
