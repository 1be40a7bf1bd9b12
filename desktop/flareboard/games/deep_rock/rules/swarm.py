"""The swarm track, swarm cards, and creatures that come in by the exits."""

from flareboard.games.deep_rock import harder, terms
from flareboard.games.deep_rock.effects import Spawn
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.activation import ActivateCreatures
from flareboard.games.deep_rock.rules.objectives import aboard
from flareboard.games.deep_rock.rules.spawning import Emerge
from flareboard.table.events import Event
from flareboard.table.steps import Step
from flareboard.table.wording import counted


def symbols_reached(play: DeepRockPlay, by: int) -> int:
    """How many swarm symbols the marker would land on or jump over."""
    now = play.state.tracks[terms.SWARM]
    return sum(now < symbol <= now + by for symbol in play.box.tracks[terms.SWARM].marks)


def spawn_at_exits(play: DeepRockPlay, spawn: Spawn) -> None:
    """Whatever is bound for an exit that is not on the board is dropped."""
    for number, space in play.exits().items():
        if spawn.exit in (0, number):
            arrival = Emerge(spawn.kind, space, f"exit {number}", spawn.shortage == "grunt")
            play.then(*arrival.times(spawn.count))


class RaiseThreat(Step[DeepRockPlay], frozen=True):
    by: int
    why: str

    def run(self, play: DeepRockPlay) -> None:
        track, before = play.box.tracks[terms.SWARM], play.state.tracks[terms.SWARM]
        swarms, last = symbols_reached(play, self.by), track.high or before + self.by
        now = play.state.tracks[terms.SWARM] = max(track.low, min(last, before + self.by))
        if now != before:
            text = f"Swarm threat {'rises' if now > before else 'falls'} to {now}"
            chore = f"Swarm marker to {now}"
            play.tell(Event("track", text, self.why, amount=now - before, chore=chore, about=terms.SWARM))
            if swarms and before + self.by <= last:
                play.mark_moment("swarm")
        is_past_the_end = before + self.by > last
        if is_past_the_end:
            # In a last stand each further rise draws a card, or a team that draws no events could never lose.
            swarms = swarms or 1
        if is_past_the_end and not harder.is_last_stand(play):
            _overrun(play)
        elif swarms and play.is_tracker:
            cards = counted(swarms, "swarm card")
            play.warn(
                "A swarm comes", f"draw {cards}, spawn the creatures, then activate all", about="swarm card"
            )
        elif swarms:
            play.then(*[DrawSwarmCard("the marker reached a swarm symbol")] * swarms, ActivateCreatures())


def _overrun(play: DeepRockPlay) -> None:
    cause = "The swarm overran the caves."
    reason = f"{cause} Some of the team got away: a partial success." if aboard(play) else cause
    play.end(won=False, reason=reason, cause=cause)


class DrawSwarmCard(Step[DeepRockPlay], frozen=True):
    """Place a swarm card's creatures. Whoever plans this activates them afterwards."""

    why: str

    def run(self, play: DeepRockPlay) -> None:
        if harder.is_last_stand(play) and not play.state.decks[terms.SWARMS].remaining:
            _overrun(play)
        elif card := play.draw(terms.SWARMS, self.why):
            for spawn in play.box.swarms[card].spawns:
                spawn_at_exits(play, spawn)
            play.discard(terms.SWARMS, card)
