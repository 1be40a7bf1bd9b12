"""A fresh Debian in a chroot. The player there is not root, and has no network."""

import os
import shutil
import sys
from contextlib import AbstractContextManager
from pathlib import Path

from build_linux import ARCHIVE, DEB
from common import BUILD, DIST, apt_install, emptied, run
from smoke_system import PATIENCE_SECONDS, PLAYER, System, check, output_of, running

_USER = "1000:1000"
# The mounts are private to the command, and vanish with it.
_APART = ("unshare", "--mount", "--pid", "--fork", "--kill-child")
# This shell must stay, as root: ending it is what ends all that the command started.
_ENTER = """
    mount -t proc proc "$0/proc" && mount -t tmpfs tmpfs "$0/dev/shm" &&
    mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" && chroot "$@"
    exit
"""


class Debian(System):
    launcher = "/opt/flareboard/Flareboard"

    def __init__(self, folder: Path, suite: str) -> None:
        if os.geteuid():
            sys.exit("Making a chroot needs root. Run this with sudo.")
        self._root = folder / "root"
        run("cp", "--archive", _pristine(suite), self._root)
        self.artefact = DIST / DEB
        self.home = emptied(self._root / "home" / PLAYER)
        self.data = self.home / ".local" / "share" / "Flareboard"
        self.program = self._root / "opt" / "flareboard"
        self.site_packages = self.program / "python" / "lib" / "python3.11" / "site-packages"
        run("chown", _USER, self.home)
        for mount_point in ("dev/shm", "tmp/.X11-unix"):
            emptied(self._root / mount_point)

    def inside(self, path: Path) -> str:
        return f"/{path.relative_to(self._root)}"

    def install(self, artefact: Path) -> None:
        shutil.copy(artefact, self._root / "tmp")
        self._apt("install", "--reinstall", f"/tmp/{artefact.name}")
        check(not list(self._root.glob("usr/bin/python*")), "the system has no Python")

    def uninstall(self) -> None:
        self._apt("remove", "flareboard")

    def traces(self) -> dict[str, bool]:
        share = self._root / "usr" / "share"
        return {
            "program": self.program.exists(),
            "command": (self._root / "usr" / "bin" / "flareboard").is_symlink(),
            "menu entry": (share / "applications" / "flareboard.desktop").exists(),
            "icon": any(share.glob("icons/hicolor/*/apps/flareboard.png")),
            "file types": "*.flarepack" in (share / "mime" / "globs").read_text(encoding="utf-8"),
        }

    def as_player(self, *command: str) -> list[str]:
        session = (f"HOME={self.inside(self.home)}", f"DISPLAY={os.environ['DISPLAY']}", "LANG=C.UTF-8")
        enter = ("--net", "sh", "-c", _ENTER, str(self._root), f"--userspec={_USER}", str(self._root))
        return [*_APART, *enter, "env", "-i", "PATH=/usr/bin:/bin", *session, *command]

    def python(self, *arguments: str) -> list[str]:
        return self.as_player("/opt/flareboard/python/bin/python3.11", "-I", "-B", *arguments)

    def double_click(self, path: Path) -> AbstractContextManager[None]:
        # Not sooner, or it could hide a missing dependency.
        if not (self._root / "usr" / "bin" / "gio").exists():
            self._apt("install", "libglib2.0-bin", "desktop-file-utils")
        return running(
            self.as_player("sh", "-c", f'gio open "$0"; sleep {PATIENCE_SECONDS}', self.inside(path))
        )

    def check_the_rest(self) -> None:
        output_of(self.as_player("desktop-file-validate", "/usr/share/applications/flareboard.desktop"))
        check("Flareboard" in output_of(self.as_player("flareboard", "--version")), "the command runs")
        run("tar", "--extract", "--file", DIST / ARCHIVE, "--directory", self.home)
        portable = (self.home / "flareboard").rename(self.home / "moved here")
        picture = self.home / "portable.png"
        launcher = self.inside(portable / "Flareboard")
        self.uninstall()
        output_of(self.as_player(launcher, "open", "--screenshot", self.inside(picture)))
        check(picture.exists(), "the portable archive runs from a moved folder")
        self.install(self.artefact)

    def _apt(self, *words: str) -> None:
        root = str(self._root)
        enter = ("sh", "-c", _ENTER, root, root, "env", "DEBIAN_FRONTEND=noninteractive")
        options = ("--yes", "--no-install-recommends", "--option=Dpkg::Options::=--force-unsafe-io")
        output_of([*_APART, *enter, "apt-get", *options, *words])


def _pristine(suite: str) -> Path:
    system = BUILD / "debian" / suite
    if not system.exists():
        apt_install("debootstrap")
        draft = emptied(system.with_suffix(".draft"))
        run("debootstrap", "--variant=minbase", suite, draft)
        draft.rename(system)
    return system
