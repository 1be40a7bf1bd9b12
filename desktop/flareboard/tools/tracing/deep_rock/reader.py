"""One page being read: the examples given on it, what earlier pages taught, and the cave that follows."""

from typing import NamedTuple
from zlib import crc32

from PIL import Image

from flareboard.board.hex_grid import HexGrid
from flareboard.board.hex_layout import HexLayout
from flareboard.board.hexes import Space, hex_of, name_of
from flareboard.files.progress import Progress, unwatched
from flareboard.files.tracing_examples import Example, read_taught, write_taught
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.editor import items as roles
from flareboard.games.deep_rock.editor.kit import CaveKit
from flareboard.table.editing import Item
from flareboard.tools.tracing.deep_rock.legend import EXITS, GROUNDS, USUAL_LOOKS, icons_of
from flareboard.tools.tracing.deep_rock.segments import hidden_segments
from flareboard.tools.tracing.deep_rock.spotting import Spotter
from flareboard.tools.tracing.icons import Icons
from flareboard.tools.tracing.lattice import Lattice, centres_of
from flareboard.tools.tracing.looks import Looks, looks_of
from flareboard.tools.tracing.matching import match
from flareboard.tools.tracing.perspective import Quad

GAME_ID = "deep-rock"
LAYOUT = HexLayout(side=56)

_MOST_GROUND_EXAMPLES, _MOST_ICON_EXAMPLES = 6, 3  # Of each kind. The newest stay.
_ICON_INK = 1.75
_PIT_INK, _PIT_GLINT = 2.2, 0.6  # A pit's ragged rim has ink of its own, but its middle is all dark.
_PALE_MIDDLE = 0.25  # Floor is no lighter in the middle than at the rim.


class Reading(NamedTuple):
    grounds: dict[Space, str]
    icons: dict[Space, str]
    unsure: set[Space]  # Of their ground.
    unknown: set[Space]  # They seem to hold an icon that was never taught.
    hidden: list[Item]  # The face-down segments that fit.


class CaveReader:
    def __init__(
        self, kit: CaveKit, grid: HexGrid, picture: Image.Image, handles: Quad, progress: Progress = unwatched
    ) -> None:
        lattice, centres = Lattice.of_hexes(grid, LAYOUT), centres_of(grid, LAYOUT)
        self.looks = looks_of(picture, lattice, handles, centres, progress)
        self.taught = read_taught(GAME_ID)
        self._kit, self._page = kit, crc32(picture.reduce(4).tobytes())
        self._legend, self._icons = icons_of(kit.box), Icons(picture, lattice, handles, centres)
        self._spotter = Spotter(self._icons, self.looks, self._legend, grid)
        self._ground_examples: dict[Space, str] = {}
        self._icon_examples: dict[Space, str] = {}

    def teach(self, space: Space, kind: str) -> None:
        """A space may be an example of one ground and of one icon."""
        is_ground = kind in GROUNDS
        if kind in (roles.POD, *EXITS):
            for other in [other for other, its in self._icon_examples.items() if its == kind]:
                self.take_back(other)
        (self._ground_examples if is_ground else self._icon_examples)[space] = kind
        self.taught = [
            each
            for each in self.taught
            if (each.page, each.space, each.kind in GROUNDS) != (self._page, space, is_ground)
        ]
        if example := self._example(space, kind):
            alike = [each for each in self.taught if each.kind == kind]
            dropped = alike[: 1 - (_MOST_GROUND_EXAMPLES if is_ground else _MOST_ICON_EXAMPLES)]
            self.taught = [*(each for each in self.taught if each not in dropped), example]

    def take_back(self, space: Space) -> None:
        self._ground_examples.pop(space, None)
        self._icon_examples.pop(space, None)
        self.taught = [each for each in self.taught if (each.page, each.space) != (self._page, space)]

    @property
    def examples(self) -> dict[Space, str]:
        return self._ground_examples | self._icon_examples

    @property
    def knows_other_pages(self) -> bool:
        return any(each.page != self._page for each in self.taught)

    def forget_other_pages(self) -> None:
        self.taught = [
            each for each in self.taught if each.page == self._page and each.space in self.examples
        ]

    def remember(self) -> None:
        write_taught(GAME_ID, self.taught)

    def read(self) -> Reading:
        grounds, unsure = self._grounds()
        icons = self._spotter.spot(self.taught, self._icon_examples, grounds)
        for space in icons.keys() & self._ground_examples.keys() - self._icon_examples.keys():
            if self._legend[icons[space]].ground != self._ground_examples[space]:
                del icons[space]
        unexplained = grounds.keys() - icons.keys() - self.examples.keys()
        unknown = {space for space in unexplained if self._seems_an_icon(space, grounds[space])}
        grounds |= {space: terms.FLOOR for space in unknown if grounds[space] == terms.PIT}
        grounds |= {space: self._legend[kind].ground for space, kind in icons.items()}
        unsure -= icons.keys() | unknown
        hidden = self._fit_hidden(grounds, unsure)
        return Reading(grounds, icons, unsure, unknown, hidden)

    def _grounds(self) -> tuple[dict[Space, str], set[Space]]:
        known = [
            (each.kind, Looks(*each.looks)) for each in self.taught if each.looks and each.kind in GROUNDS
        ]
        grounds, unsure = match(self.looks, {}, [*known, *USUAL_LOOKS])
        return grounds | self._ground_examples, unsure - self._ground_examples.keys()

    def _fit_hidden(self, grounds: dict[Space, str], unsure: set[Space]) -> list[Item]:
        """A known outline may claim spaces that are unsure. Hidden spaces outside any outline are unsure."""
        hidden = {hex_of(space) for space, kind in grounds.items() if kind == terms.HIDDEN}
        segments = hidden_segments(self._kit, hidden, set(map(hex_of, unsure)))
        covered = {name_of(cell) for segment in segments for cell in self._kit.marks(segment)}
        unsure -= {space for space in covered if grounds[space] == terms.HIDDEN}
        unsure |= set(map(name_of, hidden)) - covered
        grounds |= dict.fromkeys(covered, terms.HIDDEN)
        return segments

    def _example(self, space: Space, kind: str) -> Example | None:
        """Ground that lies under an icon is no guide to other spaces."""
        if kind in GROUNDS:
            is_plain = not self._seems_an_icon(space, kind)
            return Example(kind, self._page, space, looks=self.looks[space][:5]) if is_plain else None
        if kind not in self._legend:
            return None
        spaces = self._spotter.pod_around(space) if kind == roles.POD else (space,)
        return Example(kind, self._page, space, cuttings=tuple(map(self._icons.cutting, spaces)))

    def _seems_an_icon(self, space: Space, ground: str) -> bool:
        looks = self.looks[space]
        if ground == terms.PIT:
            return looks.ink > _PIT_INK and looks.glint > _PIT_GLINT
        return looks.ink > _ICON_INK or looks.shadow - looks.brightness > _PALE_MIDDLE
