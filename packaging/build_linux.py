#!/usr/bin/env python3
"""Builds the .deb and the portable archive into dist/."""

import shutil
from math import inf
from pathlib import Path

import runtime
from common import (
    BUILD,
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

DEB = f"flareboard_{VERSION}_amd64.deb"
ARCHIVE = f"Flareboard-{VERSION}-Linux.tar.xz"
_MOST_MEGABYTES = 90
_ICON_SIDES = (32, 48, 128, 256)


def main() -> None:
    quick = wants_quick_build(__doc__)
    apt_install("gcc", "libc6-dev", "xz-utils")
    root = emptied(BUILD / "linux") / "root"
    program = root / "opt" / "flareboard"
    notices = runtime.assemble("linux-64", program / "python")
    (program / "Licences.txt").write_text(notices, encoding="utf-8")
    place("linux/window.sh", program / "Flareboard")
    place("linux/command.sh", program / "bin" / "flareboard")

    archive = fresh_artefact(ARCHIVE)
    compress = f"--use-compress-program=xz --threads=0 -{0 if quick else 3}"
    owned_by_root = ("--owner=0", "--group=0")
    run("tar", "--create", compress, *owned_by_root, "-f", archive, program.name, folder=program.parent)
    record_artefact(archive, inf if quick else _MOST_MEGABYTES)

    _add_desktop_files(root / "usr", program)
    size = sum(path.lstat().st_size for path in root.rglob("*"))
    place("linux/control", root / "DEBIAN" / "control", kilobytes=size // 1024)
    deb = fresh_artefact(DEB)
    run("dpkg-deb", "--root-owner-group", *(["-Zgzip", "-z1"] if quick else ["-Zxz", "-z3"]), "-b", root, deb)
    record_artefact(deb, inf if quick else _MOST_MEGABYTES)


def _add_desktop_files(usr: Path, program: Path) -> None:
    share = usr / "share"
    place("linux/flareboard.desktop", share / "applications" / "flareboard.desktop")
    place("linux/file-types.xml", share / "mime" / "packages" / "flareboard.xml")
    place("linux/metainfo.xml", share / "metainfo" / "org.flareboard.Flareboard.metainfo.xml")
    for side in _ICON_SIDES:
        draw_logo(side, share / "icons" / "hicolor" / f"{side}x{side}" / "apps" / "flareboard.png")
    shutil.copy(program / "Licences.txt", emptied(share / "doc" / "flareboard") / "copyright")
    (emptied(usr / "bin") / "flareboard").symlink_to("/opt/flareboard/bin/flareboard")


if __name__ == "__main__":
    main()
