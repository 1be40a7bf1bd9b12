"""Entering what the official app announces."""

from collections.abc import Iterator
from dataclasses import replace

from flareboard.games.xcom.actions.official_app import Announce, EnterUfo
from flareboard.ui.view.commands import Command, Offer
from flareboard.ui.xcom.commands.moment import Moment, lit_spaces
from flareboard.ui.xcom.tiles import prompt_keys


def announcements(now: Moment) -> Iterator[Command]:
    """In a list behind a button, and between prompts as keys on the console too."""
    cards, entries, has_keys = now.play.box.prompts, now.legal(Announce), bool(prompt_keys(now.play))
    prompts = [
        Offer(entry, cards[entry.prompt].name, entry.prompt, cards[entry.prompt].art)
        for entry in entries
        if entry.prompt != "budget"
    ]
    if prompts:
        listed = [replace(offer, space=None) for offer in prompts]
        yield Command("announce", "Next prompt", "radar", listed, prompt="what does the app announce?")
    if budgets := [Offer(entry, str(entry.credits)) for entry in entries if entry.prompt == "budget"]:
        key = "budget" if has_keys else None
        yield Command("budget", "Budget", "credit", budgets, prompt="how many credits?", button=key)
    if has_keys:
        yield lit_spaces("keys", prompts, "info")


def ufo_entry(now: Moment) -> Iterator[Command]:
    if offers := [Offer(ufo, f"A UFO in {ufo.space}", ufo.space) for ufo in now.legal(EnterUfo)]:
        yield lit_spaces("ufo", offers, "enemy", EnterUfo)
