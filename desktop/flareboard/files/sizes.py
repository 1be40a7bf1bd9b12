"""Refuses a typed file that is past a limit, before any slow work is done on it."""

import re

from flareboard.files.spelling import MisfitError, Place
from flareboard.limits import MOST_CHARACTERS, MOST_PARTS_OF_A_KEY, MOST_RECORDS, MOST_VALUES

_CONTAINERS = (dict, list, tuple)
_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_LONG_KEY = re.compile(
    rf"(?:^|[\[{{,])[ \t]*+(?:{_PART}[ \t]*+\.[ \t]*+){{{MOST_PARTS_OF_A_KEY}}}", re.MULTILINE
)


def check_keys(text: str) -> None:
    """The TOML parser's time and memory grow with the square of a dotted key's length."""
    if text.count(".") >= MOST_PARTS_OF_A_KEY and _LONG_KEY.search(text):
        raise MisfitError((), f"A key has too many parts: the limit is {MOST_PARTS_OF_A_KEY}.")


def check_sizes(value: object, place: Place = (), most_values: int = MOST_VALUES) -> None:
    if isinstance(value, str) and len(value) > MOST_CHARACTERS:
        raise MisfitError(place, f"This text is too long: the limit is {MOST_CHARACTERS:,} characters.")
    if isinstance(value, _CONTAINERS):
        entries = value if isinstance(value, dict) else dict(enumerate(value))
        if len(entries) > (fewest := min(MOST_RECORDS, most_values)):
            are_records = any(isinstance(entry, dict) for entry in entries.values())
            if len(entries) > (most := fewest if are_records else most_values):
                raise MisfitError(place, f"There are too many here: the limit is {most:,}.")
        for key, entry in entries.items():
            if isinstance(entry, _CONTAINERS) or (isinstance(entry, str) and len(entry) > MOST_CHARACTERS):
                check_sizes(entry, (*place, key), most_values)
