import msgspec
import pytest

from flareboard.table import free_hand as free
from flareboard.table.census import discrepancies
from flareboard.table.components import Amendment
from flareboard.table.steps import Refusal
from tests.support import packed, start_mission


def correct(match, section, component_id, /, **changes):
    fields = msgspec.to_builtins(getattr(match.view.box, section).get(component_id, {}))
    match.act(free.CorrectComponent(Amendment(section, component_id, fields | changes)))


@pytest.mark.parametrize(("wounded_to", "corrected_to", "left"), [(1, 5, 4), (2, 5, 5), (1, 1, 1)])
def test_a_piece_keeps_its_wounds_and_is_not_felled(chase, wounded_to, corrected_to, left):
    (wolf,) = chase.state.pieces_of("wolf")
    chase.act(free.SetHealth(wolf.id, wounded_to))
    correct(chase, "figures", "wolf", health=corrected_to)
    assert chase.state.pieces[wolf.id].health == left


def test_copies_join_and_leave_the_deck_but_not_a_hand(chase):
    correct(chase, "finds", "coin", count=5)
    correct(chase, "finds", "pear", name="Pear", count=2)
    assert [chase.state.decks["finds"].pool.count(card) for card in ("coin", "pear")] == [5, 2]
    chase.act(free.MoveCard("finds", "coin", to_holder="runner"))
    chase.act(free.MoveCard("finds", "coin", target="discard"))
    correct(chase, "finds", "coin", count=0)
    assert (chase.state.decks["finds"].manifest["coin"], discrepancies(chase.view)) == (1, [])


def test_a_marker_stays_on_a_shortened_track_and_a_new_track_is_laid(chase):
    chase.act(free.SetTrack("gold", 5))
    correct(chase, "tracks", "gold", high=3)
    correct(chase, "tracks", "dread", name="Dread", low=2)
    assert (chase.state.tracks["gold"], chase.state.tracks["dread"]) == (3, 2)


@pytest.mark.parametrize(
    ("section", "component_id", "changes", "reason"),
    [
        ("figures", "wolf", {"count": 0}, "is using 1 of Wolf"),
        ("figures", "wolf", {"side": "hero"}, "cannot change sides"),
        ("figures", "wolf", {"health": None}, "lose all its health"),
        ("finds", "coin", {"deck": "other"}, "another deck"),
        ("decks", "finds", {"section": "figures"}, "cannot be added or replaced"),
        ("dice", "fang", {"faces": ["blank"]}, "The fang die needs a bite"),
    ],
)
def test_what_would_break_the_game_is_refused(chase, section, component_id, changes, reason):
    before = packed(chase)
    with pytest.raises(Refusal, match=reason):
        correct(chase, section, component_id, **changes)
    assert packed(chase) == before


def test_a_tile_on_the_table_may_be_renamed_but_not_redrawn():
    match = start_mission("deep-rock/rival-02")
    shape = match.setup.mission.segments[0].shape
    correct(match, "shapes", shape, name="Mine")
    with pytest.raises(Refusal, match="wait for the next game"):
        correct(match, "shapes", shape, drawing=match.view.box.shapes[shape].drawing.replace(".", "o", 1))
