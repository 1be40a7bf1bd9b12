"""Prints the tile table of docs/tracing.md. The method was tuned on boxes 0 to 7, and on our own art."""

from collections import Counter
from functools import partial
from random import Random

from PIL import ImageQt

from flareboard.board.tiles import LaidTile
from flareboard.board.zone_plan import Edge, border_between
from flareboard.files.boxes import shipped_box
from flareboard.games.zombicide.editor.sketch import Sketch, is_on_rim
from flareboard.tools.tracing.lattice import Lattice
from flareboard.tools.tracing.zombicide.fingerprints import Gallery, fingerprint
from flareboard.tools.tracing.zombicide.reading import read_tiles
from flareboard.ui.base.art import game_art_for
from flareboard.ui.base.startup import application
from flareboard.ui.games.zombicide.editor.loose_faces import face_picture
from flareboard.ui.games.zombicide.geometry import TILE
from tests.tools.tracing import pages
from tests.tools.tracing.tile_pages import SIDE, photo_of_tiles, plan_of, printed_face

CONDITIONS = {"Scan": pages.SCAN, "Photo": pages.PHOTO, "Poor photo": pages.POOR_PHOTO}
FACES = shipped_box("zombicide").faces


def own_art(face_id):
    return ImageQt.fromqpixmap(face_picture(game_art_for("zombicide"), FACES[face_id], SIDE)).convert("RGB")


def read(art, faces, luck, conditions, known):
    laid = [(face, luck.randrange(4)) for face in faces]
    photo = photo_of_tiles([(art(face), turns) for face, turns in laid], 3, luck.random(), conditions)
    reading = read_tiles(photo.image, Lattice.of_squares(3, 2, TILE), photo.handles, Gallery(known))
    return list(zip(laid, reading.tiles, strict=True))


def count_edges(counts, face, turns, proposal):
    """Any kind of door counts as a door. On the rim, a room that runs on counts as an opening."""
    tile = LaidTile(plan_of(face), 0, 0, turns)
    for border, edge in Sketch.of(tile.face).edges.items():
        if edge not in (Edge.WALL, Edge.OPEN, Edge.CARRIES_ON):
            edge = Edge.OPEN_DOOR
        where = "rim" if is_on_rim(border) else "inner"
        pair = {edge, proposal.edges[border_between(*map(tile.on_board, border))]}
        counts[where] += 1
        counts[f"{where} right"] += len(pair) == 1 or (
            where == "rim" and pair == {Edge.OPEN, Edge.CARRIES_ON}
        )


def measure(art, seed, rows):
    """Twelve faces are learnt from a scan and a photo. Each later page has four of them, and two new."""
    luck, known = Random(seed), {}
    faces = luck.sample(sorted(FACES), 24)
    for some, conditions in ((faces[:6], pages.SCAN), (faces[6:12], pages.PHOTO)):
        for (face, turns), tile in read(art, some, luck, conditions, {}):
            known[face] = [fingerprint(tile.image.rotate(90 * turns))]
    for name, conditions in CONDITIONS.items():
        some, counts = luck.sample(faces[:12], 4) + luck.sample(faces[12:], 2), rows[name]
        for laid, tile in read(art, some, luck, conditions, known):
            found = tile.recognised and tile.recognised[1:]
            counts.update(
                tiles=1, known=laid[0] in known, right=found == laid, first=tile.ranked[0][1:] == laid
            )
            counts["wrong"] += found not in (None, laid)
            count_edges(counts, *laid, tile.proposal)


if __name__ == "__main__":
    application(offscreen=True)
    styles = {
        "12 styles": [partial(printed_face, box=box) for box in range(100, 112)],
        "Our art": [own_art] * 3,
    }
    for style, arts in styles.items():
        rows = {name: Counter() for name in CONDITIONS}
        for seed, art in enumerate(arts, 100):
            measure(art, seed, rows)
        for name, n in rows.items():
            print(
                f"| {style} | {name} | {n['right']} of {n['known']} | {n['first']} "
                f"| {n['wrong']} of {n['tiles']} "
                f"| {n['inner right'] / n['inner']:.0%} | {n['rim right'] / n['rim']:.0%} |",
                flush=True,
            )
