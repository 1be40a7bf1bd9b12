"""What the smoke test needs of a system, and the screen on which it watches."""

import os
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from common import run

PLAYER = "Игрок 玩家"
PATIENCE_SECONDS = 600
_SECONDS_TO_DRAW = 5


class System(ABC):
    """A clean system with one user. A Path is as this computer sees it, and a str as the system does."""

    home: Path
    data: Path  # Flareboard's own folder in that home.
    program: Path
    site_packages: Path
    artefact: Path
    launcher: str

    @abstractmethod
    def inside(self, path: Path) -> str: ...

    @abstractmethod
    def install(self, artefact: Path) -> None: ...

    @abstractmethod
    def uninstall(self) -> None: ...

    @abstractmethod
    def traces(self) -> dict[str, bool]:
        """Each thing that installing adds, and whether it is there."""

    @abstractmethod
    def as_player(self, *command: str) -> list[str]: ...

    @abstractmethod
    def python(self, *arguments: str) -> list[str]: ...

    @abstractmethod
    def double_click(self, path: Path) -> AbstractContextManager[None]:
        """Open a file by its type, and end whatever that started afterwards."""

    @abstractmethod
    def check_the_rest(self) -> None:
        """Whatever only this system has. Flareboard is installed before, and must be after."""


def check(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def output_of(command: list[str]) -> str:
    done = subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS)
    if done.returncode:
        sys.exit(f"FAILED with status {done.returncode}: {' '.join(command)}\n{done.stdout}{done.stderr}")
    return done.stdout


@contextmanager
def running(command: list[str]) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.kill()


@contextmanager
def virtual_screen(display: str) -> Iterator[None]:
    options = ("-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1500x900x24")
    with subprocess.Popen(["Xvfb", display, *options], stdout=subprocess.PIPE) as server:
        try:
            check(server.stdout and server.stdout.readline(), f"the screen {display} is ready")
            os.environ["DISPLAY"] = display
            yield
        finally:
            server.terminate()


def has_window(title_pattern: str) -> bool:
    search = ["env", "LC_ALL=C.UTF-8", "xdotool", "search", "--onlyvisible", "--name", title_pattern]
    return subprocess.run(search, capture_output=True).returncode == 0


def wait_until(holds: Callable[[], bool], claim: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: {claim}")
        time.sleep(1)


def wait_for_window(title_pattern: str) -> None:
    wait_until(lambda: has_window(title_pattern), f'a window called "{title_pattern}" opens')
    time.sleep(_SECONDS_TO_DRAW)


def photograph(picture: Path) -> None:
    run("import", "-window", "root", picture)
