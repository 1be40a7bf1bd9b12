"""The cave's palette."""

from collections.abc import Iterator

from flareboard.board.hexes import fits, read_shape
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import DeepRockBox, Shape
from flareboard.games.deep_rock.editor import items as roles
from flareboard.games.deep_rock.editor.items import ExitDetails, PieceDetails, SegmentDetails
from flareboard.table.editing import FIGURES, GROUND, SURFACE, Item, Stamp, piece_stamp

_FIXTURES = "Fixtures"
_PLACED_AS_FIXTURES = (terms.EXIT, terms.DROP_POD)
_FACE_DOWN_NAMES = {terms.CAVES: "Hidden", terms.CRESCENTS: "Face-down"}


def cave_stamps(box: DeepRockBox) -> Iterator[Stamp]:
    for terrain_id in (terms.FLOOR, terms.ROCK, terms.PIT, terms.STALAGMITE):
        terrain = box.terrains[terrain_id]
        yield Stamp(
            Item(terrain_id), terrain.name, "Brushes", "", terrain.text, SURFACE, brush=True, counted=False
        )
    yield from _fixtures(box)
    for role in roles.TILES:
        yield from (_tile(box, role, shape_id, shape) for shape_id, shape in box.shapes.items())
    yield from (_piece(box, kind, "Creatures") for kind in box.creatures)
    tokens = [kind for kind in box.tokens if kind not in (*_PLACED_AS_FIXTURES, terms.UNKNOWN_DEPOSIT)]
    yield from (_piece(box, kind, "Minerals and tokens") for kind in tokens if kind not in box.marks)
    yield from (_piece(box, kind, "Marks") for kind in box.marks)
    for class_id in box.classes:
        dwarf = box.dwarves[class_id]
        hint = "Where this Dwarf starts, in a mission that does not start in the drop pod."
        item, art = Item(roles.START, class_id), dwarf.art or class_id
        yield Stamp(item, f"{dwarf.name}'s start", "Team", art, hint, FIGURES, "hero", single=True)
    yield from (_piece(box, kind, "Team") for kind in box.gear)
    yield from (_piece(box, kind, "") for kind in box.dwarves)  # Only positions place them so.


def _fixtures(box: DeepRockBox) -> Iterator[Stamp]:
    pod, exit_ = box.tokens[terms.DROP_POD], box.tokens[terms.EXIT]
    yield Stamp(Item(roles.POD), pod.name, _FIXTURES, terms.DROP_POD, pod.text, single=True, turns=True)
    hint = f"{exit_.text} Exits are numbered as you place them."
    yield Stamp(Item(roles.EXIT, details=ExitDetails()), exit_.name, _FIXTURES, terms.EXIT, hint)
    hint = "A wall that gets a mineral at random, from the mission's pool."
    yield Stamp(Item(roles.DEPOSIT), "Deposit", _FIXTURES, "deposit", hint, brush=True)
    hint = "Gets a face-down pickup. Segments bring their own."
    yield Stamp(Item(roles.FLARE), "Flare symbol", _FIXTURES, terms.FLARE, hint, counted=False)


def _tile(box: DeepRockBox, role: str, shape_id: str, shape: Shape) -> Stamp:
    item = Item(role, shape_id, details=SegmentDetails())
    stamp = Stamp(item, shape.name, "", "", shape.text, GROUND, source=shape.source, turns=True, drawn=True)
    if role == roles.SEGMENT:
        return stamp._replace(group="Segments", single=True)
    outline = read_shape(shape.drawing)
    has_a_face = any(fits(read_shape(face.drawing), outline) for face in box.faces(role).values())
    return stamp._replace(
        name=f"{_FACE_DOWN_NAMES[role]} {shape.name.lower()}",
        group="Hidden segments" if has_a_face else "",
        hint="Lies face down. What is in it is dealt when it is turned up.",
    )


def _piece(box: DeepRockBox, kind_id: str, group: str) -> Stamp:
    kind, item = box.miniatures[kind_id], Item(roles.PIECE, kind_id, details=PieceDetails())
    return piece_stamp(item, kind, group, is_figure=kind.stands)._replace(turns=box.has_facing(kind_id))
