"""My box's earlier versions: what restoring one would change, in the words of its forms."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from flareboard.files.boxes import game_named, load_box, shipped_box
from flareboard.files.my_box import my_box_file
from flareboard.files.versions import Version, earlier_versions, restore_version
from flareboard.games import GAMES
from flareboard.table.components import Box, Component
from flareboard.table.wording import sentence
from flareboard.tools.box_editing import Key, keep, stranded_missions, with_drafts
from flareboard.tools.box_versions import box_of, differing_keys, versions_of_component
from flareboard.ui.base.art import game_art_for
from flareboard.ui.base.cards import SOURCE_LABELS
from flareboard.ui.base.widgets.versions_dialog import VersionsDialog
from flareboard.ui.dialogs.forms.field_types import field_types_in
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary


def box_versions_dialog(game_id: str, parent: QWidget) -> VersionsDialog:
    """It also works while the present file is damaged."""
    path = my_box_file(game_id)
    return VersionsDialog(
        f"My box for {GAMES[game_id].title}",
        earlier_versions(path),
        lambda version: _changes(game_id, box_of(game_id, version)),
        lambda version: restore_version(path, version),
        parent,
    )


def component_versions_dialog(game_id: str, key: Key, name: str, parent: QWidget) -> VersionsDialog:
    """Restores one component, and leaves the rest as they are."""

    def as_in(version: Version) -> dict[Key, Component | None]:
        return {key: key.within(box_of(game_id, version))}

    return VersionsDialog(
        name,
        versions_of_component(game_id, key),
        lambda version: _changes(game_id, with_drafts(load_box(game_id), as_in(version))),
        lambda version: keep(game_id, as_in(version)),
        parent,
    )


def _changes(game_id: str, restored: Box) -> list[str]:
    present, lines = load_box(game_id), []
    vocabulary = Vocabulary(game_art_for(game_id), present)
    for key in differing_keys(present, restored):
        now, then = key.within(present), key.within(restored)
        if now and then:
            is_ours = then == key.within(shipped_box(game_id))
            details = [f"    {line}" for line in _field_changes(now, then, vocabulary)]
            lines += [_title(key, now, vocabulary) + (" goes back to ours" if is_ours else ""), *details]
        elif either := now or then:
            lines.append(f"{_title(key, either, vocabulary)} {'is removed' if now else 'comes back'}")
    if stranded := list(stranded_missions(game_named(game_id), restored)):
        lines += ["", "These could then not be played:", *stranded]
    return lines


def _title(key: Key, component: Component, vocabulary: Vocabulary) -> str:
    return f"{sentence(component.name)} ({vocabulary.label(key.section)})"


def _field_changes(now: Component, then: Component, vocabulary: Vocabulary) -> Iterator[str]:
    for field, field_type in field_types_in(type(now)).items():
        old, new = getattr(now, field), getattr(then, field)
        if old == new:
            continue
        caption = vocabulary.caption(type(now), field)
        names = {None: caption.none, "": caption.none} | (SOURCE_LABELS if field == "source" else {})
        is_plain = field_type.kind in (int, str) and field_type.style not in ("drawing", "picture")
        if field_type.kind is bool:
            yield f"{caption.label}: {'yes' if new else 'no'}"
        elif is_plain or field == "source":
            yield f"{caption.label}: {names.get(old, old)} → {names.get(new, new)}"
        else:
            yield f"{caption.label}: changed"
