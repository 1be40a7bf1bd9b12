"""The legal actions, sorted into the bar's buttons and the board's lit spaces."""

from flareboard.ui.games.xcom.commands import deploying, official_app, orders, resolution
from flareboard.ui.games.xcom.commands.context import CommandContext
from flareboard.ui.games.xcom.commands.flow import card_buttons, card_moves, main_buttons
from flareboard.ui.model.commands import Command
from flareboard.ui.model.unnamed_cards import naming_commands


def all_commands(now: CommandContext) -> list[Command]:
    """In the order of the bar. A button that runs out stays there, dimmed, so no key changes meaning."""
    return [
        *card_moves(now),
        *orders.card_choices(now),
        *resolution.recruiting(now),
        *deploying.on_the_board(now),
        *deploying.buttons(now),
        *orders.funding(now),
        *resolution.task_buttons(now),
        *resolution.other_tasks(now),
        *official_app.announcements(now),
        *official_app.ufo_entry(now),
        *card_buttons(now),
        *naming_commands(now.play, now.actions),
        *main_buttons(now),
    ]
