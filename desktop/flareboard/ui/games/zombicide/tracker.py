"""The bar of the Tracker and of Free hand: what cards and phases say."""

from collections.abc import Iterator, Sequence

from flareboard.games.zombicide.actions.free_hand import SetDoor
from flareboard.games.zombicide.actions.tracker import (
    ActivateXenos,
    DrawXenoCard,
    PlayXenoCard,
    SkipSpawn,
    XenosPhase,
    due_zone,
)
from flareboard.games.zombicide.components import NOISE, Breed, ExtraActivation
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.table.free_hand import MovePiece, PlacePiece
from flareboard.table.state import Piece
from flareboard.table.steps import AnyAction
from flareboard.ui.model.commands import Command, Offer


def tracker_commands(
    play: ZombicidePlay, actions: Sequence[AnyAction], selected: Piece | None
) -> list[Command]:
    cards = _spawn_step(play) if play.is_tracker else _draw(actions)
    hint = "Keep the Survivors' Equipment here too, if you like."
    gear = Command("gear", "Gear", "trade", hint=hint, opens_page=True)
    buttons = [_activation(play, actions), _noise(play), _move_one(play, selected), cards, gear]
    return [*buttons, _doors(play), _phase(play, actions)]


def _phase(play: ZombicidePlay, actions: Sequence[AnyAction]) -> Command:
    if due_zone(play):
        hint = "Skip the Xeno cards still due, and remove the Noise. It follows the last card by itself."
        return Command(
            "end-phase", "End Phase", "end-turn", [Offer(SkipSpawn(all=True), hint)], hint, primary=True
        )
    hint = "The Xenos attack or move, and then each Spawn Zone gets its card."
    offers = [Offer(action, hint) for action in actions if isinstance(action, XenosPhase)]
    refusal = XenosPhase().refusal(play) or ""
    return Command("xenos-phase", "Xenos' Phase", "skull", offers, hint, refusal=refusal, primary=True)


def _activation(play: ZombicidePlay, actions: Sequence[AnyAction]) -> Command:
    """While a Spawn Zone waits, it stands for that Zone's card."""
    due = due_zone(play)
    plain = [_of_breed(play, each, each.breed) for each in actions if isinstance(each, ActivateXenos)]
    return Command(
        "activate",
        "Extra activation",
        "icons/play",
        list(_activation_cards(play)) if due else plain,
        "Activate one type of Xeno, or all.",
        f"as the card for {due}, which type?" if due else "which type?",
        "There is no Xeno on the board.",
        confirms=True,
    )


def _activation_cards(play: ZombicidePlay) -> Iterator[Offer]:
    effects = {card_id: card.effect for card_id, card in play.box.xeno_cards.items()}
    cards = {each.breed: card_id for card_id, each in effects.items() if isinstance(each, ExtraActivation)}
    return (_of_breed(play, PlayXenoCard(card_id), breed) for breed, card_id in cards.items())


def _of_breed(play: ZombicidePlay, action: AnyAction, breed: Breed | None) -> Offer:
    arts = (kind.art or kind_id for kind_id, kind in play.box.xenos.items() if kind.breed == breed)
    return Offer(action, f"{breed.title()}s" if breed else "All", art=next(arts, "deck-xenos"))


def _noise(play: ZombicidePlay) -> Command:
    offers = [
        Offer(PlacePiece(NOISE, zone), f"Place a Noise token in {zone}", zone) for zone in play.state.terrain
    ]
    return Command(
        "noise", "Noise", "icons/noise", offers, "Place a Noise token.", "click a Zone", tone="warning"
    )


def _move_one(play: ZombicidePlay, selected: Piece | None) -> Command:
    """The odd one of a split may have gone another way at the real table."""
    offers = []
    if selected and selected.kind in play.box.xenos:
        name, zones = play.name_of(selected), [zone for zone in play.state.terrain if zone != selected.at]
        offers = [Offer(MovePiece(selected.id, zone), f"One {name} to {zone}", zone) for zone in zones]
    hint = "Move one Xeno of the selected stack."
    refusal = "Select a stack of Xenos, to move just one of them."
    return Command("move-one", "Move one", "icons/move", offers, hint, "click a Zone", refusal, tone="move")


def _spawn_step(play: ZombicidePlay) -> Command:
    due, hint = due_zone(play), "Go on to the next Spawn Zone without a card."
    offers = [Offer(SkipSpawn(), f"No card for {due}")] if due else []
    return Command(
        "skip-spawn", "No card", "icons/skip", offers, hint, refusal=SkipSpawn().refusal(play) or ""
    )


def _draw(actions: Sequence[AnyAction]) -> Command:
    offers = [
        Offer(each, f"Draw for {each.at}", each.at) for each in actions if isinstance(each, DrawXenoCard)
    ]
    hint, refusal = "Draw a Xeno card for one Spawn Zone.", "No Spawn Zone is active."
    return Command("xeno-card", "Xeno card", "deck-xenos", offers, hint, "click a Spawn Zone", refusal)


def _doors(play: ZombicidePlay) -> Command:
    """One click opens or closes. A destroyed door is selected instead, so that a slip does not mend it."""
    offers = []
    for door in play.plan.doorways:
        if (state := play.door_state(door)) != "destroyed":
            action = SetDoor(door, "open" if state == "closed" else "closed")
            verb = "Open" if state == "closed" else "Close"
            lock = f", though it needs the {str(play.door_colour(door)).title()} Objective"
            offers.append(Offer(action, f"{verb} this door{lock * (door in play.locked_doors())}", door))
    return Command("door", "", "door", offers, direct=True, lit=False, hidden=True)
