"""How the autopilot answers the rules' questions, and why."""

from flareboard.games.dark_sector.aids.autopilot.appraisal import choice_worth, item_worth
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.table.autopilot import Advice
from flareboard.table.questions import Option, Question

_ROLLS_TO_KEEP = ("large", "small", "safe", "disruption", "success")
# Why the rules list first the option that they do.
_FIRST_BECAUSE = {
    "blow": "It is the strongest result rolled, counting wounds and blocks.",
    "wound": "The crew's dice are least likely to remove that trait in close combat.",
    "bullseye": "That removes more than three dice.",
    "roller": "Whoever has the gear for a reroll should roll.",
    "volunteer": "Nobody's die has more faces that pass.",
    "last-moment": "One death loses the game.",
    "heal-or-cure": "HP keeps the crew alive, and a mutation can be lived with.",
}
_WORDINGS = {
    "target": "Pick {}",
    "wound": "Remove a {} die",
    "roller": "Let {} roll",
    "volunteer": "Let {} try",
}


def best_answer(play: SectorPlay, question: Question) -> Advice[str]:
    """The rules list the most promising option first, except where that takes judgement."""
    options, topic = question.options, question.topic

    def price(option: Option) -> float:
        return item_worth(play.box.items[option.id])

    if topic == "choice" and (chapter := play.chapter):
        best = max(options, key=lambda option: choice_worth(play, chapter.choices[int(option.id)]))
        return Advice(best.id, best.label, "It promises the most, weighing HP, items and the odds.")
    if topic == "give-up":
        least = min(options, key=price)
        return Advice(least.id, f"Give up the {least.label}", "It will be missed the least.")
    if topic == "replicate":
        best = max(options, key=price)
        return Advice(best.id, f"Replicate the {best.label}", "It is the most useful on offer.")
    if topic.removeprefix("reroll-") in _ROLLS_TO_KEEP:
        return Advice("no", "Keep the roll", "It is good enough to save the reroll for a worse one.")
    first = options[0]
    return Advice(first.id, _WORDINGS.get(topic, "{}").format(first.label), _why_first(play, question))


def _why_first(play: SectorPlay, question: Question) -> str:
    if question.topic.startswith("reroll-"):
        return "A second roll could well do better."
    if question.topic == "target":
        first, last = (play.hp(play.piece(question.options[place].id)) for place in (0, -1))
        if first != last:
            return f"They have the {'most' if first > last else 'least'} HP."
    return _FIRST_BECAUSE.get(question.topic, "There is little to choose between them.")
