"""Actions that cost nothing: cards, tools, upgrades, and ending the turn."""

from collections.abc import Iterable
from typing import ClassVar, Self

from flareboard.games.deep_rock import effects, terms
from flareboard.games.deep_rock.actions.base import AnyTimeAction, FreeAction
from flareboard.games.deep_rock.components import HandCard
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import AMMO, UPGRADES_PER_WEAPON, fitted
from flareboard.games.deep_rock.rules.cards import plan_effects
from flareboard.games.deep_rock.rules.digging import drillable
from flareboard.games.deep_rock.rules.movement import immobility
from flareboard.games.deep_rock.rules.reports import report
from flareboard.games.deep_rock.rules.shooting import open_targets
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.turns import FinishTurn
from flareboard.table.events import CardRef, Event
from flareboard.table.questions import Option
from flareboard.table.state import Held, Piece
from flareboard.table.steps import Action, Step
from flareboard.table.unnamed import name_card
from flareboard.table.wording import sentence


def _hand(dwarf: Piece, deck: str) -> dict[str, Held]:
    return {held.card: held for held in dwarf.cards if held.deck == deck and not held.slot}


def _why_useless(survey: Survey, card: HandCard, dwarf: Piece) -> str | None:
    """Why a card would do nothing at all for this Dwarf now."""
    reasons = [_why_effect_useless(survey, effect, dwarf) for effect in card.effects]
    return reasons[0] if reasons and all(reasons) else None


def _why_effect_useless(survey: Survey, effect: effects.Effect, dwarf: Piece) -> str | None:
    play, turn = survey.play, survey.play.state.turn
    match effect:
        case effects.ExtraActions() if turn.ending or turn.skipped:
            return "This turn's actions are over."
        case effects.Strike() if not open_targets(survey, dwarf, effect.attack):
            return f"No enemy is within {effect.attack.range} of {play.the(dwarf)} and in his sight."
        case effects.Drill() if not drillable(survey, dwarf, anywhere=effect.where == "anywhere"):
            return "There is no wall or stalagmite to drill."
        case effects.Heal(who="you") if dwarf.health == play.kind_of(dwarf).health:
            return f"{sentence(play.the(dwarf))} is unhurt."
        case effects.Dash(who="you"):
            return immobility(survey, dwarf)
    return None


def _play_from_hand(
    play: DeepRockPlay, holder: Piece, deck: str, card_id: str, card: HandCard, on: Piece
) -> None:
    play.give_up(holder, _hand(holder, deck)[card_id])
    text = f"{play.name_of(holder)} uses {card.name}{'' if on is holder else f' on {play.the(on)}'}"
    play.tell(Event("note", text, card.text, [holder.id], card=CardRef(deck, card_id)))
    plan_effects(play, card.effects, on, card.name)


class PlayCard(AnyTimeAction, frozen=True):
    """Play a Rock 'n' Stone card, in anyone's turn. `on` names the Dwarf that it helps, if not its holder."""

    card: str
    on: str = ""

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        others = [dwarf for dwarf in survey.play.state.team if dwarf != actor.id]
        return [cls(actor.id, card, on) for card in _hand(actor, terms.ROCK_N_STONE) for on in ("", *others)]

    def label(self, play: DeepRockPlay) -> str:
        name = play.box.rock_n_stone[self.card].name
        return f"{name}, on {play.the(play.piece(self.on))}" if self.on else name

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        play = survey.play
        if self.card not in _hand(actor, terms.ROCK_N_STONE):
            return f"{sentence(play.the(actor))} does not hold that card."
        card = play.box.rock_n_stone[self.card]
        if card.for_another and len(play.dwarves) > 1:
            if self.on == actor.id or self.on not in play.state.team:
                return f"{card.name} is played on another Dwarf."
        elif self.on:
            return f"{card.name} is not played on another Dwarf."
        return _why_useless(survey, card, play.piece(self.on or actor.id))

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        card, helped = play.box.rock_n_stone[self.card], play.piece(self.on or actor.id)
        _play_from_hand(play, actor, terms.ROCK_N_STONE, self.card, card, helped)


class PlayUnnamed(AnyTimeAction, frozen=True):
    """Say what a real Rock 'n' Stone card is, and play it at once."""

    title: ClassVar[str] = "Play a card"

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        return [cls(actor.id)] if actor.unnamed else []

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        if terms.ROCK_N_STONE not in actor.unnamed:
            return f"{sentence(survey.play.the(actor))} does not hold that card."
        return None

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        play.then(NameAndPlay(actor.id))


class NameAndPlay(Step[DeepRockPlay], frozen=True):
    """A card that cannot be played now stays in the hand."""

    dwarf: str

    def run(self, play: DeepRockPlay) -> None:
        dwarf = play.piece(self.dwarf)
        held = name_card(play, dwarf, terms.ROCK_N_STONE)
        if held is None:
            return
        survey, name = Survey(play), play.box.rock_n_stone[held.card].name
        ways = [way for way in PlayCard.candidates(survey, dwarf) if way.card == held.card]
        if legal := {way.on or way.by: way for way in ways if way.objection(survey) is None}:
            options = [Option(d.id, play.name_of(d), space=d.at) for d in play.dwarves if d.id in legal]
            play.then(legal[play.choose("played on", f"{name}: on which Dwarf?", options)])
        else:
            aimed = ways[-1] if play.box.rock_n_stone[held.card].for_another else ways[0]
            play.note(f"{name} stays in the hand", aimed.objection(survey) or "")


class UseTool(FreeAction, frozen=True):
    card: str

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        return [cls(actor.id, card) for card in _hand(actor, terms.TOOLS)]

    def label(self, play: DeepRockPlay) -> str:
        return play.box.tools[self.card].name

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        if self.card not in _hand(actor, terms.TOOLS):
            return f"{sentence(survey.play.the(actor))} does not hold that tool."
        return _why_useless(survey, survey.play.box.tools[self.card], actor)

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        _play_from_hand(play, actor, terms.TOOLS, self.card, play.box.tools[self.card], actor)


class FitUpgrade(FreeAction, frozen=True):
    draws_fire: ClassVar[bool] = False

    card: str
    slot: str

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        return [cls(actor.id, card, slot) for card in _hand(actor, terms.UPGRADES) for slot in AMMO]

    def label(self, play: DeepRockPlay) -> str:
        return f"Fit {play.box.upgrades[self.card].name} to the {self.slot}"

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        if self.card not in _hand(actor, terms.UPGRADES):
            return f"{sentence(survey.play.the(actor))} does not carry that upgrade loose."
        if self.slot not in AMMO:
            return "An upgrade goes on the primary or the secondary weapon."
        if len(fitted(actor, self.slot)) >= UPGRADES_PER_WEAPON:
            return f"A weapon takes only {UPGRADES_PER_WEAPON} upgrades."
        return None

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        _hand(actor, terms.UPGRADES)[self.card].slot = self.slot
        text = f"{play.name_of(actor)} fits {play.box.upgrades[self.card].name} to his {self.slot}"
        report(play, actor, text)


class EndTurn(Action[DeepRockPlay], frozen=True):
    """Give up any actions left, and resolve the turn's card."""

    def refusal(self, play: DeepRockPlay) -> str | None:
        return None if play.state.team else "There is no Dwarf on this table to take a turn."

    def run(self, play: DeepRockPlay) -> None:
        play.then(FinishTurn())
