"""A game small enough to read at a glance: a runner races a wolf along a row of numbered spaces."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from flareboard.errors import FlareboardError
from flareboard.table.autopilot import Advice, Autopilot
from flareboard.table.components import Box, Card, PieceKind, Record
from flareboard.table.events import Event
from flareboard.table.game import Game, Objective, Position, Positions
from flareboard.table.meanings import naming
from flareboard.table.mission import Mission, Pick, Ruling, SetupField
from flareboard.table.play import Play
from flareboard.table.questions import Option
from flareboard.table.state import Deck, State
from flareboard.table.steps import Action, Step


class Heal(Record, tag="heal", tag_field="do"):
    amount: int = 1


class GainGold(Record, tag="gain-gold", tag_field="do"):
    amount: int = 1


class Find(Card, kw_only=True):
    effects: list[Heal | GainGold] = []


class ToyBox(Box, kw_only=True):
    figures: dict[str, PieceKind] = {}
    finds: dict[str, Find] = {}


class ToyMission(Mission, kw_only=True):
    length: Annotated[int, Meta(ge=2, le=99)]
    weather: Literal["dry", "heavy-rain"] = "dry"
    enemies: list[Annotated[str, naming("figures")]] = []
    map: str = ""
    rewards: list[Heal | GainGold] = []


class Walk(Action[Play], frozen=True):
    spaces: int = 1

    def refusal(self, play):
        return None if self.spaces in (1, 2) else "A runner walks 1 or 2 spaces."

    def run(self, play):
        runner = play.piece("runner")
        runner.at = str(min(int(runner.at) + self.spaces, play.mission.length))
        play.tell(Event("move", f"The runner walks to {runner.at}"))
        if int(runner.at) == play.mission.length:
            play.end(won=True, reason="The runner is home.")
        play.then(WolvesTurn())


class Search(Action[Play], frozen=True):
    def run(self, play):
        card = play.draw("finds")
        if card and play.confirm("keep", "Keep it?"):
            play.give(play.piece("runner"), "finds", card)
        elif card:
            play.discard("finds", card)
        play.then(WolvesTurn())


class PassTime(Action[Play], frozen=True):
    folds_into_last: ClassVar[bool] = True

    def run(self, play):
        play.state.tracks["gold"] += 1


class WolvesTurn(Step[Play], frozen=True):
    def run(self, play):
        play.state.round += 1
        play.then(*(Bite(wolf.id) for wolf in play.state.pieces_of("wolf")))


class Bite(Step[Play], frozen=True):
    wolf: str

    def run(self, play):
        play.piece(self.wolf)
        runner = play.piece("runner")
        bites = play.roll(["fang", "fang"], "The wolf's attack").count("bite")
        runner.health = max(0, runner.health - (bites if play.ruling("bites") == "each" else min(bites, 1)))
        if bites == 2:
            limbs = [Option("arm", "Arm"), Option("leg", "Leg")]
            runner.counters[play.settle_tie("limb", "Where is the runner bitten?", limbs)] = 1
        if runner.health == 0:
            play.end(won=False, reason="The wolves caught the runner.")


class Begin(Step[Play], frozen=True):
    def run(self, play):
        play.note("The race begins")


class Dither(Step[Play], frozen=True):
    def run(self, play):
        play.then(Dither())


class Sprinter(Autopilot):
    def advise_actions(self, play):
        yield Advice(Walk(2), "Walk 2", "It is the fastest way on.")

    def advise_answer(self, play, question):
        return Advice(question.options[0].id, question.options[0].label, "It comes first.")


class ToyPosition(Position, kw_only=True):
    map: str
    wolves: int = 0


class ToyPositions(Positions):
    position_type = ToyPosition

    def mission(self, position, box):
        if len(position.map) < 2:
            raise FlareboardError("The map needs at least 2 spaces.")
        enemies = ["wolf"] * position.wolves
        mission = ToyMission(game="toy", title="Position", length=len(position.map), enemies=enemies)
        return mission, {"health": ["3"]}

    def range(self, play, position, start, end):
        return abs(int(start) - int(end))

    def sight(self, play, position, start):
        return [int(space) for space in play.state.terrain if space != start]

    def reach(self, play, position, start):
        return [int(start) + 1, int(start) + 2]

    def activation(self):
        return WolvesTurn()

    def describe(self, play, position):
        return {"map": position.map, "figures": [{"kind": "runner", "health": play.piece("runner").health}]}


class Toy(Game):
    id = "toy"
    play_type = Play
    state_type = State
    box_type = ToyBox
    mission_type = ToyMission
    rulings = (Ruling("bites", "Does a second bite wound?", {"each": "Yes", "one": "No"}),)
    positions = ToyPositions()

    def setup_fields(self, mission, box, chosen):
        picks = tuple(Pick(health, health) for health in ("1", "3", "9"))
        yield SetupField("health", "Health", picks, default=("9",), standard=("3",))

    def lay_out(self, mission, box, choices):
        state = State(
            terrain={str(space): "road" for space in range(mission.length + 1)},
            decks={"finds": Deck.of(box.full_deck("finds"))},
            tracks={"gold": 0},
        )
        play = Play(state, box, mission, choices)
        play.place("runner", "0", "runner").health = int(choices["health"][0])
        for kind in mission.enemies:
            play.place(kind, "0")
        return state

    def opening(self):
        return Begin()

    def legal_actions(self, play):
        return [Walk(1), Walk(2), Search()]

    def objectives(self, play):
        return [Objective("Get home")]

    def autopilot(self):
        return Sprinter()

    def problems(self, mission, box):
        return [f'There is no figure "{kind}".' for kind in mission.enemies if kind not in box.figures]

    def box_problems(self, box):
        return [] if "bite" in box.dice["fang"].faces else ["The fang die needs a bite."]

    def summary(self, mission, box):
        return [f"{mission.length} spaces"]


GAME = Toy()
