#!/usr/bin/env python3
"""Builds Setup.exe into dist/, on Linux."""

from math import inf
from pathlib import Path

import runtime
from common import (
    BUILD,
    PACKAGING,
    VERSION,
    apt_install,
    draw_logo,
    emptied,
    fresh_artefact,
    place,
    record_artefact,
    run,
    wants_quick_build,
)
from pruning import COMPILERS

SETUP = f"Flareboard-{VERSION}-Setup.exe"
_MOST_MEGABYTES = 60
_SMALL_ICONS, _LARGE_ICON = (16, 24, 32, 48, 64), 256


def main() -> None:
    quick = wants_quick_build(__doc__)
    apt_install("nsis", "gcc-mingw-w64-x86-64-win32", "icoutils")
    stage = emptied(BUILD / "windows")
    notices = runtime.assemble("win-64", stage / "program")
    (stage / "Licences.txt").write_text(notices, encoding="utf-8-sig", newline="\r\n")
    _draw_icon(stage)
    _compile_launcher(stage)
    setup = fresh_artefact(SETUP)
    script = place(
        "windows/setup.nsi", stage / "setup.nsi", out=setup, compressor="zlib" if quick else "lzma"
    )
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", script)
    record_artefact(setup, inf if quick else _MOST_MEGABYTES)


def _draw_icon(stage: Path) -> None:
    small = [draw_logo(side, stage / f"{side}.png") for side in _SMALL_ICONS]
    large = draw_logo(_LARGE_ICON, stage / "large.png")
    run("icotool", "--create", "--output", stage / "flareboard.ico", *small, "--raw", large)


def _compile_launcher(stage: Path) -> None:
    place("windows/launcher.manifest", stage / "launcher.manifest")
    place("windows/launcher.rc", stage / "launcher.rc", numbers=VERSION.replace(".", ","))
    run("x86_64-w64-mingw32-windres", "launcher.rc", "resources.o", folder=stage)
    options = ("-municode", "-mwindows", "-Os", "-s", "-Wall", "-Werror", "-Wl,--stack,4000000")
    sources = (PACKAGING / "windows" / "launcher.c", "resources.o", "-lshlwapi")
    run(COMPILERS["win-64"], *options, "-o", "program/Flareboard.exe", *sources, folder=stage)


if __name__ == "__main__":
    main()
