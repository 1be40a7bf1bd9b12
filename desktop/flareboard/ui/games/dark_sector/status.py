"""What the bar says of the chapter under way."""

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.wording import goal
from flareboard.ui.games.dark_sector import cards
from flareboard.ui.model.dashboards import Status

_STAGE_TITLES = {"between": "Between chapters", "choice": "A choice"}


def status(play: SectorPlay) -> Status:
    state = play.state
    chapter = f"Chapter {state.round} of {len(play.mission.chapter_decks)}"
    if state.outcome:
        return Status(
            "Victory" if state.outcome.won else "Defeat",
            chapter,
            "shuttle" if state.outcome.won else "deck-boss",
        )
    if play.is_tracker:
        if not state.story:
            return Status("Tracker", "Before the first chapter", "deck-start")
        return Status(chapter, play.box.decks[state.story[-1].deck].name, cards.art_in_play(play))
    if not state.story and not state.reader:
        ready = state.stage == "between"
        return Status("Set-up", "Turn the first chapter" if ready else "Starting weapons", "deck-start")
    if len(state.story) < state.round:
        return Status("Turning a card", chapter, f"deck-{play.mission.chapter_decks[len(state.story)]}")
    art = cards.art_in_play(play)
    if play.fighting:
        distance = "Close combat" if play.combat.close else "Ranged combat"
        bonus = play.flanker and state.stage == "orders"
        return Status(distance, "Bonus round" if bonus else f"Round {play.combat.round}", art)
    if state.attempts:
        return Status(f"Test: {goal(state.attempts[0].test)}", chapter, art)
    return Status(_STAGE_TITLES.get(state.stage, "The story"), chapter, art)
