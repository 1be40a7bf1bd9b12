"""What the timeline and the end screen tell of an invasion."""

from collections import Counter
from collections.abc import Iterator, Sequence

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.terms import BASE_DAMAGE, UFO
from flareboard.games.xcom.world import CONTINENTS
from flareboard.table.events import Event
from flareboard.table.storyteller import Gauge, Milestone, Scorecard, Storyteller


class XcomStory(Storyteller[XcomPlay]):
    def gauges(self, play: XcomPlay) -> list[Gauge]:
        state, base = play.state, play.box.tracks[BASE_DAMAGE]
        return [
            Gauge(base.name, state.tracks[BASE_DAMAGE], base.high or 0),
            Gauge("Highest panic", max(state.panic.values()), play.box.panic.spaces),
            Gauge("UFOs", len(state.pieces_of(UFO))),
        ]

    def milestones(self, play: XcomPlay) -> Iterator[Milestone]:
        for number in range(play.state.missions_completed):
            yield Milestone(f"Mission {number + 1} is completed", "gain")
        for continent in play.continents("fallen"):
            yield Milestone(f"{continent} falls into panic", "setback")

    def scorecard(self, play: XcomPlay, events: Sequence[Event]) -> Scorecard:
        downed = Counter[str]()
        for event in events:
            if event.kind == "remove":
                downed[event.spaces[0]] += sum(piece.startswith(UFO) for piece in event.pieces)
        rows = [(continent, (downed[continent], play.state.panic[continent])) for continent in CONTINENTS]
        return Scorecard(("UFOs destroyed", "Final panic"), rows)
