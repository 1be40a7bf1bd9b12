"""Short ways to type a card, each written out as the words that it stands for."""

import re

from flareboard.table.wording import sentence

_AND = r"\s*(?:,\s*and\b|[,&]|\+\s|\band\b)\s*"
_SOME = r"(?:\d+|an?|one|two|three|four|five|six)\s+(?:(?!and\b|at\b|on\b|by\b|from\b)[a-z]+[ -]?){1,3}?"
_EXIT = r"\b(?:at|on|by|from)\s+(?:the\s+)?(?:exit\s*#?\w+|(?:every|each|all)\s+exits?)"
_GROUP = re.compile(
    rf"(^\s*|[,;.(]\s*|\b(?:spawn|place|then)\s+)((?:{_SOME}{_AND}){{1,9}}{_SOME})\s*({_EXIT})", re.IGNORECASE
)


def with_shared_exits(line: str) -> str:
    """In "2 Grunts and 1 Slasher at exit 1", both go there."""

    def each_to_the_exit(group: re.Match[str]) -> str:
        before, creatures, where = group.groups()
        return before + ", ".join(f"{each} {where}" for each in re.split(_AND, creatures, flags=re.I))

    return _GROUP.sub(each_to_the_exit, line)


def with_choices(line: str) -> str:
    """Such as "activate; pay 2 gold or swarm +1". With a comma or an "and", its reach would be unclear."""
    first, _, last = line.strip(" .").rpartition(";")
    options = [each.strip() for each in re.split(r"\bor\b", last, flags=re.IGNORECASE)]
    is_unclear = re.search(r"""[,.&"“(]|\b(and|then)\b""", last, re.IGNORECASE)
    if len(options) == 1 or not all(options) or is_unclear:
        return line
    choices = (f'choice "{sentence(each)}" ({each})' for each in options)
    return ", ".join([first, *choices]).lstrip(", ")


def with_or(line: str) -> str:
    """The inverse of `with_choices`, for choices whose labels only repeat what they do."""
    labels = re.findall(r'choice "([^"]+)"', line)
    first = line.partition('choice "')[0].rstrip(", ")
    short = f"{first}; {' or '.join(label[0].lower() + label[1:] for label in labels)}".lstrip("; ")
    as_typed = line.replace("(you ", "(")  # The subject is written out, but seldom typed.
    return short if labels and with_choices(short).casefold() == as_typed.casefold() else line
