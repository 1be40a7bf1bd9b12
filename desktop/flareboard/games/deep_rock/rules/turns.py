"""The opening, and a turn's beginning and end."""

from flareboard.games.deep_rock import harder, terms
from flareboard.games.deep_rock.components import Choice, EventCard
from flareboard.games.deep_rock.effects import Gain, MissionEvent, Spawn
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.activation import ActivateCreatures
from flareboard.games.deep_rock.rules.aftermath import wake_caretaker
from flareboard.games.deep_rock.rules.cards import plan_effects
from flareboard.games.deep_rock.rules.caves import RevealSegment
from flareboard.games.deep_rock.rules.deposits import deal_minerals
from flareboard.games.deep_rock.rules.guns import TurretsNotice
from flareboard.games.deep_rock.rules.objectives import objectives_met
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.reports import bring_in, relieve, report, take_off
from flareboard.games.deep_rock.rules.sabotage import CountDownHack
from flareboard.games.deep_rock.rules.shop import Shop
from flareboard.games.deep_rock.rules.spawning import closest_anywhere
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.swarm import DrawSwarmCard, RaiseThreat, spawn_at_exits
from flareboard.games.deep_rock.rules.wounds import DrawToHand
from flareboard.games.deep_rock.rulings import TURRET_TIMING
from flareboard.games.deep_rock.state import DwarfTurn
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Pile
from flareboard.table.steps import Step
from flareboard.table.triggers import set_off

LASTS_A_ROUND = (terms.SHIELD, terms.FLAME, terms.LURE, terms.INHIBITOR_FIELD)
LASTS_A_TURN = (terms.STUNNED, terms.WEBBED)
PASS = "pass"


class Opening(Step[DeepRockPlay], frozen=True):
    resumes_dive: bool = False  # The Dwarves bring their own cards, and visit the shop.

    def run(self, play: DeepRockPlay) -> None:
        if play.mission.sandbox:
            if play.dwarves:
                play.state.turn = fresh_turn(play, play.dwarves[0])
            return
        deal_minerals(play)
        for index, segment in enumerate(play.state.segments):
            if segment.hidden and any(dwarf.at in segment.spaces for dwarf in play.dwarves):
                play.then(RevealSegment(index))
        play.then(BoscoArrives())
        spawn_at_exits(play, Spawn(kind=terms.GRUNT, count=play.hazard.extra_grunts))
        if self.resumes_dive:
            play.then(Shop(play.state.team[0]))
        else:
            decks = (terms.THROWABLES, terms.ROCK_N_STONE)
            play.then(*(DrawToHand(each, deck, at_setup=True) for each in play.state.team for deck in decks))
        play.then(Settle(), BeginTurn(play.state.team[0]))


class BoscoArrives(Step[DeepRockPlay], frozen=True):
    def run(self, play: DeepRockPlay) -> None:
        bosco, survey = play.bosco, Survey(play)
        if bosco and bosco.at is None:
            play.remove(bosco)
            for space in closest_anywhere(survey, play.space_of(play.dwarves[0]), survey.dwarf_can_stop)[:1]:
                bring_in(play, terms.BOSCO, space, "beside his Dwarf")


def fresh_turn(play: DeepRockPlay, dwarf: Piece) -> DwarfTurn:
    actions = play.dwarf_class(dwarf).actions
    if terms.STUNNED in dwarf.conditions:
        actions = actions - 1 if play.first_edition else 1
    return DwarfTurn(
        dwarf=dwarf.id,
        actions=actions if play.is_conscious(dwarf) else 0,
        bosco_actions=play.dwarf_class(play.bosco).actions if play.bosco else 0,
        skipped=not play.is_conscious(dwarf),
        wearing_off=[condition for condition in dwarf.conditions if condition in LASTS_A_TURN],
    )


class BeginTurn(Step[DeepRockPlay], frozen=True):
    dwarf: str

    def run(self, play: DeepRockPlay) -> None:
        dwarf = play.piece(self.dwarf)
        play.state.turn = fresh_turn(play, dwarf)
        heading, why = f"{play.name_of(dwarf)}'s turn", f"round {play.state.round}"
        play.tell(Event("turn", heading, why, [dwarf.id], spaces=[play.space_of(dwarf)]))
        for token in play.state.pieces_of(*LASTS_A_ROUND):
            if token.owner in (dwarf.id, None):
                take_off(play, token, f"{play.name_of(token)} on {token.at}: time is up")
        for caretaker in play.state.pieces_of(terms.CARETAKER):
            if terms.EYE_CLOSED in caretaker.conditions:
                caretaker.set_condition(terms.EYE_CLOSED, False)
                report(play, caretaker, "The Caretaker's eye opens")
        if dwarf.at in play.vault_spaces():
            wake_caretaker(play, f"{play.the(dwarf)} starts his turn on the data vault")
        if play.state.turn.skipped and play.is_tracker:
            play.remind(f"{play.name_of(dwarf)} is unconscious: swarm +1, and no card")
        elif play.state.turn.skipped:
            play.then(RaiseThreat(1, f"{play.the(dwarf)} is unconscious"), Settle())
            play.then(*([] if play.bosco else [FinishTurn()]))
        elif play.follows(TURRET_TIMING, "turn-start") and play.state.pieces_of(*play.box.turrets):
            play.then(TurretsNotice(dwarf.id, "he starts his turn in its range"), Settle())


def wear_off(play: DeepRockPlay) -> None:
    """End the conditions that last only for the active Dwarf's turn."""
    for condition in play.state.turn.wearing_off:
        relieve(play, play.active, condition, "his turn is over")


class FinishTurn(Step[DeepRockPlay], frozen=True):
    def run(self, play: DeepRockPlay) -> None:
        turn = play.state.turn
        turn.ending, turn.actions, turn.bosco_actions = True, 0, 0
        wear_off(play)
        play.then(*_closing_card(play), Settle(), CountDownHack(), Settle(), PassTurn())


def closing_deck(play: DeepRockPlay) -> str | None:
    """The deck that the active Dwarf would draw from if he ended his turn now."""
    dwarf = play.active
    if play.state.turn.skipped or not play.is_conscious(dwarf):
        return None
    if dwarf.at in play.pod_spaces() and objectives_met(play):
        return None
    if _why_a_swarm(play):
        return terms.SWARMS
    return terms.CARETAKER_EVENTS if play.caretaker_mode == "awake" else terms.EVENTS


def _why_a_swarm(play: DeepRockPlay) -> str:
    """Why a swarm card replaces the event, if one does."""
    if play.hack:
        return "the hacking pod draws them in"
    if harder.is_last_stand(play):
        return "the marker is at the end of the track"
    return harder.HOT_EXIT_CAUSE if play.state.swarm_due else ""


def _closing_card(play: DeepRockPlay) -> list[Step[DeepRockPlay]]:
    deck, why = closing_deck(play), _why_a_swarm(play)
    if deck:
        play.state.swarm_due = False
    if play.is_tracker:
        return []
    if deck == terms.SWARMS:
        return [DrawSwarmCard(why), ActivateCreatures()]
    return [DrawEvent(deck)] if deck else []


class PassTurn(Step[DeepRockPlay], frozen=True):
    def run(self, play: DeepRockPlay) -> None:
        team = play.state.team
        following = (team.index(play.state.turn.dwarf) + 1) % len(team)
        play.state.round += following == 0
        if following == 0 and play.mission.triggers:
            set_off(play, "round", play.active)
            play.then(Settle())
        play.then(BeginTurn(team[following]))


def event_card(play: DeepRockPlay, deck: str, card: str) -> EventCard:
    return (play.box.events if deck == terms.EVENTS else play.box.caretaker_events)[card]


class DrawEvent(Step[DeepRockPlay], frozen=True):
    deck: str

    def run(self, play: DeepRockPlay) -> None:
        if (card_id := play.draw(self.deck)) is None:
            return
        card = event_card(play, self.deck, card_id)
        plan_effects(play, card.effects, play.active, card.name)
        if card.choices:
            play.then(DecideEvent(self.deck, card_id))
        counted = play.mission.event.set_aside and any(isinstance(e, MissionEvent) for e in card.effects)
        play.then(PutAway(self.deck, card_id, "aside" if counted else "discard"))


class DecideEvent(Step[DeepRockPlay], frozen=True):
    deck: str
    card: str

    def run(self, play: DeepRockPlay) -> None:
        card, dwarf = event_card(play, self.deck, self.card), play.active
        if card.optional and not play.is_standing(dwarf):
            play.note(f"{card.name} is passed up", f"{play.the(dwarf)} is down")
            return
        options = [Option(str(i), c.label) for i, c in enumerate(card.choices) if _affordable(play, c)]
        if card.optional or not options:
            options.append(Option(PASS, "Pass"))
        answer = play.choose("event", f"{card.name}: {card.text}", options)
        choice = Choice("Pass") if answer == PASS else card.choices[int(answer)]
        play.note(f"{play.name_of(dwarf)} chooses: {choice.label}", card.name)
        plan_effects(play, choice.effects, dwarf, card.name)


def _affordable(play: DeepRockPlay, choice: Choice) -> bool:
    prices = [effect for effect in choice.effects if isinstance(effect, Gain)]
    return all(play.state.tracks.get(price.mineral, 0) + price.amount >= 0 for price in prices)


class PutAway(Step[DeepRockPlay], frozen=True):
    deck: str
    card: str
    pile: Pile = "discard"

    def run(self, play: DeepRockPlay) -> None:
        if self.card in play.state.decks[self.deck].in_play:
            play.discard(self.deck, self.card, self.pile)
