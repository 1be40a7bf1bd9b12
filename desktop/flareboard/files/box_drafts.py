"""Unsaved changes to components, kept on disk so that a crash loses none of them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from flareboard.errors import FlareboardError
from flareboard.files.boxes import shipped_box
from flareboard.files.disk import delete, is_there, plain_os_errors, read_text, write_text
from flareboard.files.home import drafts_folder
from flareboard.table.components import Component
from flareboard.table.phrases import component_type

MY_BOX = "my-box"  # The name of the My box dialog's draft. Other dialogs choose their own.


class Edit(NamedTuple):
    section: str
    id: str
    before: Component | None  # None if it is being added.
    after: Component | None  # None if it is being removed.


class _StoredEdit(Struct):
    section: str
    id: str
    before: dict[str, Any] | None
    after: dict[str, Any] | None


class _StoredDraft(Struct):
    format: Literal[1]
    edits: list[_StoredEdit]


def box_draft_file(game_id: str, name: str = MY_BOX) -> Path:
    return drafts_folder() / game_id / f"{name}.json"


def write_box_draft(game_id: str, name: str, edits: Sequence[Edit]) -> None:
    """With no edits, there is no file."""
    path = box_draft_file(game_id, name)
    if edits:
        stored = [_StoredEdit(*msgspec.to_builtins(tuple(edit))) for edit in edits]
        write_text(path, msgspec.json.encode(_StoredDraft(1, stored)).decode())
    else:
        delete(path)


def read_box_draft(game_id: str, name: str) -> list[Edit]:
    """One that cannot be read is renamed before it is reported, so that the next does not overwrite it."""
    path = box_draft_file(game_id, name)
    if not is_there(path):
        return []
    try:
        stored = msgspec.json.decode(read_text(path), type=_StoredDraft)
        return [_typed(game_id, edit) for edit in stored.edits]
    except (FlareboardError, msgspec.DecodeError, RecursionError) as error:
        with plain_os_errors(path, "renamed"):
            set_aside = path.replace(path.with_suffix(".damaged"))
        raise FlareboardError(f"Unsaved changes could not be read. They are in {set_aside}.") from error


def _typed(game_id: str, edit: _StoredEdit) -> Edit:
    box = shipped_box(game_id)
    if edit.section not in box.__struct_fields__ or (edit.before is None and edit.after is None):
        raise FlareboardError("An edit is empty, or is of no section of the box.")
    kind = component_type(box, edit.section) | None
    return Edit(edit.section, edit.id, msgspec.convert(edit.before, kind), msgspec.convert(edit.after, kind))
