"""The time allowed for each prompt, the pause bank and overruns. No rule reads a real clock."""

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.state import Prompt

MS_PER_SECOND = 1000
SHARE_BANKED = 0.5  # Of the time left when a prompt is finished early.


def pause_is_limited(play: XcomPlay) -> bool:
    return not play.follows_app and play.level.pause_seconds is not None


def refill_pause_bank(play: XcomPlay) -> None:
    play.state.pause_bank_ms = (play.level.pause_seconds or 0) * MS_PER_SECOND
    play.state.overran, play.state.reading_ms = False, 0


def start_clock(play: XcomPlay, prompt: Prompt) -> None:
    state = play.state
    seconds = play.box.prompts[prompt.kind].seconds
    prompt.allowed_ms = seconds * MS_PER_SECOND * play.level.time_percent // 100
    if state.overran and not prompt.alien:
        prompt.allowed_ms //= 2
        prompt.halved, state.overran = True, False
    prompt.allowed_ms += state.reading_ms
    if prompt.kind == "closing-window":
        prompt.allowed_ms += state.pause_bank_ms
        state.pause_bank_ms = 0


def carry_time_over(play: XcomPlay, prompt: Prompt) -> None:
    """A prompt that passes by itself gives the next one the time that finishing it at once would bank."""
    state = play.state
    state.reading_ms += int((prompt.allowed_ms - state.reading_ms) * SHARE_BANKED)


def run_clock(play: XcomPlay, prompt: Prompt, ms: int) -> None:
    """An XCOM prompt stops at zero. An alien one runs over, at the pause bank's expense."""
    overrun = ms - max(0, prompt.left_ms)
    prompt.elapsed_ms += ms
    if overrun <= 0:
        return
    if not prompt.alien:
        prompt.elapsed_ms = prompt.allowed_ms
        return
    drain_pause_bank(play, overrun)
    if not play.state.overran:
        play.state.overran = True
        play.note("The next XCOM prompt gets half its time", "an alien prompt ran over")


def drain_pause_bank(play: XcomPlay, ms: int) -> None:
    play.state.pause_bank_ms = max(0, play.state.pause_bank_ms - ms)


def bank_spare_time(play: XcomPlay, prompt: Prompt) -> None:
    play.state.reading_ms = 0
    if play.state.timed and pause_is_limited(play):
        play.state.pause_bank_ms += int(max(0, prompt.left_ms) * SHARE_BANKED)
