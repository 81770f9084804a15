"""The sounds are measured, and played only to a pretend device or to none."""

import enum
import os
import queue
import subprocess
import sys
import threading
import time
import types
import wave
from array import array
from itertools import pairwise

import pytest

from rps_gui.ui import sound
from rps_gui.ui.sound import SAMPLE_RATE, STAY_OPEN, Speaker, crossfade, read_sound
from tests.helpers import ROOT, linux_only
from tools.media.make_sounds import FOLDER, SOUNDS, write_sounds

NAMES = sorted(SOUNDS)
FULL_SCALE = 32768
MS = SAMPLE_RATE // 1000
every_sound = pytest.mark.parametrize("name", NAMES)


def samples_of(name):
    return read_sound(FOLDER / f"{name}.wav")


def peak(samples):
    return max(map(abs, samples)) / FULL_SCALE


def steepest_step(samples):
    return max(abs(b - a) for a, b in pairwise(samples))


def test_the_files_are_what_the_tool_makes(tmp_path):
    write_sounds(tmp_path)
    for folder in (tmp_path, FOLDER):
        assert sorted(path.stem for path in folder.glob("*.wav")) == NAMES
    for name in NAMES:
        pairs = zip(read_sound(tmp_path / f"{name}.wav"), samples_of(name), strict=True)
        assert all(abs(a - b) <= 1 for a, b in pairs)  # sines round differently on each system


@every_sound
def test_a_sound_is_mono_short_and_soft(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, SAMPLE_RATE)
        seconds = file.getnframes() / SAMPLE_RATE
    longest = {"match": 1, "knockdown": 1.4}.get(name.partition("-")[0], 0.5)
    assert 0.2 < seconds <= longest < STAY_OPEN
    assert 0.1 < peak(samples_of(name)) < 0.35


@every_sound
def test_a_sound_starts_and_ends_without_a_click(name):
    samples = samples_of(name)
    assert samples[0] == samples[-1] == 0
    assert peak(samples[: MS // 2]) < 0.01
    assert peak(samples[-5 * MS :]) < 0.001


def test_the_countdown_ticks_three_times_in_step_with_the_picture():
    samples = samples_of("countdown")
    for start in (0, 150, 300):
        assert peak(samples[start * MS : (start + 10) * MS]) > 0.1
    for start in (150, 300):
        assert peak(samples[(start - 50) * MS : start * MS]) == 0


@every_sound
def test_interrupting_a_sound_neither_clicks_nor_clips(name):
    old, new = samples_of(name), samples_of("cut-win")
    natural = steepest_step(old) + steepest_step(new[: 20 * MS])
    for cut in range(1, len(old), 97):
        heard = old[cut - 1 : cut] + crossfade(old[cut:], new)[: 20 * MS]
        assert abs(heard[1] - heard[0]) == abs(old[cut] - old[cut - 1])
        assert steepest_step(heard) <= natural
        assert peak(heard) < 0.7


@pytest.fixture
def audio(monkeypatch):
    """Stands in for miniaudio. The test takes the part of the device's thread."""
    fake = types.SimpleNamespace(
        Backend=enum.Enum("Backend", "ALSA NULL"),
        MiniaudioError=type("MiniaudioError", (Exception,), {}),
        started=queue.SimpleQueue(),
        failed=queue.SimpleQueue(),
        plugged_in=True,
    )

    class PlaybackDevice:
        def __init__(self, backends, **_):
            self.backends, self.closed = backends, threading.Event()
            self.opened_on = threading.current_thread()
            if not fake.plugged_in:
                fake.failed.put(self)
                raise fake.MiniaudioError

        def start(self, stream):
            self.pull = stream.send
            self.lead_in = self.pull(100)
            fake.started.put(self)

        def close(self, *_):
            self.closed_on = threading.current_thread()
            self.closed.set()

        def __enter__(self):
            return self

        __exit__ = close

    fake.PlaybackDevice = PlaybackDevice
    monkeypatch.setitem(sys.modules, "miniaudio", fake)
    monkeypatch.setattr(sound, "STAY_OPEN", 600)
    return fake


@pytest.fixture
def speaker(audio):
    speaker = Speaker(FOLDER)
    yield speaker
    speaker.close()


def test_a_sound_is_played_whole_between_silences(audio, speaker):
    speaker.play("cut-win")
    device = audio.started.get()
    assert device.backends == [audio.Backend.ALSA]
    assert not any(device.lead_in)
    win = samples_of("cut-win")
    assert device.pull(100) + device.pull(len(win)) == win + array("h", [0] * 100)


def test_the_newest_request_takes_over(audio, speaker):
    speaker.play("countdown")
    device = audio.started.get()
    device.pull(500)
    speaker.play("bounce-tie")
    speaker.play("cut-loss")
    assert (
        device.pull(900) == crossfade(samples_of("countdown")[500:], samples_of("cut-loss"))[:900]
    )


def test_the_device_is_closed_when_idle_and_opened_again(audio, speaker, monkeypatch):
    monkeypatch.setattr(sound, "STAY_OPEN", 0)
    for _ in range(2):
        speaker.play("cut-win")
        assert audio.started.get().closed.wait()


@pytest.mark.parametrize(("volume", "share"), [(0.5, 0.5), (0, 0), (-1, 0), (9, 1)])
def test_the_volume_scales_the_sound(audio, speaker, volume, share):
    speaker.play("cut-win", volume)
    heard = audio.started.get().pull(SAMPLE_RATE)
    assert peak(heard) == pytest.approx(share * peak(samples_of("cut-win")), abs=0.001)


def test_a_failed_device_is_closed_on_the_thread_that_opened_it(audio, speaker):
    audio.plugged_in = False
    speaker.play("cut-win")
    device = audio.failed.get()
    assert device.closed.wait(10)
    assert device.closed_on is device.opened_on


def test_a_failed_device_is_not_tried_at_every_sound(audio, speaker):
    audio.plugged_in = False
    speaker.prepare()
    audio.failed.get()
    for _ in range(20):
        speaker.play("cut-win")
        time.sleep(0.005)  # gives the worker its turn
    speaker.close()
    assert audio.failed.empty()


def test_a_device_that_appears_later_is_used(audio, speaker, monkeypatch):
    monkeypatch.setattr(sound, "RETRY_AFTER", 0)
    audio.plugged_in = False
    speaker.prepare()
    audio.failed.get()
    audio.plugged_in = True
    speaker.play("cut-win")
    assert audio.started.get().pull(900) == samples_of("cut-win")[:900]


def test_closing_fades_the_sound_and_closes_the_device(audio, speaker):
    speaker.play("match-won")
    device = audio.started.get()
    device.pull(500)
    speaker.close()
    assert device.closed.wait()
    last = device.pull(20 * MS)
    assert any(last[: 10 * MS]) and not any(last[10 * MS :])


def run_child(code, tmp_path, **options):
    """Run `code` with a `speaker` whose only sound is silence, where Linux finds no device."""
    with wave.open(str(tmp_path / "win.wav"), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(bytes(200))
    start = (
        "import pathlib, sys, threading\n"
        "from rps_gui.ui.sound import Speaker\n"
        "speaker = Speaker(pathlib.Path(sys.argv[1]))\n"
    )
    no_device = {
        "ALSA_CONFIG_PATH": os.devnull,
        "PULSE_SERVER": f"unix:{tmp_path / 'none'}",
        "JACK_DEFAULT_SERVER": "none",
        "JACK_NO_START_SERVER": "1",
    }
    child = subprocess.run(
        [sys.executable, "-c", start + code, tmp_path],
        cwd=ROOT,
        env=os.environ | no_device,
        capture_output=True,
        text=True,
        **options,
    )
    return child.returncode, child.stdout, child.stderr


def test_an_unused_speaker_loads_and_starts_nothing(tmp_path):
    code = "speaker.close(); print('miniaudio' in sys.modules, threading.active_count())"
    assert run_child(code, tmp_path) == (0, "False 1\n", "")


def test_without_miniaudio_nothing_is_printed(tmp_path):
    code = "sys.modules['miniaudio'] = None; speaker.play('win'); speaker.close()"
    assert run_child(code, tmp_path) == (0, "", "")


# Waits until the real miniaudio has been asked for a device.
PLAY = """
import miniaudio
asked = threading.Event()
class Watched(miniaudio.PlaybackDevice):
    def __init__(self, **options):
        asked.set()
        super().__init__(**options)
miniaudio.PlaybackDevice = Watched
speaker.play("cut-win")
asked.wait()
speaker.close()
speaker._worker.join()
print("done", file=sys.stderr or sys.stdout)
"""


@linux_only
def test_without_a_device_nothing_is_printed_and_standard_error_still_works(tmp_path):
    assert run_child(PLAY, tmp_path) == (0, "", "done\n")


# The device is still opening while the main thread prints, and then ALSA complains.
FAIL_WHILE_OPENING = """
import miniaudio, os, traceback
opening, printed = threading.Event(), threading.Event()
class Slow(miniaudio.PlaybackDevice):
    def __init__(self, **options):
        opening.set()
        printed.wait()
        os.write(2, b"ALSA lib: noise")
        super().__init__(**options)
miniaudio.PlaybackDevice = Slow
speaker.prepare()
opening.wait()
traceback.print_exception(ValueError("It is kept."))
printed.set()
speaker.close()
speaker._worker.join()
"""


@linux_only
def test_a_traceback_that_is_printed_while_the_device_opens_is_kept(tmp_path):
    assert run_child(FAIL_WHILE_OPENING, tmp_path) == (0, "", "ValueError: It is kept.\n")


@linux_only
def test_standard_error_may_be_absent(tmp_path):
    assert run_child(PLAY, tmp_path, preexec_fn=lambda: os.close(2)) == (0, "done\n", "")
