"""How the autopilot answers the rules' questions, and why."""

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.world import CONTINENTS
from flareboard.table.autopilot import Advice
from flareboard.table.questions import Option, Question


def best_answer(play: XcomPlay, question: Question) -> Advice[str]:
    def peril(option: Option) -> int:
        if option.space not in CONTINENTS:
            return 0
        return play.state.panic[option.space] + len(play.ufos(option.space))

    options = question.options
    what, best, why = "Pick {}", options[0], "No other choice looks better."
    match question.topic:
        case "calm" | "ufo":
            best, why = max(options, key=peril), "Nowhere is in more peril, counting panic and UFOs."
        case "continent":
            best, why = min(options, key=peril), "Nowhere is in less peril, counting panic and UFOs."
        case "destruction":
            what, best, why = "{}", options[-1], "Credits are easier to spare than what would be lost."
        case "answer-roll":
            what, why = "Use {}", "It could better this roll."
        case "spend-successes":
            what, why = "{}", "The task comes before the EXALT markers."
    return Advice(best.id, what.format(best.label), why)
