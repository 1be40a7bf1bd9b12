"""The steps and fields that a game's saves can hold. Run it to print them for a new release's sample."""

from msgspec import Struct, inspect

from flareboard.games import GAMES, load_game
from flareboard.table.events import Event
from flareboard.table.questions import Question
from flareboard.table.steps import steps_defined_in


def saved_fields(game_id):
    """For each kind of record, whether each of its fields is required."""
    game = load_game(game_id)
    steps = steps_defined_in("flareboard.table", type(game).__module__.rpartition(".")[0])
    saved = [*steps, game.state_type, game.box_type, game.mission_type, Event, Question]
    unvisited = list(inspect.multi_type_info(saved))
    records, seen = {}, set()
    while unvisited:
        part = unvisited.pop()
        if isinstance(part, inspect.StructType) and part.cls not in seen:
            seen.add(part.cls)
            fields = records.setdefault(part.tag or part.cls.__name__, {})
            fields |= {field.encode_name: field.required for field in part.fields}
            unvisited += part.fields
        elif isinstance(part, tuple):
            unvisited += part
        elif isinstance(part, Struct) and not isinstance(part, inspect.StructType):
            unvisited += [getattr(part, name) for name in part.__struct_fields__]
    return records


if __name__ == "__main__":
    for game_id in GAMES:
        for name, fields in sorted(saved_fields(game_id).items()):
            print(game_id, name, *sorted(field + "!" * required for field, required in fields.items()))
