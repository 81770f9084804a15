"""Synthesises the game's sounds into resources/sounds. Run: python -m tools.media.make_sounds"""

import math
import random
import wave
from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rps_gui.ui.sound import SAMPLE_RATE

FOLDER = Path(__file__).parents[2] / "resources" / "sounds"

ATTACK = 0.006  # A sound fades in over this many seconds. Without that, it would click.

# These pitches are in hertz.
C4 = 261.63
E4 = 329.63
F4 = 349.23
G4 = 392.00
A4 = 440.00
C5 = 523.25
D5 = 587.33
E5 = 659.26
G5 = 783.99
C6 = 1046.50
E6 = 1318.51
G6 = 1567.98


class Note(NamedTuple):
    """It sounds like a wooden bar under a mallet. With a `slide`, it becomes a thud or a boing."""

    pitch: float
    start: float  # This and the length are in seconds.
    length: float
    loudness: float = 1
    slide: float = 1  # By the end, the pitch has been multiplied by this.

    def wave(self) -> Iterator[float]:
        angle = 0.0
        for index in range(int(self.length * SAMPLE_RATE)):
            left = 1 - index / SAMPLE_RATE / self.length
            # The overtones die sooner than the note, which makes it bright and then mellow.
            overtones = 0.25 * left**2 * math.sin(2 * angle) + 0.12 * left**8 * math.sin(4 * angle)
            yield math.sin(angle) + overtones
            angle += math.tau * self.pitch * self.slide ** (1 - left) / SAMPLE_RATE


class Noise(NamedTuple):
    """A hiss, a rustle or a crunch."""

    brightness: float  # This goes from 0 for a rumble to 1 for a hiss.
    start: float
    length: float
    loudness: float = 1

    def wave(self) -> Iterator[float]:
        chance = random.Random(1)
        value = 0.0
        for _ in range(int(self.length * SAMPLE_RATE)):
            # This is a low-pass filter.
            value += self.brightness * (2 * chance.random() - 1 - value)
            yield value


Part = Note | Noise

# The scissors snip twice.
CUT: list[Part] = [
    Noise(0.95, 0, 0.07, 1.3),
    Note(2600, 0.02, 0.05, 0.7, slide=1.3),
    Noise(0.95, 0.2, 0.06),
    Note(3000, 0.215, 0.05, 0.5, slide=1.3),
]
# The paper rustles, and the bow pops.
WRAP: list[Part] = [
    *(Noise(0.5, start, 0.09, 1.5) for start in (0, 0.03, 0.07, 0.1)),
    Note(330, 0.14, 0.1, 0.8, slide=2.4),
]
# The rock thuds, the scissors crunch, and their pieces tinkle.
SMASH: list[Part] = [
    Note(170, 0, 0.26, 1.8, slide=0.35),
    Noise(0.25, 0, 0.2, 3),
    *(Note(pitch, start, 0.07, 0.3) for pitch, start in ((2350, 0.2), (3100, 0.25), (2700, 0.3))),
]
# A punch lands, a whistle falls, the body thuds and bounces, and the bell of the ring sounds.
KNOCKDOWN: list[Part] = [
    Note(200, 0, 0.25, 2.2, slide=0.3),
    Noise(0.4, 0, 0.15, 3),
    Note(G6, 0.1, 0.5, 0.7, slide=0.35),
    Note(120, 0.48, 0.3, 2.4, slide=0.45),
    Noise(0.12, 0.48, 0.25, 4),
    Note(140, 0.72, 0.15, 1, slide=0.5),
    *(Note(pitch, start, 0.2, 0.6) for pitch, start in ((G5, 0.62), (C6, 0.71), (E6, 0.8))),
    *(Note(pitch, 0.9, 0.5, 0.55) for pitch in (C6, E6, G6)),
]
BOUNCE: list[Part] = [Note(150, 0, 0.26, slide=3), Note(220, 0.24, 0.18, 0.5, slide=2)]

# Good news rises, and bad news falls.
WIN: list[Part] = [Note(E5, 0.08, 0.25, 0.6), Note(C6, 0.16, 0.32, 0.6)]
LOSS: list[Part] = [Note(G4, 0.08, 0.25, 0.6), Note(E4, 0.18, 0.3, 0.6)]

# Each sound has a peak, where 1 is the loudest possible, and a list of parts.
SOUNDS: dict[str, tuple[float, list[Part]]] = {
    "countdown": (0.16, [Note(G4, 0, 0.09), Note(G4, 0.15, 0.09), Note(C5, 0.3, 0.09)]),
    "cut-win": (0.3, CUT + WIN),
    "cut-loss": (0.28, CUT + LOSS),
    "wrap-win": (0.3, WRAP + WIN),
    "wrap-loss": (0.28, WRAP + LOSS),
    "smash-win": (0.33, SMASH + WIN),
    "smash-loss": (0.33, SMASH + LOSS),
    "bounce-tie": (0.24, BOUNCE),
    "knockdown": (0.34, KNOCKDOWN),
    "star-1": (0.24, [Note(C6, 0, 0.4), Note(C5, 0, 0.2, 0.5)]),
    "star-2": (0.24, [Note(E6, 0, 0.4), Note(E5, 0, 0.2, 0.5)]),
    "star-3": (0.26, [Note(G6, 0, 0.45), Note(G5, 0, 0.3, 0.5), Note(C6, 0, 0.45, 0.5)]),
    "match-won": (
        0.32,
        [
            Note(C5, 0, 0.3),
            Note(E5, 0.1, 0.3),
            Note(G5, 0.2, 0.3),
            *(Note(pitch, 0.34, 0.66) for pitch in (E5, G5, C6)),
        ],
    ),
    "match-lost": (
        0.26,
        [
            Note(C5, 0, 0.35),
            Note(A4, 0.16, 0.35),
            Note(F4, 0.32, 0.35),
            *(Note(pitch, 0.48, 0.52) for pitch in (C4, E4)),
        ],
    ),
    "match-drawn": (
        0.24,
        [Note(G4, 0, 0.3), Note(D5, 0.14, 0.3), Note(G4, 0.3, 0.55), Note(D5, 0.3, 0.55)],
    ),
}


def envelope(part: Part, time: float) -> float:
    """How loud a part is, `time` seconds after its start: it rises quickly, and dies away."""
    rise = math.sin(math.pi / 2 * min(1, time / ATTACK)) ** 2
    return part.loudness * rise * (1 - time / part.length) ** 3


def synthesise(peak: float, parts: list[Part]) -> "array[int]":
    """The parts added together, as 16-bit samples."""
    mix = [0.0] * math.ceil(max(part.start + part.length for part in parts) * SAMPLE_RATE)
    for part in parts:
        first = round(part.start * SAMPLE_RATE)
        for index, value in enumerate(part.wave()):
            mix[first + index] += value * envelope(part, index / SAMPLE_RATE)
    scale = peak * 32767 / max(map(abs, mix))
    return array("h", (round(value * scale) for value in mix))


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, parts) in SOUNDS.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(SAMPLE_RATE)
            file.writeframes(synthesise(peak, parts))


if __name__ == "__main__":
    write_sounds(FOLDER)
