#!/usr/bin/env python3
"""Installs an artefact of dist/ on a clean system, then uses, upgrades and removes it as a player would."""

import json
import shutil
from argparse import ArgumentParser
from pathlib import Path

from common import BUILD, PACKAGING, VERSION, apt_install, emptied
from dev import ROOT
from smoke_linux import Debian
from smoke_system import (
    System,
    check,
    has_window,
    output_of,
    photograph,
    virtual_screen,
    wait_for_window,
    wait_until,
)
from smoke_windows import Wine

_GAMES = sorted(folder.name for folder in (ROOT / "boards").iterdir() if folder.is_dir())
_GAMES_WITH_MAPS = ("deep-rock", "zombicide")
_A_MISSION_IS_OPEN = " Flareboard$"
_A_MESSAGE_IS_SHOWN = "^Flareboard$"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=("linux", "windows"))
    parser.add_argument("--older", type=Path, help="an earlier release to upgrade from; by default, this one")
    parser.add_argument("--suite", default="bookworm", help="the release of Debian")
    parser.add_argument("--display", default=":49", help="a free number for the virtual screen")
    asked = parser.parse_args()
    apt_install("xvfb", "xdotool", "imagemagick")
    folder = emptied(BUILD / "smoke" / asked.system)
    screenshots = emptied(folder / "screenshots")
    with virtual_screen(asked.display):
        system = Debian(folder, asked.suite) if asked.system == "linux" else Wine(folder)
        try:
            use(system, (asked.older or system.artefact).resolve())
        finally:
            for picture in system.home.glob("*.png"):
                shutil.copy(picture, screenshots)
    print(f"All passed. Look at the screenshots in {screenshots}.")


def use(system: System, older: Path) -> None:
    system.install(older)
    check(all(system.traces().values()), f"{older.name} installs: {system.traces()}")
    save = system.home / "моя игра.flareboard"
    flareboard(system, "simulate", "zombicide/first-mission", "--save", system.inside(save))
    print(f"Played and saved with {flareboard(system, '--version')}", end="")
    shutil.copytree(ROOT / "tests", system.home / "tests", ignore=shutil.ignore_patterns("test_*", "samples"))
    run_inside(system, "tests.smoke_upgrade", "store")

    system.install(system.artefact)
    check(flareboard(system, "--version").split() == ["Flareboard", VERSION], f"{VERSION} installs over it")
    run_inside(system, "tests.smoke_upgrade", "open")
    open_every_game(system)
    play_inside(system)
    run_inside(system, "tests.smoke_reading")
    report = json.loads(flareboard(system, "playtest", "dark-sector/standard", "--games", "4", "--json"))
    check(report["won"] + report["lost"] == 4, "the playtest command plays its games")
    pack = Path(shutil.copy(ROOT / "tests" / "samples" / "pack.flarepack", system.home))
    for name, path in (("save", save), ("pack", pack)):
        see(system, path, _A_MISSION_IS_OPEN, f"double-clicked-{name}")
    open_at_another_text_size(system, save)
    check("Traceback" not in log_of(system), "no error was logged")
    fail_to_start(system, save)
    system.check_the_rest()

    saves = {path: path.read_bytes() for path in system.data.glob("saves/*")}
    system.uninstall()
    check(not any(system.traces().values()), f"it uninstalls: {system.traces()}")
    check(saves and all(path.read_bytes() == kept for path, kept in saves.items()), "the saves are untouched")


def flareboard(system: System, *arguments: str) -> str:
    return output_of(system.python("-m", "flareboard", *arguments))


def log_of(system: System) -> str:
    return (system.data / "flareboard.log").read_text(encoding="utf-8")


def open_every_game(system: System) -> None:
    missions = json.loads(flareboard(system, "missions", "--json"))
    last_of_each = {mission["game"]: mission["id"] for mission in missions}
    check(sorted(last_of_each) == _GAMES, f"it holds {', '.join(_GAMES)}")
    screens: dict[str, list[str]] = {"home": []}
    screens |= {game: [mission] for game, mission in last_of_each.items()}
    screens |= {f"editor-{game}": [last_of_each[game], "--edit"] for game in _GAMES_WITH_MAPS}
    for name, arguments in screens.items():
        picture = system.home / f"{name}.png"
        output_of(
            system.as_player(system.launcher, "open", *arguments, "--screenshot", system.inside(picture))
        )
        check(picture.exists(), f"{name} opens")


def play_inside(system: System) -> None:
    script = Path(shutil.copy(PACKAGING / "smoke_inside.py", system.home))
    shutil.copy(ROOT / "tests" / "files" / "pictures" / "sideways.heic", system.home / "photo.heic")
    print(output_of(system.python(system.inside(script), system.inside(system.home))), end="")


def run_inside(system: System, module: str, *arguments: str) -> None:
    """One of the tests' modules, which were copied to the home folder, on the installed Python."""
    start = "import runpy, sys; sys.path.append(sys.argv[1]); runpy.run_module(sys.argv[2], None, '__main__')"
    print(output_of(system.python("-c", start, system.inside(system.home), module, *arguments)), end="")


def open_at_another_text_size(system: System, save: Path) -> None:
    """The screen has no room for 200%, so the first process must hand over to a second."""
    choose = "from flareboard.ui.base import text_size; text_size.choose({})"
    output_of(system.python("-c", choose.format(200)))
    see(system, save, _A_MISSION_IS_OPEN, "larger-text")
    crash = system.site_packages / "crash.pth"  # Python runs it as it starts.
    crash.write_text("import os, sys; '--take-over' in sys.orig_argv and os._exit(3)\n", encoding="utf-8")
    see(system, save, _A_MESSAGE_IS_SHOWN, "second-process-crashed")
    crash.unlink()
    output_of(system.python("-c", choose.format(100)))


def see(system: System, path: Path, title_pattern: str, name: str) -> None:
    with system.double_click(path):
        wait_for_window(title_pattern)
        photograph(system.home / f"{name}.png")
    wait_until(lambda: not has_window("Flareboard"), "it ends, and cannot be taken for the next window")
    print(f"ok: {name} shows its window", flush=True)


def fail_to_start(system: System, save: Path) -> None:
    damaged = system.home / "damaged.flareboard"
    damaged.write_bytes(save.read_bytes()[:200])
    see(system, damaged, _A_MESSAGE_IS_SHOWN, "damaged-save")
    check("damaged.flareboard" in log_of(system), "the log names the damaged save")

    qt = system.site_packages / "PySide6"
    hidden = qt.rename(qt.with_name("hidden"))
    see(system, save, _A_MESSAGE_IS_SHOWN, "without-qt")
    hidden.rename(qt)
    check("No module named 'PySide6'" in log_of(system), "the log names the missing library")


if __name__ == "__main__":
    main()
