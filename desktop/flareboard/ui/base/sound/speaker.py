"""Plays sounds from a thread of its own, since opening an audio device can take a second."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Timer
from typing import TYPE_CHECKING, Literal, NamedTuple

from flareboard.ui.base import preferences

if TYPE_CHECKING:
    from flareboard.ui.base.sound.mixer import Mixer

# PipeWire answers as PulseAudio. ALSA is left out, as it prints errors where there is no device.
BACKENDS = ("WASAPI", "COREAUDIO", "PULSEAUDIO")
_SECONDS_KEPT_OPEN = 4.0  # After the last sound. An open device uses CPU, and keeps a laptop awake.
_SECONDS_TO_LAUNCH = 1.0  # Loading miniaudio, and NumPy with it, would slow the launch or the first move.


class _Play(NamedTuple):
    name: str
    gain: float


_Request = _Play | Literal["stop", "quit"]


class Speaker:
    """Silent until it has been switched on and has loaded. Tests and screenshots leave it off."""

    def __init__(self, backends: Sequence[str] = BACKENDS) -> None:
        self.backends = backends
        self._requests: SimpleQueue[_Request] = SimpleQueue()
        self._is_on = False

    @contextmanager
    def switched_on(self) -> Iterator[None]:
        thread = Timer(_SECONDS_TO_LAUNCH, self._serve)
        thread.start()
        try:
            yield
        finally:
            thread.cancel()
            self._requests.put("quit")
            thread.join()
            self._is_on, self._requests = False, SimpleQueue()

    def play(self, name: str) -> None:
        """`name` is that of a file in assets/sounds."""
        if self._is_on and not preferences.flag("mute"):
            self._requests.put(_Play(name, preferences.VOLUMES[preferences.volume()]))

    def stop(self) -> None:
        if self._is_on:
            self._requests.put("stop")

    def _serve(self) -> None:
        """Each burst of sounds opens the device anew, so headphones may come and go."""
        from flareboard.ui.base.sound.device import open_mixer

        self._is_on = True
        while (request := self._requests.get()) != "quit":
            if isinstance(request, _Play):
                with open_mixer(self.backends) as mixer, suppress(Empty):  # Raised once all is quiet.
                    self._play_until_quiet(mixer, request)

    def _play_until_quiet(self, mixer: "Mixer | None", request: _Request) -> None:
        while request != "quit":
            if mixer and isinstance(request, _Play):
                mixer.add(*request)
            elif mixer:
                mixer.fade_out()
            request = self._requests.get(timeout=_SECONDS_KEPT_OPEN)
        self._requests.put("quit")


speaker = Speaker()
