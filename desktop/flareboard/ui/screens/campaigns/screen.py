"""A game's campaigns: the list, and the path of the one that is picked."""

from collections.abc import Callable
from functools import partial
from operator import methodcaller

from msgspec.structs import replace
from PySide6.QtGui import QImage, QShowEvent
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from flareboard.files.boxes import game_named
from flareboard.files.campaign_packs import export_campaign
from flareboard.files.campaigns import Campaign, delete_campaign, unreadable_campaigns
from flareboard.files.disk import file_stem
from flareboard.files.packs import SUFFIX
from flareboard.files.records import update_records
from flareboard.tools.campaigns import stages
from flareboard.tools.campaigns.standing import Standing, most_relevant, standings
from flareboard.ui.base import theme
from flareboard.ui.base.art import game_art_for
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.file_dialogs import write_chosen_file
from flareboard.ui.model.campaign_play import continue_campaign
from flareboard.ui.model.last_choices import last_choices
from flareboard.ui.model.screen import Bookmark, Navigator, Screen
from flareboard.ui.screens.campaigns.edit_dialog import CampaignDialog
from flareboard.ui.screens.campaigns.path import CampaignPath
from flareboard.ui.screens.campaigns.result_dialog import ResultDialog
from flareboard.ui.screens.campaigns.side import CampaignList
from flareboard.ui.screens.campaigns.stop_details import stop_details
from flareboard.ui.screens.campaigns.tiles import CampaignBanner

_NONE_YET = "There is no campaign of this game yet. Press New campaign, and put any of its missions in order."


class CampaignsScreen(Screen):
    def __init__(self, navigator: Navigator, game_id: str, campaign_id: str = "") -> None:
        super().__init__(navigator, game_id, "Campaigns")
        self.standing: Standing | None = None
        self.path: CampaignPath | None = None
        self._art, self._rule = game_art_for(game_id), game_named(game_id).carry_over()
        self._maps: dict[str, QImage] = {}
        self._page, self._details, self._switch = basic.column(spacing=10), basic.column(), basic.column()
        self._manage, self._stop_buttons = basic.row(spacing=2), basic.row()
        self._message = basic.label(size=12, role="bad")
        self._first: QWidget | None = None  # What Enter presses.
        blank = Campaign(game=game_id, title="", missions=[])
        self.side = CampaignList(self._art, game_id, navigator.go_home, partial(self._edit, blank, ""))
        self.side.picked.connect(self.show_campaign)
        self._scroll = basic.scroll_area(self._page)
        foot = basic.row(basic.STRETCH, self._stop_buttons)
        main = basic.column(self._manage, self._message, self._scroll, self._switch, foot, grow=self._scroll)
        self.setLayout(basic.row(self.side, main, spacing=22, margin=18, grow=main))
        self.show_campaign(campaign_id)

    def show_campaign(self, campaign_id: str) -> None:
        self.setFocus()  # Or Qt would pass the focus from button to button as they go.
        found = standings(self.game_id, update_records())
        self.standing = next((s for s in found if s.entry.id == campaign_id), None) or most_relevant(found)
        for layout in (self._page, self._switch, self._manage, self._stop_buttons):
            basic.clear(layout)
        self.side.show_standings(found, self.standing)
        problems = [*unreadable_campaigns()[:1], self.standing.problem if self.standing else ""]
        self._message.setText("\n".join(filter(None, problems)))
        self._message.setVisible(bool(self._message.text()))
        if self.standing:
            self._describe(self.standing)
        else:
            self._page.addWidget(basic.label(_NONE_YET, 15, "muted"))
            self._first = self.side.new
        self._focus_first()

    def reload_box(self) -> None:
        self.show_campaign(self.standing.entry.id if self.standing else "")

    def bookmark(self) -> Bookmark:
        return methodcaller("show_campaigns", self.game_id, self.standing.entry.id if self.standing else "")

    def leave(self) -> None:
        self.side.task_bar.stop()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._focus_first()

    def share_mission(self) -> None:
        if not self.standing:
            return super().share_mission()
        campaign = replace(self.standing.entry.campaign, carry_over=self.standing.carries)
        name, write = file_stem(campaign.title) + SUFFIX, partial(export_campaign, campaign)
        if path := write_chosen_file(self, "Share as a pack", name, write):
            done = f"{path.name} holds the campaign and your own missions in it, but not your progress."
            advice = "To play it, drop it on the window of Flareboard 0.3.0 or later."
            basic.show_message(self.window(), "Pack made", f"{done}\n\n{advice}")
        return None

    def _focus_first(self) -> None:
        if self._first:
            self._first.setFocus()

    def _button(
        self, text: str, icon: str, pressed: Callable[[], object], role: str = "quiet"
    ) -> QPushButton:
        ink = theme.INK if role == "primary" else theme.TEXT
        return basic.button(text, pressed, role, self._art.icon(f"icons/{icon}", ink))

    def _describe(self, standing: Standing) -> None:
        self._offer_changes(standing)
        self.path = CampaignPath(standing, self._art, self._maps)
        self.path.picked.connect(partial(self._pick, standing))
        self._details = basic.column()
        for part in (CampaignBanner(standing, self._art), self.path, basic.container(self._details)):
            self._page.addWidget(part)
        self._page.addStretch()
        if rule := self._rule:
            switch = QCheckBox(f"{'House rule' if rule.is_house_rule else 'Carry-over'}: {rule.name}")
            switch.setChecked(standing.carries)
            switch.clicked.connect(
                lambda is_on: self._change(partial(stages.set_carry_over, standing.entry.id, is_on=is_on))
            )
            text = basic.label(rule.text, 11, "muted")
            self._switch.addWidget(basic.container(basic.column(switch, text, spacing=2)))
        self.path.buttons[min(standing.won, len(standing.stops) - 1)].click()

    def _offer_changes(self, standing: Standing) -> None:
        entry = standing.entry
        own_id, copy = entry.id if entry.is_own else "", replace(entry.campaign, carry_over=standing.carries)
        edit = partial(self._edit, copy, own_id)
        buttons = [
            self._button("Edit…" if entry.is_own else "Make a copy…", "pencil", edit),
            self._button("Share…", "export", self.share_mission),
        ]
        if standing.last_played:
            question = "Go back to this campaign's first mission?\n\nYour saved games and records stay."
            again = partial(self._confirm, question, "Start again", partial(stages.start_again, entry.id))
            buttons.append(self._button("Start again…", "undo", again))
        if entry.is_own:
            question = (
                f'Delete "{entry.campaign.title}"?\n\nIts missions and saved games stay, '
                "and it can be brought back from Deleted campaigns."
            )
            delete = partial(self._confirm, question, "Delete", partial(delete_campaign, entry.id))
            buttons.append(self._button("Delete…", "trash", delete))
        self._manage.addStretch()
        for button in buttons:
            self._manage.addWidget(button)

    def _pick(self, standing: Standing, index: int) -> None:
        stop, attempt = standing.stops[index], standing.stops[index].attempt
        is_walking = bool(self.path and self.path.buttons[index].hasFocus())  # With the arrow keys.
        basic.clear(self._details)
        basic.clear(self._stop_buttons)
        self._details.addWidget(stop_details(standing, index, self._art))
        buttons = []
        if attempt and attempt.by_hand:
            remove = partial(stages.remove_result, attempt.by_hand)
            ask = partial(
                self._confirm, f'Remove the result that you entered for "{stop.title}"?', "Remove", remove
            )
            buttons.append(self._button("Remove the result…", "eraser", ask))
        elif attempt and attempt.save and attempt.won is not None:
            buttons.append(
                self._button("See the game", "clock", partial(self.navigator.open_file, attempt.save))
            )
        result = self._button(
            "Enter a result…", "checklist", partial(self._enter_result, standing, index), ""
        )
        result.setEnabled(not stop.obstacle)
        text = {"won": "Play again", "playing": "Continue"}.get(stop.status, "Play")
        play = self._button(
            text, "play", partial(continue_campaign, self.navigator, standing, index), "primary"
        )
        play.setEnabled(stop.status == "playing" or not stop.obstacle)
        play.setToolTip(basic.plain_tip(stop.obstacle))
        play.setFont(theme.font(15, bold=True))
        play.setMinimumSize(170, 42)
        for button in (*buttons, result, play):
            self._stop_buttons.addWidget(button)
        self._first = play if play.isEnabled() or not self.path else self.path.buttons[index]
        if not is_walking:
            self._focus_first()

    def _enter_result(self, standing: Standing, index: int) -> None:
        with self.navigator.problems_shown():
            setup = stages.stage_setup(standing, index, last_choices(self.game_id))
            carries = standing.carries and index + 1 < len(standing.stops)
            dialog = ResultDialog(setup, self._rule if carries else None, self)
            dialog.accepted.connect(self.reload_box)
            dialog.open()

    def _edit(self, campaign: Campaign, campaign_id: str) -> None:
        dialog = CampaignDialog(campaign, campaign_id, self)
        dialog.saved.connect(self.show_campaign)
        dialog.open()

    def _confirm(self, question: str, answer: str, change: Callable[[], object]) -> None:
        basic.confirm(self, question, answer, partial(self._change, change))

    def _change(self, change: Callable[[], object]) -> None:
        with self.navigator.problems_shown():
            change()
        self.reload_box()
