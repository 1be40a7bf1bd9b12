"""The window that tests/ui/kills.py kills. It starts as an installed copy does, and works until then.

It prints what it `found` on coming back, each state that it is `doing` before that can reach the disk,
and each that is `done`, as the window then shows it. Each activity yields the pause after a step, in ms.
"""

import json
import os
import random
import sys
import traceback
from contextlib import suppress
from zlib import crc32

from msgspec.json import encode
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel

from flareboard import guarded
from flareboard.files.autosave import Autosave
from flareboard.files.campaigns import list_campaigns
from flareboard.files.saves import list_saves
from flareboard.table.free_hand import EndGame
from flareboard.table.steps import Refusal
from flareboard.tools.editing.session import Session
from flareboard.ui.base import preferences
from flareboard.ui.screens.home.setup_screen import SetupScreen
from flareboard.ui.window import Window
from tests.campaigns.dives import own_campaign
from tests.ui import desktop
from tests.ui.box.cells import cell, click_cell, type_cell
from tests.ui.hand import Hand, button_named, click

SHARE_OF_UNDOS, SHARE_OF_SAVES, SHARE_OF_VICTORIES = 0.15, 0.3, 0.4
STAGES = 3
PAUSE_IN_TYPING = 300  # My box keeps a draft four times a second.
UNSAVED_BOX = "My box has changes that were not saved."


def say(word, state=None):
    print(json.dumps([word, state]), flush=True)


def digest(value):
    return crc32(encode(value, order="deterministic"))


def announce(owner, name, state_of):
    """Say what that method is about to write, whenever the window calls it."""
    method = getattr(owner, name)

    def announced(*arguments):
        say("doing", state_of(*arguments))
        return method(*arguments)

    setattr(owner, name, announced)


def press(parent, *names):
    for name in names:
        click(button_named(parent, name))
        desktop.settle()


def move(hand):
    """Not by clicks, since the hand cannot work every page, such as Zombicide's for trading."""
    match, autopilot = hand.match, hand.match.setup.game.autopilot()
    if match.question:
        assert hand.controller.answer(autopilot.answer(match.view, match.question))
    else:
        assert hand.controller.act(autopilot.act(match.view))


def play(hand, mission, rng):
    def position(store):
        return [store.cursor, len(store), crc32(store.read(store.cursor).snapshot)]

    if tile := hand.window.current_screen.continue_tile:
        click(tile)
    elif finished := list_saves():
        hand.window.open_file(finished[0].path)
    else:
        hand.window.set_up(mission)
        press(hand.window, "Start mission")
    announce(Autosave, "save", position)
    say("found", position(hand.match.store))
    while True:
        yield 0
        if hand.match.state.outcome or rng.random() < SHARE_OF_UNDOS:
            hand.controller.undo()
        else:
            move(hand)
        say("done", position(hand.match.store))


def edit(hand, mission, rng):
    from tests.tools.test_editing import random_edit  # With pytest, which is slow to import.

    try:
        press(hand.window, "Carry on editing")
    except StopIteration:
        hand.window.editor.edit(mission)
    editor = hand.window.current_screen
    controller = editor.controller
    announce(Session, "keep_draft", lambda _, edited: digest(edited))
    say("found", digest(controller.mission))
    while True:
        yield 0
        edited = replace(controller.mission, briefing=str(rng.random()))
        if controller.document.items:
            with suppress(Refusal):
                edited = random_edit(controller.document, rng)
        if rng.random() < SHARE_OF_UNDOS:
            controller.history.undo()
        else:
            controller.change("Edit", edited)
        say("done", digest(controller.mission))
        if rng.random() < SHARE_OF_SAVES:
            editor.action_set["save"].trigger()


def box(hand, mission, rng):
    press(hand.window, "My box")
    (dialog,) = desktop.dialogs()
    click_cell(dialog, 0, "Name")
    say("found", cell(dialog, "Name"))
    while True:
        name = f"Card {rng.randrange(10_000)}"
        say("doing", name)
        type_cell(dialog, "Name", name)
        if rng.random() < SHARE_OF_SAVES:
            press(dialog, "Save")
        else:
            yield PAUSE_IN_TYPING
        say("done", cell(dialog, "Name"))
        yield 0


def campaign(hand, mission, rng):
    game, window = mission.split("/")[0], hand.window
    ours = [entry.id for entry in list_campaigns(game) if entry.campaign.title == "Ours"]
    window.show_campaigns(game, ours[0] if ours else own_campaign(*[mission] * STAGES, game=game))
    say("found", won := window.current_screen.standing.won)
    while True:
        yield 0
        if isinstance(window.current_screen, SetupScreen):
            press(window, "Start mission")
        elif not hand.table and won < STAGES:
            is_begun = window.current_screen.standing.next_stop.status == "playing"
            press(window, "Continue" if is_begun else "Play")
        elif not hand.table:
            say("doing", won := 0)
            press(window, "Start again…")
            press(*desktop.dialogs(), "Start again")
        elif hand.match.state.outcome:
            press(window, "Next mission" if won < STAGES else "Finish the campaign")
        elif rng.random() < SHARE_OF_VICTORIES:
            say("doing", won := won + 1)
            assert hand.controller.act(EndGame(won=True))
        else:
            move(hand)
        say("done", won)


def work(window, activity, mission, rng):
    """The home screen may say that My box has unsaved changes, and nothing else in red."""
    labels = window.findChildren(QLabel)
    problems = [label.text() for label in labels if label.property("role") == "bad" and label.text()]
    assert not desktop.dialogs() and all(text.startswith(UNSAVED_BOX) for text in problems), problems
    say("shown")
    yield from activity(Hand(window), mission, rng)


def carry_on(steps):
    try:
        QTimer.singleShot(next(steps), lambda: carry_on(steps))
    except Exception:
        traceback.print_exc()
        os._exit(1)


def main(activity, mission, seed):
    rng, show = random.Random(seed), Window.show
    activities = {each.__name__: each for each in (play, edit, box, campaign)}

    def show_and_work(window):
        show(window)
        QTimer.singleShot(0, lambda: carry_on(work(window, activities[activity], mission, rng)))

    Window.show = show_and_work
    preferences.remember("game", mission.split("/")[0])
    preferences.remember("animation", "Off")
    preferences.remember("mute", True)
    guarded.main(["open", "--size", "1366x768"])


if __name__ == "__main__":
    main(*sys.argv[1:])
