"""The campaigns screen's left side: the list, and the ways to add to it."""

from collections.abc import Callable
from functools import partial
from random import randrange

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from flareboard.files.campaigns import deleted_campaigns, restore_campaign
from flareboard.games import GAMES
from flareboard.table.mission import Mission
from flareboard.tools.campaigns.standing import Standing
from flareboard.tools.campaigns.surprise import SIZES, keep_as_campaign, surprise_missions
from flareboard.tools.difficulty import DIFFICULTIES
from flareboard.tools.surprise import LARGEST_SEED
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.task_bar import TaskBar
from flareboard.ui.screens.campaigns.tiles import CampaignTile

_WIDTH = 276


class CampaignList(QWidget):
    picked = Signal(str)  # A campaign's id. It may be a new one.

    def __init__(
        self, game_art: GameArt, game_id: str, go_home: Callable[[], object], make_new: Callable[[], object]
    ) -> None:
        super().__init__()
        self._art, self._game_id = game_art, game_id
        self._tiles = basic.column()
        self.task_bar = TaskBar(in_a_panel=True)
        self.task_bar.failed.connect(partial(basic.show_problem, self))
        self.task_bar.progressed.connect(self._say_progress)
        self.new = basic.button("New campaign…", make_new, icon=game_art.icon("icons/plus"))
        self.surprise = basic.menu_button("Surprise me", game_art.icon("icons/dice"))
        self.deleted = basic.menu_button("Deleted campaigns", game_art.icon("icons/trash"))
        head = basic.row(
            basic.button("Missions", go_home, "quiet", game_art.icon("icons/chevron-left")),
            basic.STRETCH,
            basic.label("Campaigns", 20, bold=True, wrap=False),
        )
        tiles = basic.scroll_area(basic.column(self._tiles, basic.STRETCH))
        foot = (self.task_bar, self.deleted, self.new, self.surprise)
        self.setLayout(basic.column(head, tiles, *foot, grow=tiles))
        self.setFixedWidth(_WIDTH)
        self.surprise.setVisible(GAMES[game_id].has_map)
        self._offer_difficulties(self.surprise.menu())

    def show_standings(self, standings: list[Standing], picked: Standing | None) -> None:
        basic.clear(self._tiles)
        for standing in standings:
            self._tiles.addWidget(tile := CampaignTile(standing, self._art))
            tile.setChecked(standing is picked)
            tile.clicked.connect(partial(self._pick, standing.entry.id))
        (menu := self.deleted.menu()).clear()
        for campaign_id, campaign in deleted_campaigns(self._game_id):
            title = paint.shortened(campaign.title, theme.font(), 2 * _WIDTH, lines=1)
            text = basic.plain_caption(f'Bring back "{title}"')
            menu.addAction(basic.action(text, menu, partial(self._restore, campaign_id)))
        self.deleted.setHidden(menu.isEmpty())

    def _pick(self, campaign_id: str) -> None:
        self.picked.emit(campaign_id)

    def _restore(self, campaign_id: str) -> None:
        with basic.problems_shown(self):
            restore_campaign(campaign_id)
            self._pick(campaign_id)

    def _offer_difficulties(self, menu: QMenu) -> None:
        menu.addAction("Three new missions, each playtested").setEnabled(False)
        menu.addAction(basic.action("Any difficulty (quickest)", menu, partial(self._make_surprise, None)))
        for level, difficulty in DIFFICULTIES.items():
            menu.addAction(action := basic.action(difficulty.name, menu, partial(self._make_surprise, level)))
            action.setToolTip(basic.plain_tip(f"Of each mission, with a fresh team: {difficulty.hint}"))

    def _make_surprise(self, difficulty: str | None) -> None:
        task = partial(surprise_missions, self._game_id, randrange(LARGEST_SEED), difficulty)
        self.task_bar.start("", task, self._keep_surprise)
        self._say_progress(0)

    def _say_progress(self, share: float) -> None:
        number = min(int(share * len(SIZES)) + 1, len(SIZES))
        self.task_bar.say(f"Playtesting mission {number} of {len(SIZES)}…")

    def _keep_surprise(self, missions: list[Mission]) -> None:
        self._pick(keep_as_campaign(missions))
