"""A diff of two missions, in the editor's words."""

from collections import Counter

from flareboard.table.editing import AnyKit, without
from flareboard.table.mission import Mission
from flareboard.tools.editing.document import Document


def differences(kit: AnyKit, present: Mission, other: Mission) -> list[str]:
    """A line for each kind of change."""
    before, after = Document(kit, present), Document(kit, other)
    lines = []
    if present.title != other.title:
        lines.append(f'The title "{present.title}" becomes "{other.title}".')
    if (old := kit.size(present)) != (new := kit.size(other)) and old and new:
        lines.append(f"The board of {old[0]} × {old[1]} becomes {new[0]} × {new[1]}.")
    gone = Counter(kit.stamp_of(item).name for item in without(before.items, after.items))
    come = Counter(kit.stamp_of(item).name for item in without(after.items, before.items))
    for verb, names in (("Removed", gone - come), ("Added", come - gone), ("Moved or changed", gone & come)):
        if names:
            lines.append(f"{verb}: {_tally(names)}.")
    for page, fields in before.pages().items():
        changed = [
            name for name in fields if name != "title" and getattr(present, name) != getattr(other, name)
        ]
        if changed:
            lines.append(f"Changed under {page}: {', '.join(changed).replace('_', ' ')}.")
    if after.problems and not before.problems:
        lines.append(f"It could no longer be played. {after.problems[0].text}")
    return lines


def contents(kit: AnyKit, mission: Mission) -> list[str]:
    """What would be gained or lost with the whole mission."""
    names = Counter(kit.stamp_of(item).name for item in kit.items(mission))
    return [f'The mission "{mission.title}"', *([f"On its map: {_tally(names)}."] if names else [])]


def _tally(names: Counter[str]) -> str:
    return ", ".join(f"{number} × {name}" for name, number in names.items())
