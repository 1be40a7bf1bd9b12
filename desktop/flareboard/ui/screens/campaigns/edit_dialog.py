"""Making or changing a campaign: its words, and its missions in order."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QLayout, QLineEdit, QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from flareboard.files.campaigns import Campaign, Chapter, save_campaign
from flareboard.files.catalogue import GUIDED_GAMES, OWN_MISSIONS, MissionEntry, list_missions
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog

_TEXT_HEIGHT = 84


class CampaignDialog(Dialog):
    saved = Signal(str)  # With the campaign's id.

    def __init__(self, campaign: Campaign, campaign_id: str, parent: QWidget) -> None:
        """With no id, saving makes a new one."""
        super().__init__("Edit the campaign" if campaign_id else "New campaign", parent, (860, 620))
        self._at_first, self._id, self._chapters = campaign, campaign_id, list(campaign.missions)
        self._missions = {entry.id: entry for entry in sorted(list_missions(campaign.game), key=_place)}
        self.title = basic.named(QLineEdit(campaign.title), "Title")
        self.briefing, self.ending = _text("Briefing", campaign.briefing), _text("Ending", campaign.ending)
        self.story = _text("Story before the picked mission", "")
        self.offered, self.order = _list("Missions to add"), _list("The campaign's missions")
        for entry in self._missions.values():
            QListWidgetItem(f"{entry.title}{f'  ({entry.level})' if entry.level else ''}", self.offered)
        self.offered.setCurrentRow(0)
        self.offered.itemActivated.connect(self._add)
        self.order.currentRowChanged.connect(self._show_story)
        self.story.textChanged.connect(self._take_story)
        self.title.textChanged.connect(self.message.clear)
        self._lay_out()
        self._show_order(0)
        self._show_story()
        self.title.setFocus()

    @property
    def campaign(self) -> Campaign:
        return replace(
            self._at_first,
            title=self.title.text().strip(),
            briefing=self.briefing.toPlainText(),
            ending=self.ending.toPlainText(),
            missions=list(self._chapters),
        )

    def reject(self) -> None:
        question = "This campaign has changes that are not saved."
        answers = {"Save": self._save, "Discard": self.close_anyway}
        self.confirm_close(question, answers, has_changes=self.campaign != self._at_first)

    def _lay_out(self) -> None:
        icon = GameArt().icon
        add = basic.row(basic.STRETCH, basic.button("Add", self._add, icon=icon("plus")))
        arrange = basic.row(
            basic.button("Earlier", partial(self._move, -1), icon=icon("chevron-up")),
            basic.button("Later", partial(self._move, 1), icon=icon("chevron-down")),
            basic.STRETCH,
            basic.button("Remove", self._remove, icon=icon("minus")),
        )
        lists = basic.row(
            basic.column(_headed(self.offered), add), basic.column(_headed(self.order), arrange), spacing=16
        )
        texts = basic.row(_headed(self.briefing), _headed(self.story), _headed(self.ending), spacing=12)
        save = basic.button("Save", self._save, "primary")
        foot = self.foot(basic.button("Cancel", self.reject), save)
        self.setLayout(
            basic.column(_headed(self.title), lists, texts, foot, spacing=12, margin=16, grow=lists)
        )

    def _show_order(self, row: int) -> None:
        self.order.clear()
        self.message.clear()
        for number, chapter in enumerate(self._chapters, 1):
            entry = self._missions.get(chapter.mission)
            self.order.addItem(f"{number}. {entry.title if entry else f'{chapter.mission} (missing)'}")
        self.order.setCurrentRow(min(row, len(self._chapters) - 1))

    def _show_story(self) -> None:
        row = self.order.currentRow()
        has_chapter = 0 <= row < len(self._chapters)
        self.story.setEnabled(has_chapter)
        with QSignalBlocker(self.story):
            self.story.setPlainText(self._chapters[row].story if has_chapter else "")

    def _take_story(self) -> None:
        row = self.order.currentRow()
        self._chapters[row] = replace(self._chapters[row], story=self.story.toPlainText())

    def _add(self) -> None:
        self._chapters.append(Chapter(list(self._missions)[self.offered.currentRow()]))
        self._show_order(len(self._chapters))

    def _remove(self) -> None:
        if (row := self.order.currentRow()) >= 0:
            del self._chapters[row]
            self._show_order(row)

    def _move(self, step: int) -> None:
        if (row := self.order.currentRow()) >= 0 and 0 <= row + step < len(self._chapters):
            self._chapters.insert(row + step, self._chapters.pop(row))
            self._show_order(row + step)

    def _save(self) -> None:
        with self.problems_said():
            campaign_id = save_campaign(self.campaign, self._id)
            self.accept()
            self.saved.emit(campaign_id)


def _place(entry: MissionEntry) -> tuple[bool, bool]:
    """The player's own come first, and the guided games last."""
    return not entry.id.startswith(f"{OWN_MISSIONS}/"), entry.id.partition("/")[2] in GUIDED_GAMES


def _list(name: str) -> QListWidget:
    titles = basic.named(QListWidget(), name)
    titles.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)  # A long title is elided.
    return titles


def _text(name: str, text: str) -> QPlainTextEdit:
    field = basic.named(QPlainTextEdit(text, tabChangesFocus=True), name)
    field.setPlaceholderText("Optional")
    field.setFixedHeight(_TEXT_HEIGHT)
    return field


def _headed(field: QWidget) -> QLayout:
    return basic.column(basic.heading(field.accessibleName()), field, spacing=4)
