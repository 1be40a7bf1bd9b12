"""Plays sounds from a thread of its own, since opening an audio device can take a second."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread, Timer
from typing import Literal, NamedTuple

from flareboard.ui.base import preferences

# PipeWire answers as PulseAudio. ALSA is left out, as it prints errors where there is no device.
BACKENDS = ("WASAPI", "COREAUDIO", "PULSEAUDIO")
_SECONDS_KEPT_OPEN = 4.0  # After the last sound. An open device uses CPU, and keeps a laptop awake.
_SECONDS_TO_LAUNCH = 1.0


class _Play(NamedTuple):
    name: str
    gain: float


def _load_mixer() -> None:
    """It slows the window, so it is best done after the launch and before the first move."""
    import flareboard.ui.base.sound.device  # noqa: F401


class Speaker:
    """Silent until it is switched on, as it is for tests and screenshots."""

    def __init__(self, backends: Sequence[str] = BACKENDS) -> None:
        self.backends = backends
        self._requests: SimpleQueue[_Play | Literal["stop", "quit"]] = SimpleQueue()
        self._is_on = False

    @contextmanager
    def switched_on(self) -> Iterator[None]:
        thread = Thread(target=self._serve, name="sound")
        thread.start()
        self._is_on = True
        loader = Timer(_SECONDS_TO_LAUNCH, _load_mixer)
        if not preferences.flag("mute"):
            loader.start()
        try:
            yield
        finally:
            loader.cancel()
            self._is_on = False
            self._requests.put("quit")
            thread.join()

    def play(self, name: str) -> None:
        """`name` is that of a file in assets/sounds."""
        if self._is_on and not preferences.flag("mute"):
            self._requests.put(_Play(name, preferences.VOLUMES[preferences.volume()]))

    def stop(self) -> None:
        if self._is_on:
            self._requests.put("stop")

    def _serve(self) -> None:
        while (request := self._requests.get()) != "quit":
            if isinstance(request, _Play):
                self._play_until_quiet(request)

    def _play_until_quiet(self, first: _Play) -> None:
        """Each burst of sounds opens the device anew, so headphones may come and go."""
        from flareboard.ui.base.sound.device import open_mixer

        request: _Play | Literal["stop", "quit"] = first
        with open_mixer(self.backends) as mixer, suppress(Empty):
            while request != "quit":
                if mixer and isinstance(request, _Play):
                    mixer.add(*request)
                elif mixer:
                    mixer.fade_out()
                request = self._requests.get(timeout=_SECONDS_KEPT_OPEN)
            self._requests.put("quit")


speaker = Speaker()
