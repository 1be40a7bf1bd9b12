"""The cards of the cave's figures and weapons."""

from msgspec.structs import replace

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.effects import Attack, MissionEvent
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import Gun
from flareboard.games.deep_rock.rules.combat import dice_of
from flareboard.table.events import CardRef
from flareboard.table.state import Piece
from flareboard.ui.base import theme
from flareboard.ui.base.art import die_art
from flareboard.ui.base.cards import CardFace, source_note
from flareboard.ui.games.deep_rock.sprites import CLASS_COLOURS

DECK_COLOURS = {
    terms.EVENTS: "#5cc3e6",
    terms.SWARMS: theme.BAD,
    terms.CARETAKER_EVENTS: "#c9cfdd",
    terms.THROWABLES: "#b58cf0",
    terms.SUPPLIES: theme.GOOD,
}
_AREAS = {"single": "1", "triangle": "3", "line": "3 in line", "blast": "7", "ring": "6"}
_IMMUNITIES = {terms.STUN: terms.STUNNED, terms.FREEZE: terms.FROZEN}


def dice_pictures(play: DeepRockPlay, dice: list[str]) -> tuple[str, ...]:
    return tuple(die_art(play.box, die) for die in dice)


def with_attack(play: DeepRockPlay, face: CardFace, attack: Attack) -> CardFace:
    stats = (("Range", str(attack.range)), ("Spaces hit", _AREAS[attack.area]))
    dice = dice_pictures(play, dice_of(attack))
    return replace(face, stats=stats, rows=(("Dice", dice),) if dice else ())


def gun_face(play: DeepRockPlay, gun: Gun) -> CardFace:
    weapon = play.box.weapons[gun.id]
    extras = ["Overclocked."] * gun.overclocked + [
        f"{play.box.upgrades[each].name}." for each in gun.upgrades
    ]
    text = " ".join([weapon.text, *extras])
    face = CardFace(
        gun.name, gun.art, text, f"{gun.slot} weapon".strip(), source=source_note(play.mission.game, weapon)
    )
    return with_attack(play, face, gun.attack)


def card_face(play: DeepRockPlay, ref: CardRef, plain: CardFace) -> CardFace:
    """Add what this game knows to a card's plain face."""
    face, box = replace(plain, colour=DECK_COLOURS.get(ref.deck, "")), play.box
    if ref.deck == terms.THROWABLES:
        return with_attack(play, face, box.throwables[ref.card].attack)
    if ref.deck in (terms.PRIMARIES, terms.SECONDARIES):
        return with_attack(play, face, box.weapons[ref.card].attack)
    if ref.deck == terms.EVENTS and box.events[ref.card].effects == [MissionEvent()]:
        return replace(face, text=f"{play.mission.event.name}: {play.mission.event.text}")
    return face


def piece_face(play: DeepRockPlay, piece: Piece) -> CardFace:
    kind = play.kind_of(piece)
    states = [play.box.conditions[condition] for condition in piece.conditions]
    text = "\n".join([kind.text, *(f"{state.name}: {state.text}" for state in states)])
    if play.is_turret(piece) and not play.is_hostile(piece):
        text += " It fights for the Dwarves."
    face = CardFace(
        kind.name,
        play.art_of(piece),
        text,
        f"On {piece.at}" if piece.at else "",
        source=source_note(play.mission.game, kind),
    )
    health = () if piece.health is None else (("Health", f"{piece.health}/{kind.health}"),)
    if piece.kind in play.box.creatures:
        return _creature_face(play, piece, replace(face, stats=health))
    if piece.kind in play.box.dwarves:
        stats = (*health, ("Move", str(play.dwarf_class(piece).move)))
        return replace(face, stats=stats, colour=CLASS_COLOURS.get(piece.kind, ""))
    if piece.kind == terms.SUPPLY_POD:
        load = [
            (counter.partition("-")[0].capitalize(), str(left)) for counter, left in piece.counters.items()
        ]
        return replace(face, stats=tuple(load))
    return replace(face, stats=health)


def _creature_face(play: DeepRockPlay, piece: Piece, face: CardFace) -> CardFace:
    card = play.creature(piece)
    figures = [(label, str(value)) for label, value in (("Range", card.range), ("Move", card.move)) if value]
    rows = [
        ("Attack", dice_pictures(play, [terms.CREATURE_DIE] * card.dice)),
        ("Resists", tuple(_resistance_picture(play, icon) for icon in card.resists)),
    ]
    colour = theme.BAD if play.is_hostile(piece) else theme.GOOD
    return replace(
        face, stats=(*face.stats, *figures), rows=tuple(row for row in rows if row[1]), colour=colour
    )


def _resistance_picture(play: DeepRockPlay, icon: str) -> str:
    return _IMMUNITIES.get(icon) or die_art(play.box, terms.CREATURE_DIE if icon == terms.BITE else icon)
