"""The two sides of a segment. The dark one has the bright one's outline, mirrored, and marks of its own."""

from flareboard.board.hexes import Hex, fits, read_shape
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.table.editing import OWN_ENDING, Item


def other_side(box: DeepRockBox, shape_id: str) -> str | None:
    """The player's own drawing of it is preferred."""
    if shape_id not in box.shapes:
        return None
    if bright := box.shapes[shape_id].back_of:
        sides = [key for key in (bright, bright + OWN_ENDING) if key in box.shapes]
    else:
        names = (shape_id, shape_id.removesuffix(OWN_ENDING))
        sides = [key for key, shape in box.shapes.items() if shape.back_of in names]
    return max(sides, key=lambda key: key.endswith(OWN_ENDING), default=None)


def turned_over(box: DeepRockBox, mirrored: Item) -> Item:
    """A segment that has just been mirrored, exchanged for its other side if that has the same outline."""
    if (side := other_side(box, mirrored.kind)) is None:
        return mirrored
    outline = [cell.mirrored() for cell in read_shape(box.shapes[mirrored.kind].drawing)]
    if not (placings := fits(read_shape(box.shapes[side].drawing), outline)):
        return mirrored
    anchor, turn = placings[0]
    if not mirrored.flipped:  # It lay mirrored before, and so will its other side.
        anchor, turn = anchor.mirrored(), -turn
    at = Hex(*mirrored.at).plus(anchor.turned(mirrored.turn))
    return mirrored._replace(kind=side, at=at, turn=(mirrored.turn + turn) % 6, flipped=not mirrored.flipped)
