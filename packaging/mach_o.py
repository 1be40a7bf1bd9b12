"""What can be told of a Mac's binaries without a Mac: processor, oldest system, libraries and signature."""

import hashlib
import struct
from collections.abc import Iterator
from pathlib import Path

_THIN, _UNIVERSAL = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
_PROCESSORS = {"arm64": 0x0100000C, "x86_64": 0x01000007}
_HEADER_BYTES = 32
_LOAD_LIBRARY, _SEARCH_PATH, _SIGNATURE, _OLD_VERSION, _BUILD_VERSION = 0xC, 0x8000001C, 0x1D, 0x24, 0x32
_VERSION_OFFSETS = {_OLD_VERSION: 8, _BUILD_VERSION: 12}
_CODE_DIRECTORY = 0xFADE0C02
_HASHES = {1: "sha1", 2: "sha256"}
_SYSTEM = ("/usr/lib/", "/System/Library/")


def inspect(app: Path, processor: str, oldest_macos: int) -> tuple[int, list[str]]:
    """How many binaries there are, and what would stop any of them from loading."""
    binaries = [path for path in app.rglob("*") if _is_binary(path)]
    problems = [
        f"{path.relative_to(app)} {problem}."
        for path in binaries
        for problem in _problems(path, processor, oldest_macos)
    ]
    return len(binaries), problems


def _is_binary(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_THIN)) in (_THIN, _UNIVERSAL)


def _problems(path: Path, processor: str, oldest_macos: int) -> Iterator[str]:
    code = _code_for(path.read_bytes(), _PROCESSORS[processor])
    if code is None:
        yield f"has no code for {processor}"
        return
    commands = list(_load_commands(code))
    search_paths = [_text_of(body) for kind, body in commands if kind == _SEARCH_PATH]
    for kind, body in commands:
        if kind == _LOAD_LIBRARY and not _is_found(_text_of(body), search_paths, path.parent):
            yield f"needs {_text_of(body)}, which is missing"
        elif kind in _VERSION_OFFSETS:
            _, minor, major = struct.unpack_from("<BBH", body, _VERSION_OFFSETS[kind])
            if (major, minor) > (oldest_macos, 0):
                yield f"needs macOS {major}.{minor}"
    signatures = [body for kind, body in commands if kind == _SIGNATURE]
    if processor == "arm64" and not signatures:
        yield "is unsigned, which Apple Silicon refuses"
    if not all(_matches_signature(code, body) for body in signatures):
        yield "has changed since it was signed"


def _code_for(file: bytes, processor: int) -> bytes | None:
    if file.startswith(_THIN):
        return file if struct.unpack_from("<I", file, 4) == (processor,) else None
    (count,) = struct.unpack_from(">I", file, 4)
    parts = struct.iter_unpack(">5I", file[8 : 8 + 20 * count])
    return next((file[start : start + size] for kind, _, start, size, _ in parts if kind == processor), None)


def _load_commands(code: bytes) -> Iterator[tuple[int, bytes]]:
    (count,) = struct.unpack_from("<I", code, 16)
    start = _HEADER_BYTES
    for _ in range(count):
        kind, size = struct.unpack_from("<II", code, start)
        yield kind, code[start : start + size]
        start += size


def _text_of(command: bytes) -> str:
    (start,) = struct.unpack_from("<I", command, 8)
    return command[start:].partition(b"\0")[0].decode()


def _is_found(library: str, search_paths: list[str], folder: Path) -> bool:
    places = [library, *(library.replace("@rpath", place) for place in search_paths)]
    own = [place.replace("@loader_path", str(folder)) for place in places if place.startswith("@loader_path")]
    return library.startswith(_SYSTEM) or any(Path(place).exists() for place in own)


def _matches_signature(code: bytes, command: bytes) -> bool:
    start, size = struct.unpack_from("<II", command, 8)
    signature = code[start : start + size]
    (count,) = struct.unpack_from(">I", signature, 8)
    parts = [signature[offset:] for _, offset in struct.iter_unpack(">II", signature[12 : 12 + 8 * count])]
    directories = [part for part in parts if int.from_bytes(part[:4]) == _CODE_DIRECTORY]
    return bool(directories) and all(_pages_match(code, directory) for directory in directories)


def _pages_match(code: bytes, directory: bytes) -> bool:
    hashes_start, _, _, _, signed_bytes, _, hash_kind, _, page_bits = struct.unpack_from(
        ">5I4B", directory, 16
    )
    signed, page = code[:signed_bytes], 1 << page_bits
    pages = [signed[start : start + page] for start in range(0, signed_bytes, page)]
    hashes = b"".join(hashlib.new(_HASHES[hash_kind], each).digest() for each in pages)
    return directory.startswith(hashes, hashes_start)
