"""The cave that a picture and a few examples suggest."""

from collections.abc import Collection, Mapping
from statistics import fmean

from msgspec.structs import replace

from flareboard.board.hexes import Hex, hex_of, laid_shape, name_of, read_shape, reading_order
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.editor import items as roles
from flareboard.games.deep_rock.editor.kit import CaveKit
from flareboard.games.deep_rock.mission import DeepRockMission
from flareboard.games.deep_rock.setup import FLARE_MARK
from flareboard.table.editing import Item
from flareboard.table.state import Space
from flareboard.tools.tracing.fitting import Fit, fit_shapes
from flareboard.tools.tracing.looks import Looks
from flareboard.tools.tracing.matching import match

_TERRAIN_ROLES = (*roles.TILES, *roles.PAINTED)


class TracedCave:
    """Where a segment fits, it overrules the spaces that looked like something else, and they are flagged."""

    def __init__(self, kit: CaveKit, looks: Mapping[Space, Looks], examples: Mapping[Space, str]) -> None:
        self._kit, self._looks, self._examples = kit, looks, examples
        self.kinds, self.unsure = match(looks, examples)
        self.segments: list[Item] = []
        self._fit_hidden_segments()
        self._fit_open_segments()

    def laid_in(self, mission: DeepRockMission) -> DeepRockMission:
        """In place of the mission's terrain. Its pieces and rules stay."""
        kit = self._kit
        kept = [item for item in kit.items(mission) if item.role not in _TERRAIN_ROLES]
        spaces = sorted(self.kinds, key=reading_order)
        paint = [Item(self.kinds[s], at=hex_of(s)) for s in spaces if self.kinds[s] in roles.PAINTED]
        return replace(
            kit.with_items(mission, kit.put(kept, [*self.segments, *paint])), layout_source="yours"
        )

    def _fit_hidden_segments(self) -> None:
        decks = {kind: role for role in roles.FACE_DOWN for kind in self._offered(role)}
        hidden, free = self._cells(terms.HIDDEN), self._looks.keys() - self._examples.keys()
        for fit in fit_shapes(self._drawings(decks), hidden, set(map(hex_of, free))):
            self._lay(decks[fit.shape], fit, fit.cells - hidden, terms.HIDDEN)
            hidden -= fit.cells
        # A space is hidden only as part of a segment, so the rest get their next best match.
        others = {space: kind for space, kind in self._examples.items() if kind != terms.HIDDEN}
        strays = {name_of(cell) for cell in hidden}
        next_best = match(self._looks, others).kinds if strays else {}
        for space in strays - self._examples.keys():
            self.kinds[space] = next_best.get(space, terms.ROCK)
        self.unsure |= strays

    def _fit_open_segments(self) -> None:
        """Pits lie on other segments."""
        drawings = self._drawings(self._offered(roles.SEGMENT))
        pits = {
            kind: drawing for kind, drawing in drawings.items() if set(read_shape(drawing).values()) == {"o"}
        }
        # A dark side has the outline of its bright one, flipped, so fitting it would find nothing new.
        dark = {kind for kind, shape in self._kit.box.shapes.items() if shape.back_of}
        caves = {kind: drawing for kind, drawing in drawings.items() if kind not in {*pits, *dark}}
        dug = self._cells(terms.FLOOR) | self._cells(terms.PIT)
        doubtful = {hex_of(space) for space in self.unsure if self.kinds[space] == terms.ROCK}
        for fit in fit_shapes(caves, dug, doubtful, self._glow):
            self._lay(roles.SEGMENT, fit, fit.cells - dug, terms.FLOOR)
        for fit in fit_shapes(pits, self._cells(terms.PIT)):
            self._lay(roles.SEGMENT, fit, (), terms.PIT)

    def _lay(self, role: str, fit: Fit, overruled: Collection[Hex], kind: str) -> None:
        item = self._kit.stamps[role, fit.shape].item
        self.segments.append(item._replace(at=fit.anchor, turn=fit.turn, flipped=fit.flipped))
        for space in map(name_of, overruled):
            self.kinds[space] = kind
            self.unsure.add(space)

    def _glow(self, fit: Fit) -> float:
        """How bright the picture is where this pose would have its flares."""
        marks = laid_shape(self._kit.box.shapes[fit.shape].drawing, fit.anchor, fit.turn, fit.flipped)
        flares = [self._looks[name_of(cell)] for cell, mark in marks.items() if mark == FLARE_MARK]
        return fmean(looks.shadow for looks in flares) if flares else 0

    def _offered(self, role: str) -> list[str]:
        return [
            kind for (its_role, kind), stamp in self._kit.stamps.items() if its_role == role and stamp.group
        ]

    def _drawings(self, shapes: Collection[str]) -> dict[str, str]:
        return {shape: self._kit.box.shapes[shape].drawing for shape in shapes}

    def _cells(self, kind: str) -> set[Hex]:
        return {hex_of(space) for space, its_kind in self.kinds.items() if its_kind == kind}
