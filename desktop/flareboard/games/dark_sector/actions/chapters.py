"""Turning the next chapter, and rolling for its tests."""

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.challenges import MakeAttempt
from flareboard.games.dark_sector.rules.chapters import Proceed, RevealChapter
from flareboard.games.dark_sector.rules.readiness import crew_refusal
from flareboard.table.steps import Action


def between_chapters_refusal(play: SectorPlay, *crew: str) -> str | None:
    if play.state.stage != "between":
        return "That can be done only between chapters."
    return crew_refusal(play, *crew)


class TurnChapter(Action[SectorPlay], frozen=True):
    crew: str

    def refusal(self, play: SectorPlay) -> str | None:
        if reason := between_chapters_refusal(play, self.crew):
            return reason
        for member in play.crew:
            if play.free_slots(member) < 0 and play.movable(member):
                return f"{play.name_of(member)} carries too much. Put something in the item pool first."
        return None

    def run(self, play: SectorPlay) -> None:
        state = play.state
        for held in play.inventory(play.pool):
            play.give_up(play.pool, held)
            play.report(f"The {play.item(held).name} is discarded", "left in the item pool")
        for deck in list(play.pool.unnamed):
            play.discard_unnamed(play.pool, deck)
            play.report("An item is discarded", "left in the item pool")
        if state.story and state.story[-1].card in state.decks[state.story[-1].deck].in_play:
            play.discard(state.story[-1].deck, state.story[-1].card)
        state.stage, state.reader, state.showing = "reading", self.crew, {}
        state.test_failed, state.told = False, None
        for member in play.crew:
            state.hp_chart.setdefault(member.id, []).append(play.hp(member))
        state.round = len(state.story) + 1
        play.then(RevealChapter())


class RollForTest(Action[SectorPlay], frozen=True):
    def refusal(self, play: SectorPlay) -> str | None:
        return None if play.state.stage == "test" else "There is no test to roll for."

    def run(self, play: SectorPlay) -> None:
        play.state.stage = "reading"
        play.then(MakeAttempt(), Proceed())
