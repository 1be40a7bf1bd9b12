"""Which icon stands on which space."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from statistics import fmean

from flareboard.board.hex_grid import HexGrid
from flareboard.board.hexes import Space, hex_of, name_of, placed
from flareboard.files.tracing_examples import Example
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.editor.items import POD
from flareboard.games.deep_rock.play import FOOTPRINTS
from flareboard.tools.tracing.deep_rock.legend import EXITS, NO_ICON, Icon
from flareboard.tools.tracing.icons import Icons
from flareboard.tools.tracing.looks import Looks

_ALIKE = 0.53  # The least likeness to an example.
_ALIKE_HERE = 0.62  # The same, to an icon that was found on this page.
_SURE = 0.65
_FAINTEST_INK = 0.8
_FAINTEST_PIECE = 1.3
_MOST_SPACES = 72  # The inkiest are compared, which bounds the time and the memory.
_FULL_INK = 2.5

PodSite = tuple[Space, ...]  # Its four spaces, in the order of the footprint.


def pod_sites(grid: HexGrid) -> dict[PodSite, int]:
    """Each place where the pod fits, with its turn."""
    laid = (
        (placed(FOOTPRINTS["rhombus"], hex_of(at), turn), turn) for at in grid.spaces for turn in range(3)
    )
    return {tuple(map(name_of, cells)): turn for cells, turn in laid if all(map(grid.space, cells))}


class Spotter:
    def __init__(
        self, icons: Icons, looks: Mapping[Space, Looks], legend: Mapping[str, Icon], grid: HexGrid
    ) -> None:
        self._icons, self._looks, self._legend = icons, looks, legend
        self._sites = list(pod_sites(grid))
        inkiest = sorted(looks, key=lambda space: -looks[space].ink)[:_MOST_SPACES]
        self._inked = [space for space in inkiest if looks[space].ink > _FAINTEST_INK]

    def pod_around(self, space: Space) -> PodSite:
        """The four spaces that are most plainly printed on, in one kind of frame."""

        def merit(site: PodSite) -> float:
            inks = (min(self._looks[each].ink / _FULL_INK, 1) for each in site)
            return sum(inks) - 4 * sum(self._icons.rim_difference(space, each) for each in site)

        return max((site for site in self._sites if space in site), key=merit, default=(space,))

    def spot(
        self, taught: Sequence[Example], examples: Mapping[Space, str], grounds: Mapping[Space, str]
    ) -> dict[Space, str]:
        """The player's examples stand. Of the rest, the closest likenesses choose first."""
        found = {space: kind for space, kind in examples.items() if kind != POD}
        clicked = [space for space, kind in examples.items() if kind == POD]
        pod = self.pod_around(clicked[-1]) if clicked else self._pod(taught, found)
        found = dict.fromkeys(pod, POD) | found
        cuttings = [(each.kind, each.cuttings[0]) for each in taught if each.cuttings and each.kind != POD]
        scores = self._scores(cuttings, found, grounds)
        first = _chosen(scores, found, _ALIKE)
        # One page's icons are more like each other than like another page's.
        surest = {kind: space for _, space, kind in sorted(scores) if first.get(space) == kind}
        seen_here = [(kind, self._icons.cutting(space)) for kind, space in surest.items()]
        last = _chosen(self._scores(seen_here, first, grounds), first, _ALIKE_HERE)
        return {space: kind for space, kind in last.items() if kind != NO_ICON}

    def _pod(self, taught: Iterable[Example], taken: Collection[Space]) -> PodSite:
        best = dict.fromkeys((space for space in self._inked if space not in taken), 0.0)
        for cutting in (cutting for each in taught if each.kind == POD for cutting in each.cuttings):
            scores = self._icons.likeness(cutting, self._legend[POD].freedom, best)
            best = {space: max(best[space], scores[space]) for space in best}
        sites = ((fmean(best.get(space, 0) for space in site), site) for site in self._sites)
        score, site = max(sites, default=(0, ()))
        return site if score > _ALIKE else ()

    def _scores(
        self, taught: Iterable[tuple[str, bytes]], taken: Collection[Space], grounds: Mapping[Space, str]
    ) -> list[tuple[float, Space, str]]:
        """Pieces are many and slow to compare, so they are tried last, where nothing else is sure."""
        scores: list[tuple[float, Space, str]] = []
        left = [space for space in self._inked if space not in taken]
        known = [(self._legend[kind], kind, cutting) for kind, cutting in taught if kind in self._legend]
        for icon, kind, cutting in sorted(known, key=lambda each: each[0].is_piece):
            spaces = [s for s in left if (grounds[s] == terms.ROCK) == (icon.ground == terms.ROCK)]
            if icon.is_piece:
                sure = {
                    space for score, space, its in scores if score > _SURE and not self._legend[its].is_piece
                }
                spaces = [s for s in spaces if s not in sure and self._looks[s].ink > _FAINTEST_PIECE]
            likenesses = self._icons.likeness(cutting, icon.freedom, spaces)
            scores += [(score, space, kind) for space, score in likenesses.items()]
        return scores


def _chosen(
    scores: Iterable[tuple[float, Space, str]], settled: Mapping[Space, str], least: float
) -> dict[Space, str]:
    found = dict(settled)
    for score, space, kind in sorted(scores, reverse=True):
        if score > least and not (kind in EXITS and kind in found.values()):
            found.setdefault(space, kind)
    return found
