"""Cues: the ids by which a replay announces what it is showing, so that sound can follow."""

from collections.abc import Sequence

from flareboard.table.events import Event, EventKind
from flareboard.ui.model.game_view import AnyView
from flareboard.ui.scene.effects.moments import stagings_of

_KIND_CUES: dict[EventKind, str] = {"roll": "dice", "card": "card", "move": "move", "spawn": "spawn"}


def cue_of(event: Event) -> str:
    """The cue of an event's own animation, or "". A staged moment follows it with a cue of its own."""
    if event.animation:
        return event.animation
    if event.kind == "damage" and event.amount:
        return "damage" if event.amount > 0 else "heal"
    if event.kind == "attack":
        return "melee" if len(set(event.path)) < 2 else "shot"
    return _KIND_CUES.get(event.kind, "")


def still_cues(events: Sequence[Event], view: AnyView) -> list[str]:
    """With no animation all would sound at once. So only dice and moments do, or else a card or a move."""
    cues = ["dice" for event in events if event.shown_dice]
    cues += [stagings_of(view)[event.moment].cue for event in events if event.moment]
    plain = [kind for kind in ("card", "move") if any(event.kind == kind for event in events)]
    return list(dict.fromkeys(cues)) or plain[:1]
