"""What the timeline and the end screen tell of a mission."""

from collections.abc import Iterator, Sequence

from flareboard.games.zombicide.components import LEVELS, XP
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.table.events import Event
from flareboard.table.storyteller import Gauge, Milestone, Scorecard, Storyteller, damage_taken, team_health


class ZombicideStory(Storyteller[ZombicidePlay]):
    def gauges(self, play: ZombicidePlay) -> list[Gauge]:
        team = play.team()
        return [
            team_health(play, team, "Team Armor"),
            Gauge("Xenos on the board", len(play.xenos())),
            Gauge("Highest XP", max((survivor.counters.get(XP, 0) for survivor in team), default=0)),
        ]

    def milestones(self, play: ZombicidePlay) -> Iterator[Milestone]:
        for level in LEVELS[1 : LEVELS.index(play.state.danger) + 1]:
            yield Milestone(f"The Danger Level reaches {level.title()}", "news")
        for number, taken in enumerate(play.state.taken, 1):
            yield Milestone(f"Objective {number} is taken, in {taken.at}", "gain")
        for person in (*play.team(), *play.scientists()):
            if person.health == 0:
                yield Milestone(f"{play.name_of(person)} is eliminated", "setback")

    def scorecard(self, play: ZombicidePlay, events: Sequence[Event]) -> Scorecard:
        taken = damage_taken(events)
        rows = [(play.name_of(each), (each.counters.get(XP, 0), taken[each.id])) for each in play.team()]
        return Scorecard(("XP", "Damage taken"), rows)
