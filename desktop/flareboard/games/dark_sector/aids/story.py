"""What the timeline and the end screen tell of a game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.table.events import Event
from flareboard.table.storyteller import Gauge, Milestone, Scorecard, Storyteller, damage_taken

_LOW_HP = 3


class SectorStory(Storyteller[SectorPlay]):
    moments_open_rounds = True

    def gauges(self, play: SectorPlay) -> list[Gauge]:
        hp, full = [play.hp(member) for member in play.crew], [play.full_hp(member) for member in play.crew]
        return [
            Gauge("Crew HP", sum(hp), sum(full)),
            Gauge("Weakest crewmember's HP", min(hp), max(full)),
            Gauge("Enemy dice", play.dice_left),
        ]

    def milestones(self, play: SectorPlay) -> Iterator[Milestone]:
        if play.state.combat:
            yield Milestone(f"Combat: {play.chapter_name}", "news")
        for member in play.crew:
            if play.hp(member) <= _LOW_HP:
                yield Milestone(f"{play.name_of(member)} is down to {_LOW_HP} HP or less", "setback")

    def scorecard(self, play: SectorPlay, events: Sequence[Event]) -> Scorecard:
        """The crew's hits are pooled, so no wound to an enemy is any one crewmember's."""
        lost, healed = damage_taken(events), Counter[str]()
        for event in events:
            if event.kind == "damage" and event.amount < 0:
                healed.update(dict.fromkeys(event.pieces, -event.amount))
        rows = [(play.name_of(member), (healed[member.id], lost[member.id])) for member in play.crew]
        return Scorecard(("HP healed", "HP lost"), rows)
