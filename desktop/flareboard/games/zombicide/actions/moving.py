"""Moving, doors and Noise."""

from flareboard.games.zombicide.actions.base import TurnAction, why_no_zone
from flareboard.games.zombicide.components import (
    ACTIVATED,
    CAMOUFLAGED,
    CLOSED_PIT,
    DOOR_TOKENS,
    NOISE,
    OPEN_PIT,
)
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.inventory import can_breathe
from flareboard.games.zombicide.rules.movement import Mover, Trip
from flareboard.games.zombicide.rules.turn import (
    actions_left,
    current_turn,
    free_actions_left,
    move_on,
    price,
    spend_action,
    use_up,
    why_unaffordable,
    why_used,
)
from flareboard.games.zombicide.rules.weapons import controls
from flareboard.games.zombicide.rulings import MOVEMENT_SKILLS
from flareboard.table import changes
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.wording import counted, from_to


class Move(TurnAction, frozen=True):
    """One Move or several in a row, by the cheapest way unless the player would keep a Skill for later."""

    to: Space

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        mover = Mover(play, survivor)
        if mover.can_reach(self.to):
            return None
        return why_no_zone(play, self.to) or self._obstacle(play, survivor, mover)

    def _obstacle(self, play: ZombicidePlay, survivor: Piece, mover: Mover) -> str:
        name, here, left = play.name_of(survivor), zone_of(survivor), actions_left(play)
        if self.to == here:
            return f"{name} is already there."
        if play.is_exterior(self.to) and not can_breathe(play, survivor):
            return f"{name} needs an Oxygen Tank in a Body slot to go outdoors."
        if self.to not in play.all_ways().distances(here):
            return f"There is no way to {self.to}."
        if not left:
            return f"{name} has no Actions left."
        if (toll := mover.leaving_cost(here)) >= left:
            return f"Leaving {counted(toll, 'Xeno')} takes {toll + 1} Actions, and {name} has {left}."
        open_distance = play.open_ways().distances(here).get(self.to)
        if open_distance is None or open_distance > left >= play.all_ways().distances(here)[self.to]:
            return "A closed door is in the way. Open it from a Zone next to it."
        return f"{self.to} is out of reach with {counted(left, 'Action')}."

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        trip, turn = self._chosen_trip(play, survivor), current_turn(play)
        move_on(turn)
        turn.spent += trip.actions
        turn.used += [*trip.used, *["free-move"] * trip.free_moves]
        turn.bonus = trip.gaits[-1].bonus
        why = ", ".join([price(trip.actions), *trip.skill_names])
        name = play.name_of(survivor)
        text, chore = f"{name} moves to {self.to}", from_to(name, trip.path[0], self.to)
        changes.move(play, play.party(survivor), trip.path, text, why, chore, chosen=True)

    def _chosen_trip(self, play: ZombicidePlay, survivor: Piece) -> Trip:
        trips = Mover(play, survivor).trips_to(self.to)
        if play.follows(MOVEMENT_SKILLS, "cheapest"):
            return trips[0]
        by_id = {" ".join(gait.id + gait.bonus for gait in trip.gaits): trip for trip in trips}
        options = [Option(trip_id, trip.label, path=list(trip.path)) for trip_id, trip in by_id.items()]
        options[0].space = self.to  # Another click on the Zone takes the cheapest.
        return by_id[play.settle_tie("move", f"How does {play.name_of(survivor)} get to {self.to}?", options)]


class UseDoor(TurnAction, frozen=True):
    """Open a closed door, or close an open one. Free, once a Turn."""

    door: str

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        doorway = play.plan.doorways.get(self.door)
        if doorway is None or survivor.at not in doorway.zones:
            return f"That door is not in {play.name_of(survivor)}'s Zone."
        if play.door_state(self.door) == "destroyed":
            return "A destroyed door stays open for good."
        if self.door in play.locked_doors():
            colour = str(play.door_colour(self.door)).title()
            return f"This door is locked until the {colour} Objective is taken."
        if play.jams_doors(zone_of(survivor)):
            cause = "a Pit" if survivor.at in play.zones_with(OPEN_PIT, CLOSED_PIT) else "Mold"
            return f"Doors cannot be worked from a Zone with {cause}."
        needs_token = play.door_state(self.door) == "open" and not play.door_colour(self.door)
        if needs_token and not play.state.tracks[DOOR_TOKENS]:
            return "There is no door token left to close it with."
        return why_used(play, "door", "Working a door")

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        use_up(play, "door")
        opening = play.door_state(self.door) == "closed"
        play.set_door(self.door, "open" if opening else "closed")
        doorway = play.plan.doorways[self.door]
        verb = "opens" if opening else "closes"
        text = f"{play.name_of(survivor)} {verb} the door to {doorway.beyond(zone_of(survivor))}"
        play.tell(Event("note", text, "free", [survivor.id], spaces=list(doorway.zones), chore=text))


class MakeNoise(TurnAction, frozen=True):
    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        return why_unaffordable(play)

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        spend_action(play)
        survivor.set_condition(CAMOUFLAGED, False)
        token = play.place(NOISE, survivor.at)
        text, chore = f"{play.name_of(survivor)} makes Noise", f"Place a Noise token in {token.at}"
        changes.spawn(play, [token], text, chore=chore)


class DriveBot(TurnAction, frozen=True):
    """Move a Bot one Zone. Like a Survivor, it pays to leave Xenos."""

    bot: str
    to: Space

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        bot = play.piece(self.bot)
        if bot.kind not in play.box.machines or play.box.machines[bot.kind].model != "bot":
            return f"The {play.name_of(bot)} cannot be driven."
        if not controls(play, survivor, bot):
            return f"{play.name_of(survivor)} needs the Remote control Skill or the Bot's remote."
        if self.to not in play.open_ways().neighbours(zone_of(bot)):
            return "A Bot moves one Zone at a time, and not through walls or closed doors."
        toll = len(play.xenos(bot.at))
        if toll and actions_left(play) < toll + ("machine" not in free_actions_left(play)):
            return f"Leaving {counted(toll, 'Xeno')} takes {toll + 1} Actions."
        return why_unaffordable(play, "machine")

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        bot = play.piece(self.bot)
        start = zone_of(bot)
        spend_action(play, "machine")
        current_turn(play).spent += len(play.xenos(start))
        survivor.set_condition(CAMOUFLAGED, False)
        bot.set_condition(ACTIVATED)
        why = f"driven by {play.name_of(survivor)}"
        name = play.name_of(bot)
        text, chore = f"The {name} moves to {self.to}", from_to(name, start, self.to)
        changes.move(play, [bot], [start, self.to], text, why, chore, chosen=True)
