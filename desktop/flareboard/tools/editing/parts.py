"""Segments and tile faces that the player draws. They go into My box, beside the stand-ins."""

from flareboard.table.components import Box
from flareboard.table.editing import OWN_ENDING
from flareboard.tools.box_editing import Key, unused_id


def key_for(box: Box, section: str, name: str, redrawn: str = "") -> Key:
    """Where to keep a drawing. Redrawing one of ours leaves ours as it is, so shipped layouts never break."""
    if (original := Key(section, redrawn).within(box)) is None:
        return Key(section, unused_id(name, box))
    is_own = original.source == "yours" and redrawn.startswith("my-")
    return Key(section, redrawn if is_own else redrawn.removesuffix(OWN_ENDING) + OWN_ENDING)
