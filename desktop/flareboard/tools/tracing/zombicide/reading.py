"""What each tile in a picture is: a face that the player has drawn, or a new one with proposed walls."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from PIL import Image

from flareboard.board.tiles import LaidTile
from flareboard.board.zone_plan import Edge, border_between
from flareboard.games.zombicide.components import TileFace
from flareboard.games.zombicide.editor.sketch import Sketch
from flareboard.games.zombicide.floor import face_plan
from flareboard.tools.tracing.lattice import Lattice
from flareboard.tools.tracing.perspective import Quad
from flareboard.tools.tracing.zombicide.choices import Place
from flareboard.tools.tracing.zombicide.cutting import cut_tiles, is_board
from flareboard.tools.tracing.zombicide.fingerprints import Gallery, Likeness, is_sure
from flareboard.tools.tracing.zombicide.walls import propose

_WORTH_SUGGESTING = 0.62
_WALLS_ALONE = 0.75  # The score of a face with no picture, if all its walls agree with the proposal.


class TileReading(NamedTuple):
    image: Image.Image
    ranked: list[Likeness]
    recognised: Likeness | None
    proposal: Sketch

    def candidates(self, faces: Mapping[str, TileFace]) -> list[Likeness]:
        """These faces in every turn, the likeliest first."""
        pictured = [each for each in self.ranked if each.face in faces]
        others = faces.keys() - {each.face for each in pictured}
        by_walls = [
            Likeness(_WALLS_ALONE * self._agreement(faces[key], turns), key, turns)
            for key in others
            for turns in range(4)
        ]
        return sorted([*pictured, *by_walls], key=lambda each: (-each.score, each.face, each.turns))

    def _agreement(self, face: TileFace, turns: int) -> float:
        """From 0 to 1. Each border scores for whether it is a gap, and for whether it is a wall."""
        plan, gaps = face_plan(face), (Edge.OPEN, Edge.CARRIES_ON)
        tile, score = LaidTile(plan, 0, 0, turns), 0
        for border, drawn in plan.edges.items():
            seen = self.proposal.edges[border_between(*map(tile.on_board, border))]
            score += ((drawn in gaps) == (seen in gaps)) + ((drawn is Edge.WALL) == (seen is Edge.WALL))
        return score / (2 * len(plan.edges))


class Reading(NamedTuple):
    tiles: list[TileReading]  # In the lattice's order.
    shows_a_board: bool


def read_tiles(
    picture: Image.Image, lattice: Lattice, handles: Quad, gallery: Gallery, unchecked: Collection[str] = ()
) -> Reading:
    cuts = cut_tiles(picture, lattice, handles)
    images = [cut.image for cut in cuts]
    rankings = [gallery.ranked(image) for image in images]
    matches = [_match(ranked, unchecked) for ranked in rankings]
    # The box has one of each tile, so a face goes to the place that is most like it.
    best = {match.face: match for match in sorted(filter(None, matches))}
    recognised = [match if match and best[match.face] is match else None for match in matches]
    shows_a_board = bool(best) or is_board(cuts)
    proposals = propose(images) if shows_a_board else [Sketch() for _ in images]
    return Reading(list(map(TileReading, images, rankings, recognised, proposals)), shows_a_board)


def lookalikes(unnamed: Mapping[Place, TileReading], faces: Collection[str]) -> dict[Place, Likeness]:
    """For each of these faces, the tile that is most like it, if that is worth asking about."""
    likeliest = sorted((like, place) for place, tile in unnamed.items() for like in tile.ranked[:1])
    best = {like.face: (place, like) for like, place in likeliest if like.score >= _WORTH_SUGGESTING}
    return dict(sorted(best[face] for face in best if face in faces))


def _match(ranked: list[Likeness], unchecked: Collection[str]) -> Likeness | None:
    """A face that was laid unchecked may be a copy of a drawn one, and must not hide it."""
    drawn = [each for each in ranked if each.face not in unchecked]
    return next((ranking[0] for ranking in (drawn, ranked) if is_sure(ranking)), None)
