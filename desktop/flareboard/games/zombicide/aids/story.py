"""What the timeline and the end screen tell of a mission."""

from collections.abc import Iterator, Sequence

from flareboard.games.zombicide.components import LEVELS
from flareboard.games.zombicide.play import ZombicidePlay, xp_of
from flareboard.table.events import Event
from flareboard.table.storyteller import Gauge, Milestone, Scorecard, Storyteller, damage_taken, team_health


class ZombicideStory(Storyteller[ZombicidePlay]):
    def gauges(self, play: ZombicidePlay) -> list[Gauge]:
        team = play.team()
        return [
            team_health(play, team, "Team Armor"),
            Gauge("Xenos on the board", len(play.xenos())),
            Gauge("Highest XP", max(map(xp_of, team), default=0)),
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
        rows = [(play.name_of(each), (xp_of(each), taken[each.id])) for each in play.team()]
        return Scorecard(("XP", "Damage taken"), rows)
