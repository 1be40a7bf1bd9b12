#!/bin/bash
# On a Mac, gives what build_macos.py made its launcher and its seal, and zips it into dist/.
# One without the other is "damaged" to macOS, so there is no zip unless the seal verifies.
# usage: finish.sh Flareboard-VERSION-Mac-KIND.tar
set -euo pipefail
packaging=$(cd "$(dirname "$0")/.." && pwd)
zip=$packaging/../dist/$(basename "$1" .tar).zip
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
rm -f "$zip"
tar -x -f "$1" -C "$work"
app=$work/Flareboard.app
python=$app/Contents/Resources/python

processor=$(lipo -archs "$python/lib/libpython3.11.dylib")
oldest=$(plutil -extract LSMinimumSystemVersion raw "$app/Contents/Info.plist")
compile=(cc -arch "$processor" "-mmacosx-version-min=$oldest" -Os -Wall)
mkdir "$app/Contents/MacOS"
"${compile[@]}" -o "$app/Contents/MacOS/Flareboard" "$packaging/macos/launcher.c"

x265=$(find "$python" -name 'libx265.*.dylib')
api=$(basename "$x265" | cut -d . -f 2)
"${compile[@]}" -dynamiclib "-DAPI_GET=x265_api_get_$api" -install_name "@loader_path/${x265##*/}" \
    -compatibility_version "$api" -current_version "$api" -o "$x265" "$packaging/no_x265.c"

find "$python" -type f \( -name '*.so' -o -name '*.dylib' -o -path '*.framework/Versions/A/Qt*' \) -print0 |
    while IFS= read -r -d '' binary; do
        lipo "$binary" -verify_arch "$processor" || { echo "$binary has no code for $processor." >&2; exit 1; }
    done

if [[ -n ${APPLE_CERTIFICATE:-} ]]; then
    "$packaging/macos/sign.sh" "$app"
else
    codesign --force --sign - "$app"
fi
codesign --verify --deep --strict --verbose=2 "$app"
mkdir -p "$(dirname "$zip")"
ditto -c -k --keepParent "$app" "$zip"
