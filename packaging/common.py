"""What the builds and the smoke test share: folders, running tools, templates and checksums."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from argparse import ArgumentParser
from pathlib import Path

from dev import ROOT
from system_packages import install, is_installed

PACKAGING = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
CHECKSUMS = "SHA256SUMS.txt"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = _PROJECT["version"]
SUMMARY: str = _PROJECT["description"]
EXECUTABLE = 0o755


def wants_quick_build(purpose: str | None) -> bool:
    parser = ArgumentParser(description=purpose)
    parser.add_argument("--quick", action="store_true", help="compress lightly, for a trial")
    return bool(parser.parse_args().quick)


def run(*command: object, folder: Path | None = None) -> None:
    words = [str(word) for word in command]
    if status := subprocess.call(words, cwd=folder):
        sys.exit(f"This failed with status {status}: {' '.join(words)}")


def apt_install(*packages: str) -> None:
    """Install whichever of these Debian packages are missing."""
    if not shutil.which("apt-get"):
        sys.exit("The installers are built and tested on Debian or Ubuntu.")
    missing = [package for package in packages if not is_installed(package)]
    if missing and not install(missing, ["sudo"] if os.geteuid() else []):
        sys.exit(f"These could not be installed: {' '.join(missing)}")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def place(template: str, target: Path, **values: object) -> Path:
    """Copy a file of packaging/, with each @NAME@ in it filled in."""
    text = (PACKAGING / template).read_text(encoding="utf-8")
    for name, value in {"version": VERSION, "summary": SUMMARY, **values}.items():
        text = text.replace(f"@{name.upper()}@", str(value))
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text, encoding="utf-8")
    if text.startswith("#!"):
        target.chmod(EXECUTABLE)
    return target


def draw_logo(side: int, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    run("rsvg-convert", f"--width={side}", f"--height={side}", "-o", target, ROOT / "assets" / "logo.svg")
    return target


def fresh_artefact(name: str) -> Path:
    DIST.mkdir(exist_ok=True)
    (DIST / name).unlink(missing_ok=True)
    return DIST / name


def record_artefact(artefact: Path, most_megabytes: float = float("inf")) -> None:
    """Check its size, and list it among the checksums."""
    megabytes = artefact.stat().st_size / 1_000_000
    print(f"{artefact}: {megabytes:.1f} MB")
    if megabytes >= most_megabytes:
        sys.exit(f"{artefact.name} must stay under {most_megabytes} MB.")
    write_checksums(artefact.parent)


def write_checksums(folder: Path) -> None:
    artefacts = sorted(path for path in folder.iterdir() if path.name != CHECKSUMS)
    lines = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in artefacts]
    (folder / CHECKSUMS).write_text("".join(lines), encoding="utf-8")
