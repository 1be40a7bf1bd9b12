"""Choosing cards and taking emergency funds."""

from collections.abc import Iterator

from msgspec.structs import replace

from flareboard.games.xcom.actions.orders import AssignTech, KeepCrisis, KeepMission, TakeFunds
from flareboard.games.xcom.terms import TECHS
from flareboard.table.events import CardRef
from flareboard.table.unnamed import UNNAMED
from flareboard.table.wording import counted
from flareboard.ui.games.xcom.cards import card_face
from flareboard.ui.games.xcom.commands.context import CommandContext, lit_spaces
from flareboard.ui.games.xcom.spaces import console_tiles
from flareboard.ui.model.commands import Command, Offer

_KEEPING_UNNAMED = {
    AssignTech: ("Start a tech", "research"),
    KeepMission: ("Keep one", "mission"),
    KeepCrisis: ("Keep one", "crisis"),
}


def card_choices(now: CommandContext) -> Iterator[Command]:
    """Any card is clicked where it lies. The two missions or crises have a button each as well."""
    choices = {
        each.card: each for each in now.actions if isinstance(each, AssignTech | KeepMission | KeepCrisis)
    }
    offers = []
    for tile in console_tiles(now.play):
        if choice := choices.get(tile.held.card):
            face = card_face(now.game_art, now.play, tile.held)
            offers.append(Offer(choice, face.title, tile.space))
            if not isinstance(choice, AssignTech) and choice.card != UNNAMED:
                yield replace(now.button(tile.space, face.title, face.art, choice), card=face)
    for card, choice in choices.items() if not offers else ():
        if isinstance(choice, AssignTech) and card != UNNAMED:
            face = card_face(now.game_art, now.play, CardRef(TECHS, card))
            yield replace(now.button(f"tech {card}", face.title, face.art, choice), card=face)
    if choice := choices.get(UNNAMED):
        label, art = _KEEPING_UNNAMED[type(choice)]
        yield now.button("keep", label, art, choice, "You say what it is when the rules need it.")
    yield lit_spaces("choose", offers, "info")


def funding(now: CommandContext) -> Iterator[Command]:
    prompt = now.play.state.prompt
    if prompt is None or prompt.kind != "emergency-funding":
        return
    offers = [Offer(take, counted(take.credits, "credit")) for take in now.legal(TakeFunds)]
    empty = "The emergency fund is empty."
    cover = Command(
        "cover", "Cover the cost", "credit", refusal="You are within budget." if offers else empty
    )
    if short := min(len(offers), max(0, -now.play.spare_credits)):
        cover = replace(cover, offers=[offers[short - 1]], badge=str(short))
    yield cover
    yield now.button("take-one", "Take 1", "credit", TakeFunds(1))
    yield Command("take", "Take more", "credit", offers, prompt="how many?", refusal=empty)
