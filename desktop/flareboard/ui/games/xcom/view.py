"""XCOM as the window sees it."""

import time
from collections.abc import Callable, Sequence
from threading import Thread

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGraphicsItem

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.orders import AssignTech
from flareboard.games.xcom.actions.resolution import RollTask
from flareboard.games.xcom.actions.shortcuts import DeployGroup, EndPhase, RollOn
from flareboard.games.xcom.actions.tracker import DoEffects
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.tasks import current_task, dangers
from flareboard.games.xcom.terms import ASSETS, CRISES, DESTRUCTION, ELITE, ENEMIES, EXHAUSTED, TECHS, Stage
from flareboard.games.xcom.world import CONTINENTS, FINAL_MISSION, TASK_SPACES, world_graph
from flareboard.table.events import CardRef
from flareboard.table.free_hand import MovePiece
from flareboard.table.game import Objective
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.table.wording import counted
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.sound.speaker import speaker
from flareboard.ui.base.widgets import basic
from flareboard.ui.games.xcom import cards, dice_table, geometry, hand_offers, spaces, status
from flareboard.ui.games.xcom.clock_item import ClockItem
from flareboard.ui.games.xcom.commands import all_commands
from flareboard.ui.games.xcom.commands.context import CommandContext
from flareboard.ui.games.xcom.commands.tracker import tracker_commands
from flareboard.ui.games.xcom.console import console_regions
from flareboard.ui.games.xcom.facilities import facility_regions
from flareboard.ui.games.xcom.moments import STAGINGS
from flareboard.ui.games.xcom.roles_panel import RolesPanel
from flareboard.ui.games.xcom.side_column import column_regions, outlook_face
from flareboard.ui.games.xcom.situation_panel import SituationPanel
from flareboard.ui.games.xcom.sprites import all_sprites
from flareboard.ui.games.xcom.timer import PromptTimer
from flareboard.ui.games.xcom.timer_panel import TimerPanel
from flareboard.ui.games.xcom.tracker_console import marker_regions
from flareboard.ui.games.xcom.tracker_spaces import whole_of
from flareboard.ui.games.xcom.world_map import world_regions
from flareboard.ui.model.commands import Command, Offer, TrackerLine
from flareboard.ui.model.dashboards import Meter, Status
from flareboard.ui.model.game_view import GameView
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.marks import Area, Mark, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.regions import Region
from flareboard.ui.model.sprites import Sprite
from flareboard.ui.scene.effects.stage import StagingProvider
from flareboard.ui.screens.play.panels.dock_provider import MISSION, TEAM, Dock, DockProvider

_LOAD_GRAPH_AFTER = 500  # Milliseconds
_TOPICS_OF_QUESTIONS = {"destruction": "base-damage", "exalt": "exalt", "spend-successes": "exalt"}
_TOPICS_OF_STAGES: dict[Stage, str] = {
    "timed": "the-timed-phase",
    "research": "rolling-a-task",
    "orbital-defence": "rolling-a-task",
    "global-defence": "rolling-a-task",
    "base-defence": "soldiers-and-enemies",
    "mission": "missions",
    "final-mission": "missions",
}


class XcomView(GameView[XcomPlay], DockProvider, StagingProvider):
    stagings = STAGINGS
    has_map = False
    shares_spaces = True
    card_column = geometry.PLAN
    read_beside_odds = (geometry.CONSOLE,)
    clock: Callable[[], float] = staticmethod(time.monotonic)  # In seconds.

    def layout(self, play: XcomPlay) -> Layout:
        return spaces.layout_of(play)

    def regions(self, play: XcomPlay) -> list[Region]:
        parts = (facility_regions, marker_regions, console_regions, column_regions)
        return [*world_regions(play), *(region for part in parts for region in part(self.game_art, play))]

    def sprites(self, play: XcomPlay, layout: Layout) -> list[Sprite]:
        return all_sprites(play)

    def overlay(self, play: XcomPlay, selected: Piece | None) -> Sequence[Mark]:
        state = play.state
        if state.outcome:
            return []
        if state.attempt:
            space = state.attempt.space
            return [Area([space], "warning", "fill" if space in CONTINENTS else "outline")]
        if state.prompt is None:
            return []
        in_the_news = dict.fromkeys(space for news in state.news for space in news.spaces)
        return [
            Area(list(dict.fromkeys(state.prompt.spaces)), "enemy"),
            Area(list(in_the_news), "enemy", "outline"),
        ]

    def pointing(self, play: XcomPlay, selected: Piece | None, space: Space) -> Preview:
        if space == spaces.INSTRUCTIONS:
            title, advice, _ = status.headline(play)
            return Preview(caption=f"{title}: {advice}" if advice else title)
        space = spaces.world_space(play, space)
        if space not in TASK_SPACES:
            return Preview()
        causes = " and ".join(dangers(play, space))
        warning = f"{space} is dangerous, because of {causes}." if causes else ""
        return Preview(caption=status.track_on(play, space), warning=warning)

    def preview(self, play: XcomPlay, offer: Offer) -> Preview:
        match offer.action:
            case RollTask(units) | RollOn(units) if task := current_task(play):
                return dice_table.roll_preview(play, task, tuple(map(play.piece, units)))
            case Continue():
                return Preview(warning=status.cost_of_stopping(play))
            case EndPhase(credits) if (short := -play.spare_credits - credits) > 0:
                return Preview(caption=offer.label, warning=f"Panic will rise by {short}, for overspending.")
            case DeployGroup(units, to):
                spare = play.spare_credits - len(units)
                over = f"That is {counted(-spare, 'credit')} over budget." if spare < 0 else ""
                pictures = [cards.piece_face(play, play.piece(unit)).art for unit in units]
                return Preview([Area([to], "move", "outline")], offer.label, warning=over, pictures=pictures)
            case AssignTech(lab=lab):
                lost = [f"It replaces {play.card_name(held)}." for held in play.all_cards_on(lab, TECHS)]
                return Preview(caption=f"Research {offer.label} in {lab}", warning=" ".join(lost))
        return Preview(caption=offer.label)

    def status(self, play: XcomPlay) -> Status:
        return status.status(play)

    def commands(self, play: XcomPlay, legal: Sequence[AnyAction], selected: Piece | None) -> list[Command]:
        return all_commands(CommandContext(self.game_art, play, legal, selected))

    def tracker_commands(
        self, play: XcomPlay, actions: Sequence[AnyAction], selected: Piece | None
    ) -> list[Command]:
        return tracker_commands(play, actions)

    def tracker_line(self, play: XcomPlay, selected: Piece | None) -> TrackerLine:
        example = "panic +1 in Asia, 2 UFOs in orbit"
        return TrackerLine(CRISES, example, lambda card: DoEffects(tuple(card.effects)))

    def figures(self, play: XcomPlay, piece: Piece) -> list[Meter]:
        is_marker = piece.kind in play.box.markers
        return [hand_offers.marker_meter(play, piece.kind, piece.at)] if is_marker and piece.at else []

    def space_figures(self, play: XcomPlay, space: Space) -> list[Meter]:
        return hand_offers.figures_on(play, spaces.world_space(play, space))

    def conditions_for(self, play: XcomPlay, piece: Piece) -> list[str]:
        if piece.kind not in play.box.units:
            return []
        return [EXHAUSTED, ELITE] if play.unit(piece).type == "soldier" else [EXHAUSTED]

    def drop_action(self, play: XcomPlay, piece: Piece, space: Space) -> AnyAction:
        return MovePiece(piece.id, spaces.world_space(play, space))

    def space_name(self, play: XcomPlay, space: Space) -> str:
        return "Budget" if space in (spaces.INSTRUCTIONS, spaces.OUTLOOK) else whole_of(space)

    def goal(self, play: XcomPlay, objectives: Sequence[Objective]) -> str:
        rounds = counted(play.mission.countdown, "round")
        return f"Hold out for up to {rounds}, then complete the final mission."

    def shown_decks(self, play: XcomPlay) -> list[str]:
        return [deck for deck in play.state.decks if deck != ASSETS]

    def piece_card(self, play: XcomPlay, piece: Piece) -> CardFace:
        return cards.piece_face(play, piece)

    def space_card(self, play: XcomPlay, space: Space) -> CardFace | None:
        if play.is_tracker and space in (spaces.OUTLOOK, FINAL_MISSION):
            return None
        if space == spaces.OUTLOOK:
            return outlook_face(play)
        if space == FINAL_MISSION:
            return cards.plan_face(play)
        held = spaces.card_on(play, space)
        return cards.card_face(self.game_art, play, held) if held else None

    def card_face(self, play: XcomPlay, ref: CardRef) -> CardFace:
        return cards.card_face(self.game_art, play, ref)

    def spotlights(self, play: XcomPlay, ref: CardRef) -> bool:
        """Cards drawn to choose from are laid out in the console instead."""
        return ref.deck in (ENEMIES, DESTRUCTION) or (ref.deck == CRISES and play.state.stage != "timed")

    def reference_topic(self, play: XcomPlay, command: str, question_topic: str) -> str:
        by_stage = _TOPICS_OF_STAGES.get(play.state.stage, "the-resolution-phase")
        return _TOPICS_OF_QUESTIONS.get(question_topic, by_stage)

    def free_hand_offers(self, play: XcomPlay, space: Space) -> list[Offer]:
        return list(hand_offers.space_offers(play, spaces.world_space(play, space)))

    def docks(self, controller: MatchController) -> list[Dock]:
        # Once the table is painted, so that loading networkx stalls neither that nor a timed move.
        QTimer.singleShot(_LOAD_GRAPH_AFTER, controller, lambda: Thread(target=world_graph).start())
        clock = PromptTimer(controller, self.clock)
        clock.counted_down.connect(lambda _: speaker.play("tick"))
        clock.ran_out.connect(lambda: speaker.play("time-up"))
        timer = TimerPanel(controller, clock)
        situation = basic.container(basic.column(timer, SituationPanel(controller), spacing=0))
        return [
            Dock("Roles", "Roles", RolesPanel(controller), left=True, replaces=TEAM),
            Dock("Situation", "Situation", situation, replaces=MISSION),
        ]

    def board_items(self, controller: MatchController) -> list[QGraphicsItem]:
        clocks = [ClockItem(timer) for timer in controller.findChildren(PromptTimer)]
        for clock in clocks:
            controller.changed.connect(clock.redraw)
        return list(clocks)


VIEW = XcomView
