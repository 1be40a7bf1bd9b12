"""My box's version history: a whole earlier version, or one component of it."""

from contextlib import suppress

from flareboard.errors import FlareboardError
from flareboard.files.boxes import shipped_box, with_components
from flareboard.files.my_box import my_box_file, read_sections
from flareboard.files.reader import Document
from flareboard.files.versions import Version, earlier_versions
from flareboard.table.components import Box
from flareboard.tools.box_editing import Key


def box_of(game_id: str, version: Version) -> Box:
    """Raises FlareboardError if that version is damaged."""
    return with_components(game_id, shipped_box(game_id), Document.read(version.path))


def versions_of_component(game_id: str, key: Key) -> list[Version]:
    """For each earlier form of it, the newest version that has it so."""
    path = my_box_file(game_id)
    seen, found = [read_sections(path).get(key.section, {}).get(key.id)], []
    for version in earlier_versions(path):
        with suppress(FlareboardError):
            fields = read_sections(version.path).get(key.section, {}).get(key.id)
            if fields not in seen:
                seen.append(fields)
                found.append(version)
    return found


def differing_keys(one: Box, other: Box) -> list[Key]:
    differences = (*one.differences_from(other), *other.differences_from(one))
    return list(dict.fromkeys(Key(each.section, each.id) for each in differences))
