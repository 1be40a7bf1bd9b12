"""The buttons of the Tracker and of Free hand: in the bar, in each crewmember's row and on the dice."""

from collections.abc import Iterator, Sequence
from functools import partial

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.actions import tracker
from flareboard.games.dark_sector.actions.free_hand import ApplyResult
from flareboard.games.dark_sector.actions.tracker_items import GiveItem
from flareboard.games.dark_sector.components import Trait
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.table.components import Amendment
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.ui.base import theme
from flareboard.ui.games.dark_sector import geometry, tracker_items
from flareboard.ui.games.dark_sector.commands import Rows, on_board
from flareboard.ui.games.dark_sector.hand_offers import result_offers
from flareboard.ui.model.commands import Command, TrackerCardLine, TrackerLine, for_action
from flareboard.ui.model.dashboards import Meter, Setter

_PIPS_OF_A_FIGURE = 5
_ENEMY_EXAMPLE = "might might cunning, damage 2"
_ITEM_EXAMPLE = "ballistic gun, 3 ammo, rate 1-2"


def waiting_space(index: int, trait: Trait | None = None) -> Space:
    return f"waiting/{index}/{trait or ''}"


def distance_space(*, close: bool) -> Space:
    return f"distance/{'close' if close else 'range'}"


def rows_of(play: SectorPlay) -> Rows:
    return {member.id: [] if play.state.outcome else _row(play, member) for member in play.crew}


def _row(play: SectorPlay, member: Piece) -> list[Command]:
    """Every button keeps its place from one chapter to the next."""
    crew, name, enemy = member.id, play.name_of(member), play.chapter and play.chapter.enemy

    def button(key: str, label: str, art: str, hint: str, action: AnyAction) -> Command:
        return for_action(play, Command(f"{crew}/{key}", label, art, hint=hint), action)

    shot, struck = (f" −{enemy.ranged_damage}", f" −{enemy.close_damage}") if enemy else ("", "")
    hit = partial(tracker.TakeHit, crew)
    row = [
        tracker_items.fire(play, member),
        tracker_items.reload(play, member),
        button("shot", f"Shot{shot}", "die-hit-hit", f"Return fire hits {name}.", hit(close=False)),
        button("struck", f"Struck{struck}", "icons/melee", f"The enemy strikes {name}.", hit(close=True)),
        button("lose", "−1 HP", "icons/skull", f"{name} loses 1 HP.", ApplyResult(fx.LoseHp(), crew)),
        button("heal", "+1 HP", "icons/heart", f"{name} heals 1 HP.", ApplyResult(fx.Heal(), crew)),
        tracker_items.new_item(play, member),
    ]
    return list(map(on_board, row))


def commands(play: SectorPlay, actions: Sequence[AnyAction], member: Piece, rows: Rows) -> list[Command]:
    found = [*_bar(play, member), *_on_the_enemy(play), *tracker_items.item_commands(play, actions)]
    return [*found, *(command for row in rows.values() for command in row)] if play.is_tracker else found


def _bar(play: SectorPlay, member: Piece) -> Iterator[Command]:
    for trait, dice in play.row.items():
        hint = (
            f"Add a {trait.title()} die to the enemy's row, printed or rolled. A click on a die removes it."
        )
        command = Command(f"add-{trait}", f"+ {trait.title()}", f"die-chapter-{trait}", hint=hint)
        yield for_action(play, command, tracker.SetDice(trait, dice + 1))
    hint = "Put this enemy to one side, and set out another."
    yield for_action(play, Command("enemy", "Another enemy", "unknown-enemy", hint=hint), tracker.AddEnemy())
    hint = f"Do what the card says, for {play.name_of(member)}. Click a figure to pick another."
    yield Command("result", "Apply a result", "icons/hand", result_offers(play, member), hint)
    if play.state.attempts:
        yield for_action(play, Command("passed", "Passed", "icons/check"), tracker.SettleTest(passed=True))
        yield for_action(play, Command("failed", "Failed", "icons/cross"), tracker.SettleTest(passed=False))
    if play.is_tracker:
        hint = "The drone is readied, and what is left in the item pool is lost."
        command = Command("next-chapter", "Next chapter", "icons/cards", hint=hint, primary=True)
        yield for_action(play, command, tracker.NextChapter())


def _on_the_enemy(play: SectorPlay) -> Iterator[Command]:
    if play.state.combat is None:
        return

    def button(space: Space, hint: str, action: AnyAction) -> Command:
        return on_board(for_action(play, Command(space, hint, "", hint=hint), action))

    for trait, dice in play.row.items():
        if dice and not play.state.attempts:
            yield button(trait, f"Remove a {trait.title()} die", tracker.SetDice(trait, dice - 1))
    for index, (foe, _) in enumerate(geometry.waiting_enemies(play)):
        yield button(waiting_space(index), "Bring this enemy to the front", tracker.FaceEnemy(index))
        for trait, dice in foe.row.items():
            if dice:
                removal = tracker.SetDice(trait, dice - 1, index)
                yield button(waiting_space(index, trait), f"Remove a {trait.title()} die", removal)
    for close, hint in ((False, "Fight at range"), (True, "Close in")) if play.is_tracker else ():
        yield button(distance_space(close=close), hint, tracker.SetDistance(close))


def enemy_figures(play: SectorPlay) -> list[Meter]:
    meters = []
    for figure, label in tracker.FIGURE_NAMES.items() if play.state.combat else ():
        value, colour = getattr(play.enemy, figure), theme.BAD if figure.endswith("damage") else theme.GOOD
        setter = Setter(tracker.SetEnemyFigure, figure)
        meters.append(Meter(label, value, max(value, _PIPS_OF_A_FIGURE), colour, setter))
    return meters


def line(play: SectorPlay, selected: Piece | None) -> TrackerLine | TrackerCardLine:
    """It tells an item while a crewmember is selected, and otherwise the chapter."""
    if selected is None or selected.id not in play.state.crew:
        return TrackerLine("act-1", _ENEMY_EXAMPLE, tracker.TellChapter)
    name, names = play.name_of(selected), bool(selected.unnamed)

    def giving(item_id: str, new_card: Amendment | None) -> AnyAction:
        box = play.box.amended([new_card]) if new_card else play.box
        return GiveItem(selected.id, box.items[item_id], names, new_card)

    wanted = f"{name}'s item" if names else f"Give {name}"
    return TrackerCardLine("items", f"{wanted}: {_ITEM_EXAMPLE}", giving)
