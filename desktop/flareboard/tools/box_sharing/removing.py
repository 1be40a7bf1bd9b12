"""Removing a box pack: a three-way merge of what was there before, what it brought, and what is there now."""

from typing import NamedTuple

from flareboard.files import receipts
from flareboard.files.box_packs import MISSIONS, parts_of_box
from flareboard.files.boxes import corrected_box
from flareboard.files.receipts import Change, Place, Receipt
from flareboard.tools.box_sharing import places
from flareboard.tools.box_sharing.parts import own_missions, with_what_they_need


class Removal(NamedTuple):
    """What removing a pack does to each thing that it changed."""

    undone: list[Change]
    changed_since: list[Change]  # These stay as the player has them.
    needed: list[Change]  # These stay because something that stays names them.
    heirs: list[Receipt]  # Later packs, each of which now answers for what it took over from this one.


def plan_removal(receipt: Receipt) -> Removal:
    """Writes nothing. Raises FlareboardError if a My box file is damaged."""
    changes = {each.place: each for each in receipt.changes if places.digest(each.before) != each.after}
    later = (each for each in receipts.list_receipts()[0] if each.number > receipt.number)
    heirs = [heir for heir in later if _hand_over(changes, heir)]
    present = places.read_places(list(changes))
    differing = {place for place, change in changes.items() if places.digest(present[place]) != change.after}
    differing |= {Place(each.game, places.PAGES, each.id) for each in differing if each.section == MISSIONS}
    going = {place for place in changes if place not in differing}
    needed = {place for place in _needed_without(going) & going if changes[place].before is None}
    changed = {place for place in differing if place.section != places.PAGES and present[place] is not None}

    def changes_at(chosen: set[Place]) -> list[Change]:
        return [change for place, change in changes.items() if place in chosen]

    return Removal(changes_at(going - needed), changes_at(changed), changes_at(needed), heirs)


def remove(receipt: Receipt) -> Removal:
    """Its pictures stay, for saved games. Raises FlareboardError, and nothing has changed."""
    removal = plan_removal(receipt)
    contents = {change.place: change.before for change in removal.undone}
    places.write_places(contents, places.boxes_with(contents))
    for heir in removal.heirs:
        receipts.write_receipt(heir)
    receipts.delete_receipt(receipt)
    return removal


def _hand_over(changes: dict[Place, Change], heir: Receipt) -> bool:
    """Pass on the changes that a later pack overwrote, so that removing it restores the original."""
    inherited = [
        each
        for each in heir.changes
        if each.place in changes and places.digest(each.before) == changes[each.place].after
    ]
    for each in inherited:
        each.before = changes.pop(each.place).before
    return bool(inherited)


def _needed_without(going: set[Place]) -> set[Place]:
    parts = {
        part: Place(part.game, part.section, part.id)
        for game_id in {place.game for place in going}
        for part in (*own_missions(game_id), *parts_of_box(game_id, corrected_box(game_id)))
    }
    staying = (part for part, place in parts.items() if place not in going)
    return {parts[part] for part in with_what_they_need(staying, list(parts))}
