"""Correcting or confirming a component at the table, for this game and for My box at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import msgspec
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.boxes import corrected_box
from flareboard.files.names import components_named_in
from flareboard.table.components import Amendment, Box, Component
from flareboard.table.free_hand import CorrectComponent
from flareboard.table.templates import Worded
from flareboard.tools.box_editing import Key, with_drafts
from flareboard.tools.correcting import keep_correction, key_of, put_in_my_box
from flareboard.tools.told_cards import keep_card
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.match_controller import MatchController

_MOST_OTHERS = 20


@dataclass
class _Kept:
    """A correction or told card that reached My box. It is in force while the game's amendments hold it."""

    key: Key
    amendment: Amendment
    before: Component | None
    after: Component | None
    in_force: bool = True


class TableCorrections(QObject):
    """Fills every context menu's entries for its components, and has My box follow undo and redo."""

    def __init__(self, controller: MatchController, screen: QWidget) -> None:
        super().__init__(screen)
        self._controller, self._screen = controller, screen
        self._game = controller.present.setup.game
        self._kept: list[_Kept] = []
        controller.menu_opening.connect(self._add_entries)
        controller.card_told.connect(self._keep_told)
        controller.rewound.connect(self._follow_undo)

    def open_dialog(self, key: Key) -> None:
        from flareboard.ui.dialogs.box.correcting.correction_dialog import CorrectionDialog

        controller = self._controller
        controller.interrupted.emit()
        ways = {"Correct it": partial(self._correct, key)}
        if controller.has_just_told(key.id):
            ways["Correct it and play it again"] = partial(self._tell_again, key)
        parent = QApplication.activeModalWidget() or self._screen
        CorrectionDialog(controller.view, self.printed_box(), key, ways, parent).open()

    def printed_box(self) -> Box:
        """This game's, without its mission's changes, which are no part of anybody's box."""
        match = self._controller.match
        box: Box = match.setup.box.amended(match.state.amendments)
        return box

    def _add_entries(self, menu: QMenu, components: Sequence[Component]) -> None:
        """The first gets entries of its own. The rest, and what the first names, go in a submenu."""
        controller, box = self._controller, self._controller.play.box
        if controller.in_timeline or not components:
            return
        related = [*components, *components_named_in(components[0], box)]
        keys, printed = filter(None, (key_of(box, each) for each in related)), self.printed_box()
        found = {key: each for key in keys if (each := key.within(printed))}
        for key, component in list(found.items())[:1]:
            name = basic.plain_caption(component.name)
            correct = basic.action(f"Correct {name}…", menu, partial(self.open_dialog, key))
            correct.setIcon(controller.game_art.icon("icons/pencil"))
            menu.addAction(correct)
            if component.has_stand_ins:
                same = basic.action("Mine is the same", menu, partial(self._confirm, key, component))
                same.setIcon(controller.game_art.icon("icons/check"))
                menu.addAction(same)
        if others := list(found.items())[1 : _MOST_OTHERS + 1]:
            more = menu.addMenu("Correct another")
            for key, component in others:
                more.addAction(basic.plain_caption(f"{component.name}…"), partial(self.open_dialog, key))
        menu.addSeparator()

    def _confirm(self, key: Key, component: Component) -> None:
        try:
            self._correct(key, component.as_yours())
        except FlareboardError as error:
            self._controller.notice_posted.emit(str(error))

    def _correct(self, key: Key, component: Component) -> None:
        controller, old = self._controller, self._checked(key, component)
        if component != old and controller.act(CorrectComponent(key.amendment(component))):
            self._keep(key, old, component)

    def _tell_again(self, key: Key, component: Component) -> None:
        """The wrong card's effects are undone."""
        controller, old = self._controller, self._checked(key, component)
        controller.undo(one_move=True)
        if controller.answer(key.id, key.amendment(component)):
            self._keep(key, old, component)
        else:
            controller.redo()
            raise FlareboardError("It could not be played like that.")

    def _checked(self, key: Key, component: Component) -> Component:
        """Returns what it replaces. Raises FlareboardError if this game could not go on with it."""
        play, match = self._controller.play, self._controller.match
        box = with_drafts(play.box, {key: component})
        known = self._game.problems(play.mission, play.box)
        problems = [
            "" if component.name.strip() else "It needs a name.",
            component.lacks() if isinstance(component, Worded) else "",
            match.refusal(CorrectComponent(key.amendment(component))),
            *(self._game.box_problems(box) or self._game.problems(play.mission, box)),
        ]
        if problem := next((each for each in problems if each and each not in known), None):
            raise FlareboardError(problem)
        old: Component = getattr(self.printed_box(), key.section)[key.id]
        return old

    def _keep(self, key: Key, old: Component, new: Component) -> None:
        self._controller.interrupted.emit()
        try:
            before, after = keep_correction(self._game.id, key, old, new)
        except FlareboardError as error:
            self._controller.notice_posted.emit(f"Corrected in this game, but not kept in My box. {error}")
            return
        self._kept.append(_Kept(key, key.amendment(new), before, after))
        self._controller.notice_posted.emit(f"{new.name} is now from your box, here and in later games.")
        self._controller.corrected.emit()

    def _keep_told(self, card: Amendment) -> None:
        key = Key(card.section, card.id)
        try:
            before = key.within(corrected_box(self._game.id))
            keep_card(self._game.id, card)
            self._kept.append(_Kept(key, card, before, key.within(corrected_box(self._game.id))))
        except FlareboardError as error:
            self._controller.notice_posted.emit(f"The card was played, but not kept in My box. {error}")

    def _follow_undo(self) -> None:
        """Unless the player has changed that component in My box since."""
        amendments = list(map(_as_json, self._controller.present.state.amendments)) if self._kept else []
        moved = [each for each in self._kept if (_as_json(each.amendment) in amendments) != each.in_force]
        for kept in reversed(moved) if moved and moved[0].in_force else moved:  # Undone: the last first.
            expected, wanted = (kept.after, kept.before) if kept.in_force else (kept.before, kept.after)
            kept.in_force = not kept.in_force
            try:
                if kept.key.within(corrected_box(self._game.id)) == expected:
                    put_in_my_box(self._game.id, kept.key, wanted)
            except FlareboardError as error:
                self._controller.notice_posted.emit(f"My box was left as it is. {error}")


def _as_json(amendment: Amendment) -> bytes:
    """A snapshot gives back lists for tuples."""
    return msgspec.json.encode(amendment, order="sorted")
