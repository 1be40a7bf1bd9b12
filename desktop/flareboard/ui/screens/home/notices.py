"""What the player is told of files of theirs that cannot be used."""

from PySide6.QtWidgets import QWidget

from flareboard.files.box_drafts import box_draft_file
from flareboard.files.boxes import box_doubts, box_notice
from flareboard.files.campaigns import unreadable_campaigns
from flareboard.files.catalogue import unreadable_missions
from flareboard.files.disk import is_there
from flareboard.files.drafts import draft_problems
from flareboard.files.ignored_files import ignored_files
from flareboard.table.wording import counted
from flareboard.ui.base.widgets import basic

_MOST_LISTED = 3


def notices(game_id: str, of_records: str) -> str:
    """A line for each file, for the home screen."""
    found = [box_notice(game_id), *(problem for _, problem in unreadable_missions()), *draft_problems()]
    found += unreadable_campaigns()
    lines = list(filter(None, [of_records, *found, *ignored_files()]))
    if (more := len(lines) - _MOST_LISTED) > 0:
        lines[_MOST_LISTED:] = [f"{counted(more, 'more file')} cannot be read."]
    if is_there(box_draft_file(game_id)):
        lines.append("My box has changes that were not saved. Open it to save them, or to throw them away.")
    return "\n".join([*lines, *box_doubts(game_id)[:1]])


def tell_of_damaged_box(window: QWidget, game_id: str) -> None:
    """As a game starts, since its figures may then differ from the player's real ones."""
    if notice := box_notice(game_id):
        basic.show_problem(window, f"This game starts without your corrections.\n\n{notice}")
