"""The known segments that fit a cave as it was read."""

from collections.abc import Collection, Mapping

from flareboard.board.hexes import Hex, Space, hex_of, laid_shape, read_shape
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.editor import items as roles
from flareboard.games.deep_rock.editor.items import SegmentDetails
from flareboard.games.deep_rock.editor.kit import CaveKit
from flareboard.games.deep_rock.editor.sides import other_side
from flareboard.games.deep_rock.setup import FLARE_MARK
from flareboard.table.editing import Item
from flareboard.tools.tracing.fitting import Fit, fit_shapes


def hidden_segments(kit: CaveKit, hidden: Collection[Hex], may_cover: Collection[Hex]) -> list[Item]:
    decks = {shape: role for role in roles.FACE_DOWN for shape in _drawings(kit, role)}
    drawings = {shape: kit.box.shapes[shape].drawing for shape in decks}
    return [_item(kit, decks[fit.shape], fit) for fit in fit_shapes(drawings, hidden, may_cover)]


def open_segments(kit: CaveKit, grounds: Mapping[Space, str], flares: Collection[Hex]) -> list[Item]:
    """Each lies on the side whose pits and flare symbols agree best with the page. Pit tiles lie on top.

    A segment's own flare symbols count only if the page shows them all.
    """
    drawings = _drawings(kit, roles.SEGMENT)
    pit_tiles = {shape: each for shape, each in drawings.items() if set(read_shape(each).values()) == {"o"}}
    caves = {shape: each for shape, each in drawings.items() if shape not in pit_tiles}
    two_sided = {shape for shape in caves if other_side(kit.box, shape)}
    pits = {hex_of(space) for space, ground in grounds.items() if ground == terms.PIT}
    dug = pits | {hex_of(space) for space, ground in grounds.items() if ground == terms.FLOOR}

    def marked(fit: Fit, mark: str) -> set[Hex]:
        marks = laid_shape(drawings[fit.shape], fit.anchor, fit.turn, fit.flipped)
        return {cell for cell in marks if marks[cell] == mark}

    def agreement(fit: Fit) -> int:
        seen = [cell in flares for cell in marked(fit, FLARE_MARK)]
        seen += [cell in pits for cell in marked(fit, "o")]
        return seen.count(True) - seen.count(False)

    fits = fit_shapes(caves, dug, prefer=agreement, never_flipped=two_sided)
    fits += fit_shapes(pit_tiles, pits.difference(*(marked(fit, "o") for fit in fits)))
    return [
        _item(kit, roles.SEGMENT, fit)._replace(
            details=SegmentDetails(marked(fit, FLARE_MARK).issubset(flares))
        )
        for fit in fits
    ]


def _item(kit: CaveKit, role: str, fit: Fit) -> Item:
    return kit.stamps[role, fit.shape].item._replace(at=fit.anchor, turn=fit.turn, flipped=fit.flipped)


def _drawings(kit: CaveKit, role: str) -> dict[str, str]:
    offered = (shape for (its_role, shape), stamp in kit.stamps.items() if its_role == role and stamp.group)
    return {shape: kit.box.shapes[shape].drawing for shape in offered}
