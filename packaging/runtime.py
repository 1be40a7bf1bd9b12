"""A Python for any system, with Flareboard installed in it, assembled without running any of it."""

import json
import os
import shutil
import sys
import tomllib
from functools import cache
from pathlib import Path

import notices
import pruning
from common import BUILD, PACKAGING, apt_install, emptied, run
from dev import ROOT, RUN_PINS

_PIN_FILE = PACKAGING / "runtime.toml"
_PINS = tomllib.loads(_PIN_FILE.read_text(encoding="utf-8"))
_PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")
_INSTALL = (*_PIP, "install", "--no-compile", "--root-user-action=ignore")
_RECIPE = (
    _PIN_FILE,
    RUN_PINS,
    Path(__file__),
    Path(pruning.__file__),
    pruning.NO_X265,
    Path(notices.__file__),
)


def assemble(platform: str, python: Path) -> str:
    """Make the folder `python` for one of the platforms in runtime.toml, and return its licence notices."""
    os.umask(0o022)  # Other users must be able to run it.
    apt_install("binutils", "librsvg2-bin", notices.QT_PACKAGE)
    base = _base(platform)
    shutil.copytree(base / "python", python, symlinks=True)
    packages = site_packages(platform, python)
    run(_builder(), *_INSTALL, "--no-deps", "--target", packages, _wheel())
    shutil.rmtree(packages / "bin")
    for record_of_this_checkout in packages.glob("flareboard-*.dist-info/direct_url.json"):
        record_of_this_checkout.unlink()
    _compile(packages / "flareboard", python)
    page = packages / "flareboard" / "docs" / "licences.md"
    text = page.read_text(encoding="utf-8") + (base / "notices.md").read_text(encoding="utf-8")
    page.write_text(text, encoding="utf-8")
    return text


def site_packages(platform: str, python: Path) -> Path:
    return python / ("Lib" if platform == "win-64" else "lib/python3.11") / "site-packages"


def _base(platform: str) -> Path:
    """All but Flareboard itself. It is kept until the pins or these scripts change."""
    base = BUILD / "bases" / platform
    receipt, recipe = base / "recipe", b"".join(path.read_bytes() for path in _RECIPE)
    if receipt.exists() and receipt.read_bytes() == recipe:
        return base
    python = emptied(base) / "python"
    packages = site_packages(platform, python)
    conda_packages = fetch(platform, base / "prefix", _PINS[platform]["packages"])
    for folder in conda_packages:
        shutil.copytree(folder, python, symlinks=True, dirs_exist_ok=True, ignore=_metadata)
    wheel_platforms = [f"--platform={name}" for name in _PINS[platform]["wheel_platforms"]]
    foreign = ("--only-binary=:all:", *wheel_platforms, "--target", packages)
    run(_builder(), *_INSTALL, *foreign, "--requirement", RUN_PINS)
    (base / "notices.md").write_text(notices.collect(platform, conda_packages, packages), encoding="utf-8")
    pruning.prune(platform, python, packages)
    _compile(packages.parent, python)
    receipt.write_bytes(recipe)
    return base


def fetch(platform: str, prefix: Path, packages: list[str]) -> list[Path]:
    """The packages as they came. Installing one rewrites paths in it, which breaks its Apple signature."""
    _create(prefix, "--platform", platform, "--no-deps", *packages)
    records = [json.loads(path.read_bytes()) for path in sorted(prefix.glob("conda-meta/*.json"))]
    shutil.rmtree(prefix)
    return [Path(record["extracted_package_dir"]) for record in records if record["name"] != "pip"]


def _metadata(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if name in ("info", "include", "share", "__pycache__")]


@cache
def _builder() -> Path:
    prefix = BUILD / "builder"
    python, receipt, recipe = prefix / "bin" / "python", prefix / "recipe", json.dumps(_PINS["builder"])
    if not (receipt.exists() and receipt.read_text(encoding="utf-8") == recipe):
        _create(prefix, *_PINS["builder"]["packages"])
        run(python, *_INSTALL, *_PINS["builder"]["wheels"])
        receipt.write_text(recipe, encoding="utf-8")
    return python


def _create(prefix: Path, *what: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba first: it fetches the Python that the installers hold.")
    channel = ("--override-channels", "--channel", "conda-forge")
    create = ("micromamba", "create", "--yes", "--quiet", "--no-pyc", "--root-prefix", BUILD / "micromamba")
    run("env", "CONDA_OVERRIDE_OSX=13", *create, *channel, "--prefix", prefix, *what)


@cache
def _wheel() -> Path:
    folder = emptied(BUILD / "wheel")
    run(_builder(), *_PIP, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    return wheel


def _compile(folder: Path, python: Path) -> None:
    """The bytecode must stay valid when an installer changes the dates of the files."""
    run(_builder(), "-m", "compileall", "-q", "--invalidation-mode=unchecked-hash", "-s", python, folder)
