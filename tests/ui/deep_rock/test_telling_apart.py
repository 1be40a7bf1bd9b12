"""Things on the board that must not be mistaken or missed."""

from flareboard.games.deep_rock import terms
from flareboard.ui.model.views import load_view
from tests.support import start_mission


def test_the_shield_has_an_area_and_loose_gold_is_smaller_than_a_vein(qapp):
    match, view = start_mission("deep-rock/rival-02"), load_view("deep-rock")
    play = match.view
    play.put(terms.SHIELD, "J6")
    [shield] = view.overlay(play, None)
    assert {"J5", "J6", "J7"} <= set(shield.spaces)
    loose = play.put(terms.GOLD, "J4")
    sizes = {sprite.id: sprite.size for sprite in view.sprites(play, view.layout(play))}
    assert sizes[loose.id] < min(sizes[vein.id] for vein in play.minerals() if vein is not loose)
