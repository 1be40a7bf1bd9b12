#!/bin/bash
# Signs and notarises the app with a Developer ID, for finish.sh. docs/releasing.md lists the variables.
# usage: sign.sh APP
set -euo pipefail
app=$1
work=$(mktemp -d)
zip=$work/Flareboard.zip
keychain=$work/signing.keychain-db
trap 'security delete-keychain "$keychain"; rm -r "$work"' EXIT

password=$(uuidgen)
base64 --decode <<<"$APPLE_CERTIFICATE" >"$work/certificate.p12"
security create-keychain -p "$password" "$keychain"
security unlock-keychain -p "$password" "$keychain"
security import "$work/certificate.p12" -k "$keychain" -P "$APPLE_CERTIFICATE_PASSWORD" -T /usr/bin/codesign
security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
security list-keychains -d user -s "$keychain" login.keychain

# From the inside out: each binary, and then the bundle that seals them.
sign=(codesign --force --timestamp --options runtime --keychain "$keychain" --sign "Developer ID Application")
find "$app" -type f \( -name '*.so' -o -name '*.dylib' -o -path '*.framework/Versions/A/Qt*' \) \
    -exec "${sign[@]}" {} +
"${sign[@]}" "$app"

ditto -c -k --keepParent "$app" "$zip"
xcrun notarytool submit "$zip" --wait --apple-id "$APPLE_ID" --password "$APPLE_APP_PASSWORD" --team-id "$APPLE_TEAM_ID"
xcrun stapler staple "$app"
