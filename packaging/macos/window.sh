#!/bin/sh
# Opens Flareboard from the Finder. It must become Python, not wait for it, to be sent double-clicked files.
# So it first tries whether Python and Qt load. A crash after that is reported by macOS itself.
python=$(dirname "$0")/python

folder=${FLAREBOARD_HOME:-$HOME/Library/Application Support/Flareboard}
log=$folder/flareboard.log
{ mkdir -p "$folder" && touch "$log"; } || log=$(mktemp)

if "$python" -I -B -c "import flareboard.ui.base.error_reporting" 2>>"$log"; then
    exec "$python" -I -B -X utf8 -X faulthandler -m flareboard.guarded "$@" 2>>"$log"
fi
osascript - "The details are in $log" <<'END'
on run details
    display alert "Flareboard could not start." message (item 1 of details) as critical
end run
END
exit 1
