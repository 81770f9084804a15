"""Plays the game's sounds, or stays silent where it cannot.

Three threads take part. The caller only leaves a request. A worker opens and closes the audio
device, which can be slow. While the device is open, its own thread asks `_stream` for samples.
"""

import atexit
import os
import sys
import threading
import time
import wave
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager, redirect_stderr
from pathlib import Path
from typing import Any, TypeAlias

SAMPLE_RATE = 24_000  # Every sound file has this rate, one channel, and 16 bits a sample.
# An open device wakes the processor many times a second, so it is closed this many seconds
# after the last request. Every sound is shorter than that.
STAY_OPEN = 1.5
# With no device, the game stays silent for this many seconds. Then it may find headphones.
RETRY_AFTER = 30.0

_BUFFER_MS = 25
_FADE = SAMPLE_RATE // 100  # A fade lasts for this many samples.

Samples: TypeAlias = "array[int]"


class Speaker:
    """`play("countdown")` plays countdown.wav from the folder, and never makes its caller wait."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # A request is a name and a volume. A newer request replaces a waiting one.
        self._request: deque[tuple[str, float]] = deque(maxlen=1)
        self._wake = threading.Event()
        self._closed = False
        self._worker: threading.Thread | None = None

    def prepare(self) -> None:
        """Start loading in the background, so that the first sound comes on time."""
        if self._worker is None and not self._closed:
            # It is a daemon, because a stuck sound server must not keep the game from ending.
            self._worker = threading.Thread(target=self._work, name="sound", daemon=True)
            self._worker.start()
            atexit.register(self.close)  # The device must not call a Python that has ended.

    def play(self, name: str, volume: float = 1.0) -> None:
        """Start a sound instead of the one playing, and return at once. Volume is from 0 to 1."""
        self.prepare()
        self._request.append((name, min(max(volume, 0.0), 1.0)))
        self._wake.set()

    def close(self) -> None:
        """Fall silent for good."""
        self._closed = True
        self._request.append(("", 0))  # No sound has this name, so the playing one just fades.
        self._wake.set()
        if self._worker is not None:
            self._worker.join(timeout=0.5)
            atexit.unregister(self.close)

    def _work(self) -> None:
        try:
            import miniaudio  # It is a heavy library, so this thread loads it when it is needed.

            sounds = {path.stem: read_sound(path) for path in self._folder.glob("*.wav")}
        except (ImportError, OSError, EOFError, wave.Error):
            return
        next_try = 0.0
        while not self._closed:
            if time.monotonic() >= next_try:
                try:
                    self._use_device(miniaudio, sounds)
                except (miniaudio.MiniaudioError, OSError):
                    next_try = time.monotonic() + RETRY_AFTER
            if not self._closed:
                self._wake.wait()
                self._wake.clear()

    def _use_device(self, miniaudio: Any, sounds: dict[str, Samples]) -> None:
        """At first there is nothing to play. Opening it once makes the next time quicker."""
        with _open_device(miniaudio) as device:
            if self._request:
                stream = self._stream(sounds)
                next(stream)  # The device wants a generator that has been started.
                device.start(stream)
                self._wait_for_quiet()

    def _wait_for_quiet(self) -> None:
        while self._wake.wait(STAY_OPEN):
            self._wake.clear()
            if self._closed:
                time.sleep(4 * _BUFFER_MS / 1000)  # This lets the fade reach the loudspeaker.
                return

    def _stream(self, sounds: dict[str, Samples]) -> Generator[Samples, int, None]:
        """This generator is sent how many samples the device needs, and yields them."""
        rest = array("h")
        count = yield rest
        count = yield _silence(count)  # A device that is waking up can swallow its first samples.
        while True:
            if self._request:
                name, volume = self._request.pop()
                rest = crossfade(rest, _quieter(sounds.get(name, array("h")), volume))
            chunk = rest[:count]
            rest = rest[count:]
            count = yield chunk + _silence(count - len(chunk))


def read_sound(path: Path) -> Samples:
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


def crossfade(old: Samples, new: Samples) -> Samples:
    """`new`, with `old` dying away under its start. Cutting a wave off would click."""
    mixed = new + _silence(_FADE - len(new))
    for index, sample in enumerate(old[:_FADE]):
        mixed[index] += sample * (_FADE - index) // _FADE
    return mixed


def _quieter(samples: Samples, volume: float) -> Samples:
    return array("h", [int(sample * volume) for sample in samples])


def _silence(count: int) -> Samples:
    return array("h", [0]) * count


def _open_device(miniaudio: Any) -> Any:
    # The null backend would spend processor time on playing to nobody.
    backends = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
    # It is made in two steps, so that we hold it even if opening fails halfway. Otherwise the
    # garbage collector would close it later on any thread, and on Windows break that thread's COM.
    device = object.__new__(miniaudio.PlaybackDevice)
    with _standard_error_muted():
        try:
            device.__init__(
                nchannels=1,
                sample_rate=SAMPLE_RATE,
                buffersize_msec=_BUFFER_MS,
                backends=backends,
                app_name="Rock Paper Scissors",
            )
        except (miniaudio.MiniaudioError, OSError):
            device.close()
            raise
    return device


@contextmanager
def _standard_error_muted() -> Iterator[None]:
    """ALSA and JACK complain straight to file descriptor 2, past Python's sys.stderr."""
    if sys.platform == "win32" or sys.__stderr__ is None:  # Then 2 may be some other file.
        yield
        return
    # Python's own messages, from any thread, still reach the real standard error.
    with (
        os.fdopen(os.dup(2), "w", errors="backslashreplace") as original,
        redirect_stderr(original),
    ):
        try:
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
            yield
        finally:
            os.dup2(original.fileno(), 2)
