"""The tile board's palette."""

from collections.abc import Iterator

from flareboard.games.zombicide.components import EXIT, ZombicideBox
from flareboard.games.zombicide.editor import items as roles
from flareboard.games.zombicide.editor.items import DoorDetails, PieceDetails
from flareboard.games.zombicide.editor.points import point_of_tile
from flareboard.table.editing import FIGURES, GROUND, SURFACE, Item, Stamp, piece_stamp

_ENDS = "Start, Exit and Spawn Zones"
_GROUPS = {"spawn": _ENDS, "objective": "Objectives", "prototype": "Objectives"}
_FIRST_CELL, _FIRST_BORDER = (1, 1), (1, 2)


def board_stamps(box: ZombicideBox) -> Iterator[Stamp]:
    hint = "The Zone where the Survivors start."
    yield Stamp(
        Item(roles.START, "", _FIRST_CELL), "Start", _ENDS, "soldier", hint, FIGURES, "hero", single=True
    )
    for kind_id, token in box.tokens.items():
        group = "Marks" if kind_id in box.marks else _GROUPS.get(token.role, "Tokens")
        yield _piece(box, kind_id, _ENDS if kind_id == EXIT else group)
    for colour in ("", *roles.COLOURS):
        name = f"{colour.title()} door" if colour else "Door"
        hint = f"Locked until the {colour.title()} Objective is taken." if colour else "Closes a doorway."
        door = Item(roles.DOOR, colour, _FIRST_BORDER, details=DoorDetails())
        yield Stamp(door, name, "Doors", hint=hint, layer=SURFACE)
    scientist_id, scientist = next(iter(box.scientists.items()))
    hint = "Stands alone until a Survivor rallies them."
    art = scientist.art or scientist_id
    yield Stamp(Item(roles.SCIENTIST, "", _FIRST_CELL), "Scientist", "Figures", art, hint, FIGURES, "ally")
    yield from (_piece(box, kind_id, "Figures") for kind_id in (*box.machines, *box.xenos))
    yield from (_piece(box, kind_id, "") for kind_id in (*box.survivors, *box.scientists))


def tile_stamps(box: ZombicideBox) -> Iterator[Stamp]:
    """A face that the player has redrawn stands beside ours."""
    for face_id, face in sorted(box.faces.items()):
        tile = Item(roles.TILE, face_id, point_of_tile(0, 0))
        yield Stamp(
            tile,
            box.face_label(face_id),
            "Tiles",
            "",
            face.name,
            GROUND,
            source=face.source,
            single=True,
            turns=True,
            drawn=True,
        )


def _piece(box: ZombicideBox, kind_id: str, group: str) -> Stamp:
    kind = box.piece_kinds[kind_id]
    item = Item(roles.PIECE, kind_id, _FIRST_CELL, details=PieceDetails())
    return piece_stamp(item, kind, group, is_figure=kind.side != "token")
