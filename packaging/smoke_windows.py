"""A fresh Wine prefix that calls itself Windows 10."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

import runtime
from build_windows import SETUP
from common import DIST, PACKAGING, apt_install, run
from pruning import COMPILERS
from smoke_system import PLAYER, System, check, output_of, running, wait_for_window

_WINDOWS_C_LIBRARY = "ucrt=10.0.26100.0"
_KEYS = {
    "entry among the installed apps": r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Flareboard",
    "type of saves": r"HKCU\Software\Classes\.flareboard",
    "type of packs": r"HKCU\Software\Classes\.flarepack",
}


class Wine(System):
    def __init__(self, folder: Path) -> None:
        apt_install("wine", "wine64", "gcc-mingw-w64-x86-64-win32")
        self._drive = folder / "wine" / "drive_c"
        self._env = [
            "env",
            f"HOME={folder}",  # Wine links its Desktop to the one in here.
            f"USER={PLAYER}",
            f"WINEPREFIX={self._drive.parent}",
            "LC_ALL=C.UTF-8",
            "WINEDEBUG=-all",
            "WINEDLLOVERRIDES=mscoree=;mshtml=;winemenubuilder.exe=;ucrtbase=n,b",
        ]
        self.artefact = DIST / SETUP
        self.home = self._drive / "users" / PLAYER
        self.data = self.home / "AppData" / "Local" / "Flareboard"
        self.program = self.home / "AppData" / "Local" / "Programs" / "Flareboard"
        self.site_packages = self.program / "program" / "Lib" / "site-packages"
        self.launcher = self.inside(self.program / "program" / "Flareboard.exe")
        self._finish("winecfg", "-v", "win10")
        self._fill_gaps(folder)

    def inside(self, path: Path) -> str:
        return str(PureWindowsPath("C:/", path.relative_to(self._drive)))

    def install(self, artefact: Path) -> None:
        self._finish(str(artefact), "/S")

    def uninstall(self) -> None:
        self._finish(self.inside(self.program / "Uninstall.exe"), "/S")

    def traces(self) -> dict[str, bool]:
        return {
            "program": self.program.exists(),
            "Start menu shortcut": any(self.home.glob("AppData/**/Start Menu/Programs/Flareboard.lnk")),
            "desktop shortcut": (self.home / "Desktop" / "Flareboard.lnk").exists(),
            **{name: self._status("reg", "query", key) == 0 for name, key in _KEYS.items()},
        }

    def as_player(self, *command: str) -> list[str]:
        return [*self._env, "wine", *command]

    def python(self, *arguments: str) -> list[str]:
        return self.as_player(self.launcher, "-I", "-B", "-X", "utf8", *arguments)

    @contextmanager
    def double_click(self, path: Path) -> Iterator[None]:
        # Windows honours a user's own file types. Wine looks only at the machine's.
        self._finish("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        with running(self.as_player("start", self.inside(path))):
            try:
                yield
            finally:
                subprocess.call([*self._env, "wineserver", "--kill"])  # It ends only this prefix's programs.

    def check_the_rest(self) -> None:
        left_over = self.site_packages / "from-an-older-version.py"
        left_over.touch()
        # Not the shortcut, since Wine writes "?" for the letters of this home folder in it.
        with self.double_click(self.program / "program" / "Flareboard.exe"):
            wait_for_window("^Flareboard$")
            refused = self._status(str(self.artefact), "/S") != 0
            check(refused and left_over.exists(), "Setup changes nothing while Flareboard is open")
        self.install(self.artefact)
        check(not left_over.exists(), "an upgrade clears away the older version's files")

    def _fill_gaps(self, folder: Path) -> None:
        """Windows has both. NumPy needs more of the C library than Wine 8 has, and calamine the other."""
        system = self._drive / "windows" / "system32"
        (ucrt,) = runtime.fetch("win-64", folder / "ucrt", [_WINDOWS_C_LIBRARY])
        shutil.copy(ucrt / "ucrtbase.dll", system)
        source = PACKAGING / "windows" / "wine_random.c"
        run(COMPILERS["win-64"], "-shared", "-o", system / "bcryptprimitives.dll", source)

    def _status(self, *command: str) -> int:
        return subprocess.call(self.as_player(*command), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def _finish(self, *command: str) -> None:
        output_of(self.as_player(*command))
        output_of([*self._env, "wineserver", "--wait"])
