"""Free hand for what the shared records do not hold, and the tidying that follows any such change."""

from flareboard.games.zombicide.actions.base import CheckTurn
from flareboard.games.zombicide.actions.searching import spring_ambush
from flareboard.games.zombicide.components import OXYGEN_TANKS, Level
from flareboard.games.zombicide.mission import DoorState
from flareboard.games.zombicide.play import ZombicidePlay, is_standing, zone_of
from flareboard.games.zombicide.rules import inventory
from flareboard.games.zombicide.rules.skills import CHOSEN_LEVELS, levels_reached
from flareboard.games.zombicide.rules.triggered import ApplyEffect
from flareboard.games.zombicide.rules.turn import begin_next_turn, put_turns_away
from flareboard.games.zombicide.rules.upkeep import Settle
from flareboard.games.zombicide.rules.xenos.phase import ResumeSpawning, ResumeXenos
from flareboard.table.free_hand import HandChange
from flareboard.table.state import Held, Piece, Space
from flareboard.table.triggers import announce


class FreeHandPlay(ZombicidePlay):
    """The play that the engine uses. It stands apart because tidying plans steps, which need the queries."""

    def tidy_after_free_hand(self) -> None:
        for piece in self.state.pieces.values():
            self._sort_out_cards(piece)
        for scientist in self.scientists():
            leader = self.state.pieces.get(scientist.owner or "")
            if leader and leader.health:
                scientist.at = leader.at
            else:
                scientist.owner = None
        self.then(Settle(), CheckTurn(), ResumeSpawning())

    def health_set_by_hand(self, piece: Piece, before: int) -> None:
        """A Scientist who falls stays, as a Survivor does, since that loses the game."""
        if piece.kind not in self.box.scientists:
            super().health_set_by_hand(piece, before)

    def resolve_trigger(self, index: int, hero: Piece, at: Space) -> None:
        trigger = self.mission.triggers[index]
        announce(self, trigger)
        self.then(*(ApplyEffect(effect, hero.id, at) for effect in trigger.effects))

    def start_tracking(self) -> None:
        turns = (self.state.turn, self.state.lending_turn)
        if any(turn and turn.kind == "extra" for turn in turns):  # The Xenos' Phase was waiting for it.
            self.then(ResumeXenos())
        put_turns_away(self)

    def resume_turns(self) -> None:
        """The Spawn step goes on if it had begun. Otherwise the Players' Phase starts afresh."""
        self.note("The Tracker drew no Equipment", "Gear, in Free hand, puts the cards right")
        for survivor in self.survivors():
            self._give_air(survivor)
        if not self.state.awaits_card:
            begin_next_turn(self)
        self.then(Settle(), ResumeSpawning())

    def _give_air(self, survivor: Piece) -> None:
        """Whoever is outdoors has an Oxygen Tank at the real table, and could not move here without one."""
        tanks = self.state.decks[OXYGEN_TANKS].pool
        if tanks and self.is_exterior(zone_of(survivor)) and not inventory.can_breathe(self, survivor):
            self.give(survivor, OXYGEN_TANKS, tanks[0], source="pool")

    def after_naming(self, piece: Piece, held: Held) -> None:
        """It has lain in the backpack, and is equipped only while its finder may still rearrange."""
        turn = self.state.turn
        is_arranging = turn and turn.survivor == piece.id and turn.arranging != "no"
        if not is_arranging and inventory.BACKPACK[0] in inventory.slots_for(self, held):
            held.slot = next(iter(inventory.empty_backpack_slots(piece)), "")
        spring_ambush(self, piece, held)
        self.then(Settle())

    def _sort_out_cards(self, piece: Piece) -> None:
        for held in list(piece.cards):
            if self.box.decks[held.deck].section != "equipment":
                self.give_up(piece, held)
            elif held.slot.startswith(inventory.ATTACHED):
                host = inventory.held_in(piece, held.slot.removeprefix(inventory.ATTACHED))
                if host is None or not inventory.attaches(self, held, host):
                    held.slot = ""

    def placement_refusal(self, kind: str, space: Space, moving: Piece | None = None) -> str | None:
        if space not in self.state.terrain:
            return "That is off the board."
        if moving and moving.owner and kind in self.box.scientists:
            return f"{self.name_of(moving)} goes wherever their Leader goes. Move or change the Leader."
        return None


class SetDoor(HandChange[ZombicidePlay], frozen=True):
    door: str
    state: DoorState

    def refusal(self, play: ZombicidePlay) -> str | None:
        return None if self.door in play.plan.doorways else "There is no doorway there."

    def run(self, play: ZombicidePlay) -> None:
        play.set_door(self.door, self.state)
        one, other = play.plan.doorways[self.door].zones
        self.logged(play, f"The door between {one} and {other} is now {self.state}", one, other)


class SetLeader(HandChange[ZombicidePlay], frozen=True):
    scientist: str
    leader: str | None

    def refusal(self, play: ZombicidePlay) -> str | None:
        scientist = play.piece(self.scientist)
        if scientist.kind not in play.box.scientists or not is_standing(scientist):
            return "Only a Scientist on the board has a Leader."
        if self.leader and play.piece(self.leader) not in play.survivors():
            return "A Leader is a Survivor on the board."
        return None

    def run(self, play: ZombicidePlay) -> None:
        scientist = play.piece(self.scientist)
        scientist.owner = self.leader
        leader = play.name_of(play.piece(self.leader)) if self.leader else "nobody"
        self.logged(play, f"{play.name_of(scientist)} is led by {leader}")


class GrantSkill(HandChange[ZombicidePlay], frozen=True):
    survivor: str
    skill: str
    granted: bool = True

    def refusal(self, play: ZombicidePlay) -> str | None:
        if self.survivor not in play.state.team:
            return "Only a Survivor has Skills."
        return None if self.skill in play.box.skills else f'There is no Skill "{self.skill}".'

    def run(self, play: ZombicidePlay) -> None:
        others = [skill for skill in play.state.granted_skills.get(self.survivor, []) if skill != self.skill]
        play.state.granted_skills[self.survivor] = [*others, self.skill] if self.granted else others
        name, skill = play.name_of(play.piece(self.survivor)), play.box.skills[self.skill].name
        self.logged(play, f"{name} {'gains' if self.granted else 'loses'} {skill}")


class PickSkill(HandChange[ZombicidePlay], frozen=True):
    """Record or change a Survivor's choice at the Orange or Red Danger Level."""

    survivor: str
    level: Level
    skill: str

    def refusal(self, play: ZombicidePlay) -> str | None:
        if self.survivor not in play.state.team:
            return "Only a Survivor has Skills."
        survivor = play.piece(self.survivor)
        name, offered = play.name_of(survivor), play.box.survivors[survivor.kind].skills_at(self.level)
        if self.level not in CHOSEN_LEVELS or self.skill not in offered:
            return f"That is not among {name}'s choices."
        if self.level not in levels_reached(play, survivor):
            return f"{name} needs {play.box.levels[self.level].xp} XP for that Skill."
        return None

    def run(self, play: ZombicidePlay) -> None:
        play.state.chosen_skills.setdefault(self.survivor, {})[self.level] = self.skill
        name = play.name_of(play.piece(self.survivor))
        self.logged(play, f"{name} learns {play.box.skills[self.skill].name}")


class ReturnAction(HandChange[ZombicidePlay], frozen=True):
    """Give the active Survivor one more Action this Turn."""

    def refusal(self, play: ZombicidePlay) -> str | None:
        return None if play.state.turn else "It is nobody's Turn."

    def run(self, play: ZombicidePlay) -> None:
        if turn := play.state.turn:
            turn.spent -= 1
            self.logged(play, f"{play.name_of(play.piece(turn.survivor))} gets one more Action")
