"""The quick checks of packaging/. Its smoke.py tests the real installers."""

import hashlib
import os
import struct
import subprocess
import sys

import pytest

import build_macos
import mach_o
import notices
import pruning
import workshop
from dev import ROOT
from flareboard import guarded
from flareboard.files import packs, saves
from flareboard.files.home import log_file


def text_of(name):
    return (workshop.PACKAGING / name).read_text(encoding="utf-8")


def test_the_installers_keep_every_part_of_qt_that_the_window_imports():
    lines = [line for path in ROOT.glob("desktop/**/*.py") for line in path.read_text("utf-8").splitlines()]
    imported = {line.split()[1] for line in lines if line.lstrip().startswith("from PySide6")}
    assert imported == {f"PySide6.Qt{module}" for module in pruning.QT_MODULES}


@pytest.mark.parametrize("suffix", [saves.SUFFIX, packs.SUFFIX])
def test_each_system_is_told_of_our_file_types(suffix):
    assert f'"*{suffix}"' in text_of("linux/file-types.xml")
    assert f'AddFileType "{suffix}"' in text_of("windows/setup.nsi")
    declared = build_macos.description("arm64")["UTExportedTypeDeclarations"]
    assert [suffix[1:]] in [each["UTTypeTagSpecification"]["public.filename-extension"] for each in declared]


def test_the_windows_launcher_agrees_with_the_guard():
    assert f"ALREADY_EXPLAINED = {guarded.ALREADY_EXPLAINED} " in text_of("windows/launcher.c")
    assert log_file().name in text_of("windows/launcher.c")


@pytest.mark.skipif(sys.platform != "linux", reason="It is the launcher for Linux.")
@pytest.mark.parametrize(("status", "speaks"), [(0, False), (guarded.ALREADY_EXPLAINED, False), (134, True)])
def test_the_linux_launcher_speaks_only_if_python_did_not(tmp_path, status, speaks):
    launcher = workshop.place("linux/window.sh", tmp_path / "мои игры" / "Flareboard")
    programs = launcher.parent / "python" / "bin"
    programs.mkdir(parents=True)
    for name, script in {"python3.11": f"echo last words >&2; exit {status}", "zenity": 'echo "$@"'}.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(workshop.EXECUTABLE)
    variables = os.environ | {"PATH": f"{programs}:{os.environ['PATH']}"}
    done = subprocess.run(launcher, env=variables, capture_output=True, text=True)
    assert (done.returncode, str(log_file()) in done.stdout) == (status, speaks)
    assert log_file().read_text() == "last words\n"


def test_an_artefact_gets_its_checksum_unless_it_is_too_large(tmp_path):
    (artefact := tmp_path / "Setup.exe").write_bytes(b"abc")
    with pytest.raises(SystemExit, match="must stay under"):
        workshop.publish(artefact, most_megabytes=0.000_002)
    workshop.publish(artefact)
    workshop.publish(artefact)
    digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"  # The example of FIPS 180.
    assert (tmp_path / workshop.CHECKSUMS).read_text() == f"{digest}  Setup.exe\n"


def test_a_library_without_its_licence_is_not_shipped():
    with pytest.raises(SystemExit, match=r"wolf 1\.0 came without its licence"):
        notices.section("wolf 1.0", [])


def mac_binary(library="/usr/lib/libSystem.B.dylib", macos=12):
    """One signed page for Apple Silicon."""
    page = 4096
    header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 6, 3, 0, 0, 0)
    needs = struct.pack("<6I64s", 0xC, 88, 24, 0, 0, 0, library.encode())
    version = struct.pack("<6I", 0x32, 24, 1, macos << 16, 0, 0)
    code = (header + needs + version + struct.pack("<4I", 0x1D, 16, page, 92)).ljust(page, b"\0")
    directory = struct.pack(">9I4B", 0xFADE0C02, 72, 0, 0, 40, 0, 0, 1, page, 32, 2, 0, 12)
    return code + struct.pack(">5I", 0xFADE0CC0, 92, 1, 0, 20) + directory + hashlib.sha256(code).digest()


@pytest.mark.parametrize(
    ("binary", "processor", "problems"),
    [
        (mac_binary(), "arm64", []),
        (mac_binary(), "x86_64", ["part has no code for x86_64."]),
        (mac_binary(macos=14), "arm64", ["part needs macOS 14.0."]),
        (mac_binary("@rpath/gone.dylib"), "arm64", ["part needs @rpath/gone.dylib, which is missing."]),
        (
            mac_binary().replace(b"libSystem", b"libsystem"),
            "arm64",
            ["part has changed since it was signed."],
        ),
    ],
    ids=["sound", "processor", "too new", "library", "signature"],
)
def test_the_inspection_of_a_mac_app(tmp_path, binary, processor, problems):
    (tmp_path / "part").write_bytes(binary)
    assert mach_o.inspect(tmp_path, processor, oldest_macos=13) == (1, problems)
