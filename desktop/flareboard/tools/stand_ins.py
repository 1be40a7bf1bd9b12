"""Which components a mission and its team put on the table, and which of those are still stand-ins."""

from flareboard.files.names import components_named_in
from flareboard.table.components import Box, Card, Component, PieceKind, Record
from flareboard.table.engine import Engine
from flareboard.table.setup import Setup
from flareboard.tools.box_editing import Key, by_key


def components_in_use(setup: Setup) -> dict[Key, Component]:
    """The team and what it holds come first. Each is as printed, without the mission's changes."""
    engine = Engine(setup)
    play = engine.laid_out_view()
    box, pieces = play.box, play.state.pieces.values()
    picked = {pick for picks in setup.choices.values() for pick in picks}
    team = [
        *(play.kind_of(piece) for piece in pieces if play.kind_of(piece).side in ("hero", "ally")),
        *(box.card(held.deck, held.card) for piece in pieces for held in piece.cards),
    ]
    found = [
        *team,
        *(play.kind_of(piece) for piece in pieces),
        *(each for _, section in box.sections() for key, each in section.items() if key in picked),
        *(box.tracks[track] for track in play.state.tracks if track in box.tracks),
        *setup.game.components_in_play(play),
    ]
    used = {id(each) for each in found}
    waiting: list[Record] = [setup.mission, *found]
    while waiting:
        for named in components_named_in(waiting.pop(), box):
            if id(named) not in used and not _is_only_on_offer(named):
                used.add(id(named))
                waiting.append(named)
    first = {id(each) for each in team}
    kept = {key: each for key, each in by_key(box).items() if id(each) in used}
    keys = sorted(kept, key=lambda key: (id(kept[key]) not in first, key.section in Box.__struct_fields__))
    return {key: printed for key in keys if (printed := key.within(setup.box))}


def _is_only_on_offer(named: Component) -> bool:
    """A hero or a card that is merely named, such as the weapon that was not picked, stays in the box."""
    return isinstance(named, Card) or (isinstance(named, PieceKind) and named.side == "hero")
