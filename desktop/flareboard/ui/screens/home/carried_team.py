"""What each hero brings from a campaign's last mission."""

from collections import Counter

from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from flareboard.table.carry_over import Belongings
from flareboard.table.components import Box
from flareboard.table.setup import Setup
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic

_PORTRAIT = 44
_COLUMNS = 2


def carried_team(setup: Setup, game_art: GameArt) -> list[QWidget]:
    """One widget, or none if nothing is carried."""
    carried, rule, box = setup.campaign and setup.campaign.carried, setup.game.carry_over(), setup.box
    if not (carried and rule):
        return []
    heading = ["Carried over, by a house rule" if rule.is_house_rule else "Carried over"]
    heading += [f"{n} {box.tracks[track].name}" for track, n in carried.tracks.items() if track in box.tracks]
    grid = QGridLayout()
    grid.setSpacing(6)
    laden = {kind: kept for kind, kept in carried.heroes.items() if kept != Belongings()}
    for number, kind in enumerate(kind for kind in laden if kind in box.piece_kinds):
        card = _hero(kind, laden[kind], _things(laden[kind], box, rule.turned_word), box, game_art)
        grid.addWidget(card, *divmod(number, _COLUMNS))
        grid.setColumnStretch(number % _COLUMNS, 1)
    heading += [] if laden else ["nothing"]
    return [basic.container(basic.column(basic.heading(" · ".join(heading)), grid, basic.STRETCH, spacing=4))]


def _hero(kind_id: str, kept: Belongings, things: str, box: Box, game_art: GameArt) -> QWidget:
    kind, card = box.piece_kinds[kind_id], QFrame()
    portrait = basic.picture(game_art.icon(kind.art or kind_id), _PORTRAIT)
    name = kind.name if kept.health is None else f"{kind.name} · {kept.health} of {kind.health} health"
    words = basic.column(
        basic.label(name, bold=True), basic.label(things, 11, "muted"), basic.STRETCH, spacing=1
    )
    card.setProperty("role", "group")
    card.setLayout(basic.row(portrait, words, margin=7, grow=words))
    return card


def _things(kept: Belongings, box: Box, turned_word: str) -> str:
    counters = [f"{count} {counter.replace('-', ' ')}" for counter, count in kept.counters.items()]
    cards = []
    for held in kept.cards:
        card = box.cards(held.deck).get(held.card) if held.deck in box.decks else None
        cards.append((card.name if card else held.card) + (f" ({turned_word})" if held.turned else ""))
    cards += [
        f"{n} × {box.decks[deck].name}" for deck, n in Counter(kept.unnamed).items() if deck in box.decks
    ]
    return "\n".join(", ".join(line) for line in (counters, cards) if line) or "Nothing"
