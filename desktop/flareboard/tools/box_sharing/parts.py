"""The parts of a box: listing the player's own, grouping them, and finding what they depend on."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from flareboard.errors import FlareboardError
from flareboard.files import packs
from flareboard.files.box_packs import MISSIONS, BoxPack, Part, parts_of_box, write_box_pack
from flareboard.files.boxes import corrected_box, shipped_box
from flareboard.files.catalogue import (
    OWN_MISSIONS,
    PACKED_MISSIONS,
    installed_games,
    list_missions,
    mission_and_problems,
)
from flareboard.files.disk import is_there
from flareboard.files.my_box import my_box_file
from flareboard.files.names import components_named_in
from flareboard.files.progress import Progress, unwatched
from flareboard.files.reader import Document
from flareboard.files.resources import BOARDS
from flareboard.files.tracings import Tracing, read_tracing
from flareboard.games import GAMES
from flareboard.table.components import Box, Card, Component
from flareboard.table.mission import Mission
from flareboard.table.wording import sentence
from flareboard.tools.box_editing import Key, with_drafts


def own_parts() -> list[Part]:
    """All that the player has made or corrected. Raises FlareboardError if a My box file is damaged."""
    parts: list[Part] = []
    for game_id in installed_games():
        parts += own_missions(game_id)
        if is_there(my_box_file(game_id)):
            parts += parts_of_box(game_id, corrected_box(game_id))
    return parts


def own_missions(game_id: str) -> Iterator[Part]:
    """The player's missions, without those of one-mission packs, which have their own components."""
    for entry in list_missions(game_id):
        if not (entry.path.is_relative_to(BOARDS) or entry.id.startswith(f"{PACKED_MISSIONS}/")):
            with suppress(FlareboardError):  # The home screen names those that cannot be read.
                mission, _ = mission_and_problems(Document.read(entry.path))
                page = read_tracing(entry.id)
                yield Part(game_id, MISSIONS, entry.id, mission, None if page == Tracing() else page)


def share_parts(
    path: Path,
    title: str,
    chosen: Iterable[Part],
    among: Sequence[Part],
    *,
    with_pages: bool = False,
    progress: Progress = unwatched,
) -> None:
    """Write a box pack. Traced pages are the publisher's, so they stay out unless asked for."""
    parts = with_what_they_need(chosen, among)
    bare = [Part(part.game, part.section, part.id, part.record) for part in parts]
    write_box_pack(path, title, parts if with_pages else bare, progress)


def share_mission(mission: Mission, box: Box, path: Path, page: bytes = b"") -> None:
    """Write a one-mission pack, which every release opens, or a box pack if it has too many pictures."""
    if packs.fits_one_mission_pack(mission, box, page):
        packs.export_pack(mission, box, path, page)
    else:
        part = Part(mission.game, MISSIONS, f"{OWN_MISSIONS}/shared", mission)
        write_box_pack(path, mission.title, [part, *parts_of_box(mission.game, box)])


def with_what_they_need(chosen: Iterable[Part], among: Sequence[Part]) -> list[Part]:
    """The transitive closure over names: a card needs the creature that it places, if we ship none such."""
    wanted = set(chosen)
    for game_id in {part.game for part in wanted}:
        box, ours = box_of(game_id, among), shipped_box(game_id)
        parts = [part for part in among if part.game == game_id]
        added = {
            id(part.record): part
            for part in parts
            if part.section != MISSIONS and Key(part.section, part.id).within(ours) is None
        }
        waiting = [part for part in parts if part in wanted]
        while waiting:
            for named in components_named_in(waiting.pop().record, box):
                if (part := added.get(id(named))) and part not in wanted:
                    wanted.add(part)
                    waiting.append(part)
    return [part for part in among if part in wanted]


def box_of(game_id: str, parts: Iterable[Part]) -> Box:
    """Our box, with these parts over it."""
    return with_drafts(shipped_box(game_id), drafts_of(game_id, parts))


def drafts_of(game_id: str, parts: Iterable[Part]) -> dict[Key, Component]:
    return {
        Key(part.section, part.id): part.record
        for part in parts
        if part.game == game_id and isinstance(part.record, Component)
    }


def group_title(box: Box, section: str, record: Component | Mission) -> str:
    """A card's deck, or else its section in words."""
    if isinstance(record, Card):
        for deck_id, deck in box.decks.items():
            if deck.section == section and record.deck in ("", deck_id):
                return deck.name
    return sentence(section.replace("_", " ").replace("-", " "))


def grouped(parts: Sequence[Part]) -> dict[str, dict[str, list[Part]]]:
    """By game, and then by deck or section."""
    games: dict[str, dict[str, list[Part]]] = {}
    boxes = {game_id: box_of(game_id, parts) for game_id in {part.game for part in parts}}
    for part in parts:
        title = group_title(boxes[part.game], part.section, part.record)
        games.setdefault(part.game, {}).setdefault(title, []).append(part)
    return games


def contents(pack: BoxPack) -> str:
    counts = Counter("mission" if part.section == MISSIONS else "component" for part in pack.parts)
    counts.update({"picture": len(pack.pictures), "traced page": sum(bool(part.page) for part in pack.parts)})
    return ", ".join(f"{count:,} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count)


def summary(pack: BoxPack) -> list[str]:
    """For `flareboard check`."""
    lines = [pack.title, f"A box pack: {contents(pack)}"]
    for game_id, groups in grouped(pack.parts).items():
        lines.append(f"Game: {GAMES[game_id].title}")
        for title, parts in groups.items():
            names = f" ({', '.join(part.name for part in parts)})" if parts[0].section == MISSIONS else ""
            lines.append(f"  {title}: {len(parts)}{names}")
    return lines
