#!/bin/sh
# Opens Flareboard from a menu or a file manager, and speaks up if it stops without a word of its own.
here=$(dirname "$(readlink -f "$0")")
already_explained=10

folder=${FLAREBOARD_HOME:-${XDG_DATA_HOME:-$HOME/.local/share}/Flareboard}
log=$folder/flareboard.log
{ mkdir -p "$folder" && touch "$log"; } || log=$(mktemp --tmpdir flareboard-XXXXXX.log)

# The cursor library that we carry does not know where this system keeps its pointers.
export XCURSOR_PATH="${XCURSOR_PATH:-$HOME/.local/share/icons:$HOME/.icons:/usr/share/icons}"

export FLAREBOARD_LAUNCHER="$here/Flareboard"  # To start again at another text size.
"$here/python/bin/python3.11" -I -B -X utf8 -X faulthandler -m flareboard.guarded "$@" 2>>"$log"
status=$?
case $status in
    0 | "$already_explained" | 129 | 130 | 143) exit "$status" ;;  # The last three: it was told to end.
esac

# The plainest dialog garbles a home folder that is not in Latin letters.
case $log in
    "$HOME"/*) shown_log="~${log#"$HOME"}" ;;
    *) shown_log=$log ;;
esac
message="Flareboard could not start, or had to stop. Your saved games are kept.

The details are in ${shown_log}"
echo "$message" >&2
if command -v zenity >/dev/null; then
    zenity --error --no-markup --title=Flareboard --text="$message"
elif command -v kdialog >/dev/null; then
    kdialog --title Flareboard --error "$message"
elif command -v xmessage >/dev/null; then
    xmessage -center -title Flareboard "$message"
else
    notify-send Flareboard "$message" || xdg-open "$log"
fi
exit "$status"
