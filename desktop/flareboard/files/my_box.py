"""My box: the components that the player has corrected or added, kept for every later game."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any

from flareboard.files.disk import is_there, patiently, plain_os_errors
from flareboard.files.home import my_box_folder
from flareboard.files.own_pictures import adopt_pictures
from flareboard.files.reader import Document
from flareboard.files.spelling import folded, spelt_as
from flareboard.files.versions import keep_version
from flareboard.files.writer import write_toml
from flareboard.table.components import Amendment

Sections = dict[str, dict[str, dict[str, Any]]]


def my_box_file(game_id: str) -> Path:
    return my_box_folder() / f"{game_id}.toml"


def corrections(game_id: str) -> list[Amendment]:
    return [
        Amendment(section, component_id, fields)
        for section, components in read_sections(my_box_file(game_id)).items()
        for component_id, fields in components.items()
    ]


def remember(game_id: str, amendment: Amendment) -> None:
    """Add a correction, in place of any earlier one to the same component."""
    rewrite(game_id, [*_all_but(game_id, amendment.section, amendment.id), amendment])


def forget(game_id: str, section: str, component_id: str) -> None:
    if (others := _all_but(game_id, section, component_id)) != corrections(game_id):
        rewrite(game_id, others)


def _all_but(game_id: str, section: str, component_id: str) -> list[Amendment]:
    kept = corrections(game_id)
    typed_id = spelt_as(component_id, (each.id for each in kept if each.section == section))
    return [each for each in kept if (each.section, each.id) != (section, typed_id)]


def as_sections(amendments: Iterable[Amendment]) -> Sections:
    sections: Sections = {}
    for amendment in amendments:
        sections.setdefault(amendment.section, {})[amendment.id] = amendment.fields
    return sections


def as_document(amendments: Iterable[Amendment]) -> Document:
    """As if they had been written to the file, and read back."""
    return Document("My box", "", dict(as_sections(amendments)))


def rewrite(game_id: str, amendments: Iterable[Amendment], *, continues: bool = False) -> None:
    """Make these the only corrections, in one write. One that `continues` is taken back with the last."""
    path, sections = my_box_file(game_id), as_sections(amendments)
    read_sections(path)  # Raises rather than overwrite a damaged file.
    if not is_there(path):
        write_toml(path, {})  # So that the first correction has a version before it too.
    if not continues:
        keep_version(path)
    adopt_pictures(repr(sections))
    write_toml(path, sections)


def set_aside(game_id: str) -> Path:
    """Rename a damaged file, so that it is no longer read and nothing in it is lost."""
    path = my_box_file(game_id)
    names = (path.with_suffix(f".damaged-{number}.toml") for number in count(1))
    with plain_os_errors(path, "renamed"):
        aside = next(name for name in names if not name.exists())
        patiently(path, lambda: path.rename(aside))
    return aside


def read_sections(path: Path) -> Sections:
    """Raises if the file cannot be read, so that such a file is never overwritten."""
    sections: Sections = {}
    if is_there(path):
        for name, components in Document.read(path).as_a(Sections).items():
            sections.setdefault(folded(name).replace("-", "_"), {}).update(components)
    return sections
