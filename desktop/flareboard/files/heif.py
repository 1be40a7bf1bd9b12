"""Decoding a HEIF picture in a process of its own, since a damaged one can crash the decoder."""

import multiprocessing
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from PIL import Image

from flareboard.files.progress import Progress, unwatched
from flareboard.files.shrinking import noting_reduction, reduced_size, shrunk

_SPAWN = multiprocessing.get_context("spawn")  # A fork would copy Qt, and Windows has none.
_TICK_SECONDS = 0.05


def open_heif(path: Path, longest_side: int, most_pixels: int, progress: Progress) -> Image.Image:
    """Raises what the decoder raised, or RuntimeError if it crashed."""
    ours, theirs = _SPAWN.Pipe(duplex=False)
    child = _SPAWN.Process(target=_send_picture, args=(theirs, path, longest_side, most_pixels), daemon=True)
    with theirs:
        child.start()
    try:
        while child.is_alive() and not ours.poll(_TICK_SECONDS):
            progress(0)
        result: Image.Image | Exception = RuntimeError("it crashed the HEIC decoder")
        with suppress(EOFError, OSError):
            result = ours.recv() if ours.poll() else result
    finally:
        child.kill()
        child.join()
        ours.close()
    if isinstance(result, Exception):
        raise result
    return result


def _send_picture(pipe: Connection, path: Path, longest_side: int, most_pixels: int) -> None:
    try:
        pipe.send(_decode(path, longest_side, most_pixels))
    except Exception as error:
        pipe.send(error)


def _decode(path: Path, longest_side: int, most_pixels: int) -> Image.Image:
    """The decoder itself turns the picture upright."""
    import pillow_heif  # Only the child process loads it.

    photo = pillow_heif.open_heif(path, remove_stride=False)
    reduced_size(photo.size, longest_side, most_pixels)  # Refuses a huge one before it is decoded.
    pixels, stride = memoryview(photo.data), photo.stride

    def rows(top: int, bottom: int) -> Image.Image:
        band = bytes(pixels[top * stride : bottom * stride])
        return Image.frombytes(photo.mode, (photo.size[0], bottom - top), band, "raw", photo.mode, stride)

    size = reduced_size(photo.size, longest_side, most_pixels)
    return noting_reduction(shrunk(rows, photo.size, size, unwatched), photo.size)
