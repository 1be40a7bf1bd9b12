"""TOML syntax errors: mends those that can mean only one thing, explains the rest, and finds lines."""

import re
import tomllib
from contextlib import suppress
from typing import Any

from flareboard.files.spelling import Place, spelt_as

_COMMENT = r"\#.*"
_LONG_TEXT = r'''"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}''' + r"""|'''[\s\S]*?'{3,5}"""
_TEXT = r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_KEY = rf"(?:[\w-]++|{_TEXT})(?:\ *+\.\ *+(?:[\w-]++|{_TEXT}))*+"
_END_OF_VALUE = r"(?=[ \t]*+(?:[,\]}#]|$))"
_MENDABLE = rf"""(?mx){_COMMENT} | {_LONG_TEXT} | (?:{_TEXT})(?=[ \t]*+(?:[,\]}}#=.]|$))
    | (?P<fence>^```\w*$)
    | (?P<long>["“”]{{3}})(?P<lines>[^"“”]*+)["“”]{{3}}{_END_OF_VALUE}
    | (?:["“”„«](?P<double>[^"“”„«»\n]*+)["“”»] | ['‘’](?P<single>[^'‘’"\\\n]*+)['‘’]){_END_OF_VALUE}
    | (?<![\w-])(?P<switch>(?i:true|false)){_END_OF_VALUE}"""
_KEYS_AND_VALUES = rf"""(?mx){_COMMENT} | ^[ \t]*+\[\[?\ *+{_KEY}\ *+\]\]?(?=[ \t]*+(?:\#|$)) | {_KEY}[ \t]*+=
    | (?P<value>{_LONG_TEXT} | {_TEXT} | [^\s,\[\]{{}}\#=]++)"""

_TWICE = "This is given twice. Keep one, or give it another name."
_STRAIGHT = 'Put straight quotes (") round a text. Curly ones may stand only inside it.'
_INVISIBLE = "It holds an invisible character. Type the line again."
_KEY_AND_VALUE = 'Each line reads key = value, as in level = "Easy". Start a comment with #.'
_ONE_LINE = "Keep all from { to } on one line, with a comma between its parts and none after the last."
# The parser's complaint, what stands from the place of it to the end of the line, and the cure.
_CURES = [
    ("Cannot|Duplicate", "", _TWICE),
    ("Unescaped|Invalid hex|Escaped", "", "Type a backslash twice in a text: \\\\."),
    ("Illegal character '.n'|Found invalid character '.n'|Unterminated|Expected \"'", "",
     'A text lacks its closing quote ("). One that runs over several lines starts and ends with """.'),
    ("invalid character|Illegal", "", _INVISIBLE),
    ("", r"[\x00-\x08\u200b-\u200f\ufeff]", _INVISIBLE),
    ("", "[“”„«»‘’]", _STRAIGHT),
    ("", r"(//|;|--|/\*).", "Start a comment with #."),
    ("table declaration|array declaration", "",
     "Close a heading with as many ] as it has [, and write a hyphen for each space: [weapons.my-gun]."),
    ("Expected '='", ":", 'Write = in place of the colon, as in level = "Easy".'),
    ("Expected '='", r"[\w -]+=", "A key has no spaces or accents. Write _ or - between its words."),
    ("Expected '='", "", _KEY_AND_VALUE),
    ("Invalid value", r"$|#|\}", "A value is missing after =."),
    ("Invalid value", r"[\w-]+ *=|\[", "A list above lacks its closing ]."),
    ("Invalid value", "[,=]", "There is one comma or = too many, or a value is missing."),
    ("Invalid value", r"(?i:yes|no|on|off)\b", "Write true or false for a switch, and put a text in quotes."),
    ("Invalid value", r"\(", "Write a list in square brackets, as in [1, 2]."),
    ("Invalid value", "[–—−]", "Write a minus sign as a plain hyphen."),
    ("Invalid value", "", 'Put quotes round a text, a name or a space, as in "F7".'),
    ("Unclosed array", "", "A comma is missing before this item, or a ] or a quote is missing."),
    ("inline table|key part", "", _ONE_LINE),
    ("Expected newline", "[,;]$", "Leave out the mark at the end of the line."),
    ("Expected newline", ",", "Put several values in square brackets. A number has no comma."),
    ("Expected newline", r"[\]}]", "There is one closing bracket too many."),
    ("Expected newline", r"[\w-]+ *=", "Give each key a line of its own."),
    ("Expected newline", '.*"', 'Write a quote inside a text as \\", or use curly ones there.'),
    ("Expected newline", "", "Write a number with no unit or leading 0, and put a text in quotes."),
    ("", r"[\]}{]", "A bracket is out of place. The list above may have been closed too early."),
    ("", "", _KEY_AND_VALUE),
]  # fmt: skip


def mended(text: str) -> str:
    """With straight quotes for curly ones round a text, true for True, and no code fence. No line moves."""

    def mend(found: re.Match[str]) -> str:
        if found["fence"]:
            return ""
        if found["long"]:
            return f'"""{found["lines"]}"""'
        if found.lastgroup in ("double", "single"):
            return f'"{found[found.lastgroup]}"'
        return found[0].lower() if found["switch"] else found[0]

    return re.sub(_MENDABLE, mend, text)


def slip_in(text: str, error: ValueError) -> tuple[int, str]:
    """The number of the line that the parser stopped at, and how to put it right."""
    lines = text.rstrip().split("\n")
    if place := re.search(r"at line (\d+), column (\d+)", str(error)):
        number = min(int(place[1]), len(lines))
        rest = lines[number - 1][int(place[2]) - 1 :]
    else:
        number, rest = _last_opened(lines, str(error)), ""
    cure = next(cure for said, seen, cure in _CURES if re.search(said, str(error)) and re.match(seen, rest))
    return number, cure


def _last_opened(lines: list[str], complaint: str) -> int:
    """The parser names no line for what is still open at the end of the file."""
    opened = [number for number, line in enumerate(lines, 1) if '"""' in line or "'''" in line]
    return opened[-1] if opened and "Unterminated" in complaint else len(lines)


def line_of(text: str, place: Place) -> int | None:
    """Parses the text again with each value replaced by where it starts, since the parser keeps no lines."""
    marked = re.sub(_KEYS_AND_VALUES, lambda found: str(found.start()) if found["value"] else found[0], text)
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        found: Any = tomllib.loads(marked)
        for step in place:
            found = found[spelt_as(str(step), found) if isinstance(found, dict) else step]
        return text.count("\n", 0, _first_value(found)) + 1
    return None


def _first_value(found: object) -> int:
    if isinstance(found, dict):
        found = list(found.values())
    return _first_value(found[0]) if isinstance(found, list) else int(str(found))
