import msgspec

from flareboard.table.events import Event
from flareboard.table.retelling import retold
from flareboard.table.state import Piece, State

BEFORE = State(pieces={"hero": Piece("hero", "hero", "A1", 5), "rat": Piece("rat", "rat", "A2")})
AFTER = State(pieces={"hero": Piece("hero", "hero", "A1", 3), "wolf": Piece("wolf", "wolf", "B1")}, round=2)
EVENTS = [
    Event("remove", "", pieces=["rat"]),
    Event("card", ""),
    Event("spawn", "", pieces=["wolf"], spaces=["D1"]),
    Event("move", "", pieces=["wolf"], path=["D1", "C1", "B1"]),
    Event("damage", "", pieces=["hero"], amount=2),
    Event("turn", ""),
]


def tables(beats):
    return [msgspec.json.decode(beat.packed_state, type=State) for beat in beats]


def test_pieces_come_and_go_when_the_events_say():
    beats = retold(BEFORE, EVENTS, AFTER)
    assert [event for beat in beats for event in beat.events] == EVENTS
    assert [[(piece.at, piece.health) for piece in table.pieces.values()] for table in tables(beats)] == [
        [("A1", 5)],
        [("A1", 5), ("D1", None)],
        [("A1", 5), ("B1", None)],
        [("A1", 3), ("B1", None)],
        [("A1", 3), ("B1", None)],
    ]
    assert tables(beats)[-1] == AFTER
    assert BEFORE.pieces["hero"].health == 5


def test_nothing_is_laid_out_between_a_reveal_and_the_end():
    assert tables(retold(BEFORE, [Event("reveal", ""), *EVENTS], AFTER)) == [AFTER]
