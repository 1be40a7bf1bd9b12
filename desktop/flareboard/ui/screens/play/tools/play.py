"""Taking actions: the direct commands, and aiming one that has been pressed."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import chain

from msgspec.structs import replace

from flareboard.table.state import Space
from flareboard.ui.model.commands import Command, Offer
from flareboard.ui.model.marks import Mark, Note, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.bar_content import BarContent, Choice
from flareboard.ui.screens.play.tools.offers import (
    by_space,
    command_choice,
    lit_areas,
    offer_preview,
    with_odds,
    with_odds_of,
)
from flareboard.ui.screens.play.tools.tool import Tool

_FEW_TARGETS = 12
_CLICKS = "Click a lit space to move there, or an enemy to attack it. "
_INSPECT = Preview(notes=[Note("Shift+click, or I, inspects it instead.", "info")])
_HARMLESS = "No weapon that reaches it can hurt it. To attack anyway, press a weapon's button."


def _refusal_at(controller: MatchController, command: Command, space: Space) -> str:
    return (controller.match.refusal(command.attempt(space)) if command.attempt else None) or ""


def _button_at(controller: MatchController, space: Space) -> Command | None:
    return next((command for command in controller.commands if command.button == space), None)


def _pressed_at(controller: MatchController, spot: BoardHit) -> Command | None:
    on_piece = (command for command in controller.commands if spot.piece and command.piece == spot.piece)
    return next(on_piece, None) or (_button_at(controller, spot.space) if spot.space else None)


def _button_preview(controller: MatchController, command: Command) -> Preview:
    words = Preview(caption=command.hint)
    if command.in_force and not command.immediate:  # What a click would do comes first.
        return with_odds(words, partial(controller.match.setup.game.odds, controller.play, command.in_force))
    return (
        with_odds_of(controller, command, words)
        if command.offers
        else replace(words, warning=command.refusal)
    )


def _take_one_of(controller: MatchController, command: Command, offers: Sequence[Offer]) -> None:
    """Act, or ask in the bar which of several offers for one space is meant."""
    if len(offers) == 1:
        controller.act(offers[0].action)
    else:
        unaimed = [replace(offer, space=None) for offer in offers]
        controller.arm(replace(command, offers=unaimed, attempt=None, prompt=f"{offers[0].space}: which?"))


class PlayTool(Tool):
    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self._direct = [
            (command, by_space(command.offers)) for command in controller.commands if command.direct
        ]
        self.hint = _CLICKS * any(at for _, at in self._direct) + "Shift+click inspects any figure."

    def bar_content(self) -> BarContent:
        choices = [
            command_choice(self.controller, command)
            for command in self.controller.commands
            if not command.hidden
        ]
        return BarContent(
            choices=[choice for choice in choices if not choice.primary],
            extras=[choice for choice in choices if choice.primary],
        )

    def overlay(self) -> Sequence[Mark]:
        lit = (lit_areas(c, "strong" if c.best else "fill", c.label) for c, _ in self._direct if c.lit)
        return [*chain.from_iterable(lit), *super().overlay()]

    def targets(self) -> Collection[Space]:
        buttons = {
            command.button for command in self.controller.commands if command.button and command.offers
        }
        return buttons | {space for _, at in self._direct for space in at}

    def hover(self, spot: BoardHit) -> Preview:
        if command := _pressed_at(self.controller, spot):
            return _button_preview(self.controller, command)
        if found := self._offers_at(spot):
            if not found[1]:
                return replace(super().hover(spot), warning=_HARMLESS)
            preview, play = offer_preview(self.controller, found[1][0]), self.controller.play
            piece = play.state.pieces.get(spot.piece or "")
            return preview.joined(_INSPECT) if piece and play.kind_of(piece).side == "enemy" else preview
        return super().hover(spot)

    def click(self, spot: BoardHit) -> None:
        if command := _pressed_at(self.controller, spot):
            self.controller.press(command.id)
        elif (found := self._offers_at(spot)) and found[1]:
            _take_one_of(self.controller, *found)
        elif spot.piece or not self._refuse(spot):
            super().click(spot)

    def lift(self, piece_id: str) -> None:
        self.controller.select(piece_id)

    def drop(self, piece_id: str, spot: BoardHit) -> None:
        offered = [(each, at[spot.space]) for each, at in self._direct if spot.space in at and not each.best]
        if offered:
            # Where a click would attack, a drag still moves.
            _take_one_of(self.controller, *min(offered, key=lambda found: found[0].tone != "move"))
            return
        if not self._refuse(spot):
            self.controller.notice_posted.emit(
                "The rules do not move that piece there now. Free hand (F) moves anything."
            )
        self.controller.select(None)  # Or the next click would be taken for another try with the wrong piece.

    def _offers_at(self, spot: BoardHit) -> tuple[Command, list[Offer]] | None:
        piece = self.controller.match.state.pieces.get(spot.piece or "")
        if piece and self.controller.view.is_selected_by_click(self.controller.play, piece):
            return None
        for command, at in self._direct:
            if spot.space in at and command.best:
                best = command.best(at[spot.space])
                return command, [best] if best else []
            if spot.space in at:
                return command, at[spot.space]
        return None

    def _refuse(self, spot: BoardHit) -> bool:
        reasons = (
            _refusal_at(self.controller, command, spot.space) for command, _ in self._direct if spot.space
        )
        if reason := next(filter(None, reasons), None):
            self.controller.notice_posted.emit(reason)
        return reason is not None


class AimTool(Tool):
    def __init__(self, controller: MatchController, command: Command) -> None:
        super().__init__(controller)
        self._command = command
        self._offers = by_space(command.offers)
        self._turns = 0
        self._counts = sorted({offer.count for offer in command.offers if offer.count})
        self.remembers_clicks = bool(self._counts)

    def bar_content(self) -> BarContent:
        command, controller = self._command, self.controller
        count = self._counts[self._turns % len(self._counts)] if self._counts else 0
        unaimed = [
            self._choice(each) for each in command.offers if each.space is None and each.count in (0, count)
        ]
        extras = [Choice("cancel", "Cancel", "icons/cross", partial(controller.arm, None), "Esc")]
        if command.turning_order and any(len(offers) > 1 for offers in self._offers.values()):
            extras.insert(
                0, Choice("turn", "Turn (R)", "icons/rotate", self.turn, "Turn the pattern", repeats_after=0)
            )
        if count:
            hint = "Change how many come at once."
            extras.insert(
                0, Choice("count", "How many", "icons/plus", self.turn, hint, str(count), repeats_after=0)
            )
        prompt = command.prompt or ("click a lit space" if self._offers else "which?")
        return BarContent(
            f"{command.label}: {prompt}", unaimed, extras, on_board=bool(count), compact=bool(count)
        )

    def overlay(self) -> Sequence[Mark]:
        few = len(self._offers) <= _FEW_TARGETS
        return lit_areas(self._command, "strong" if few else "fill")

    def targets(self) -> Collection[Space]:
        return self._offers

    def hover(self, spot: BoardHit) -> Preview:
        if spot.space is None or not self._offers:
            return Preview()
        if spot.space in self._offers:
            return offer_preview(self.controller, self._offer_at(spot.space))
        return replace(super().hover(spot), warning=_refusal_at(self.controller, self._command, spot.space))

    def click(self, spot: BoardHit) -> None:
        if spot.space and (command := _button_at(self.controller, spot.space)):
            self.controller.press(command.id)
        elif spot.space is None or not self._offers:
            self.controller.arm(None)
        elif spot.space not in self._offers:
            self.controller.notice_posted.emit(
                _refusal_at(self.controller, self._command, spot.space) or "Pick a lit space."
            )
        elif self._command.turning_order:
            self.controller.act(self._offer_at(spot.space).action)
        else:
            _take_one_of(self.controller, self._command, self._offers[spot.space])

    def turn(self) -> None:
        self._turns += 1

    def _offer_at(self, space: Space) -> Offer:
        offers, order = self._offers[space], self._command.turning_order
        return order(space, offers)[self._turns % len(offers)] if order else offers[0]

    def _choice(self, offer: Offer) -> Choice:
        return Choice(
            offer.label,
            offer.label,
            self.controller.game_art.of_option(offer.art or self._command.art, self.controller.play.box),
            partial(self.controller.act, offer.action),
            offer.hint,
            card=offer.card,
            preview=partial(offer_preview, self.controller, offer),
        )
