"""Synthesises the game's sounds into resources/sounds. Run: python -m tools.make_sounds"""

import math
import wave
from array import array
from pathlib import Path
from typing import NamedTuple

from rps_gui.ui.sound import SAMPLE_RATE

FOLDER = Path(__file__).parent.parent / "resources" / "sounds"

ATTACK = 0.006  # seconds; a note that starts at full strength clicks
C4, E4, F4, G4, A4 = 261.63, 329.63, 349.23, 392.00, 440.00  # pitches in hertz
C5, D5, E5, G5, C6 = 523.25, 587.33, 659.26, 783.99, 1046.50


class Note(NamedTuple):
    pitch: float
    start: float  # seconds
    length: float


# Each sound's peak (1 is the loudest possible) and notes. Good news rises and bad news falls.
SOUNDS = {
    "countdown": (0.16, [Note(G4, 0, 0.1), Note(G4, 0.17, 0.1), Note(G4, 0.34, 0.1)]),
    "win": (0.28, [Note(E5, 0, 0.25), Note(C6, 0.09, 0.35)]),
    "loss": (0.24, [Note(G4, 0, 0.25), Note(E4, 0.12, 0.35)]),
    "tie": (0.20, [Note(D5, 0, 0.16), Note(D5, 0.11, 0.24)]),
    "match-won": (
        0.32,
        [Note(C5, 0, 0.3), Note(E5, 0.1, 0.3), Note(G5, 0.2, 0.3)]
        + [Note(pitch, 0.34, 0.66) for pitch in (E5, G5, C6)],
    ),
    "match-lost": (
        0.26,
        [Note(C5, 0, 0.35), Note(A4, 0.16, 0.35), Note(F4, 0.32, 0.35)]
        + [Note(pitch, 0.48, 0.52) for pitch in (C4, E4)],
    ),
    "match-drawn": (
        0.24,
        [Note(G4, 0, 0.3), Note(D5, 0.14, 0.3)] + [Note(pitch, 0.3, 0.55) for pitch in (G4, D5)],
    ),
}


def strike(note: Note, time: float) -> float:
    """The wave of a note, `time` seconds after it is struck, like a wooden bar under a mallet."""
    rise = math.sin(math.pi / 2 * min(1, time / ATTACK)) ** 2
    left = 1 - time / note.length
    angle = math.tau * note.pitch * time
    # The overtones die sooner than the note, which makes it bright at first and then mellow.
    overtones = 0.25 * left**2 * math.sin(2 * angle) + 0.12 * left**8 * math.sin(4 * angle)
    return rise * left**3 * (math.sin(angle) + overtones)


def synthesise(peak: float, notes: list[Note]) -> "array[int]":
    """The notes added together, as 16-bit samples."""
    mix = [0.0] * math.ceil(max(note.start + note.length for note in notes) * SAMPLE_RATE)
    for note in notes:
        first = round(note.start * SAMPLE_RATE)
        for index in range(int(note.length * SAMPLE_RATE)):
            mix[first + index] += strike(note, index / SAMPLE_RATE)
    scale = peak * 32767 / max(map(abs, mix))
    return array("h", (round(value * scale) for value in mix))


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, notes) in SOUNDS.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(SAMPLE_RATE)
            file.writeframes(synthesise(peak, notes))


if __name__ == "__main__":
    write_sounds(FOLDER)
