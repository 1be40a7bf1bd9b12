#!/usr/bin/env python3
"""Assembles Flareboard.app for each kind of Mac, on Linux. Only macos/finish.sh, on a Mac, makes it run."""

import plistlib
from pathlib import Path

import runtime
from common import BUILD, VERSION, apt_install, draw_logo, emptied, run

OLDEST_MACOS = 13  # As old as PDFium goes.
_MACS = {"Apple-Silicon": "osx-arm64", "Intel": "osx-64"}
_FILE_TYPES = {"flareboard": ("saved game", "save"), "flarepack": ("mission pack", "pack")}
_IDENTIFIER = "org.flareboard.Flareboard"
_ICON_SIDES = (16, 32, 128, 256, 512)


def main() -> None:
    apt_install("icnsutils")
    unfinished = emptied(BUILD / "unfinished-mac")
    for name, platform in _MACS.items():
        app = _assemble(emptied(BUILD / platform), platform)
        archive = unfinished / f"Flareboard-{VERSION}-Mac-{name}.tar"
        run("tar", "--create", "--owner=0", "--group=0", "-f", archive, app.name, folder=app.parent)
        print(f"On a Mac, run packaging/macos/finish.sh on {archive}")


def _assemble(stage: Path, platform: str) -> Path:
    contents = stage / "Flareboard.app" / "Contents"
    resources = contents / "Resources"
    notices = runtime.assemble(platform, resources / "python")
    (resources / "Licences.txt").write_text(notices, encoding="utf-8")
    icons = [draw_logo(side, stage / f"{side}.png") for side in _ICON_SIDES]
    run("png2icns", resources / "Flareboard.icns", *icons)
    (contents / "Info.plist").write_bytes(plistlib.dumps(description()))
    return contents.parent


def description() -> dict[str, object]:
    return {
        "CFBundleName": "Flareboard",
        "CFBundleIdentifier": _IDENTIFIER,
        "CFBundleExecutable": "Flareboard",
        "CFBundleIconFile": "Flareboard.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": f"Flareboard {name}",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [f"{_IDENTIFIER}.{kind}"],
            }
            for name, kind in _FILE_TYPES.values()
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": f"{_IDENTIFIER}.{kind}",
                "UTTypeDescription": f"Flareboard {name}",
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
            }
            for suffix, (name, kind) in _FILE_TYPES.items()
        ],
    }


if __name__ == "__main__":
    main()
