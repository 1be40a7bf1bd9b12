"""The words under a campaign's path, about the mission that is picked."""

from PySide6.QtWidgets import QWidget

from flareboard.errors import FlareboardError
from flareboard.table.engine import Engine
from flareboard.table.setup import Setup
from flareboard.table.wording import counted
from flareboard.tools.campaigns.stages import stage_setup
from flareboard.tools.campaigns.standing import Standing, Stop
from flareboard.tools.targets import mission_setup
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.views import load_view
from flareboard.ui.screens.campaigns.path import STATUS_WORDS
from flareboard.ui.screens.home.carried_team import carried_team


def stop_details(standing: Standing, index: int, game_art: GameArt) -> QWidget:
    stop = standing.stops[index]
    facts = [f"Mission {index + 1} of {len(standing.stops)}", *_facts(stop)]
    kicker = basic.heading(" · ".join(facts), "accent", wrap=True)
    is_plainly_locked = stop.status == "locked" and stop.mission
    notes, goal, team = [stop.note, "" if is_plainly_locked else stop.obstacle], "", []
    try:
        if stop.mission:
            is_due = stop.status == "next" and not stop.obstacle
            setup = stage_setup(standing, index) if is_due else mission_setup(stop.mission_id)
            goal, team = _goal(setup), carried_team(setup, game_art)
    except FlareboardError as error:
        notes.append(str(error))
    lines = [(stop.story, ""), (goal, "muted"), *((note, "bad") for note in notes)]
    labels = [basic.label(text, role=role) for text, role in lines if text]
    words = basic.column(kicker, basic.label(stop.title, 20, bold=True), *labels, basic.STRETCH, spacing=4)
    row = basic.row(words, *team, spacing=20)
    row.setStretch(0, 2)
    row.setStretch(1, 3)
    return basic.container(row)


def _goal(setup: Setup) -> str:
    play = Engine(setup).laid_out_view()
    return load_view(setup.game.id).goal(play, setup.game.objectives(play))


def _facts(stop: Stop) -> list[str]:
    facts = [stop.mission.level] if stop.mission and stop.mission.level else []
    facts.append(STATUS_WORDS[stop.status])
    if stop.status == "won" and stop.attempt and stop.attempt.by_hand:
        facts.append("entered by hand")
    elif stop.status == "won" and stop.attempt and not stop.attempt.save:
        facts.append("its saved game is deleted")
    return [*facts, counted(stop.defeats, "defeat")] if stop.defeats else facts
