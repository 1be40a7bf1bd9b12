"""Cuts Python and Qt down to what Flareboard uses. Paths are matched with forward slashes."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from common import PACKAGING, run

QT_MODULES = ("Core", "Gui", "Widgets", "Svg")
NO_X265 = PACKAGING / "no_x265.c"
COMPILERS = {"linux-64": "gcc", "win-64": "x86_64-w64-mingw32-gcc-win32"}

_MODULE = "|".join(QT_MODULES)
_QT_KEPT = (
    r"[^/]+\.py|support/.*",
    rf"Qt({_MODULE})\.(pyd|abi3\.so)",
    r"(lib)?pyside6\.abi3\.(dll|so.*|.*dylib)|(msvcp|vcruntime|concrt)140.*\.dll",
    rf"Qt6({_MODULE})\.dll",
    rf"Qt/lib/Qt({_MODULE}|DBus)\.framework/.*",
    rf"Qt/lib/lib(Qt6({_MODULE}|DBus|XcbQpa|WaylandClient)|icu\w+)\.so.*",
    r"(Qt/)?plugins/platforms/(lib)?q(windows|cocoa|xcb|wayland-generic|offscreen)\..*",
    r"(Qt/)?plugins/(imageformats|iconengines)/(lib)?q(jpeg|webp|svg|svgicon)\..*",
    r"Qt/plugins/(platforminputcontexts/lib(compose|ibus)|platformthemes/libqxdgdesktopportal).*",
    r"Qt/plugins/wayland-.*/lib(xdg-shell|adwaita|bradient)\.so",
)
_PYTHON_KEPT = (
    r"bin/python3\.11|lib/python3\.11/.*|lib/lib((?!python)[^/]+\.so\.[\d.]+|[^/]+\.dylib)",
    r"(python|python3|python311|vcruntime140|vcruntime140_1|zlib)\.(exe|dll)|Lib/.*|DLLs/.*\.(pyd|dll)",
)
_UNUSED = (
    r"(.*/)?(tests?|idlelib|ensurepip|lib2to3|distutils|pydoc_data|tkinter|turtledemo|venv|curses)/.*",
    r".*/(config-3\.11[^/]*|site-packages/bin)/.*|.*\.(pyi|pdb|lib|a)",
    r"(.*/lib-dynload|DLLs)/(_ssl|_hashlib|_tkinter|_curses|_crypt|_uuid|_test|readline|nis|xx).*",
    r"DLLs/(vc|msvcp|concrt).*",
    r".*/PIL/_imagingtk\..*",
    r".*/numpy/(f2py|testing|_pyinstaller|_core/include|_core/lib|random/_examples|random/lib)/.*",
)


def prune(platform: str, python: Path, packages: Path) -> None:
    if platform == "win-64":
        _move(python.glob("Library/bin/*.dll"), python / "DLLs")
        _move(python.glob("DLLs/zlib.dll"), python)
    _delete(packages / "PySide6", _QT_KEPT, matching=False)
    _delete(python, _PYTHON_KEPT, matching=False)
    _delete(python, _UNUSED, matching=True)
    if platform == "linux-64":
        _move(python.glob("lib/libxcb-*"), packages / "PySide6" / "Qt" / "lib")
        run("strip", python / "bin" / "python3.11", *python.glob("lib/python3.11/lib-dynload/*.so"))
    (x265,) = packages.rglob("libx265*")
    if platform in COMPILERS:
        _replace_x265(COMPILERS[platform], x265)
    else:  # macos/finish.sh compiles what takes the place of each.
        x265.write_bytes(b"")
        (python / "bin" / "python3.11").unlink()
    for path in sorted(python.rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def _replace_x265(compiler: str, library: Path) -> None:
    (api_get,) = set(re.findall(rb"x265_api_get_\d+", library.read_bytes()))  # Its name holds the version.
    run(compiler, "-shared", "-fPIC", "-s", f"-DAPI_GET={api_get.decode()}", "-o", library, NO_X265)


def _delete(folder: Path, patterns: tuple[str, ...], *, matching: bool) -> None:
    pattern = re.compile("|".join(patterns))
    files = [path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir()]
    for path in files:
        if bool(pattern.fullmatch(path.relative_to(folder).as_posix())) == matching:
            path.unlink()


def _move(paths: Iterator[Path], folder: Path) -> None:
    for path in list(paths):
        shutil.move(path, folder / path.name)
