"""XCOM's cards and pieces as they are shown at full size."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from flareboard.games.xcom.actions.resolution import UseCard
from flareboard.games.xcom.components import Enemy, MissionCard, MissionTask, Tech, Upgrade, XcomCard
from flareboard.games.xcom.effects import in_words
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.tasks import Icon, icons_of
from flareboard.games.xcom.terms import CRISES, DESTRUCTION, ENEMIES, UNIT_ROLES
from flareboard.table.events import CardRef
from flareboard.table.state import Held, Piece
from flareboard.table.unnamed import UNNAMED
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace, SourceNote, source_note
from flareboard.ui.games.xcom import style
from flareboard.ui.model.unnamed_cards import card_back

Row = tuple[str, tuple[str, ...]]

_KINDS = {
    "assets": "Asset",
    "techs": "Tech",
    "crises": "Crisis",
    "enemies": "Enemy",
    "missions": "Mission",
    "destruction": "Destruction",
    "exalt": "EXALT marker",
}


def card_face(game_art: GameArt, play: XcomPlay, ref: CardRef | Held | UseCard) -> CardFace:
    if ref.card == UNNAMED:
        return card_back(play, ref.deck)
    card, deck = play.box.card(ref.deck, ref.card), play.box.decks[ref.deck]
    art = card.art or ref.card
    face = partial(
        CardFace,
        card.name,
        art if game_art.find(art) else deck.art,
        card.rules() if isinstance(card, XcomCard) else card.text,
        source=source_note(play.mission.game, card),
    )
    kicker = _KINDS.get(ref.deck, deck.name)
    colour = style.ALIEN if ref.deck in (CRISES, ENEMIES, DESTRUCTION) else ""
    if isinstance(card, Upgrade):
        stats = (("Successes to research", str(card.research)),) if isinstance(card, Tech) else ()
        role = play.name_of(play.holder(card.role))
        return face(f"{kicker} · {role}", stats, colour=style.ROLE_COLOURS[card.role])
    if isinstance(card, Enemy):
        return face(kicker, (("Health", str(card.health)),), _skill_rows(icons_of(card)), colour=colour)
    return face(kicker, rows=_task_rows(card.tasks) if isinstance(card, MissionCard) else (), colour=colour)


def piece_face(play: XcomPlay, piece: Piece) -> CardFace:
    kind = play.kind_of(piece)
    conditions = (play.box.conditions[condition] for condition in piece.conditions)
    text = " ".join([kind.text, *(f"{condition.name}: {condition.text}" for condition in conditions)])
    source = source_note(play.mission.game, kind)
    face = CardFace(play.name_of(piece), kind.art or piece.kind, text, piece.at or "", source=source)
    if unit := play.box.units.get(piece.kind):
        colour = style.ROLE_COLOURS[UNIT_ROLES[unit.type]]
        return replace(face, rows=_skill_rows(style.skills_of(unit)), colour=colour)
    return face


def plan_face(play: XcomPlay) -> CardFace:
    plan = play.mission
    text = "Complete the final mission to win."
    if plan.on_red_damage:
        text += f" Red base damage: {in_words(plan.on_red_damage)}"
    rows = _task_rows(plan.final_mission)
    return CardFace(plan.title, "mission", text, "Invasion plan", rows=rows, source=SourceNote(plan.source))


def _pictures(icons: Sequence[Icon]) -> tuple[str, ...]:
    return tuple(f"skill-{icon.skill}{'-gold' if icon.gold else ''}" for icon in icons)


def _skill_rows(icons: Sequence[Icon]) -> tuple[Row, ...]:
    return (("Skills", _pictures(icons)),) if icons else ()


def _task_rows(tasks: list[MissionTask]) -> tuple[Row, ...]:
    rows = []
    for number, task in enumerate(tasks, 1):
        needs = f", needs {task.successes}" if task.successes > 1 and not task.enemy else ""
        rows.append(
            (f"Task {number}{needs}", ("unknown-enemy",) if task.enemy else _pictures(icons_of(task)))
        )
    return tuple(rows)
