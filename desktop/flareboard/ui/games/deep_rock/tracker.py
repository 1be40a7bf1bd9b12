"""The Tracker's buttons: what cards say."""

from collections.abc import Iterator, Sequence

from flareboard.games.deep_rock import effects, terms
from flareboard.games.deep_rock.actions import tracker
from flareboard.games.deep_rock.components import Creature
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.sabotage import live_stations
from flareboard.games.deep_rock.rules.swarm import symbols_reached
from flareboard.table.steps import AnyAction
from flareboard.table.wording import counted, plural
from flareboard.ui.model.commands import Command, Offer


class TrackerCommands:
    """A button that the mission can use keeps its place, and is dimmed while it cannot be."""

    def __init__(self, play: DeepRockPlay, actions: Sequence[AnyAction]) -> None:
        self._play, self._actions = play, actions
        self._cards = [(each, each.effects[0]) for each in actions if isinstance(each, tracker.DoEffects)]

    def all(self) -> list[Command]:
        play = self._play
        commands = [*self._activations(), *self._exits(), self._swarm(), *self._mission_event()]
        if play.mission.is_sabotage or play.first(terms.CARETAKER) or play.first(terms.POWER_STATION):
            commands += [self._hack(), self._appendages()]
        if any(segment.deck for segment in play.state.segments):
            commands.append(self._reveal())
        return [*commands, *self._next_turn()]

    def _doing(self, effect: effects.Effect, label: str, art: str = "") -> list[Offer]:
        return [Offer(action, label, art=art) for action, done in self._cards if done == effect]

    def _activations(self) -> list[Command]:
        creatures = self._play.box.creatures
        by_kind = [
            Offer(action, plural(creatures[kind].name), art=creatures[kind].art or kind)
            for action, effect in self._cards
            if isinstance(effect, effects.Activate)
            for kind in effect.kinds
        ]
        everyone = self._doing(effects.Activate(), "Activate all creatures")
        return [
            Command("activate", "Activate all", "icons/play", everyone, "Every creature attacks or moves."),
            Command(
                "activate-kind",
                "Activate…",
                "icons/skull",
                by_kind,
                "Activate one kind of creature.",
                "which kind?",
                "There is no creature to activate.",
                confirms=True,
            ),
        ]

    def _exits(self) -> Iterator[Command]:
        creatures, exits = self._play.box.creatures, self._play.exits()
        for number in (*exits, 0) if len(exits) > 1 else exits:
            offers = [
                _spawn_offer(action, spawn.count, spawn.kind, creatures[spawn.kind])
                for action, spawn in self._cards
                if isinstance(spawn, effects.Spawn) and spawn.exit == number
            ]
            label = f"Exit {number}" if number else "Every exit"
            hint = f"Spawn creatures at {label.lower()}."
            yield Command(f"exit-{number}", label, terms.EXIT, offers, hint, "what comes?")

    def _swarm(self) -> Command:
        hint = "That brings a swarm." if symbols_reached(self._play, 1) else "Advance the swarm marker."
        offers = self._doing(effects.AdvanceSwarm(), hint)
        now = str(self._play.state.tracks[terms.SWARM])
        return Command("swarm", "Swarm +1", "deck-swarm", offers, hint, badge=now)

    def _mission_event(self) -> Iterator[Command]:
        event = self._play.mission.event
        if offers := self._doing(effects.MissionEvent(), f"{event.name}: {event.text}"):
            yield Command("mission-event", "Mission event", "deck-event", offers, offers[0].label)

    def _hack(self) -> Command:
        play = self._play
        hacks = [each for each in self._actions if isinstance(each, tracker.StartHack)]
        hacks.sort(key=lambda hack: min(play.gap(dwarf, play.piece(hack.station)) for dwarf in play.dwarves))
        offers = [Offer(hack, f"Hack the power station on {play.piece(hack.station).at}") for hack in hacks]
        refusals = (tracker.StartHack(station.id).refusal(play) for station in live_stations(play))
        refusal = next(filter(None, refusals), "No running power station has been found.")
        hint = "Call a hacking pod to the power station nearest a Dwarf."
        return Command("hack", "Start a hack", "icons/hack", offers[:1], hint, refusal=refusal)

    def _appendages(self) -> Command:
        play = self._play
        offers = [
            *self._doing(effects.SpawnAppendages(), "They rise"),
            *self._doing(effects.AppendagesAttack(), f"They attack {play.the(play.active)}"),
        ]
        hint, refusal = "What a Caretaker card makes them do.", "The Caretaker is not on the board."
        return Command("appendages", "Appendages", terms.APPENDAGE, offers, hint, "what do they do?", refusal)

    def _reveal(self) -> Command:
        offers = [
            Offer(action, "Turn up this segment", space)
            for action in self._actions
            if isinstance(action, tracker.RevealCave)
            for space in self._play.state.segments[action.index].spaces
        ]
        hint = "Turn up a hidden segment. Digging through to one does so too."
        refusal = "Every segment is face up."
        return Command(
            "reveal", "Reveal", "hidden-cave", offers, hint, "click the segment", refusal, tone="info"
        )

    def _next_turn(self) -> Iterator[Command]:
        hint = "Optional. It counts down a hack, and ends stuns, the shield and the like in their time."
        if tracker.NextTurn() in self._actions:
            offers = [Offer(tracker.NextTurn(), hint)]
            yield Command("next-turn", "Next turn", "icons/end-turn", offers, hint, primary=True)


def _spawn_offer(action: AnyAction, count: int, kind: str, card: Creature) -> Offer:
    """Each number of Grunts has a button of its own."""
    is_grunt = kind == terms.GRUNT
    label = counted(count, card.name, plural(card.name)) if is_grunt or count > 1 else card.name
    return Offer(action, label, art=card.art or kind, count=0 if is_grunt else count)
