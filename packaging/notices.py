"""Gathers the licence of everything in an installer, as Markdown to follow docs/licences.md."""

import json
import re
import sys
from collections.abc import Iterable
from email import message_from_bytes
from pathlib import Path

from dev import ROOT

# Qt's wheels hold neither the LGPL nor the notices of the code inside Qt. Debian keeps both.
QT_PACKAGE = "libqt6core6"
_QT_NOTICES = {
    "GNU LGPL 3": Path("/usr/share/common-licenses/LGPL-3"),
    "GNU GPL 3": Path("/usr/share/common-licenses/GPL-3"),
    "GNU LGPL 2.1": Path("/usr/share/common-licenses/LGPL-2.1"),
    "Apache License 2.0": Path("/usr/share/common-licenses/Apache-2.0"),
}
# Our launcher and libheif's runtime libraries are built with MinGW, and the wheel only names its licences.
_MINGW_NOTICES = {
    "MinGW-w64 and winpthreads, as Debian lists them": Path("/usr/share/doc/mingw-w64-common/copyright"),
    "GCC's runtime libraries, as Debian lists them": Path("/usr/share/doc/gcc-mingw-w64-base/copyright"),
    "NSIS, which makes Setup": Path("/usr/share/doc/nsis-common/copyright"),
}
_QT_WHEELS = ("pyside6_essentials", "shiboken6")
_PUBLIC_DOMAIN = ("libsqlite",)
_LICENCE_FILE = re.compile("licen[sc]e|copying|notice", re.IGNORECASE)


def collect(platform: str, conda_packages: Iterable[Path], site_packages: Path) -> str:
    sections = [section(title, [path]) for title, path in _QT_NOTICES.items()]
    sections.append(section("Inter", [ROOT / "assets" / "fonts" / "LICENSE.txt"]))
    inside_qt = Path("/usr/share/doc").glob(f"{QT_PACKAGE}*/copyright")  # Later releases add a suffix.
    sections.append(section("Code inside Qt, as Debian lists it", list(inside_qt)))
    if platform == "win-64":
        sections += [section(title, [path]) for title, path in _MINGW_NOTICES.items()]
    for folder in conda_packages:
        about = json.loads((folder / "info" / "index.json").read_bytes())
        if about["name"] not in _PUBLIC_DOMAIN:
            sections.append(section(f"{about['name']} {about['version']}", _licences_in(folder / "info")))
    for folder in sorted(site_packages.glob("*.dist-info")):
        about = message_from_bytes((folder / "METADATA").read_bytes())
        if not folder.name.lower().startswith(_QT_WHEELS):
            sections.append(section(f"{about['Name']} {about['Version']}", _licences_in(folder)))
    return "".join(sections)


def section(title: str, files: list[Path]) -> str:
    if not files:
        sys.exit(f"{title} came without its licence, so it cannot be shipped.")
    texts = [path.read_text(encoding="utf-8", errors="replace").strip("\n") for path in files]
    return f"\n## {title}\n" + "".join(f"\n`````\n{text}\n`````\n" for text in texts)


def _licences_in(folder: Path) -> list[Path]:
    """Word processors' files are left out, as they repeat a plain text."""
    files = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    plain = [path for path in files if path.suffix.lower() not in (".rtf", ".docx")]
    return [path for path in plain if _LICENCE_FILE.match(path.relative_to(folder).parts[0])]
