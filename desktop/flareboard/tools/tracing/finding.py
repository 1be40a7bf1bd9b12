"""Finding a board of hexes in a picture: a patch of honeycomb is grown, and the board slid over it."""

import numpy as np
from PIL import Image

from flareboard.files.progress import Progress, unwatched
from flareboard.tools.tracing.arrays import Floats, edge_points, polar, sampled, square_of
from flareboard.tools.tracing.lattice import Lattice
from flareboard.tools.tracing.periods import honeycombs, lines_in, resized
from flareboard.tools.tracing.perspective import Quad
from flareboard.tools.tracing.snapping import snap

_PITCH = 40
_PATCHES_TRIED = 5
_RADII = (2.1, 2.1, 3.1, 4.5, 6, 8, 11, 15, 20)  # In hexes. The fit is trusted a little further each time.
_OUTLINE = edge_points(0.5, np.linspace(-0.2, 0.2, 4))
_SHIFTS = square_of(np.linspace(-0.2, 0.2, 13))
_TO_PLANE = np.array([[1, 0], [0.5, np.sqrt(3) / 2]])  # From axial coordinates.
_FEWEST_HEXES = 6
_CLEAR_OUTLINE = 0.25  # How much more of a hex's outline than of its inside must lie on lines.
_STRAY = 0.06  # Of a hex. A match further than this from the fit counts for half.
_LEAST_OUTLINED = 0.2  # The share of a board's spaces. Caves cover the rest.


def find_corners(picture: Image.Image, lattice: Lattice, progress: Progress = unwatched) -> Quad | None:
    """Where the handles belong, or None if no upright board shows."""
    for number, patch in enumerate(honeycombs(picture)[:_PATCHES_TRIED], 1):
        progress(number / (_PATCHES_TRIED + 1))
        scale = _PITCH / np.sqrt(abs(np.linalg.det(patch.frame)))
        lines, zoom = _lines(picture, scale)
        frame = _grown(lines, zoom @ patch.frame)
        frame = None if frame is None else _on_board(lines, frame, lattice)
        if frame is not None and (handles := _handles(lines, zoom, frame, lattice)):
            return handles
    return None


def settled(
    picture: Image.Image, lattice: Lattice, handles: Quad, progress: Progress = unwatched
) -> Quad | None:
    """Handles that were placed by hand, moved onto the printed grid. None if there is none near them."""
    handles = snap(picture, lattice, handles, progress) or handles
    lines, zoom = _lines(picture, _PITCH / lattice.pitch_between(handles))
    frame = _homography(np.array(lattice.corners) / lattice.pitch, np.array(handles), np.ones(4))
    return _handles(lines, zoom, zoom @ frame, lattice)


def _handles(lines: Floats, zoom: Floats, frame: Floats, lattice: Lattice) -> Quad | None:
    """After a last fit to the board's own spaces, if enough of them are outlined."""
    centres = _centres(lattice)
    fitted = _refitted(lines, frame, centres)
    if fitted is None:
        return None
    if np.mean(np.sort(_edges(lines, fitted, centres))[:, 1] > _CLEAR_OUTLINE) < _LEAST_OUTLINED:
        return None
    corners = _projected(np.linalg.inv(zoom) @ fitted, np.array(lattice.corners) / lattice.pitch)
    handles = [(float(x), float(y)) for x, y in corners]
    return None if lattice.refusal(handles) else handles


def _lines(picture: Image.Image, scale: float) -> tuple[Floats, Floats]:
    small = resized(picture, min(scale, 1))
    return lines_in(small), np.diag([small.width / picture.width, small.height / picture.height, 1])


def _grown(lines: Floats, frame: Floats) -> Floats | None:
    centres = _honeycomb(int(_RADII[-1]))
    for radius in _RADII:
        better = _refitted(lines, frame, centres[np.hypot(*centres.T) <= radius])
        if better is None:
            return None
        frame = better
    return frame


def _refitted(lines: Floats, frame: Floats, centres: Floats) -> Floats | None:
    """Slide each hex onto the lines, and fit the frame to them by iteratively reweighted least squares."""
    centres = centres[_outlined(lines, frame, centres, _SHIFTS[::7]).max(axis=1) > _CLEAR_OUTLINE / 2]
    scores = _outlined(lines, frame, centres, _SHIFTS)
    is_clear = scores.max(axis=1) > _CLEAR_OUTLINE
    if is_clear.sum() < _FEWEST_HEXES:
        return None
    centres, scores = centres[is_clear], scores[is_clear]
    found, weights = _projected(frame, centres + _SHIFTS[scores.argmax(axis=1)]), scores.max(axis=1) ** 2
    trust = weights
    for _ in range(4):
        frame = _homography(centres, found, trust)
        strays = np.hypot(*(_projected(frame, centres) - found).T) / (_STRAY * _PITCH)
        trust = weights / (1 + strays**2)
    return frame


def _on_board(lines: Floats, frame: Floats, lattice: Lattice) -> Floats | None:
    """The frame moved to the board's first space. The board lies where it covers the most outlines."""
    reach = int(_RADII[-1])
    edges = _edges(lines, frame, _honeycomb(reach))
    # A space beyond the rim has lines on half of its edges at most.
    outlines = (np.sort(edges)[:, 1:3].mean(axis=1) - _CLEAR_OUTLINE / 2).clip(0, _CLEAR_OUTLINE)
    centres = _centres(lattice)
    poses = []
    for degrees in (0.0, 60.0, -60.0):
        turn = polar(1, np.array([degrees, degrees + 90]))
        cells = np.rint(centres @ turn @ np.linalg.inv(_TO_PLANE)).astype(int)
        starts = square_of(np.arange(-reach, reach + 1.0)).astype(int)
        across, down = np.moveaxis((starts[:, None] + cells + reach).clip(-1, 2 * reach + 1), -1, 0)
        covered = np.pad(outlines.reshape(2 * reach + 1, -1), (0, 1))[down, across].sum(axis=1)
        poses.append((covered.max(), degrees == 0, tuple(starts[covered.argmax()] @ _TO_PLANE)))
    _, is_upright, (x, y) = max(poses)
    return frame @ [[1, 0, x], [0, 1, y], [0, 0, 1]] if is_upright else None


def _edges(lines: Floats, frame: Floats, centres: Floats) -> Floats:
    """For each hex, how much more each edge lies on lines than what is just inside it."""

    def level(share: float) -> Floats:
        return np.asarray(
            sampled(lines, _projected(frame, centres[:, None, None] + share * _OUTLINE)).mean(axis=2)
        )

    return np.asarray(np.maximum.reduce([level(0.95), level(1), level(1.05)]) - level(0.7))


def _outlined(lines: Floats, frame: Floats, centres: Floats, shifts: Floats) -> Floats:
    """For each hex and shift, how much more its outline lies on lines than that of the usual shift."""
    outlines = _projected(frame, centres[:, None] + _OUTLINE.reshape(-1, 2)).astype(np.float32)
    moves = _projected(frame, centres[:, None] + shifts) - _projected(frame, centres)[:, None]
    levels = sampled(lines, outlines[:, None] + moves[:, :, None].astype(np.float32)).mean(axis=2)
    return np.asarray(levels - np.median(levels, axis=1, keepdims=True))


def _honeycomb(reach: int) -> Floats:
    return np.asarray(square_of(np.arange(-reach, reach + 1.0)) @ _TO_PLANE)


def _centres(lattice: Lattice) -> Floats:
    return np.asarray(np.mean(lattice.cells, axis=1) / lattice.pitch)


def _projected(frame: Floats, points: Floats) -> Floats:
    projected = points @ frame[:, :2].T + frame[:, 2]
    return np.asarray(projected[..., :2] / np.maximum(projected[..., 2:], 1e-6))


def _homography(start: Floats, end: Floats, weights: Floats) -> Floats:
    """The direct linear transform, by weighted least squares."""
    plain = np.column_stack([start, np.ones(len(start))])
    across = np.hstack([plain, 0 * plain, -start * end[:, :1]])
    down = np.hstack([0 * plain, plain, -start * end[:, 1:]])
    roots = np.sqrt(np.tile(weights, 2))
    solution = np.linalg.lstsq(np.vstack([across, down]) * roots[:, None], end.T.ravel() * roots)[0]
    return np.append(solution, 1).reshape(3, 3)
