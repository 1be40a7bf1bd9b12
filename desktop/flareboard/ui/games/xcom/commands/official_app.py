"""Entering what the official app announces."""

from collections.abc import Iterator

from msgspec.structs import replace

from flareboard.games.xcom.actions.official_app import Announce, EnterUfo
from flareboard.ui.games.xcom.commands.context import CommandContext, lit_spaces
from flareboard.ui.games.xcom.spaces import prompt_keys
from flareboard.ui.model.commands import Command, Offer


def announcements(now: CommandContext) -> Iterator[Command]:
    """In a list behind a button, and as keys on the console too."""
    cards, entries, keys = now.play.box.prompts, now.legal(Announce), prompt_keys(now.play)
    prompts = [entry for entry in entries if entry.prompt != "budget"]
    if offers := [Offer(each, cards[each.prompt].name, art=cards[each.prompt].art) for each in prompts]:
        yield Command("announce", "Next prompt", "radar", offers, prompt="what does the app announce?")
    if budgets := [Offer(entry, str(entry.credits)) for entry in entries if entry.prompt == "budget"]:
        key = "budget" if keys else None
        yield Command("budget", "Budget", "credit", budgets, prompt="how many credits?", button=key)
    for kind in keys:
        if kind != "budget" or not budgets:
            button = now.button(kind, cards[kind].name, cards[kind].art, Announce(kind), cards[kind].name)
            is_current = now.play.state.prompt and now.play.state.prompt.kind == kind  # The pointer is on it.
            yield replace(button, button=kind, hidden=True, refusal="" if is_current else button.refusal)


def ufo_entry(now: CommandContext) -> Iterator[Command]:
    if offers := [Offer(ufo, f"A UFO in {ufo.space}", ufo.space) for ufo in now.legal(EnterUfo)]:
        yield lit_spaces("ufo", offers, "enemy", EnterUfo)
