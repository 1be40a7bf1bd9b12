#!/bin/sh
# The `flareboard` command, for a terminal.
here=$(dirname "$(readlink -f "$0")")
export FLAREBOARD_LAUNCHER="$here/../Flareboard"  # To start again at another text size.
exec "$here/../python/bin/python3.11" -I -B -X utf8 -m flareboard "$@"
