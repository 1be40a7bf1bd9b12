"""What Qt needs from a Linux system: installed with apt where there is one, and named elsewhere."""

from __future__ import annotations

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys

# Each library, and the Debian or Ubuntu package that holds it.
LIBRARIES = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}


def provide(*, first_time: bool) -> None:
    """Never stops the set-up: commands that draw nothing run without any of this."""
    if sys.platform != "linux":
        return
    missing = [library for library in LIBRARIES if not _loads(library)]
    if shutil.which("apt-get") and shutil.which("dpkg-query"):
        _offer([*(LIBRARIES[library] for library in missing), *(_for_first_time() if first_time else [])])
    elif missing:
        _say(f"The window needs these libraries from your package manager: {', '.join(missing)}")


def _for_first_time() -> list[str]:
    return [] if importlib.util.find_spec("ensurepip") else [f"python3.{sys.version_info.minor}-venv"]


def _offer(packages: list[str]) -> None:
    if not packages:
        return
    _say(f"Flareboard needs these system packages: {' '.join(packages)}")
    is_root = sys.platform == "linux" and os.geteuid() == 0
    if not ((is_root or _may_use_sudo()) and install(packages, [] if is_root else ["sudo"])):
        _say(f"They were not installed. To do it yourself: sudo apt-get install {' '.join(packages)}")


def _may_use_sudo() -> bool:
    if not (shutil.which("sudo") and sys.stdin and sys.stdin.isatty()):
        return False
    print("Install them now, with sudo apt-get? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def install(packages: list[str], as_root: list[str]) -> bool:
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes"]
    subprocess.call([*apt, "update"], stdout=sys.stderr)  # One broken source fails this, but not the install.
    return subprocess.call([*apt, "install", "--no-install-recommends", *packages], stdout=sys.stderr) == 0


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def is_installed(package: str) -> bool:
    return _output_of("dpkg-query", "--show", "--showformat=${db:Status-Status}", package) == b"installed"


def _output_of(*command: str) -> bytes:
    return subprocess.run(command, capture_output=True).stdout


def _say(message: str) -> None:
    print(message, file=sys.stderr)
