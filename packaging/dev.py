#!/usr/bin/env python3
"""Sets up .venv with pinned versions, and then runs Flareboard, its tests or its checks.

usage: python3 packaging/dev.py run [ARGUMENTS]     open Flareboard, or run one of its commands
       python3 packaging/dev.py test [ARGUMENTS]    run pytest
       python3 packaging/dev.py check               run ruff, mypy and import-linter
       python3 packaging/dev.py soak [GAMES]        play seeded games in every way at once, 1,000 unless told
       python3 packaging/dev.py clicks [EVENTS]     click and type at random in the window, 20,000 times
       python3 packaging/dev.py kills [KILLS]       kill the window at random and open it again, 160 times
"""

# An old Python must get far enough to be told so, which keeps the syntax here to that of 3.7.
from __future__ import annotations

import os
import re
import subprocess
import sys
import venv
from pathlib import Path

import system_packages

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
RUN_PINS = ROOT / "packaging" / "requirements.txt"
DEVELOPMENT_PINS = ROOT / "packaging" / "requirements-dev.txt"
CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
# What pip prints, and what it means. The first match counts: offline, pip also finds no distribution.
INSTALL_FAILURES = (
    (r"No space left|not enough space|quota exceeded", "The disk is full. Free 1 GB, and try again."),
    (r"Permission denied|Access is denied", "A file in {venv} is read-only, or in use. Close Flareboard."),
    (r"CERTIFICATE_VERIFY_FAILED", "Python does not trust the certificate of the package server or a proxy."),
    (r"connection broken|timed out", "The package server could not be reached. Check the connection."),
    (
        r"No matching distribution found for ([^\s;]+)",
        "{0} has no build for Python {python} on this computer. Python 3.11 to 3.13 suit the most systems: "
        "delete {venv}, and run this command with one of those.",
    ),
)


def main(arguments: list[str]) -> int:
    commands = {"run": run, "test": test, "check": check, "soak": soak, "clicks": clicks, "kills": kills}
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not arguments or arguments[0] not in commands:
        sys.exit(__doc__)
    refusal = python_refusal(sys.version_info[:2])
    if refusal:
        sys.exit(refusal)
    os.environ.setdefault("PYTHONUTF8", "1")  # As in an installed copy, and as from Python 3.15.
    return commands[arguments[0]](arguments[1:])


def run(arguments: list[str]) -> int:
    set_up(RUN_PINS)
    command = [str(PYTHON), "-m", "flareboard", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # Signals then reach Flareboard itself.
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    set_up(RUN_PINS, DEVELOPMENT_PINS)
    in_parallel = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    return subprocess.call([str(PYTHON), "-m", "pytest", *(arguments or in_parallel)], cwd=ROOT)


def check(arguments: list[str]) -> int:
    if arguments:
        sys.exit('"check" takes no arguments.')
    set_up(RUN_PINS, DEVELOPMENT_PINS)
    statuses = [subprocess.call([str(PROGRAMS / tool), *options], cwd=ROOT) for tool, *options in CHECKS]
    return int(any(statuses))


def soak(arguments: list[str]) -> int:
    set_up(RUN_PINS)
    return subprocess.call([str(PYTHON), "-m", "tests.soak", *arguments], cwd=ROOT)


def clicks(arguments: list[str]) -> int:
    set_up(RUN_PINS, DEVELOPMENT_PINS)
    return subprocess.call([str(PYTHON), "-m", "tests.ui.soak", *arguments], cwd=ROOT)


def kills(arguments: list[str]) -> int:
    set_up(RUN_PINS, DEVELOPMENT_PINS)
    return subprocess.call([str(PYTHON), "-m", "tests.ui.kills", *arguments], cwd=ROOT)


def python_refusal(version: tuple[int, int]) -> str | None:
    if OLDEST_PYTHON <= version <= NEWEST_PYTHON:
        return None
    this, oldest, newest = (f"{major}.{minor}" for major, minor in (version, OLDEST_PYTHON, NEWEST_PYTHON))
    return (
        f"Python {this} is too {'old' if version < OLDEST_PYTHON else 'new'}: Flareboard needs {oldest} to "
        f"{newest}. Install one of those from python.org, and run this command with it."
    )


def set_up(*pin_files: Path) -> None:
    system_packages.provide(first_time=not PYTHON.exists())
    if all(is_installed(pins) for pins in pin_files):
        return
    print(f"Setting up {VENV}. This takes a minute or two, once.", file=sys.stderr)
    if not has_pip():
        create_venv()
    install(["--only-binary=:all:", *(f"--requirement={pins}" for pins in pin_files)])
    install(["--no-deps", "--editable", str(ROOT)])
    for pins in pin_files:
        receipt_for(pins).write_text(receipt(pins), encoding="utf-8")


def is_installed(pins: Path) -> bool:
    kept = receipt_for(pins)
    return PYTHON.exists() and kept.exists() and kept.read_text(encoding="utf-8") == receipt(pins)


def receipt_for(pins: Path) -> Path:
    return VENV / f"installed-{pins.name}"


def receipt(pins: Path) -> str:
    """Holds the checkout's place too, since an editable install does not follow a move."""
    return f"# {ROOT}\n{pins.read_text(encoding='utf-8')}"


def has_pip() -> bool:
    probe = [str(PYTHON), "-m", "pip", "--version"]
    return PYTHON.exists() and subprocess.run(probe, capture_output=True).returncode == 0


def create_venv() -> None:
    try:
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{VENV} could not be made: {error}")


def install(what: list[str]) -> None:
    # Standard output is left to Flareboard, whose JSON a script may be reading.
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    done = subprocess.run([*pip, *what], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}\nThe packages could not be installed. {cause_of_failure(done.stdout)}")


def cause_of_failure(pip_output: str) -> str:
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    for pattern, cause in INSTALL_FAILURES:
        found = re.search(pattern, pip_output)
        if found:
            return cause.format(*found.groups(), python=python, venv=VENV)
    return "pip gives its reason above."


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
