"""Seeded damage to sound files: to their bytes, to their drawings, and to single values in them."""

from copy import deepcopy

ODD_WORDS = ["", " ", "x", "A1", "a0", "ZZ999", "A1-A2", "-", "0", "²", "é", "\t", "a\nb", "../x", "<b>"]
ODD_VALUES = [*ODD_WORDS, -1, 0, 1, 2, 7, 99, 999, 10**12, 1.5, True, False, [], {}, [0], [""], [{}], [1, 1]]
MARKS = " \n\t#.o^F+-|=/x~abA1²"
SYNTAX = b"[]{}=\"',.#\\\n\r\0\xff 09az"


def damaged_bytes(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(content) + 1)
        run = content[start : start + chance.choice([1, 1, 4, 60])]
        content[start : start + len(run)] = chance.choice(
            [b"", run * 2, bytes([chance.choice(SYNTAX)]), chance.randbytes(len(run))]
        )
    return bytes(content)


def damaged_table(table, chance):
    """Still TOML, so that the damage gets past the parser."""
    table = deepcopy(table)
    for _ in range(chance.randint(1, 2)):
        places = list(_places(table))
        drawings = [(holder, key) for holder, key in places if key in ("map", "drawing")]
        if places:
            _damage(
                *chance.choice(drawings if drawings and chance.random() < 0.3 else places), places, chance
            )
    return table


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])


def _damage(holder, key, places, chance):
    value, way = holder[key], chance.randrange(5)
    if way == 0:
        del holder[key]
    elif way == 1 and isinstance(holder, list):
        holder.append(deepcopy(value))
    elif way == 1:
        holder[chance.choice(ODD_WORDS)] = holder.pop(key)
    elif way == 2:
        holder[key] = deepcopy(chance.choice(ODD_VALUES))
    elif isinstance(value, str) and "\n" in value:
        place = chance.randrange(len(value))
        holder[key] = value[:place] + chance.choice(MARKS) + value[place + chance.randrange(3) :]
    else:
        alike = [*(other[name] for other, name in places), *ODD_VALUES]
        holder[key] = deepcopy(chance.choice([each for each in alike if type(each) is type(value)]))
