"""The index of pieces must agree with a plain scan, however the table is written to."""

import pickle
from copy import copy, deepcopy
from random import Random

import msgspec
import pytest

from flareboard.table.state import Piece, State

KINDS = ("wolf", "sheep", "dog")
WRITES = (
    lambda state, new, old: state.pieces.__setitem__(new.id, new),
    lambda state, new, old: state.pieces.__setitem__(old.id, msgspec.structs.replace(new, id=old.id)),
    lambda state, new, old: state.add_piece(new),
    lambda state, new, old: state.add_piece(msgspec.structs.replace(new, id=old.id)),
    lambda state, new, old: state.pieces.__delitem__(old.id),
    lambda state, new, old: state.pieces.__ior__({new.id: new}),
    lambda state, new, old: state.pieces.update({new.id: new}),
    lambda state, new, old: state.pieces.setdefault(new.id, new),
    lambda state, new, old: state.pieces.pop(old.id),
    lambda state, new, old: state.pieces.popitem(),
    lambda state, new, old: state.pieces.clear(),
    lambda state, new, old: setattr(state, "pieces", {**state.pieces, new.id: new}),
    lambda state, new, old: setattr(old, "kind", new.kind),
    lambda state, new, old: setattr(old, "at", new.at),
)
COPIES = (
    copy,
    deepcopy,
    msgspec.structs.replace,
    lambda state: pickle.loads(pickle.dumps(state)),
    lambda state: msgspec.json.decode(msgspec.json.encode(state), type=State),
)


@pytest.mark.parametrize("seed", range(3))
def test_the_index_is_never_stale(seed):
    random, states = Random(seed), [State()]
    for number in range(400):
        state = random.choice(states)
        old = random.choice([*state.pieces.values()] or [None])
        write = random.choice(WRITES) if len(state.pieces) > 2 else WRITES[0]
        write(state, Piece(str(number), random.choice(KINDS), random.choice("ABC")), old)
        if random.random() < 0.2:
            states = [*states[-2:], random.choice(COPIES)(state)]
        for each in states:
            for kinds in (KINDS[:1], KINDS[1:]):
                scanned = [id(piece) for piece in each.pieces.values() if piece.kind in kinds]
                assert [id(piece) for piece in each.pieces_of(*kinds)] == scanned


def test_a_table_read_from_a_save_is_indexed_once():
    state = COPIES[-1](State(pieces={"a": Piece("a", "wolf")}))
    assert state.index("key", object) is state.index("key", object)
