"""Asking before a box pack is removed, with what will stay."""

from collections.abc import Callable

from flareboard.files.receipts import Change, Receipt
from flareboard.table.wording import listed
from flareboard.tools.box_sharing.removing import Removal, plan_removal, remove
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog

_MOST_NAMED = 8


def confirm_removal(dialog: Dialog, receipt: Receipt, on_removed: Callable[[], object]) -> None:
    def go_on() -> None:
        with dialog.problems_said("Nothing was removed. "), basic.waiting():
            remove(receipt)
            dialog.say("Removed. What it replaced is back.", "good")
            on_removed()

    with basic.problems_shown(dialog):
        basic.confirm(dialog, _question(receipt, plan_removal(receipt)), "Remove it", go_on)


def _question(receipt: Receipt, removal: Removal) -> str:
    lines = [f'Remove "{receipt.title}"? What it replaced comes back. Saved games are not affected.']
    if own := [change for change in removal.undone if change.before is not None]:
        lines.append(f"You get your own back: {_names(own)}.")
    if removal.changed_since:
        lines.append(f"What you have changed since stays: {_names(removal.changed_since)}.")
    if removal.needed:
        lines.append(f"What is still in use stays: {_names(removal.needed)}.")
    if removal.heirs:
        lines.append(f"What came again with {listed([each.title for each in removal.heirs])} stays.")
    return "\n\n".join(lines)


def _names(changes: list[Change]) -> str:
    names = list(dict.fromkeys(change.name for change in changes))
    more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
    return listed([*names[:_MOST_NAMED], *more])
