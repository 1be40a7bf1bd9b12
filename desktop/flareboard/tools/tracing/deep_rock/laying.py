"""Putting a cave that was read into a mission."""

from collections.abc import Sequence

from msgspec.structs import replace

from flareboard.board.hexes import hex_of, reading_order
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.editor import items as roles
from flareboard.games.deep_rock.editor.items import SegmentDetails
from flareboard.games.deep_rock.editor.kit import CaveKit
from flareboard.games.deep_rock.mission import DeepRockMission
from flareboard.games.deep_rock.setup import FLARE_MARK
from flareboard.table.editing import Item
from flareboard.tools.tracing.deep_rock.legend import EXITS
from flareboard.tools.tracing.deep_rock.reader import Reading
from flareboard.tools.tracing.deep_rock.segments import open_segments
from flareboard.tools.tracing.deep_rock.spotting import pod_sites


def laid_in(kit: CaveKit, mission: DeepRockMission, reading: Reading) -> DeepRockMission:
    """The terrain is replaced, and so is each sort of thing that was read. The rest, and the rules, stay."""
    flares = {hex_of(space) for space, kind in reading.icons.items() if kind == roles.FLARE}
    segments = [*reading.hidden, *open_segments(kit, reading.grounds, flares)]
    stalagmites = {space: kind for space, kind in reading.icons.items() if kind == terms.STALAGMITE}
    terrain = sorted((reading.grounds | stalagmites).items(), key=lambda each: reading_order(each[0]))
    paint = [Item(kind, at=hex_of(space)) for space, kind in terrain if kind in roles.PAINTED]
    things = _things(kit, mission, reading, segments)
    replaced = {*roles.TILES, *roles.PAINTED, *(_sort_of(kit, item) for item in things)}
    replaced |= {roles.FLARE} if flares else set()
    kept = [item for item in kit.items(mission) if _sort_of(kit, item) not in replaced]
    laid = kit.with_items(mission, kit.put(kept, [*segments, *paint, *things]))
    return replace(laid, layout_source="yours")


def _things(kit: CaveKit, mission: DeepRockMission, reading: Reading, segments: Sequence[Item]) -> list[Item]:
    stocking = [each for each in segments if (each.role, each.details) == (roles.SEGMENT, SegmentDetails())]
    stocked = {cell for each in stocking for cell, mark in kit.marks(each).items() if mark == FLARE_MARK}
    things = [
        Item(roles.POD, "", hex_of(site[0]), turn)
        for site, turn in pod_sites(mission.board.grid).items()
        if all(reading.icons.get(space) == roles.POD for space in site)
    ]
    for space, kind in sorted(reading.icons.items(), key=lambda each: (each[1], reading_order(each[0]))):
        if kind in EXITS:
            things.append(kit.stamps[roles.EXIT, ""].item._replace(at=hex_of(space)))
        elif kind == roles.DEPOSIT or (kind == roles.FLARE and hex_of(space) not in stocked):
            things.append(Item(kind, at=hex_of(space)))
        elif kind in kit.box.creatures:
            things.append(kit.stamps[roles.PIECE, kind].item._replace(at=hex_of(space)))
    return things


def _sort_of(kit: CaveKit, item: Item) -> str:
    return "creature" if item.role == roles.PIECE and item.kind in kit.box.creatures else item.role
