"""The bar of the Tracker and of Free hand: what cards say, hacks, reveals and the passing of a turn."""

from collections.abc import Iterator
from typing import Self

from flareboard.games.deep_rock import effects, terms
from flareboard.games.deep_rock.components import Choice, EventCard
from flareboard.games.deep_rock.effects import Effect
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.cards import plan_effects
from flareboard.games.deep_rock.rules.caves import RevealSegment
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.sabotage import HACKING_RANGE, BeginHack, CountDownHack, live_stations
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.turns import PassTurn, wear_off
from flareboard.table.free_hand import HandChange
from flareboard.table.phrases import Writer
from flareboard.table.questions import Option, space_options
from flareboard.table.state import Pile, Space
from flareboard.table.steps import Step
from flareboard.table.wording import sentence

MOST_GRUNTS_OFFERED, MOST_OTHERS_OFFERED = 4, 3
UNDRAWN_OR_SPENT: tuple[Pile, ...] = ("pool", "discard")


class TrackerAction(HandChange[DeepRockPlay], frozen=True):
    def refusal(self, play: DeepRockPlay) -> str | None:
        return self.problem(play) if play.state.team else "There is no Dwarf on this table."

    def problem(self, play: DeepRockPlay) -> str | None:
        return None


class DoEffects(TrackerAction, frozen=True):
    """Do what a card says, as if the active Dwarf had drawn it."""

    effects: tuple[Effect, ...]
    choices: tuple[Choice, ...] = ()

    @classmethod
    def of_card(cls, card: EventCard) -> Self:
        return cls(tuple(card.effects), (*card.choices, *[Choice("Pass")] * card.optional))

    def run(self, play: DeepRockPlay) -> None:
        done = list(self.effects)
        if options := [Option(str(index), choice.label) for index, choice in enumerate(self.choices)]:
            done += self.choices[int(play.choose("told choice", "Which do you choose?", options))].effects
        play.note(sentence(", ".join(map(Writer(play.box).phrase, done))) or "The card does nothing")
        plan_effects(play, done, play.active, "The card")
        if play.mission.event.set_aside and effects.MissionEvent() in done:
            play.then(SetAsideEventCard())
        play.then(Settle())


class SetAsideEventCard(Step[DeepRockPlay], frozen=True):
    """A mission that counts its event cards counts one that was only told, too."""

    def run(self, play: DeepRockPlay) -> None:
        deck = play.state.decks[terms.EVENTS]
        if places := [(card, pile) for pile in UNDRAWN_OR_SPENT for card in deck.pile(pile)]:
            card, pile = max(places, key=lambda at: effects.MissionEvent() in play.box.events[at[0]].effects)
            deck.move(card, pile, "aside")
            play.remind(f"Set this card aside: that makes {len(deck.aside)}")


class NextTurn(TrackerAction, frozen=True):
    """Count a turn for whatever lasts one: a hack, a stun, the shield, the Caretaker's eye."""

    def problem(self, play: DeepRockPlay) -> str | None:
        if not play.is_tracker:
            return "Use End turn: this game keeps its turns."
        return "Finish resolving this turn's card first." if play.state.turn.ending else None

    def run(self, play: DeepRockPlay) -> None:
        wear_off(play)
        play.then(CountDownHack(), PassTurn(), Settle())


class StartHack(TrackerAction, frozen=True):
    station: str

    def problem(self, play: DeepRockPlay) -> str | None:
        if play.hack:
            return "Only one power station can be hacked at a time."
        if play.piece(self.station) not in live_stations(play):
            return "That is not a running power station."
        if not play.in_stock(terms.HACKING_POD):
            return "Both hacking pods are already on the board."
        return None if self._sites(play) else f"There is no empty floor within {HACKING_RANGE} spaces of it."

    def _sites(self, play: DeepRockPlay) -> list[Space]:
        near = play.grid.within(play.space_of(play.piece(self.station)), HACKING_RANGE)
        return list(filter(Survey(play).is_vacant, near))

    def run(self, play: DeepRockPlay) -> None:
        if self.problem(play):  # Free hand has cut in while the question waited.
            return
        options = space_options(self._sites(play))
        site = play.choose("hacking pod", "Click the space where the hacking pod lands.", options)
        play.then(BeginHack(play.active.id, site, self.station), Settle())


class RevealCave(TrackerAction, frozen=True):
    index: int

    def problem(self, play: DeepRockPlay) -> str | None:
        is_hidden = any(segment.hidden for segment in play.state.segments[self.index : self.index + 1])
        return None if is_hidden else "That segment is already face up."

    def run(self, play: DeepRockPlay) -> None:
        play.then(RevealSegment(self.index), Settle())


def tracker_actions(play: DeepRockPlay) -> list[TrackerAction]:
    actions = [
        *(DoEffects((effect,)) for effect in _common_effects(play)),
        *(RevealCave(index) for index, segment in enumerate(play.state.segments) if segment.hidden),
        *(StartHack(station.id) for station in live_stations(play)),
        NextTurn(),
    ]
    return [action for action in actions if action.refusal(play) is None]


def _common_effects(play: DeepRockPlay) -> Iterator[Effect]:
    cards = sorted(play.box.creatures.items(), key=lambda item: item[1].number)
    yield effects.Activate()
    for kind, card in cards:
        acting = play.hacked(kind) if card.behaviour == "guards" else play.first(kind)
        if acting and card.behaviour != "waits":
            yield effects.Activate(kinds=[kind])
    for number in (*play.exits(), 0) if play.exits() else ():
        for count in range(1, MOST_GRUNTS_OFFERED + 1):
            yield effects.Spawn(kind=terms.GRUNT, count=count, exit=number)
        for kind, card in cards:
            if kind != terms.GRUNT and card.behaviour not in ("waits", "guards"):
                for count in range(1, min(MOST_OTHERS_OFFERED, card.count or MOST_OTHERS_OFFERED) + 1):
                    yield effects.Spawn(kind=kind, count=count, exit=number)
    yield effects.AdvanceSwarm()
    if play.mission.event.effects:
        yield effects.MissionEvent()
    if play.first(terms.CARETAKER):
        yield from (effects.SpawnAppendages(), effects.AppendagesAttack())
