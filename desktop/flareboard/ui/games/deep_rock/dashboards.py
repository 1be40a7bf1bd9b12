"""The Dwarves' dashboards, and the expansion's trackers."""

from collections.abc import Callable

from msgspec.structs import replace

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules import shop
from flareboard.games.deep_rock.rules.arsenal import SLOTS, guns
from flareboard.games.deep_rock.rules.sabotage import HACKING_TURNS
from flareboard.games.deep_rock.rules.turns import closing_deck
from flareboard.table.events import CardRef
from flareboard.table.questions import Question
from flareboard.table.state import Piece
from flareboard.ui.base import theme
from flareboard.ui.base.cards import CardFace
from flareboard.ui.games.deep_rock.cards import gun_face, piece_face
from flareboard.ui.games.deep_rock.commands import card_command_id, weapon_command_id
from flareboard.ui.games.deep_rock.hand_offers import counter_meter, health_meter
from flareboard.ui.games.deep_rock.sprites import CLASS_COLOURS, OTHER_COLOUR, badges_of
from flareboard.ui.model.dashboards import Dashboard, Item, Meter, Status
from flareboard.ui.model.unnamed_cards import card_back, naming_command_id


def _actions_left(count: int) -> str:
    return f"{count or 'No'} action{'s' * (count != 1)} left"


def status(play: DeepRockPlay) -> Status:
    if outcome := play.state.outcome:
        return Status("Victory" if outcome.won else "Defeat", f"Round {play.state.round}", terms.DROP_POD)
    if not play.state.team:
        return Status("No Dwarves", "Click a creature to see its reach")
    dwarf, turn = play.active, play.state.turn
    if play.is_tracker:
        deck = closing_deck(play)
        detail = f"Next card: {play.box.decks[deck].name if deck else 'none'}"
        return Status(f"{play.name_of(dwarf)} is active", detail, play.art_of(dwarf))
    bosco = f", Bosco {turn.bosco_actions}" if play.bosco else ""
    detail = "Resolving the card" if turn.ending else _actions_left(turn.actions) + bosco
    meter = Meter("Actions", turn.actions, play.dwarf_class(dwarf).actions, CLASS_COLOURS.get(dwarf.kind, ""))
    return Status(f"{play.name_of(dwarf)}'s turn", detail, play.art_of(dwarf), meter)


def shop_status(play: DeepRockPlay, question: Question) -> Status | None:
    """No turn has begun while the shop is open."""
    if question.topic not in shop.TOPICS or (customer := play.state.pieces.get(question.subject)) is None:
        return None
    return Status("The shop", f"{play.state.tracks[terms.GOLD]} gold left", play.art_of(customer))


def dashboard(play: DeepRockPlay, dwarf: Piece, face: Callable[[CardRef], CardFace]) -> Dashboard:
    kind, acting = play.kind_of(dwarf), dwarf.id == play.state.turn.dwarf
    weapons = [
        Item(
            gun.name,
            gun.art,
            gun_face(play, gun),
            replace(counter_meter(play, dwarf, gun.feeds[0]), label="Ammo") if gun.feeds else None,
            weapon_command_id(play, dwarf, gun) if acting and not play.is_tracker else "",
        )
        for gun in guns(play, dwarf)
    ]
    return Dashboard(
        dwarf.id,
        kind.name,
        play.art_of(dwarf),
        CLASS_COLOURS.get(dwarf.kind, OTHER_COLOUR),
        piece_face(play, dwarf),
        _detail(play, dwarf),
        acting,
        health_meter(play, dwarf),
        tuple(Item(badge.replace("-", " ").capitalize(), badge) for badge in badges_of(play, dwarf)),
        tuple(weapons),
        (*_cards(dwarf, face, acting=acting), *_card_backs(play, dwarf), *_carried(play, dwarf)),
    )


def _detail(play: DeepRockPlay, dwarf: Piece) -> str:
    if dwarf.kind == terms.BOSCO and not play.is_tracker:
        left = play.actions_left(dwarf)
        return f"Click to command: {left} left" if left else _actions_left(left)
    if not play.is_conscious(dwarf):
        return "Unconscious"
    if dwarf.id == play.state.turn.dwarf and not play.is_tracker:
        return _actions_left(play.actions_left(dwarf))
    return "In the drop pod" if dwarf.at in play.pod_spaces() else f"On {dwarf.at}"


def _cards(dwarf: Piece, face: Callable[[CardRef], CardFace], *, acting: bool) -> list[Item]:
    items = []
    for held in dwarf.cards:
        if held.deck not in SLOTS:
            card = face(CardRef(held.deck, held.card))
            usable = held.deck == terms.ROCK_N_STONE or (acting and not held.slot)
            command = card_command_id(dwarf, held.deck, held.card) if usable else ""
            items.append(Item(card.title, card.art, card, command=command))
    return items


def _card_backs(play: DeepRockPlay, dwarf: Piece) -> list[Item]:
    backs = [(card_back(play, deck), naming_command_id(dwarf.id, deck)) for deck in dwarf.unnamed]
    return [Item(f"{back.kicker}, unnamed", back.art, back, command=command) for back, command in backs]


def _carried(play: DeepRockPlay, dwarf: Piece) -> list[Item]:
    """Minerals on their way to the mine head, and Bosco's revives."""
    items = [
        Item(
            f"{play.box.tokens[kind].name}, carried",
            play.box.tokens[kind].art or kind,
            meter=Meter("", count, count),
        )
        for kind, count in dwarf.counters.items()
        if count and kind in play.box.tokens
    ]
    if (revives := dwarf.counters.get(terms.REVIVES)) is not None:
        items.append(Item("Revives left", "icons/revive", meter=Meter("", revives, revives)))
    return items


def gauges(play: DeepRockPlay) -> list[Meter]:
    meters = []
    if pod := play.hack:
        done = HACKING_TURNS - pod.counters[terms.TURNS_LEFT]
        meters.append(Meter("Hack in progress, turns", done, HACKING_TURNS, theme.INFO))
    if (caretaker := play.first(terms.CARETAKER)) and (health := health_meter(play, caretaker)):
        mode = "eye closed" if terms.EYE_CLOSED in caretaker.conditions else play.caretaker_mode
        colour = theme.INFO if mode == "shielded" else theme.BAD
        meters.append(replace(health, label=f"Caretaker, {mode}", colour=colour))
    return meters
