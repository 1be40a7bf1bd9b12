"""EXALT markers.

Their deck's pool is the face-down supply, the Central Officer holds those turned face up in it, a piece
on the board holds the marker that it stands for, and the discards are those set aside.
"""

from flareboard.games.xcom.effects import DrawExalt, RemoveExalt, RevealExalt
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import obstacle, one_at_a_time
from flareboard.games.xcom.terms import EXALT, EXALT_MARKER
from flareboard.games.xcom.world import SPACES_BY_ID, TASK_SPACES
from flareboard.table import changes
from flareboard.table.questions import Option
from flareboard.table.state import Held, Space

KEEPER = "central-officer"
FACE_DOWN = "face-down"


def face_up_markers(play: XcomPlay) -> list[Held]:
    return play.cards_on(KEEPER, EXALT)


def destination(play: XcomPlay, marker: str) -> Space:
    return SPACES_BY_ID[play.box.exalt_markers[marker].space]


def draw_marker(play: XcomPlay, why: str) -> Space | None:
    """Returns where it went, unless the supply has run out."""
    marker = _take_from_supply(play, why) if play.in_stock(EXALT_MARKER) else None
    if marker is None:
        play.warn("No EXALT marker is drawn", "the supply is empty", about=EXALT)
        return None
    space = destination(play, marker)
    piece = play.place(EXALT_MARKER, space)
    play.give(piece, EXALT, marker)
    changes.spawn(play, [piece], f"EXALT marker on {space}", why)
    return space


def _take_from_supply(play: XcomPlay, why: str) -> str | None:
    keeper = play.holder(KEEPER)
    if EXALT in keeper.unnamed:  # Face up or down, the player has only to say which marker it was.
        play.put_back_unnamed(keeper, EXALT)
    face_up = {held.card: held for held in face_up_markers(play)}
    spaces = {marker: destination(play, marker) for marker in face_up}
    options = [Option(marker, space, art=EXALT_MARKER, space=space) for marker, space in spaces.items()]
    if play.state.decks[EXALT].remaining:
        options.append(Option(FACE_DOWN, "A face-down marker"))
    if not options:
        return None
    choice = play.choose("exalt", "Which EXALT marker do you draw?", options)
    if choice == FACE_DOWN:
        return play.draw(EXALT, why)
    play.give_up(keeper, face_up[choice], "in_play")
    return choice


def set_marker_aside(play: XcomPlay, space: Space, why: str) -> None:
    text = f"EXALT marker removed from {space}"
    changes.remove(play, [play.exalt_markers(space)[-1]], text, why, f"{text}: set it aside")


def restock_supply(play: XcomPlay) -> None:
    """Every marker that is not on the board goes face down, those turned face up too."""
    play.discard_all(KEEPER, EXALT)
    supply = play.state.decks[EXALT]
    if supply.discarded:
        play.remind("EXALT markers off the board are shuffled face down into the supply")
    supply.shuffle(with_discards=True)


@one_at_a_time
def _draw_exalt(effect: DrawExalt, play: XcomPlay, why: str) -> None:
    draw_marker(play, why)


@one_at_a_time
def _reveal_exalt(effect: RevealExalt, play: XcomPlay, why: str) -> None:
    """Real ones stay unnamed, unless a teammate is to choose among them."""
    take = play.draw_to if KEEPER in play.state.teammates else play.deal_to
    take(KEEPER, EXALT, f"turned face up by {why}")


@obstacle.register
def _none_face_down(effect: RevealExalt, play: XcomPlay) -> str | None:
    return None if play.state.decks[EXALT].remaining else "The supply has no face-down marker."


def _infiltrated(play: XcomPlay) -> list[Space]:
    return [space for space in TASK_SPACES if play.exalt_markers(space)]


@one_at_a_time
def _remove_exalt(effect: RemoveExalt, play: XcomPlay, why: str) -> None:
    takes_all = effect.amount >= len(play.state.pieces_of(EXALT_MARKER))
    prompt = f"{why}: remove a marker from where?"
    space = play.pick_space("remove-exalt", prompt, _infiltrated(play), takes_all=takes_all)
    set_marker_aside(play, space, why)


@obstacle.register
def _none_on_the_board(effect: RemoveExalt, play: XcomPlay) -> str | None:
    return None if _infiltrated(play) else "There is no EXALT marker on the board."
