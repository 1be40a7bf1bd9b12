"""Taking a box pack into My box as one step: what each part would replace, and the step itself."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from itertools import chain, count
from typing import Literal

import msgspec

from flareboard.errors import FlareboardError
from flareboard.files import receipts
from flareboard.files.box_packs import MISSIONS, BoxPack, Part, pictures_of, unpack_pictures
from flareboard.files.boxes import corrected_box, game_named, shipped_box
from flareboard.files.catalogue import OWN_MISSIONS, shipped_paths
from flareboard.files.disk import file_stem, is_there
from flareboard.files.progress import Progress
from flareboard.files.receipts import Change, Place, Receipt
from flareboard.files.spelling import spelt_as
from flareboard.files.versions import earlier_versions
from flareboard.files.writer import to_toml
from flareboard.table.components import Box
from flareboard.table.mission import Mission
from flareboard.tools.box_editing import Key
from flareboard.tools.box_sharing import places
from flareboard.tools.box_sharing.parts import box_of, own_missions, with_what_they_need

Effect = Literal["new", "replaces-ours", "replaces-yours", "same"]


class OfferedPack:
    """A pack, compared with the player's box. Raises FlareboardError if a My box file is damaged."""

    def __init__(self, pack: BoxPack) -> None:
        self.pack = pack
        games = dict.fromkeys(part.game for part in pack.parts)
        self._missions = {each.id: each for game_id in games for each in own_missions(game_id)}
        self._places: dict[Part, Place] = {}
        self._boxes = {game_id: corrected_box(game_id) for game_id in games}
        for part in pack.parts:
            self._places[part] = Place(part.game, part.section, self._id_here(part))
        self.effects = {part: self._effect(part) for part in pack.parts}

    def fetch_pictures(self, chosen: Iterable[Part], progress: Progress) -> None:
        """The slow part of `take`, done ahead. It can be stopped, since nothing names them yet."""
        unpack_pictures(self.pack, pictures_of(self._to_take(set(chosen))), progress)

    def take(self, chosen: Iterable[Part]) -> Receipt:
        """Take these, and whatever they name that the player lacks: all, or on a FlareboardError none."""
        parts = self._to_take(set(chosen))
        contents = {place: (part, content) for part in parts for place, content in self._contents(part)}
        before = places.read_places(list(contents))
        after = {
            place: before[place] if place.section == MISSIONS and self.effects[part] == "same" else content
            for place, (part, content) in contents.items()
        }
        differing = {place: content for place, content in after.items() if content != before[place]}
        boxes = places.boxes_with(differing)
        self._check_missions(parts, self._boxes | boxes)
        unpack_pictures(self.pack, pictures_of(parts))
        changes = [
            Change(place, part.name, before[place], places.digest(after[place]))
            for place, (part, _) in contents.items()
        ]
        earlier, receipt = _receipt_for(self.pack.title, changes)
        receipts.write_receipt(receipt)  # First, so that even what a crash cuts short can be removed.
        try:
            places.write_places(differing, boxes)
        except FlareboardError:
            if earlier:
                receipts.write_receipt(earlier)
            else:
                receipts.delete_receipt(receipt)
            raise
        return receipt

    def _to_take(self, chosen: set[Part]) -> list[Part]:
        needed = with_what_they_need(chosen, self.pack.parts)
        return [part for part in needed if part in chosen or self.effects[part] == "new"]

    def _id_here(self, part: Part) -> str:
        """A mission replaces the player's one of the same game and title, or else gets a file of its own."""
        if part.section != MISSIONS:
            known = getattr(self._boxes[part.game], part.section)
            return part.id if part.id in known else spelt_as(part.id, known) or part.id
        if part.id in shipped_paths():
            return part.id
        taken = {place.id for place in self._places.values() if place.section == MISSIONS}
        namesakes = [
            each
            for each in self._missions.values()
            if (each.game, each.name) == (part.game, part.name) and each.id not in shipped_paths()
        ]
        likeliest = (each.id for each in sorted(namesakes, key=lambda each: each.record != part.record))
        return next(each for each in chain(likeliest, _unused_ids(part)) if each not in taken)

    def _effect(self, part: Part) -> Effect:
        place = self._places[part]
        if part.section == MISSIONS:
            is_ours, own = place.id in shipped_paths(), self._missions.get(place.id)
            is_theirs = is_there(places.path_of(place))
            is_same = own is not None and own.record == part.record
        else:
            key = Key(place.section, place.id)
            ours, present = key.within(shipped_box(part.game)), key.within(self._boxes[part.game])
            is_ours, is_theirs, is_same = ours is not None, present != ours, present == part.record
        return "same" if is_same else "replaces-yours" if is_theirs else "replaces-ours" if is_ours else "new"

    def _contents(self, part: Part) -> Iterator[tuple[Place, bytes]]:
        place, record = self._places[part], part.record
        yield place, to_toml(record).encode() if isinstance(record, Mission) else places.encoded(record)
        if part.page:
            yield Place(part.game, places.PAGES, place.id), msgspec.msgpack.encode(part.page)

    def _check_missions(self, parts: list[Part], boxes: Mapping[str, Box]) -> None:
        """One that its maker had yet to finish may come as it is."""
        for part in parts:
            if isinstance(mission := part.record, Mission):
                game = game_named(part.game)
                problems = game.problems(mission, boxes[part.game])
                if problems and not game.problems(mission, box_of(part.game, self.pack.parts)):
                    raise FlareboardError(f"{part.name} needs more of the pack. {problems[0]}")


def _unused_ids(part: Part) -> Iterator[str]:
    """Free ids for a mission. A deleted one's is kept for it, so that it can be brought back."""
    content = to_toml(part.record).encode()
    for number in count(1):
        mission_id = f"{OWN_MISSIONS}/{file_stem(part.name)}{f'-{number}' * (number > 1)}"
        path = places.path_of(Place(part.game, MISSIONS, mission_id))
        deleted = earlier_versions(path)[:1]
        if not is_there(path) and all(each.path.read_bytes() == content for each in deleted):
            yield mission_id


def _receipt_for(title: str, changes: list[Change]) -> tuple[Receipt | None, Receipt]:
    """The last receipt, if it is this same pack's, and a new one that includes it."""
    now = datetime.now().astimezone()
    last = next((each for each in receipts.list_receipts()[0][-1:] if each.title == title), None)
    if last is None:
        return None, Receipt(receipts.next_number(), title, now, changes)
    joined = {change.place: change for change in last.changes}
    for change in changes:
        first = joined.get(change.place)
        before = first.before if first and first.after == places.digest(change.before) else change.before
        joined[change.place] = msgspec.structs.replace(change, before=before)
    return last, Receipt(last.number, title, now, list(joined.values()))
