"""The quick checks of packaging/. Its smoke.py tests the real installers."""

import os
import re
import shutil
import subprocess
import sys

import pytest

import build_macos
import common
import notices
import pruning
from dev import ROOT
from flareboard import guarded
from flareboard.files import packs, saves
from flareboard.files.home import log_file
from flareboard.ui.base import handover


def text_of(name):
    return (common.PACKAGING / name).read_text(encoding="utf-8")


def test_the_installers_keep_every_part_of_qt_that_the_window_imports():
    lines = [line for path in ROOT.glob("desktop/**/*.py") for line in path.read_text("utf-8").splitlines()]
    imports = [re.match(r"\s*(?:from|import) PySide6(?:\.(\w+)| import (.+))", line) for line in lines]
    imported = {name for found in filter(None, imports) for name in (found[1] or found[2]).split(", ")}
    assert imported == {f"Qt{module}" for module in pruning.QT_MODULES}


@pytest.mark.parametrize("suffix", [saves.SUFFIX, packs.SUFFIX])
def test_each_system_is_told_of_our_file_types(suffix):
    assert f'"*{suffix}"' in text_of("linux/file-types.xml")
    assert f'AddFileType "{suffix}"' in text_of("windows/setup.nsi")
    declared = build_macos.description()["UTExportedTypeDeclarations"]
    assert [suffix[1:]] in [each["UTTypeTagSpecification"]["public.filename-extension"] for each in declared]


def test_the_windows_launcher_agrees_with_the_guard():
    assert f"ALREADY_EXPLAINED = {guarded.ALREADY_EXPLAINED} " in text_of("windows/launcher.c")
    assert log_file().name in text_of("windows/launcher.c")
    assert f'"{handover.LAUNCHER}"' in text_of("windows/launcher.c")


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It is the launcher for Linux.")


def run_linux_launcher(tmp_path, python):
    """`python` is a shell script that takes Python's place. A message to the player is printed."""
    launcher = common.place("linux/window.sh", tmp_path / "мои игры" / "Flareboard")
    programs = launcher.parent / "python" / "bin"
    programs.mkdir(parents=True)
    for name, script in {"python3.11": python, "zenity": 'echo "$@"'}.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(common.EXECUTABLE)
    variables = os.environ | {"PATH": f"{programs}:{os.environ['PATH']}"}
    return subprocess.run(launcher, env=variables, capture_output=True, text=True)


@on_linux
@pytest.mark.parametrize(("status", "speaks"), [(0, False), (guarded.ALREADY_EXPLAINED, False), (134, True)])
def test_the_linux_launcher_speaks_only_if_python_did_not(tmp_path, status, speaks):
    done = run_linux_launcher(tmp_path, f"echo last words >&2; exit {status}")
    assert (done.returncode, str(log_file()) in done.stdout) == (status, speaks)
    assert log_file().read_text() == "last words\n"


CRASH_AFTER_HANDOVER = """
import functools, os, sys
from flareboard.ui.base.handover import hand_over, take_over
take_over() if '--take-over' in sys.argv else hand_over(functools.partial(os._exit, 134))
"""


@on_linux
def test_a_crash_is_reported_after_a_change_of_text_size_too(tmp_path):
    done = run_linux_launcher(tmp_path, f'exec "{sys.executable}" -c "{CRASH_AFTER_HANDOVER}" "$@"')
    assert str(log_file()) in done.stdout


def test_an_artefact_gets_its_checksum_unless_it_is_too_large(tmp_path):
    (artefact := tmp_path / "Setup.exe").write_bytes(b"abc")
    with pytest.raises(SystemExit, match="must stay under"):
        common.record_artefact(artefact, most_megabytes=0.000_002)
    common.record_artefact(artefact)
    common.record_artefact(artefact)
    digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"  # The example of FIPS 180.
    assert (tmp_path / common.CHECKSUMS).read_text() == f"{digest}  Setup.exe\n"


def test_a_library_without_its_licence_is_not_shipped():
    with pytest.raises(SystemExit, match=r"wolf 1\.0 came without its licence"):
        notices.section("wolf 1.0", [])


FAKE_PYTHON = r"""
#include <stdio.h>
#include <stdlib.h>
const char *Py_DecodeLocale(const char *text) { return text; }
void Py_SetPythonHome(const char *home) { puts(home); }
int Py_BytesMain(int count, char **words) {
    for (int each = 1; each < count; each++) fprintf(stderr, "%s|", words[each]);
    fflush(stdout);
    return atoi(getenv("STATUS"));
}
"""


@pytest.mark.skipif(os.name == "nt" or not shutil.which("cc"), reason="It needs POSIX and a C compiler.")
def test_the_mac_launcher_becomes_python_and_speaks_only_if_python_did_not(tmp_path):
    launcher = common.emptied(tmp_path / "мои игры" / "MacOS") / "Flareboard"
    library = common.emptied(launcher.parents[1] / "Resources" / "python" / "lib") / "libpython3.11.dylib"
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-xc", "-o", library, "-"], input=FAKE_PYTHON.encode(), check=True
    )
    subprocess.run(["cc", "-o", launcher, common.PACKAGING / "macos" / "launcher.c", "-ldl"], check=True)
    (tmp_path / "osascript").symlink_to(shutil.which("echo"))

    def launch(status, *words):
        variables = os.environ | {"PATH": str(tmp_path), "STATUS": str(status)}
        return subprocess.run([launcher, *words], env=variables, capture_output=True, encoding="utf-8")

    assert launch(0, "my game").stdout == f"{library.parents[1]}\n"
    assert log_file().read_text().endswith("|-m|flareboard.guarded|my game|")
    assert launch(0, "-I", "-c", "pass").stderr == "-I|-c|pass|"
    assert str(log_file()) not in launch(guarded.ALREADY_EXPLAINED).stdout
    assert str(log_file()) in launch(1).stdout
