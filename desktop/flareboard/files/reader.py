"""The one reader of the TOML that people type: missions, components, positions and My box."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

from msgspec import Struct

from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors, read_text
from flareboard.files.file_types import wrong_kind
from flareboard.files.resources import ASSETS, BOARDS
from flareboard.files.sizes import check_keys, check_sizes
from flareboard.files.spelling import MisfitError, fitted, known_word, spelt_as
from flareboard.files.toml_errors import line_of, mended, slip_in
from flareboard.limits import MOST_RECORDS

FORMAT = 1
NEWEST_FORMAT = 2  # Written only for a mission that needs it, so that earlier releases open the rest.
NO_BREAK_SPACE = "\u00a0"  # Text copied from a web page has these for spaces.
_NAMES_A_GAME = r"(?im)^[ \t]*+.?game.?[ \t]*+[=:]"
_MOST_PROBLEMS_TOLD = 10
_TOO_SHORT_TO_PASS_A_LIMIT = MOST_RECORDS * len("{},")

T = TypeVar("T")


@dataclass(frozen=True)
class Document:
    """A parsed file that has no type yet. Every error that it raises starts with its `name`."""

    name: str
    text: str
    table: dict[str, Any]
    format: int = FORMAT

    @classmethod
    def read(cls, path: Path) -> Self:
        is_shipped = path.is_relative_to(BOARDS) or path.is_relative_to(ASSETS)
        return cls.parse(shipped_text(path) if is_shipped else read_text(path), str(path))

    @classmethod
    def parse(cls, text: str, name: str, newest_format: int = NEWEST_FORMAT) -> Self:
        lines = re.split(r"\r\n|\r|\n", text.replace(NO_BREAK_SPACE, " "))
        text = "\n".join(line.rstrip() for line in lines)
        with cls(name, text, {}).explaining():
            check_keys(text)
            try:
                table = tomllib.loads(text)
            except ValueError:
                table = _parsed(text := mended(text), name)
            if len(text) > _TOO_SHORT_TO_PASS_A_LIMIT:
                check_sizes(table)
        version = table.pop(spelt_as("format", table) or "format", FORMAT)
        return cls(name, text, table, _checked_format(version, name, newest_format))

    def get(self, key: str) -> object:
        """A top-level value, whatever the letter case of its key, or None."""
        return self.table.get(spelt_as(key, self.table) or key)

    def word(self, key: str, known: Iterable[str]) -> str:
        """A top-level value that must be one of the known words."""
        with self.explaining():
            if (value := self.get(key)) is None:
                raise MisfitError((), f'"{key}" is missing. It is one of: {", ".join(known)}.')
            return known_word(value, known, (key,))

    def as_a(self, kind: type[T]) -> T:
        with self.explaining():
            value: T = fitted(self.table, kind)
        return value

    def refuse_after(self, newest_format: int) -> None:
        """For a kind of file that has fewer formats than a mission."""
        _checked_format(self.format, self.name, newest_format)

    def refuse(self, problems: list[str]) -> None:
        """Raise the problems, if there are any."""
        if problems:
            raise self.refusal(problems)

    def refusal(self, problems: list[str]) -> FlareboardError:
        told = [self._with_line(problem) for problem in problems[:_MOST_PROBLEMS_TOLD]]
        more = [f"And {len(problems) - len(told):,} more."] if len(problems) > len(told) else []
        return FlareboardError(f"{self.name}: {' '.join(told + more)}")

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Reports a misfit with this file's name and the place in it."""
        try:
            yield
        except MisfitError as misfit:
            raise FlareboardError(self.explained(misfit)) from misfit
        except RecursionError as error:
            raise FlareboardError(f"{self.name} has lists or tables nested too deeply.") from error

    def explained(self, misfit: MisfitError) -> str:
        return f"{self._whereabouts(misfit)}: {misfit}"

    def _with_line(self, problem: str) -> str:
        """A problem that quotes a name points at the line where it was first typed."""
        quoted = re.search(r'"([^"]+)"', problem)
        typed = quoted and re.search(
            rf"""(["']){re.escape(quoted[1])}\1|\b{re.escape(quoted[1])} *=""", self.text
        )
        if not typed:
            return problem
        line = self.text.count("\n", 0, typed.start()) + 1
        return f"{problem} (Line {line}.)"

    def _whereabouts(self, misfit: MisfitError) -> str:
        parts = [self.name]
        if line := self._line_of(misfit):
            parts.append(f"line {line}")
        if misfit.place:
            parts.append(f"in {misfit.where}")
        return ", ".join(parts)

    def _line_of(self, misfit: MisfitError) -> int | None:
        place = (*misfit.place, misfit.word) if misfit.is_key else misfit.place
        return (line_of(self.text, place) if place else None) or self._only_line_with(misfit.word)

    def _only_line_with(self, word: str) -> int | None:
        pattern = re.compile(rf"(?<![\w-]){re.escape(word)}(?![\w-])")
        numbers = [number for number, line in enumerate(self.text.split("\n"), 1) if pattern.search(line)]
        return numbers[0] if word and len(numbers) == 1 else None


def shipped_text(path: Path) -> str:
    with plain_os_errors(path, "read"):
        return path.read_text(encoding="utf-8")


def _parsed(text: str, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        line, cure = slip_in(text, error)
        problem = f"is not valid TOML on line {line}. {cure}"
        if Path(name).suffix.lower() not in ("", ".toml") and not re.search(_NAMES_A_GAME, text):
            problem = "cannot be read here: it is text, but no mission or position."
        raise wrong_kind(name, None, text) or FlareboardError(f"{name} {problem}") from error


def _checked_format(version: object, name: str, newest: int) -> int:
    if isinstance(version, str) and re.fullmatch(r"\d{1,9}", version):
        version = int(version)
    if type(version) is not int or version < 1:
        raise FlareboardError(f'{name}: "format" must be a whole number, such as {FORMAT}.')
    if version > newest:
        raise newer_format(name, version, newest)
    return version


class Versioned(Struct):
    """Reads only the `format` of a JSON or MessagePack file, whatever else a newer one may hold."""

    format: int


def newer_format(name: str, version: int, newest_known: int) -> FlareboardError:
    return FlareboardError(
        f"{name} was made by a newer Flareboard (format {version}; this one reads up to {newest_known}). "
        "Please update Flareboard to open it."
    )
