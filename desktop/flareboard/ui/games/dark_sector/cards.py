"""The faces of the cards that appear under the pointer."""

from msgspec.structs import replace

from flareboard.games.dark_sector import wording
from flareboard.games.dark_sector.components import Drone, Enemy, Item
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.table.events import CardRef
from flareboard.table.state import Piece
from flareboard.table.unnamed import UNNAMED
from flareboard.ui.base.art import die_art
from flareboard.ui.base.cards import CardFace, source_note

DECK_COLOURS = {
    "start": "#9aa6bd",
    "act-1": "#4fbf9a",
    "act-2": "#e8b13a",
    "act-3": "#f07a4a",
    "boss": "#e5445a",
}
KIND_COLOURS = {"weapon": "#f0a05a", "gear": "#62d08a", "implant": "#5fe6ff", "mutation": "#e98aa5"}
CREW_COLOURS = ("#f2766b", "#6cb8ff", "#f7c948", "#62d08a")


def crew_art(play: SectorPlay, member: Piece) -> str:
    return play.kind_of(member).art or member.kind


def crew_colour(play: SectorPlay, member: Piece) -> str:
    return CREW_COLOURS[play.state.crew.index(member.id)]


def die_faces(play: SectorPlay, member: Piece) -> tuple[str, ...]:
    return tuple(die_art(play.box, play.die_of(member), face) for face in play.faces_of(member))


def item_art(play: SectorPlay, card: str) -> str:
    return play.box.items[card].art or card


def chapter_art(play: SectorPlay, card: str) -> str:
    return play.chapter_of(CardRef("", card)).art or card


def art_in_play(play: SectorPlay) -> str:
    card, is_enemy = play.state.story[-1].card, play.chapter and play.chapter.enemy
    return "unknown-enemy" if card == UNNAMED and is_enemy else chapter_art(play, card)


def item_kind(item: Item) -> str:
    parts = [f"Artefact {item.artefact_number}"] if item.artefact_number else []
    parts.append("Cybernetic implant" if item.kind == "implant" else item.kind.title())
    if item.slots > 1:
        parts.append(f"{item.slots} slots")
    return " · ".join(parts)


def item_face(play: SectorPlay, card: str) -> CardFace:
    item = play.box.items[card]
    art, source, colour = item_art(play, card), source_note(play.mission.game, item), KIND_COLOURS[item.kind]
    face = CardFace(item.name, art, wording.item_text(item), item_kind(item), source=source, colour=colour)
    if (gun := item.gun) is None:
        return face
    rate, reload = wording.fire_rate(gun), str(gun.reload or "–")
    stats = (("Fire rate", rate), ("Reload", reload), ("Slots", str(item.slots)))
    ammo = (f"{gun.ammo.title()} ammo", (die_art(play.box, gun.ammo, "hit"),) * gun.capacity)
    return replace(face, stats=stats, rows=(ammo,))


def ranged_damage(enemy: Enemy) -> str:
    return f"{enemy.hit_dice}×{enemy.ranged_damage}" if enemy.hit_dice > 1 else str(enemy.ranged_damage)


def chapter_face(play: SectorPlay, ref: CardRef) -> CardFace:
    is_in_play = bool(play.state.story) and ref is play.state.story[-1]
    chapter = (is_in_play and play.chapter) or play.chapter_of(ref)
    stats: tuple[tuple[str, str], ...] = ()
    rows: tuple[tuple[str, tuple[str, ...]], ...] = ()
    lines = wording.chapter_lines(chapter)
    if enemy := chapter.enemy:
        stats = (("Close damage", str(enemy.close_damage)), ("Ranged damage", ranged_damage(enemy)))
        dice = [f"die-chapter-{trait}" for trait, count in enemy.printed_dice.items() for _ in range(count)]
        rows = ((f"Dice, +{enemy.dice_per_crewmember} per crew", tuple(dice)),)
        wounds = ", ".join(f"{ammo} {each}" for ammo, each in enemy.wounds_by_ammo.items())
        lines = [f"Wounds per hit: {wounds}.", *lines]
    text = " ".join(lines) or chapter.text
    art, deck = chapter_art(play, ref.card), play.box.decks[ref.deck].name
    source = source_note(play.mission.game, chapter)
    return CardFace(chapter.name, art, text, deck, stats, rows, source, DECK_COLOURS[ref.deck])


def drone_text(drone: Drone) -> str:
    lines = [f"Basic: {wording.effects_phrase(drone.basic)}."]
    if drone.advanced:
        lines += [
            f"{drone.advanced_name}, by the {drone.advanced.die} die:",
            *wording.table_lines(drone.advanced),
        ]
    return "\n".join(lines)


def piece_face(play: SectorPlay, piece: Piece) -> CardFace:
    kind = play.kind_of(piece)
    face = CardFace(kind.name, crew_art(play, piece), kind.text, source=source_note(play.mission.game, kind))
    if isinstance(kind, Drone):
        return replace(face, text=drone_text(kind), kicker="Drone")
    if piece.kind not in play.box.crew:
        return face
    return replace(
        face, kicker="Crew", stats=(("HP", str(piece.health)),), rows=(("Die", die_faces(play, piece)),)
    )
