"""Sorts the team's legal actions under the bar's buttons."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from flareboard.games.deep_rock import actions, terms
from flareboard.games.deep_rock.actions import Aimed, TeamAction
from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import Gun, guns
from flareboard.games.deep_rock.rules.combat import turns_of
from flareboard.games.deep_rock.rules.sabotage import live_stations
from flareboard.games.deep_rock.rules.shooting import safest_turn
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.events import CardRef
from flareboard.table.marked_spaces import goal_for, verb_for
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.table.unnamed import NameCard
from flareboard.table.wording import sentence
from flareboard.ui.base.cards import CardFace, source_note
from flareboard.ui.games.deep_rock.cards import gun_face
from flareboard.ui.games.deep_rock.one_click import click_attack, long_moves
from flareboard.ui.model.commands import Command, Offer
from flareboard.ui.model.unnamed_cards import card_back, naming_command_id

ActionT = TypeVar("ActionT", bound=AnyAction)
TeamActionT = TypeVar("TeamActionT", bound=TeamAction)
_Turned = actions.Shoot | actions.Throw

# Buttons that appear only when they can be used: the action, its id, label, picture and prompt.
_OCCASIONAL: tuple[tuple[type[TeamAction], str, str, str, str], ...] = (
    (actions.GetUp, "get-up", "Get up", "icons/get-up", ""),
    (actions.Lift, "lift", "Help up", "icons/revive", "click the Dwarf who is down"),
    (actions.TakeSupplies, "take-supplies", "Take supplies", "supply-pod", "click the pod"),
    (
        actions.OrderSupplies,
        "order-supplies",
        "Order a pod",
        "icons/resupply",
        "3 Nitra. Click where it lands",
    ),
    (
        actions.Overclock,
        "overclock",
        "Overclock",
        "icons/overclock",
        "1 gold improves the secondary for good",
    ),
    (actions.Trade, "trade", "Trade", "icons/trade", "click a neighbour"),
    (actions.FitUpgrade, "fit-upgrade", "Fit upgrade", "upgrade", "on which weapon?"),
)


def card_command_id(holder: Piece, deck: str, card: str) -> str:
    """The command that a card on a dashboard presses."""
    ids = {terms.THROWABLES: f"throw-{card}", terms.TOOLS: f"tool-{card}", terms.UPGRADES: "fit-upgrade"}
    return ids.get(deck, f"{holder.id}-plays-{card}")


def weapon_command_id(play: DeepRockPlay, holder: Piece, gun: Gun) -> str:
    """A weapon goes by its slot, unless it has none or Free hand has put another there first."""
    first = next(other for other in guns(play, holder) if other.slot == gun.slot)
    return gun.slot if gun.slot and first.id == gun.id else gun.id


class Commands:
    def __init__(
        self,
        play: DeepRockPlay,
        legal: Sequence[AnyAction],
        actor: Piece,
        face: Callable[[CardRef], CardFace],
    ) -> None:
        self._play, self._actor, self._face = play, actor, face
        self._by_kind: defaultdict[type, list[Any]] = defaultdict(list)
        for action in legal:
            self._by_kind[type(action)].append(action)
        self._survey = Survey(play)

    def all(self, *, direct: bool) -> list[Command]:
        """With `direct`, a click on the board moves, attacks or digs."""
        pickaxe = self._pickaxe()
        digging = [offer for offer in pickaxe.offers if not self._survey.enemy_on(offer.space or "")]
        weapons = [self._weapon(gun) for gun in guns(self._play, self._actor)]
        end_turn = [Offer(action, "End turn") for action in self._of(actions.EndTurn)]
        return [
            replace(self._move(), direct=direct),
            *weapons,
            pickaxe,
            replace(click_attack(self._survey, [*weapons, pickaxe]), direct=direct),
            replace(pickaxe, id="dig", offers=digging, attempt=None, direct=direct, lit=False, hidden=True),
            *self._hack(),
            *(self._gear(gear) for gear in self._play.dwarf_class(self._actor).gear),
            *self._throwables(),
            *self._card_backs(),
            *self._occasional(),
            *self._marks(),
            *self._tools(),
            *self._any_time(),
            Command(
                "end-turn", "End turn", "icons/end-turn", end_turn, "Draws the turn's card.", primary=True
            ),
        ]

    def _of(self, kind: type[ActionT]) -> list[ActionT]:
        return self._by_kind[kind]

    def _own(self, kind: type[TeamActionT]) -> list[TeamActionT]:
        return [action for action in self._of(kind) if action.by == self._actor.id]

    def _aimed(self, command: Command, legal: Sequence[Aimed], attempt: Callable[[Space], Aimed]) -> Command:
        offers = [Offer(action, command.label, action.target) for action in legal]
        refusal = "" if offers else self._why_not(attempt) or command.refusal
        return replace(command, offers=offers, attempt=attempt, refusal=refusal)

    def _why_not(self, attempt: Callable[[Space], Aimed]) -> str:
        """A refusal that is the same wherever one aims is the real reason."""
        spaces = self._play.grid.spaces
        reasons = {attempt(space).objection(self._survey) for space in (spaces[0], spaces[-1])}
        return (reasons.pop() or "") if len(reasons) == 1 else ""

    def _move(self) -> Command:
        spaces, refusal = self._play.dwarf_class(self._actor).move, "There is nowhere to go."
        hint = f"Up to {spaces} spaces an action. Click a lit space, or drag."
        command = Command("move", "Move", "icons/move", hint=hint, refusal=refusal, tone="move")
        moves = self._own(actions.Move)
        if not moves:
            return self._aimed(command, moves, partial(actions.Move, self._actor.id))
        offers = [Offer(move, command.label, move.target, actions=1) for move in moves]
        offers += long_moves(self._survey, self._actor)
        return replace(command, offers=offers, attempt=partial(actions.LongMove, self._actor.id))

    def _weapon(self, gun: Gun) -> Command:
        command = Command(
            weapon_command_id(self._play, self._actor, gun),
            gun.name,
            gun.art,
            hint=f"Range {gun.attack.range}." + (" Uses 1 ammo." if gun.feeds else ""),
            prompt="click a target",
            refusal=f"No enemy is within {gun.attack.range} and in sight.",
            badge=str(gun.ammo) if gun.feeds else "",
            card=gun_face(self._play, gun),
            turning_order=partial(self._safest_first, gun.attack),
        )
        shots = [shot for shot in self._own(actions.Shoot) if shot.weapon == gun.id]
        return self._aimed(command, shots, lambda space: actions.Shoot(self._actor.id, space, gun.id))

    def _safest_first(self, attack: Attack, space: Space, offers: list[Offer]) -> list[Offer]:
        """A click with no turning spares friends, and each press of R goes on clockwise from there."""
        turns = len(turns_of(attack))
        safest = safest_turn(self._survey, attack, space) if turns > 1 else 0
        return sorted(offers, key=lambda offer: (cast(_Turned, offer.action).turn - safest) % turns)

    def _pickaxe(self) -> Command:
        command = Command(
            "pickaxe",
            "Pickaxe",
            "pickaxe",
            hint="Digs, mines, harvests, hacks a control panel or hits a creature beside you.",
            prompt="click a space beside you",
            refusal="There is nothing to dig or hit beside you.",
        )
        return self._aimed(command, self._own(actions.Pickaxe), partial(actions.Pickaxe, self._actor.id))

    def _hack(self) -> Iterator[Command]:
        if live_stations(self._play) and self._actor.kind != terms.BOSCO:
            hint = "Call a hacking pod down beside you, within 3 spaces of a power station."
            command = Command(
                "hack", "Hack", "hacking-pod", (), hint, "click where the pod lands", hint, tone="info"
            )
            attempt = partial(actions.CallHackingPod, self._actor.id)
            yield self._aimed(command, self._own(actions.CallHackingPod), attempt)

    def _marks(self) -> Iterator[Command]:
        play = self._play
        for kind in dict.fromkeys(play.piece(work.piece).kind for work in self._own(actions.WorkMark)):
            works = [work for work in self._own(actions.WorkMark) if play.piece(work.piece).kind == kind]
            offers = [Offer(work, work.label(play)) for work in works]
            label = sentence(verb_for(goal_for(play.mission.goals, play.piece(works[0].piece))))
            yield Command(kind, label, play.box.marks[kind].art or kind, offers, offers[0].label, tone="info")

    def _gear(self, gear_id: str) -> Command:
        gear = self._play.box.gear[gear_id]
        art = gear.art or gear_id
        face = CardFace(
            gear.name, art, gear.text, "Class gear", source=source_note(self._play.mission.game, gear)
        )
        refusal = "There is no place for it within reach."
        command = Command(
            gear_id, gear.name, art, prompt="click a space", refusal=refusal, tone="info", card=face
        )
        deployments = [action for action in self._own(actions.Deploy) if action.gear == gear_id]
        return self._aimed(command, deployments, lambda space: actions.Deploy(self._actor.id, space, gear_id))

    def _held(self, holder: Piece, deck: str) -> Iterator[tuple[str, CardFace]]:
        for card in dict.fromkeys(held.card for held in holder.cards if held.deck == deck):
            yield card, self._face(CardRef(deck, card))

    def _throwables(self) -> Iterator[Command]:
        for card, face in self._held(self._actor, terms.THROWABLES):
            command = Command(
                card_command_id(self._actor, terms.THROWABLES, card),
                face.title,
                face.art,
                prompt="click where it lands",
                refusal="There is nothing to throw it at.",
                card=face,
                turning_order=partial(self._safest_first, self._play.box.throwables[card].attack),
            )
            throws = [throw for throw in self._own(actions.Throw) if throw.card == card]
            yield self._aimed(command, throws, partial(actions.Throw, self._actor.id, card=card))

    def _card_backs(self) -> Iterator[Command]:
        """The active Dwarf's have buttons, where the card will be once it is named."""
        playable = {use.by: use for use in self._of(actions.PlayUnnamed)}
        for naming in self._of(NameCard):
            back = card_back(self._play, naming.deck)
            offers = [Offer(naming, "Only name it", art="icons/cards")]
            is_shown = naming.piece == self._actor.id and bool(self._of(actions.EndTurn))
            if naming.deck == terms.ROCK_N_STONE and naming.piece in playable:
                offers.insert(0, Offer(playable[naming.piece], "Play it", art=back.art))
            command_id = naming_command_id(naming.piece, naming.deck)
            hidden = not is_shown or naming.deck == terms.ROCK_N_STONE
            yield Command(
                command_id,
                back.kicker,
                back.art,
                offers,
                prompt="play it?",
                badge="?",
                card=back,
                hidden=hidden,
                names_a_card=not hidden,
            )

    def _occasional(self) -> Iterator[Command]:
        for kind, command_id, label, art, prompt in _OCCASIONAL:
            offers = [
                Offer(action, action.label(self._play), action.target if isinstance(action, Aimed) else None)
                for action in self._own(kind)
            ]
            if offers:
                yield Command(
                    command_id, label, art, offers, prompt=prompt, tone="info", confirms=bool(prompt)
                )

    def _tools(self) -> Iterator[Command]:
        for card, face in self._held(self._actor, terms.TOOLS):
            uses = [use for use in self._own(actions.UseTool) if use.card == card]
            refusal = actions.UseTool(self._actor.id, card).objection(self._survey)
            yield self._card_command(self._actor, terms.TOOLS, card, face, uses, refusal)

    def _any_time(self) -> Iterator[Command]:
        plays = self._of(actions.PlayCard)
        offers: list[Offer] = []
        for dwarf in self._play.dwarves:
            for card, face in self._held(dwarf, terms.ROCK_N_STONE):
                uses = [play for play in plays if (play.by, play.card) == (dwarf.id, card)]
                refusal = actions.PlayCard(dwarf.id, card).objection(self._survey)
                command = self._card_command(dwarf, terms.ROCK_N_STONE, card, face, uses, refusal)
                offers += [
                    replace(o, label=f"{self._play.name_of(dwarf)}: {o.label}") for o in command.offers
                ]
                yield replace(command, hidden=True)
        backs, back = self._of(actions.PlayUnnamed), card_back(self._play, terms.ROCK_N_STONE)
        for use in backs:
            offers.append(Offer(use, f"{self._play.name_of(self._play.piece(use.by))}'s card", art=back.art))
        if offers:
            hint = "Any Dwarf may play one for free, in anyone's turn."
            art, count = "deck-rock-n-stone", str(len({(play.by, play.card) for play in plays}) + len(backs))
            yield Command(terms.ROCK_N_STONE, "Rock 'n' Stone", art, offers, hint, badge=count, confirms=True)
        for action in self._of(actions.Detonate):
            offer = Offer(action, "Set it off")
            yield Command(f"detonate-{action.charge}", offer.label, "satchel-charge", [offer])

    def _card_command(
        self,
        holder: Piece,
        deck: str,
        card: str,
        face: CardFace,
        uses: Sequence[TeamAction],
        refusal: str | None,
    ) -> Command:
        offers = [Offer(use, use.label(self._play), art=face.art, card=face) for use in uses]
        command_id = card_command_id(holder, deck, card)
        return Command(
            command_id, face.title, face.art, offers, "", face.text, refusal or "", card=face, confirms=True
        )
