#!/usr/bin/env python3
"""Builds a zipped Flareboard.app for each kind of Mac into dist/, on Linux, and inspects its binaries."""

import plistlib
import sys
from pathlib import Path

import mach_o
import runtime
from workshop import (
    BUILD,
    VERSION,
    draw_logo,
    emptied,
    fresh_artefact,
    place,
    provide,
    publish,
    run,
    wants_quick_build,
)

OLDEST_MACOS = 13  # As old as PDFium goes.
_MACS = (("Apple-Silicon", "osx-arm64", "arm64"), ("Intel", "osx-64", "x86_64"))
_FILE_TYPES = {"flareboard": ("saved game", "save"), "flarepack": ("mission pack", "pack")}
_IDENTIFIER = "org.flareboard.Flareboard"
_ICON_SIDES = (16, 32, 128, 256, 512)


def main() -> None:
    quick = wants_quick_build(__doc__)
    provide("icnsutils", "zip")
    for name, platform, processor in _MACS:
        stage = emptied(BUILD / platform)
        app = _assemble(stage, platform, processor)
        count, problems = mach_o.inspect(app, processor, OLDEST_MACOS)
        if problems:
            sys.exit("\n".join(problems))
        print(f"{name}: all {count} binaries pass the static checks.")
        archive = fresh_artefact(f"Flareboard-{VERSION}-Mac-{name}.zip")
        run("zip", "-qr", "--symlinks", "-1" if quick else "-6", archive, app.name, folder=stage)
        publish(archive)


def _assemble(stage: Path, platform: str, processor: str) -> Path:
    contents = stage / "Flareboard.app" / "Contents"
    resources = contents / "Resources"
    notices = runtime.assemble(platform, resources / "python")
    (resources / "Licences.txt").write_text(notices, encoding="utf-8")
    place("macos/window.sh", contents / "MacOS" / "Flareboard")
    # Started from this folder, Python belongs to the bundle, and takes its name, icon and files.
    (contents / "MacOS" / "python").symlink_to("../Resources/python/bin/python3.11")
    icons = [draw_logo(side, stage / f"{side}.png") for side in _ICON_SIDES]
    run("png2icns", resources / "Flareboard.icns", *icons)
    (contents / "Info.plist").write_bytes(plistlib.dumps(description(processor)))
    return contents.parent


def description(processor: str) -> dict[str, object]:
    return {
        "CFBundleName": "Flareboard",
        "CFBundleIdentifier": _IDENTIFIER,
        "CFBundleExecutable": "Flareboard",
        "CFBundleIconFile": "Flareboard.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSArchitecturePriority": [processor],  # Or macOS would run a script through Rosetta.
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
