#!/usr/bin/env python3
"""Checks that a wheel and a copy installed from git both run outside the checkout, with art and boards."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from dev import PROGRAMS, ROOT, RUN_PINS


class Elsewhere:
    """A fresh environment in a folder that knows nothing of the checkout."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        venv.create(folder / "venv", symlinks=os.name != "nt", with_pip=True)

    def run(self, program: str, *arguments: object) -> str:
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        variables |= {"FLAREBOARD_HOME": str(self.folder / "home"), "QT_QPA_PLATFORM": "offscreen"}
        command = [str(self.folder / "venv" / PROGRAMS.name / program), *map(str, arguments)]
        return subprocess.check_output(command, cwd=self.folder, env=variables, encoding="utf-8")

    def pip(self, *arguments: object) -> None:
        self.run("python", "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def main() -> None:
    with TemporaryDirectory() as folder:
        elsewhere = Elsewhere(Path(folder))
        elsewhere.pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        (wheel,) = elsewhere.folder.glob("*.whl")
        for source in (str(wheel), f"git+{ROOT.as_uri()}"):
            elsewhere.pip("install", "--no-compile", "--constraint", RUN_PINS, source)
            check_files(elsewhere)
            games = check_games(elsewhere)
            print(f"{source}: has its art, boards and manual, and opens {', '.join(games)}.")
            elsewhere.pip("uninstall", "--yes", "flareboard")


def check_files(elsewhere: Elsewhere) -> None:
    script = "from flareboard.files.resources import ASSETS; print(ASSETS.parent)"
    package = Path(elsewhere.run("python", "-c", script).strip())
    if not package.is_relative_to(elsewhere.folder.resolve()):
        sys.exit(f"The installed copy looks for its art in {package}.")
    listing = ["git", "ls-tree", "-rz", "--name-only", "HEAD", "assets", "boards", "docs"]
    committed = subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0")
    if missing := [name for name in committed if not (package / name).exists()]:
        sys.exit(f"The installed copy lacks: {', '.join(missing)}")


def check_games(elsewhere: Elsewhere) -> list[str]:
    """Draws one mission of each game in the real window, and returns the games."""
    missions = json.loads(elsewhere.run("flareboard", "missions", "--json"))
    one_of_each = {mission["game"]: mission["id"] for mission in missions}
    if not one_of_each:
        sys.exit("The installed copy lists no missions.")
    for mission_id in one_of_each.values():
        screenshot = elsewhere.folder / "window.png"
        elsewhere.run("flareboard", "open", mission_id, "--screenshot", screenshot)
        if not screenshot.exists():
            sys.exit(f"The installed copy drew no window for {mission_id}.")
        screenshot.unlink()
    return list(one_of_each)


if __name__ == "__main__":
    main()
