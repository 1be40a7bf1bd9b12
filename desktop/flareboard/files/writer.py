"""Writes records as TOML that reads back equal, laid out as a person would type it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
import tomli_w

from flareboard.errors import FlareboardError
from flareboard.files.disk import write_text
from flareboard.files.reader import FORMAT, NEWEST_FORMAT, NO_BREAK_SPACE
from flareboard.files.sizes import check_sizes
from flareboard.files.spelling import MisfitError
from flareboard.table.components import MARKS

LINE_WIDTH = 110
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def to_toml(record: object) -> str:
    table = {"format": _format_for(record), **msgspec.to_builtins(record, str_keys=True)}
    text = "\n".join(_table_lines(table, "")) + "\n"
    # The reader tidies these spaces away, so those that are meant must be spelt out.
    return re.sub(rf"{NO_BREAK_SPACE}|[^\S\n](?=\n)", _escaped, text)


def write_toml(path: Path, record: object) -> None:
    """Never writes what is past the reader's limits."""
    try:
        check_sizes(msgspec.to_builtins(record, str_keys=True))
    except MisfitError as misfit:
        raise FlareboardError(f"{path}, in {misfit.where}: {misfit}") from misfit
    write_text(path, to_toml(record))


def _format_for(value: object) -> int:
    """The earliest format that can hold it. A newer kind of record says which as its `file_format`."""
    if isinstance(value, str):
        return NEWEST_FORMAT if value in MARKS else FORMAT
    if isinstance(value, msgspec.Struct):
        return max(getattr(value, "file_format", FORMAT), _format_for(msgspec.structs.astuple(value)))
    if isinstance(value, dict | list | tuple):
        return max(map(_format_for, value.values() if isinstance(value, dict) else value), default=FORMAT)
    return FORMAT


def _table_lines(table: dict[str, Any], name: str) -> Iterator[str]:
    """Short values first, then a section for each table that is too long for a line."""
    sections = {}
    is_catalogue = all(isinstance(value, dict) for value in table.values())  # As a section of the box is.
    for key, value in _without_nulls(table).items():
        line = "" if is_catalogue or _holds_tables(value) else f"{_key(key)} = {_inline(value)}"
        if not line or _deserves_sections(value, line):
            sections[f"{name}.{_key(key)}" if name else _key(key)] = value
        elif isinstance(value, list | tuple) and not _fits(line):
            yield from (f"{_key(key)} = [", *(f"  {_inline(item)}," for item in value), "]")
        else:
            yield line
    for section, value in sections.items():
        yield from _section_lines(value, section)


def _section_lines(value: Any, name: str) -> Iterator[str]:
    if isinstance(value, dict):
        lines = list(_table_lines(value, name))
        has_values_of_its_own = not lines or lines[0] != ""
        yield from ("", f"[{name}]", *lines) if has_values_of_its_own else lines
    else:
        for item in value:
            yield from ("", f"[[{name}]]", *_table_lines(item, name))


def _holds_tables(value: object) -> bool:
    return isinstance(value, dict) and any(isinstance(inner, dict) for inner in value.values())


def _deserves_sections(value: object, line: str) -> bool:
    if _fits(line):
        return False
    if isinstance(value, dict):
        return True
    if isinstance(value, list | tuple) and all(isinstance(item, dict) for item in value):
        return not all(_fits(f"  {_inline(item)},") for item in value)
    return False


def _fits(line: str) -> bool:
    return len(line) <= LINE_WIDTH and "\n" not in line


def _without_nulls(table: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value is not None}


@lru_cache(maxsize=1024)
def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def _inline(value: object) -> str:
    if isinstance(value, dict):
        pairs = [f"{_key(key)} = {_inline(inner)}" for key, inner in value.items() if inner is not None]
        return f"{{ {', '.join(pairs)} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return _scalar(value)


@lru_cache(maxsize=1024, typed=True)
def _scalar(value: object) -> str:
    keeps_its_lines = isinstance(value, str) and "\r" not in value
    written = tomli_w.dumps({"value": value}, multiline_strings=keeps_its_lines)
    return written.removeprefix("value = ").removesuffix("\n")


def _escaped(space: re.Match[str]) -> str:
    return f"\\u{ord(space[0]):04x}"
