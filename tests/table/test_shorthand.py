import pytest

from flareboard.files.catalogue import shipped_box
from flareboard.table.card_lines import CardLines, LineError
from flareboard.table.line_drafts import draft_of
from flareboard.table.phrases import figures_of

EVENTS, SWARMS, XENOS = ("deep-rock", "events"), ("deep-rock", "swarms"), ("zombicide", "xenos")


def read(deck, line):
    return figures_of(CardLines.of_deck(shipped_box(deck[0]), deck[1]).read(line))


@pytest.mark.parametrize(
    ("deck", "short", "full"),
    [
        (EVENTS, "2 grunts and 1 slasher at exit 1", "2 grunts at exit 1, slasher at exit 1"),
        (
            EVENTS,
            "swarm +1, spawn a Web Spitter & two grunts at every exit, activate",
            "swarm +1, web spitter at every exit, 2 grunts at every exit, activate",
        ),
        (
            SWARMS,
            "3 grunts, 1 exploder and 1 warden at exit 1, 2 grunts + 1 slasher at exit 2",
            "3 grunts at exit 1, exploder at exit 1, warden at exit 1, 2 grunts at exit 2, slasher at exit 2",
        ),
        (EVENTS, "pay 2 gold or swarm +1", 'choice "Pay 2 gold" (pay 2 gold), choice "Swarm +1" (swarm +1)'),
        (
            EVENTS,
            "activate; pay 2 gold or swarm +1.",
            'activate, choice "Pay 2 gold" (pay 2 gold), choice "Swarm +1" (swarm +1)',
        ),
        (SWARMS, "2 grunts at exit 1, then activate all creatures", "2 grunts at exit 1"),
        (("deep-rock", "rock-n-stone"), "gain 1 extra action", "1 extra action"),
        (XENOS, "2-4-6-8 workers", "2/4/6/8 workers"),
    ],
)
def test_shorthand_means_what_it_stands_for(deck, short, full):
    assert read(deck, short) == read(deck, full)


@pytest.mark.parametrize(
    "line",
    [
        "pay 2 gold or take 1 damage",
        "activate; pay 2 gold or swarm +1",
        'choice "Run" (swarm +1), choice "Stay" (activate)',
    ],
)
def test_choices_are_said_as_they_were_typed(line):
    lines = CardLines.of_deck(shipped_box("deep-rock"), "events")
    assert lines.say(lines.read(line)) == lines.write(lines.read(line)) == line


@pytest.mark.parametrize(
    ("deck", "line", "word"),
    [
        (EVENTS, "activate, pay 2 gold or swarm +1", "or"),  # Is activating a part of the first choice?
        (EVENTS, "pay 2 gold or swarm +1 and activate", "or"),
        (EVENTS, "pay 2 gold or swrm +1", "swrm"),
        (EVENTS, "2 grunts and 1 slashr at exit 1", "slashr"),
        (XENOS, "2-4 workers", "-"),
    ],
)
def test_what_is_unclear_or_mistyped_is_pointed_at(deck, line, word):
    with pytest.raises(LineError) as raised:
        read(deck, line)
    assert (raised.value.word, raised.value.position) == (word, line.index(word))


@pytest.mark.parametrize(
    ("line", "word"), [("2 grunts and 1 sla", "Slasher"), ("pay 2 gold or swa", "swarm")]
)
def test_words_are_completed_inside_shorthand(line, word):
    assert CardLines.of_deck(shipped_box("deep-rock"), "events").complete(line)[0].text == word


@pytest.mark.parametrize("line", ["pay 2 gold or swarm +1", "2 grunts and 1 slasher at exit 1 then activate"])
def test_no_word_is_marked_wrong_while_shorthand_is_typed(line):
    lines = CardLines.of_deck(shipped_box("deep-rock"), "events")
    assert [end for end in range(len(line)) if draft_of(lines, line[:end]).wrong] == []
    assert draft_of(lines, "activate, pay 2 gold or swarm +1").wrong == range(21, 23)
