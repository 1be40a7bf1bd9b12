"""The faces of Equipment, Xeno and figure cards."""

from msgspec.structs import replace

from flareboard.games.zombicide.components import LEVELS, Equipment, Spawn, Weapon, ZombicideBox
from flareboard.games.zombicide.play import ZombicidePlay, xp_of
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.weapons import Armament, span, why_unusable
from flareboard.table.events import CardRef
from flareboard.table.phrases import text_of
from flareboard.table.state import Piece
from flareboard.table.wording import plural
from flareboard.ui.base.cards import CardFace, source_note
from flareboard.ui.games.zombicide.brush import COLOURS
from flareboard.ui.games.zombicide.sprites import colour_of

Stats = tuple[tuple[str, str], ...]
_PROTOTYPE = "#5fe3ff"


def weapon_stats(weapon: Weapon, ranges: range, dice: int, needed: int, damage: int) -> Stats:
    if weapon.blast != "none":
        return ("Range", span(ranges)), ("Kills", "all")
    return ("Range", span(ranges)), ("Dice", str(dice)), ("Hits on", f"{needed}+"), ("Damage", str(damage))


def _traits(weapon: Weapon) -> str:
    """Few enough to fit a card's top line, so a gun is known by its Range alone."""
    traits = {
        "Melee": weapon.melee,
        weapon.ammo.title(): weapon.ammo != "none",
        "Dual": weapon.dual,
        "Noisy": weapon.noisy,
    }
    return " · ".join(trait for trait, has_it in traits.items() if has_it) or "Ranged"


def gear_face(card_id: str, gear: Equipment) -> CardFace:
    art, weapon, source = gear.art or card_id, gear.effect, source_note("zombicide", gear)
    if not isinstance(weapon, Weapon):
        kicker = "Body slot" if gear.slot == "body" else "Equipment"
        return CardFace(gear.name, art, text_of(gear), kicker, source=source)
    ranges = range(1) if weapon.melee else range(weapon.min_range, weapon.max_range + 1)
    stats = weapon_stats(weapon, ranges, weapon.dice, weapon.accuracy, weapon.damage)
    colour = _PROTOTYPE if weapon.prototype else ""
    return CardFace(gear.name, art, gear.text, _traits(weapon), stats, source=source, colour=colour)


def lack_of(play: ZombicidePlay, armament: Armament | None) -> str:
    """Why a weapon on the board is of no use now, if so, in one short line."""
    if armament is None or armament.bearer.at is None or not why_unusable(play, armament):
        return ""
    if armament.weapon.prototype and not armament.loaded:
        return "needs a Cell"
    return "needs Canister" if armament.weapon.ammo == "canister" else "not outdoors"


def armament_face(box: ZombicideBox, armament: Armament) -> CardFace:
    title = f"Two {plural(armament.name)}" if armament.copies > 1 else armament.name
    text = "A Machine gains nothing from Skills." if armament.is_machine else "Skills are counted in."
    if armament.rerolls:
        text += " It can be re-rolled."
    stats = weapon_stats(armament.weapon, armament.ranges, armament.dice, armament.needed, armament.damage)
    printed = box.equipment.get(armament.card) or box.machines.get(armament.bearer.kind)
    source = source_note("zombicide", printed) if printed else None
    return CardFace(title, armament.art, text, _traits(armament.weapon), stats, source=source)


def card_face(play: ZombicidePlay, ref: CardRef) -> CardFace:
    if play.box.decks[ref.deck].section == "equipment":
        return gear_face(ref.card, play.box.equipment[ref.card])
    card = play.box.xeno_cards[ref.card]
    art, danger = card.art or getattr(card.effect, "xeno", "deck-xenos"), play.state.danger
    source = source_note(play.mission.game, card)
    face = CardFace(card.name, art, text_of(card, play.box), "Xeno card", source=source)
    if not isinstance(card.effect, Spawn):
        return replace(face, colour=COLOURS["red"])
    stats = tuple((level.title(), str(card.effect.number_at(level))) for level in LEVELS)
    text = f"The Danger Level is {danger.title()}, so {card.effect.number_at(danger)} will spawn."
    return replace(face, text=text, stats=stats, colour=COLOURS[danger])


def piece_face(play: ZombicidePlay, piece: Piece) -> CardFace:
    kind, art = play.kind_of(piece), play.art_of(piece)
    source = source_note(play.mission.game, kind)
    if xeno := play.box.xenos.get(piece.kind):
        figures = {"Actions": xeno.actions, "Deals": xeno.damage, "To kill": xeno.toughness, "XP": xeno.xp}
        stats = tuple((label, str(figure)) for label, figure in figures.items())
        kicker = f"Xeno · Priority {xeno.priority}"
        return CardFace(kind.name, art, kind.text, kicker, stats, source=source, colour=COLOURS["red"])
    if survivor := play.box.survivors.get(piece.kind):
        text = "\n".join(f"{skill.name}. {skill.text}" for skill in skills_of(play, piece).all) or kind.text
        stats = ("Armor", f"{piece.health}/{survivor.health}"), ("XP", str(xp_of(piece)))
        kicker = f"{'Soldier' if survivor.soldier else 'Civilian'} · {play.level_of(piece).title()}"
        return CardFace(kind.name, art, text, kicker, stats, source=source, colour=colour_of(piece))
    if piece.kind in play.box.scientists:
        kicker = f"Led by {play.name_of(play.piece(piece.owner))}" if piece.owner else "Lone Scientist"
        charge = " Carries a Red Objective." if piece.cards else ""
        text = f"{kind.text} Any Damage loses the game.{charge}"
        return CardFace(kind.name, art, text, kicker, source=source)
    if piece.kind in play.box.machines:
        return CardFace(kind.name, art, kind.text, "Machine", (("Armor", str(piece.health)),), source=source)
    return CardFace(kind.name, art, kind.text, "Token", source=source)
