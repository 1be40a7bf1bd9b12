"""Adds overlapping sounds into one stream for the audio device."""

import wave
from collections.abc import Generator
from dataclasses import dataclass
from functools import cache
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from flareboard.files.resources import ASSETS

Samples = NDArray[np.float32]

RATE = 24_000
_FULL_SCALE = 32_768
_SHORTEST_REPEAT = RATE // 8  # A crowd that moves in a hurry would otherwise buzz.
_FADE = np.linspace(1, 0, RATE // 50, dtype=np.float32)  # A sound that is cut off clicks.


@cache
def load(name: str) -> Samples:
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return np.asarray(np.frombuffer(file.readframes(file.getnframes()), "<i2") / _FULL_SCALE, np.float32)


@dataclass
class _Voice:
    name: str
    samples: Samples
    played: int = 0


class Mixer:
    """The device's own thread reads it."""

    def __init__(self) -> None:
        self._voices: list[_Voice] = []
        self._lock = Lock()

    def add(self, name: str, gain: float) -> None:
        voice = _Voice(name, load(name) * np.float32(gain))
        with self._lock:
            if not any(other.name == name and other.played < _SHORTEST_REPEAT for other in self._voices):
                self._voices.append(voice)

    def fade_out(self) -> None:
        with self._lock:
            rests = [voice.samples[voice.played :][: len(_FADE)] for voice in self._voices if voice.played]
            self._voices = [_Voice("", rest * _FADE[: len(rest)]) for rest in rests]

    def read(self, count: int) -> Samples:
        mixed = np.zeros(count, np.float32)
        with self._lock:
            for voice in self._voices:
                part = voice.samples[voice.played : voice.played + count]
                mixed[: len(part)] += part
                voice.played += count
            self._voices = [voice for voice in self._voices if voice.played < len(voice.samples)]
        return mixed.clip(-1, 1)

    def stream(self) -> Generator[bytes, int, None]:
        """As miniaudio wants it: sent a number of samples, it yields them."""
        count = yield b""
        while True:
            count = yield self.read(count).tobytes()
