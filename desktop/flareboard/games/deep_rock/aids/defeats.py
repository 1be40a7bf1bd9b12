"""The defeats that loom, found by running the rules ahead with the worst dice."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from flareboard.games.deep_rock import harder, terms
from flareboard.games.deep_rock.actions.tracker import DoEffects
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.activation import ActivateCreatures
from flareboard.games.deep_rock.rules.bites import worst_face
from flareboard.games.deep_rock.rules.combat import symbols
from flareboard.games.deep_rock.rules.outcome import can_be_revived
from flareboard.games.deep_rock.rules.turns import closing_deck
from flareboard.table.foresight import Foresight
from flareboard.table.state import Piece
from flareboard.table.steps import AnyStep

Peril = Literal["activation", "caretaker-card"]


def last_dwarf(play: DeepRockPlay) -> Piece | None:
    """The one whose fall would lose the mission, if it has come to that."""
    conscious = play.conscious_dwarves
    return conscious[0] if len(conscious) == 1 and not (can_be_revived(play) or play.state.outcome) else None


def could_down_last_dwarf(play: DeepRockPlay, step: AnyStep) -> bool:
    """The team's shots are tried both ways: a miss leaves a biter alive, and a hit may set off a blast."""
    if (last := last_dwarf(play)) is None:
        return False
    for team_hits in (False, True):
        future = Foresight(play, dice=partial(_worst, team_hits=team_hits))
        events = future.run(step)
        if not future.play.is_conscious(future.play.piece(last.id)):
            return True
        if not any(event.kind == "attack" and event.pieces and event.spaces for event in events):
            break
    return False


def _worst(play: DeepRockPlay, die: str, faces: Sequence[str], *, team_hits: bool) -> str:
    attack = next((event for event in reversed(play.events) if event.kind == "attack"), None)
    attacker = play.piece(attack.pieces[0]) if attack and attack.pieces else None
    if attacker and play.is_hostile(attacker):
        return worst_face(play, attacker)
    is_blast = attack is not None and attacker is None
    return (max if is_blast or team_hits else min)(faces, key=symbols)


def looming_peril(play: DeepRockPlay) -> Peril | None:
    """What could down the last Dwarf where he stands, once his turn is over."""
    if last_dwarf(play) is None:
        return None
    if could_down_last_dwarf(play, ActivateCreatures()):
        return "activation"
    if closing_deck(play) != terms.CARETAKER_EVENTS:
        return None
    deck = play.state.decks[terms.CARETAKER_EVENTS]
    unseen = dict.fromkeys(sorted(deck.undrawn or deck.discard))
    cards = (DoEffects(tuple(play.box.caretaker_events[card].effects)) for card in unseen)
    return "caretaker-card" if any(could_down_last_dwarf(play, card) for card in cards) else None


def rise_that_loses(play: DeepRockPlay) -> int | None:
    """The least rise of the swarm threat that would overrun the caves."""
    last, now = play.box.tracks[terms.SWARM].high, play.state.tracks[terms.SWARM]
    if last and harder.plays_with(play, harder.LAST_STAND):
        return None if play.state.decks[terms.SWARMS].remaining else max(1, last - now)
    return last + 1 - now if last else None
