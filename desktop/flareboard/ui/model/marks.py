"""Overlays on the board, as data."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from flareboard.table.checklist_lines import Line
from flareboard.table.odds import Odds
from flareboard.table.state import Space

AreaStyle = Literal["fill", "strong", "outline", "hatch", "stripes"]
Symbol = Literal["dot", "wings", "strikes", "ring"]
Tone = Literal["move", "attack", "enemy", "warning", "info", "choice"]


class Area(Struct, frozen=True):
    """Lit spaces under the pieces, with an outline round the lot."""

    spaces: Collection[Space]
    tone: Tone
    style: AreaStyle = "fill"
    legend: str = ""  # Names it in the legend under the map.
    weight: float = 1  # Deepens or lightens its colour.


class Route(Struct, frozen=True):
    """A line through the centres of spaces, over the pieces."""

    spaces: Sequence[Space]
    tone: Tone
    arrow: bool = True
    dashed: bool = False
    faint: bool = False
    label: str = ""  # A figure at its start, such as how many go this way.
    legend: str = ""
    to_rim: bool = False  # It ends at the edge of the figure on its last space, and spares its face.
    from_rim: bool = False
    is_trail: bool = False  # It is only footprints, under the pieces.


class Tag(Struct, frozen=True):
    """A few words or a figure pinned to a space."""

    space: Space
    text: str
    tone: Tone = "info"
    raised: bool = True  # Above whatever stands there. Otherwise it lies on the very point, at any zoom.


class Cross(Struct, frozen=True):
    """Marks what blocks the way or the line of sight."""

    space: Space


class Symbols(Struct, frozen=True):
    """An opaque sign on each space. Unlike a second lit area, it cannot blend with the first."""

    spaces: Collection[Space]
    symbol: Symbol
    tone: Tone
    legend: str = ""
    count: int = 1  # Of strikes.


class Halo(Struct, frozen=True):
    """A ring round a selected figure that overhangs its spaces, open at the foot for its health."""

    spaces: Sequence[Space]
    across: float  # In the scene.


class Stop(Struct, frozen=True):
    """A numbered halt on a route."""

    space: Space
    number: int
    tone: Tone


class Callout(Struct, frozen=True):
    """A headline that points at a space from above or below, where it hides the fewest of `clear_of`."""

    space: Space
    text: str
    tone: Tone
    clear_of: Collection[Space] = ()


class Arrows(Struct, frozen=True):
    """Moves and attacks that have yet to happen, numbered in order and drawn as the Checklist's are."""

    lines: Sequence[Line]


Mark = Area | Route | Tag | Cross | Symbols | Halo | Stop | Callout | Arrows


class Note(NamedTuple):
    """A further line of a caption, in the tone of the marks that it explains."""

    text: str
    tone: Tone


class Preview(Struct, frozen=True):
    """What pointing at something shows: overlays, and a line in the caption over the board."""

    marks: Sequence[Mark] = ()
    caption: str = ""
    warning: str = ""
    pictures: Sequence[str] = ()  # Shown in the caption, such as the dice that would be rolled.
    notes: Sequence[Note] = ()
    odds: Odds | None = None

    def joined(self, more: "Preview") -> Self:
        """With another's marks, warning and notes as well."""
        marks, notes = [*self.marks, *more.marks], [*self.notes, *more.notes]
        return replace(self, marks=marks, warning=f"{self.warning} {more.warning}".strip(), notes=notes)
