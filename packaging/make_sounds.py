"""Synthesises assets/sounds from sine waves and filtered noise, and prints what it measures of each.

python packaging/make_sounds.py
"""

import wave
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 24_000
LOUDNESS = -28.0  # LUFS. Speech in a film is near -24.
_FULL_SCALE = 32_767
_GLASS = ((1, 1), (2, 0.35), (3, 0.12), (4.2, 0.05))  # Each partial's frequency and level, over the first's.
_BRASS = tuple((harmonic, harmonic**-1.3) for harmonic in range(1, 9))
_METAL = ((1, 1), (1.59, 0.6), (2.41, 0.4), (3.72, 0.2))
_WOOD = ((1, 1), (2.3, 0.4), (3.9, 0.15))
_SINE = ((1, 1),)


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(semitones: float) -> float:
    """In hertz, counted from middle C."""
    return float(261.63 * 2 ** (semitones / 12))


def tone(seconds: float, hertz: Sequence[float], partials: Iterable[tuple[float, float]] = _SINE) -> Samples:
    """It glides evenly through the frequencies."""
    times = _times(seconds)
    glide = np.exp(np.interp(times, np.linspace(0, seconds, len(hertz)), np.log(hertz)))
    phase = 2 * np.pi * np.cumsum(glide) / RATE
    return np.asarray(np.sum([level * np.sin(ratio * phase) for ratio, level in partials], axis=0))


def noise(seconds: float, low: float, high: float) -> Samples:
    """Band-passed, and as strong as a sine wave. The same arguments give the same noise."""
    white = np.random.default_rng(round(low + high)).standard_normal(len(_times(seconds)))
    hertz = np.fft.rfftfreq(len(white), 1 / RATE)[1:]
    gain = 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6))
    band = np.fft.irfft(np.fft.rfft(white) * np.append(0, gain), len(white))
    return np.asarray(band / (band.std() * np.sqrt(2)))


def struck(samples: Samples, attack: float = 0.004) -> Samples:
    """An envelope that rises for `attack` seconds, and dies away to nothing."""
    progress = np.linspace(0, 1, len(samples))
    rise = np.minimum(1, np.arange(len(samples)) / (attack * RATE))
    return np.asarray(samples * np.sin(rise * np.pi / 2) ** 2 * np.exp(-3.5 * progress) * (1 - progress**4))


def swelling(samples: Samples, peak: float = 0.5) -> Samples:
    """An envelope that is loudest at the fraction `peak` of its length."""
    level = np.interp(np.linspace(0, 1, len(samples)), [0, peak, 1], [0, 1, 0])
    return np.asarray(samples * np.sin(level * np.pi / 2) ** 2)


def tremolo(samples: Samples, hertz: float, depth: float = 0.5) -> Samples:
    return np.asarray(samples * (1 - depth * np.sin(np.pi * hertz * np.arange(len(samples)) / RATE) ** 2))


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part starts at its time, in seconds."""
    placed = [(round(start * RATE), samples) for start, samples in parts]
    mixed = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        mixed[start : start + len(samples)] += samples
    return mixed


def knock(hertz: float, seconds: float = 0.07) -> Samples:
    click = struck(noise(0.02, hertz, 3 * hertz), 0.001)
    return mix((0, struck(tone(seconds, [hertz], _WOOD), 0.002)), (0, 0.4 * click))


def knocks(*hits: tuple[float, float, float]) -> Samples:
    """Each is a time, a frequency and a level."""
    return mix(*((start, level * knock(hertz)) for start, hertz, level in hits))


def melody(
    notes: Sequence[float], gap: float, ring: float, partials: Sequence[tuple[float, float]]
) -> Samples:
    played = (struck(tone(ring, [pitch(note)], partials), 0.015) for note in notes)
    return mix(*((index * gap, samples) for index, samples in enumerate(played)))


def chord(notes: Sequence[float], seconds: float) -> Samples:
    return mix(*((0, swelling(tone(seconds, [pitch(note)], _BRASS), 0.12)) for note in notes))


def sounds() -> dict[str, Samples]:
    """A laptop plays little under 200 Hz, so every low sound has a higher part too."""
    rubble = knocks((0, 700, 1), (0.08, 950, 0.7), (0.13, 560, 0.8), (0.22, 820, 0.45), (0.3, 640, 0.3))
    whoop = swelling(tone(0.42, [330, 520, 540], _GLASS), 0.6)
    # fmt: off
    return {
        "dice": knocks((0, 1250, 1), (0.03, 1500, 0.8), (0.11, 1100, 0.9), (0.16, 1400, 0.8),
                       (0.22, 1200, 0.7), (0.27, 1550, 0.55), (0.31, 1150, 0.45), (0.34, 1350, 0.3)),
        "card": mix((0, swelling(noise(0.2, 900, 3200), 0.65)), (0.17, 0.9 * knock(420))),
        "move": mix((0, 0.25 * swelling(noise(0.12, 300, 900))), (0.08, knock(330, 0.14))),
        "shot": mix((0, struck(tone(0.2, [1300, 420, 240], _GLASS))),
                    (0, 0.7 * struck(noise(0.12, 700, 3000)))),
        "melee": mix((0, 0.5 * swelling(noise(0.13, 600, 2200), 0.8)),
                     (0.11, struck(tone(0.18, [310], _METAL)))),
        "blast": mix((0, struck(noise(0.65, 90, 600), 0.008)), (0, 0.5 * struck(noise(0.25, 500, 2200))),
                     (0, 0.6 * struck(tone(0.4, [150, 60])))),
        "dig": mix((0, struck(tone(0.16, [1150], _METAL), 0.002)),
                   (0.05, 0.5 * struck(noise(0.35, 200, 1200))), (0.08, 0.55 * rubble)),
        "damage": mix((0, struck(tone(0.22, [300, 150], _GLASS))), (0, 0.4 * struck(noise(0.09, 300, 1500)))),
        "heal": melody([12, 16, 19], 0.07, 0.35, _GLASS),
        "death": mix((0, tremolo(struck(tone(0.42, [420, 130], _BRASS), 0.01), 28)),
                     (0, 0.3 * struck(noise(0.3, 300, 1400)))),
        "spawn": mix((0, tremolo(swelling(tone(0.32, [170, 380], _BRASS), 0.6), 34, 0.7)),
                     (0, 0.25 * swelling(noise(0.32, 500, 1800), 0.6))),
        "alarm": mix((0, whoop), (0.42, whoop), (0.84, whoop)),
        "rumble": mix((0, tremolo(swelling(noise(1.5, 70, 380), 0.3), 11, 0.4)), (0.35, 0.7 * rubble),
                      (0.8, 0.35 * rubble)),
        "power-down": tremolo(swelling(tone(1.3, [880, 330, 80], _GLASS), 0.08), 15, 0.4),
        "awakening": mix((0, swelling(tone(1.5, [70, 110, 110], _BRASS), 0.6)),
                         (0, 0.7 * swelling(tone(1.5, [99, 155.6, 155.6], _BRASS), 0.6)),
                         (0.85, 0.8 * struck(tone(0.8, [440], _METAL), 0.01))),
        "rift": mix(*((0, tremolo(swelling(tone(1.4, [low, 2.2 * low, 1.3 * low])), 6 + low / 100))
                      for low in (300, 307, 450, 637)), (0, 0.3 * swelling(noise(1.4, 1200, 3000)))),
        "triumph": melody([7, 12, 16, 19], 0.1, 0.7, _GLASS),
        "victory": mix((0, melody([0, 4, 7], 0.15, 0.35, _BRASS)), (0.45, 0.45 * chord([0, 7, 12, 16], 1.3))),
        "defeat": mix((0, melody([3, 2], 0.3, 0.55, _BRASS)), (0.6, 0.5 * chord([-12, -5, 0, 3], 1.2))),
        "tick": struck(tone(0.16, [pitch(19)], _WOOD), 0.003),
        "time-up": melody([7, 1], 0.2, 0.5, _BRASS),
    }
    # fmt: on


def loudness(samples: Samples) -> float:
    """The highest momentary loudness in LUFS: ITU-R BS.1770's K-weighting, over 400 ms."""
    window = round(0.4 * RATE)
    padded = np.pad(samples, window)
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(len(padded), 1 / RATE) / 48_000)  # Its filters' rate.
    shelf = np.polyval([1.19839281, -2.69169619, 1.53512486], delay)
    shelf /= np.polyval([0.73248077, -1.69065929, 1], delay)
    high_pass = np.polyval([1, -2, 1], delay) / np.polyval([0.99007225, -1.99004745, 1], delay)
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * shelf * high_pass, len(padded)) ** 2)
    return float(-0.691 + 10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def write(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(samples * _FULL_SCALE).astype("<i2").tobytes())


def main() -> None:
    for name, samples in sounds().items():
        even = samples * 10 ** ((LOUDNESS - loudness(samples)) / 20)
        write(FOLDER / f"{name}.wav", even)
        peak = 20 * np.log10(np.abs(even).max())
        print(f"{name:12}{len(even) / RATE:5.2f} s{loudness(even):7.1f} LUFS, peak{peak:6.1f} dBFS")


if __name__ == "__main__":
    main()
