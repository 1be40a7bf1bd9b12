"""The legal actions, sorted under the bar's buttons and onto the board."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.actions.charges import SetObjective, charges_of
from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.marks import WorkMark
from flareboard.games.zombicide.actions.moving import DriveBot, MakeNoise, Move, UseDoor
from flareboard.games.zombicide.actions.objectives import TAKEABLE, Rally, Take, lone_scientists
from flareboard.games.zombicide.actions.searching import Search, TakeOxygen
from flareboard.games.zombicide.actions.talents import LendAction, Rescue, Shove, Taunt, Train
from flareboard.games.zombicide.actions.trading import Arrange, Consume, Discard, HandOver
from flareboard.games.zombicide.actions.turns import Activate, EndRound, EndTurn, Escape
from flareboard.games.zombicide.aids.odds.decisions import strike_odds, strike_of, volley_of
from flareboard.games.zombicide.components import EXIT
from flareboard.games.zombicide.mission import ReachMarks, WalkingScientists
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.goals import unmet
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.turn import active_survivor, why_unaffordable
from flareboard.games.zombicide.rules.weapons import SINGLY, Armament, armaments, why_unusable
from flareboard.table.marked_spaces import deed_at, goal_for, verb_for
from flareboard.table.odds import percent
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.table.wording import sentence
from flareboard.ui.games.zombicide.cards import armament_face
from flareboard.ui.model.commands import Command, Offer
from flareboard.ui.model.unnamed_cards import naming_commands

ActionT = TypeVar("ActionT", bound=AnyAction)
_AIMED_TALENTS = ((Shove, "throw"), (Rescue, "revive"), (Taunt, "flag"))


def commands(play: ZombicidePlay, legal: Sequence[AnyAction]) -> list[Command]:
    naming = list(naming_commands(play, legal))
    if EndRound() in legal:
        hint = "The Xenos attack, move along the arrows, and spawn."
        return [
            *naming,
            Command("end-turn", "Xenos' Phase", "skull", [Offer(EndRound())], hint, primary=True),
        ]
    survivor = active_survivor(play)
    is_asking = all(action.any_time for action in legal)
    return [*(_Commands(play, survivor, legal).commands() if survivor and not is_asking else ()), *naming]


def _on_the_board(command: Command) -> Command:
    """Lit and clickable without a button, and without a line in the key, which would cover a Zone."""
    return replace(command, id=f"direct {command.id}", label="", direct=True, hidden=True)


class _Commands:
    def __init__(self, play: ZombicidePlay, survivor: Piece, legal: Sequence[AnyAction]) -> None:
        self._play = play
        self._survivor = survivor
        self._legal = legal
        self._armaments = armaments(play, survivor)
        strikes = {attack: strike_of(play, attack) for attack in self._of(Attack)}
        self._volleys = {attack: volley_of(play, strike) for attack, strike in strikes.items()}
        self._odds = {attack: strike_odds(play, strike) for attack, strike in strikes.items()}

    def commands(self) -> Iterator[Command]:
        """Where direct commands share a Zone, a click takes the first. Keys 1 to 5 never change."""
        yield _on_the_board(Command("attack", "Attack", "shoot", list(self._best_attacks())))
        yield self._move()
        door = self._door()
        yield from (door, _on_the_board(door))
        yield self._plain("search", "Search", "search", Search(), "Draw an Equipment card. Once a Turn.")
        yield self._gear()
        yield self._plain("noise", "Noise", "icons/noise", MakeNoise(), "Place a Noise token, to draw Xenos.")
        yield from (self._weapon(armament) for armament in self._armaments if armament.id != SINGLY)
        yield from self._occasional()
        yield from self._drives()
        yield from self._talents()
        swaps = [self._named(swap, swap.survivor) for swap in self._of(Activate)]
        yield Command("activate", "Next to act", "skip", swaps, hidden=True)
        hint = "Any Actions left are lost. Click a dashboard instead to pick who is next."
        yield Command("end-turn", "End turn", "end-turn", [Offer(EndTurn())], hint, primary=True)

    def _of(self, kind: type[ActionT]) -> list[ActionT]:
        return [action for action in self._legal if isinstance(action, kind)]

    def _plain(self, command_id: str, label: str, art: str, action: TurnAction, hint: str) -> Command:
        offers = [Offer(action, hint)] if action in self._legal else []
        return Command(command_id, label, art, offers, hint, refusal=action.refusal(self._play) or "")

    def _named(self, action: AnyAction, piece_id: str) -> Offer:
        piece = self._play.piece(piece_id)
        return Offer(action, self._play.name_of(piece), art=self._play.art_of(piece))

    def _move(self) -> Command:
        return Command(
            "move",
            "Move",
            "move",
            [Offer(move, f"Move to {move.to}", move.to) for move in self._of(Move)],
            hint="Click a lit Zone, or drag the figure there. Its number is the Actions that it costs.",
            prompt="click a Zone",
            refusal=why_unaffordable(self._play) or "There is no way out of this Zone now.",
            attempt=self._attempt,
            tone="move",
            direct=True,
            lit=False,
        )

    def _attempt(self, space: Space) -> AnyAction:
        return UseDoor(space) if space in self._play.plan.doorways else Move(space)

    def _weapon(self, armament: Armament) -> Command:
        """The button of a Dual pair also offers to fire one of the two."""
        ways = (armament.id, SINGLY) if armament.copies > 1 else (armament.id,)
        attacks = [attack for attack in self._odds if attack.armament in ways]
        one_zone = len({attack.zone for attack in attacks}) == 1 and armament.weapon.blast == "none"
        offers = [
            Offer(attack, self._attack_label(attack), None if one_zone else attack.zone) for attack in attacks
        ]
        refusal = why_unaffordable(self._play, *armament.action_kinds) or why_unusable(self._play, armament)
        name = armament.name.replace("Prototype ", "Proto. ")
        return Command(
            f"weapon {armament.id}",
            f"{name.split()[-1]} {armament.style}" if armament.is_machine else name,
            armament.art,
            offers,
            hint="Attack with this weapon, and choose whether to concentrate.",
            prompt="how?" if one_zone else "click a Zone",
            refusal=refusal or f"No Xenos are in reach of the {armament.name}.",
            attempt=partial(Attack, armament.id),
            badge="×2" if armament.copies > 1 else "",
            card=armament_face(self._play.box, armament),
        )

    def _attack_label(self, attack: Attack) -> str:
        mark = self._volleys[attack].mark
        manner = f"Concentrate on the {mark.kind.name} in" if mark else "Attack"
        singly = " with one gun" if attack.armament == SINGLY else ""
        return f"{manner} {attack.zone}{singly}: {percent(self._odds[attack].goal.chance)} to kill"

    def _best_attacks(self) -> Iterator[Offer]:
        """For a plain click on each Zone, the safest and then the deadliest attack that rolls dice."""

        def merit(attack: Attack) -> tuple[bool, Fraction, bool]:
            odds = self._odds[attack]
            kills = odds.goal.chance if attack.concentrated else odds.average
            return not self._volleys[attack].endangered, kills, not attack.concentrated

        rolled = [attack for attack in self._odds if self._volleys[attack].armament.weapon.blast == "none"]
        useful = [attack for attack in rolled if self._odds[attack].goal.chance]
        for zone in dict.fromkeys(attack.zone for attack in useful):
            best = max((attack for attack in useful if attack.zone == zone), key=merit)
            yield Offer(best, self._attack_label(best), zone)

    def _door(self) -> Command:
        play, here = self._play, zone_of(self._survivor)
        offers = []
        for action in self._of(UseDoor):
            verb = "Open" if play.door_state(action.door) == "closed" else "Close"
            label = f"{verb} the door to {play.plan.doorways[action.door].beyond(here)}: free, once a Turn"
            offers.append(Offer(action, label, action.door))
        reasons = [
            UseDoor(name).refusal(play) for name, way in play.plan.doorways.items() if here in way.zones
        ]
        refusal = next(filter(None, reasons), "This Zone has no door.")
        hint = "Open or close a door of this Zone. Free, once a Turn."
        return Command("door", "Door", "door", offers, hint, "click a door", refusal, UseDoor, "warning")

    def _occasional(self) -> Iterator[Command]:
        """Buttons that appear only where they could apply."""
        play, here = self._play, zone_of(self._survivor)
        if tokens := [token for role in TAKEABLE for token in play.tokens(role, here)]:
            takes = [self._named(take, take.token) for take in self._of(Take)]
            refusal = Take(tokens[0].id).refusal(play) or ""
            yield Command(
                "take", "Take", play.art_of(tokens[0]), takes, "Take a token here.", refusal=refusal
            )
        for mark in {piece.kind: piece for piece in play.state.pieces_at(here)}.values():
            if (goal := goal_for(unmet(play), mark)) and not isinstance(goal, ReachMarks):
                label, hint = sentence(verb_for(goal)), f"{sentence(deed_at(play, goal))}."
                yield self._plain(mark.kind, label, play.art_of(mark), WorkMark(mark.id), hint)
        lone = lone_scientists(play, here)
        if lone and not play.mission.rules_of(WalkingScientists):
            rallies = [self._named(rally, rally.scientist) for rally in self._of(Rally)]
            refusal = Rally(lone[0].id).refusal(play) or ""
            yield Command(
                "rally", "Rally", play.art_of(lone[0]), rallies, "Become their Leader.", refusal=refusal
            )
            for scientist in lone:
                hint = f"Rally {play.name_of(scientist)}: 1 Action"
                by_click = self._plain(f"rally {scientist.id}", "", "", Rally(scientist.id), hint)
                yield replace(by_click, piece=scientist.id, hidden=True)
        if play.state.terrain[here] == "oxygen-room":
            yield self._plain("oxygen", "Oxygen", "oxygen-tank", TakeOxygen(), "Take an Oxygen Tank.")
        if charges_of(play, self._survivor):
            yield self._plain("set", "Set", "red-objective", SetObjective(), "Set a Red Objective.")
        if here in play.zones_with(EXIT):
            yield self._plain("escape", "Escape", "exit", Escape(), "End the Turn by leaving the board.")

    def _drives(self) -> Iterator[Command]:
        drives = self._of(DriveBot)
        for bot in dict.fromkeys(drive.bot for drive in drives):
            offers = [Offer(drive, f"Drive to {drive.to}", drive.to) for drive in drives if drive.bot == bot]
            art, attempt = self._play.art_of(self._play.piece(bot)), partial(DriveBot, bot)
            yield Command(f"drive {bot}", "Drive", art, offers, "Move the Bot.", attempt=attempt, tone="move")

    def _talents(self) -> Iterator[Command]:
        skills = skills_of(self._play, self._survivor)
        for skill in skills.matching(Train.effect)[:1]:
            yield self._plain("train", "Train", "upgrade", Train(), skill.text)
        for skill in skills.matching(LendAction.effect)[:1]:
            loans = [self._named(loan, loan.to) for loan in self._of(LendAction)]
            yield Command("lend", skill.name, "star", loans, skill.text, "who acts?", skill.text)
        for talent, art in _AIMED_TALENTS:
            for skill in skills.matching(talent.effect)[:1]:
                uses = [use for use in self._legal if isinstance(use, talent)]
                offers = [Offer(use, f"{skill.name}: {use.zone}", use.zone) for use in uses]
                yield Command(
                    talent.effect, skill.name, art, offers, skill.text, refusal=skill.text, attempt=talent
                )

    def _gear(self) -> Command:
        changes = [
            Offer(each) for each in self._legal if isinstance(each, Arrange | HandOver | Discard | Consume)
        ]
        hint = "Reorganize, Trade, discard or eat. Cards can also be dragged on the dashboards."
        return Command("gear", "Gear", "trade", changes, hint, confirms=True, opens_page=True)
