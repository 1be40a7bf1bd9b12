"""What the timeline and the end screen tell of a mission."""

from collections import Counter
from collections.abc import Iterator, Sequence

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.table.events import Event
from flareboard.table.storyteller import Gauge, Milestone, Scorecard, Storyteller, damage_taken, team_health


class DeepRockStory(Storyteller[DeepRockPlay]):
    def gauges(self, play: DeepRockPlay) -> list[Gauge]:
        swarm = play.box.tracks[terms.SWARM]
        return [
            team_health(play, play.dwarves, "Team health"),
            Gauge(swarm.name, play.state.tracks[terms.SWARM], swarm.high or 0),
            Gauge("Enemies in the cave", len(play.enemies)),
        ]

    def milestones(self, play: DeepRockPlay) -> Iterator[Milestone]:
        for dwarf in play.dwarves:
            if not play.is_conscious(dwarf):
                yield Milestone(f"{play.name_of(dwarf)} falls unconscious", "setback")
        for symbol in play.box.tracks[terms.SWARM].marks:
            if play.state.tracks[terms.SWARM] >= symbol:
                yield Milestone(f"A swarm comes, at threat {symbol}", "news")

    def scorecard(self, play: DeepRockPlay, events: Sequence[Event]) -> Scorecard:
        dealt, taken = _damage_dealt(events, play.state.team), damage_taken(events)
        if play.is_tracker:  # It is not told who shot.
            return Scorecard(
                ("Damage taken",), [(play.name_of(each), (taken[each.id],)) for each in play.dwarves]
            )
        rows = [(play.name_of(dwarf), (dealt[dwarf.id], taken[dwarf.id])) for dwarf in play.dwarves]
        return Scorecard(("Damage dealt", "Damage taken"), rows)


def _damage_dealt(events: Sequence[Event], team: Sequence[str]) -> Counter[str]:
    """By attacker, without friendly fire. An enemy is only ever wounded by the attack before."""
    dealt: Counter[str] = Counter()
    attackers: list[str] = []
    for event in events:
        if event.kind == "attack":
            attackers = event.pieces
        elif event.kind == "damage" and event.amount > 0 and event.pieces[0] not in team:
            dealt.update(dict.fromkeys(attackers, event.amount))
    return dealt
