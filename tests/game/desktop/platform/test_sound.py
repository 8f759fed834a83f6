"""Sound is made in a process of its own, on one stream, and outlives its device."""

import io
import random
import threading
import time
import wave

import numpy as np
import pytest

from game.desktop.core.speaker import MOST_VOICES, MUSIC, Speaker
from game.desktop.platform import sound_link, sound_process
from game.desktop.platform.mixer import RATE, Mixer, frames_of
from game.desktop.platform.sound_process import DeviceLostError, SoundOutput
from game.desktop.platform.sound_requests import Job, Request
from resources.sounds import EFFECTS
from tests.game.cli.test_play import run

EFFECT = next(iter(EFFECTS))


def samples(data):
    return np.frombuffer(data, np.int16).reshape(-1, 2)


def wav(width=2, channels=1, rate=22050):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((channels, width, rate, 0, "NONE", ""))
        writer.writeframes(b"\x20" * width * channels * rate)
    return file.getvalue()


class Device:
    closed = False

    def start(self, stream):
        self.stream = stream

    def close(self):
        self.closed = True

    def sounding(self):
        return samples(self.stream.send(RATE // 2)).any()


class Machine:
    """A clock, and a sound card that can be unplugged."""

    def __init__(self):
        self.now, self.plugged, self.devices = 1000.0, True, []
        self.output = SoundOutput(self.open, lambda: self.now)

    def open(self):
        if not self.plugged:
            return None
        self.devices.append(Device())
        return self.devices[-1]

    def ask(self, job, sound, volume=1, age=0):
        self.output.take(Request(job, sound, volume, self.now - age))
        self.output.tend()


def test_every_effect_and_the_music_share_one_stream():
    machine = Machine()
    for name in EFFECTS:
        machine.ask(Job.PLAY, name)
        assert machine.devices[0].sounding()
    machine.ask(Job.LOOP, MUSIC)
    assert len(machine.devices) == 1


def test_the_music_starts_when_a_device_comes():
    machine = Machine()
    machine.plugged = False
    machine.ask(Job.LOOP, MUSIC)
    machine.plugged, machine.now = True, machine.now + sound_process.RETRY_SECONDS
    machine.output.tend()
    assert machine.devices[0].sounding()
    machine.ask(Job.LOOP, MUSIC, 0)
    assert not machine.devices[0].sounding()


def test_a_device_that_takes_no_more_sound_is_given_up():
    machine = Machine()
    machine.ask(Job.LOOP, MUSIC)
    machine.now += sound_process.LOST_SECONDS + 1
    with pytest.raises(DeviceLostError):
        machine.output.tend()


def test_the_device_is_open_only_while_it_is_needed():
    machine = Machine()
    machine.ask(Job.PREPARE, EFFECT)
    machine.ask(Job.LOOP, MUSIC, 0)
    machine.ask(Job.PLAY, EFFECT, age=5)
    assert machine.devices == []
    machine.ask(Job.PLAY, EFFECT)
    machine.now += sound_process.QUIET_SECONDS + 1
    machine.devices[0].sounding()
    machine.output.tend()
    machine.ask(Job.PLAY, EFFECT)
    assert [device.closed for device in machine.devices] == [True, False]


@pytest.mark.parametrize("seed", range(5))
def test_the_mix_is_the_clipped_sum_however_the_device_cuts_it_up(seed):
    luck, mixer = random.Random(seed), Mixer()
    noise = np.random.RandomState(seed).randint(-30000, 30000, (20, 100, 2)).astype(np.int16)
    voices = [frames[: luck.randint(1, 100)] for frames in noise[1:]]
    for frames in voices:
        mixer.play(frames, 0.5)
    mixer.set_music(noise[0], 0.25)
    heard = samples(b"".join(mixer.mix(luck.randint(1, 40)) for _ in range(150)))[:150]
    expected = np.tile(noise[0], (2, 1))[:150] * 0.25
    for frames in voices[-MOST_VOICES:]:
        expected[: len(frames)] += frames * 0.5
    assert np.array_equal(heard, expected.clip(-32768, 32767).astype(np.int16))


@pytest.mark.parametrize("shape", [(1, 1, 8000), (2, 2, 48000), (2, 1, 22050)])
def test_a_mods_sound_keeps_its_length(shape):
    frames = frames_of(wav(*shape))
    assert frames.any()
    assert len(frames) == pytest.approx(RATE, abs=20)


@pytest.mark.parametrize("sound", ["no such sound", b"RIFF", wav(rate=1)], ids=len)
def test_a_bad_sound_is_silent(sound):
    assert len(frames_of(sound)) == 0


def test_no_call_waits_for_a_sound_process_that_is_stuck(monkeypatch):
    entered, freed = threading.Event(), threading.Event()

    def stuck():
        assert threading.current_thread() is not threading.main_thread()
        entered.set()
        freed.wait(60)
        raise OSError

    monkeypatch.delenv("SPOREFIELD_SOUND", raising=False)
    monkeypatch.setattr(sound_link, "_start", stuck)
    speaker = Speaker()
    for step in range(1000):
        speaker.play(EFFECT, 1)
        speaker.set_music(step % 2)
    assert entered.wait(60)
    speaker.close()
    freed.set()


def eventually(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.01)
    raise AssertionError("it never happened")


def test_a_sound_process_that_ends_is_replaced_and_told_of_the_music(monkeypatch):
    sent, dump = [], sound_link.pickle.dump
    monkeypatch.setenv("SPOREFIELD_SOUND", "null")
    monkeypatch.setattr(sound_link, "RESTART_SECONDS", 0.01)
    monkeypatch.setattr(
        sound_link.pickle, "dump", lambda *given: (dump(*given), sent.append(given))
    )
    speaker = Speaker()
    speaker.set_music(0.5)
    first = eventually(lambda: speaker.link.process)
    first.kill()
    second = eventually(lambda: speaker.link.process is not first and speaker.link.process)
    told = eventually(lambda: [request for request, pipe in sent if pipe is second.stdin])
    assert told[0][:3] == (Job.LOOP, MUSIC, 0.5)
    speaker.close()
    second.wait(60)


def test_the_real_process_ends_when_the_game_has_gone(monkeypatch):
    monkeypatch.setenv("SPOREFIELD_SOUND", "null")
    with sound_link._start() as process:
        process.stdin.close()
        assert process.wait(60) == 0


def test_the_real_library_takes_what_the_mixer_makes(monkeypatch):
    monkeypatch.setenv("SPOREFIELD_SOUND", "null")
    device, taken, mix = sound_process.open_device(), [], Mixer.mix
    monkeypatch.setattr(Mixer, "mix", lambda *given: taken.append(mix(*given)) or taken[-1])
    with device:
        SoundOutput(lambda: device).take(Request(Job.PLAY, EFFECT, 1, time.time() + 60))
        eventually(lambda: sum(map(any, list(taken))) > 1)
        assert device.running


@pytest.mark.parametrize(
    "arguments", [[], ["record", "tests/samples/replay-1.json", "--out", "{home}/match.gif"]]
)
def test_the_window_and_record_open_no_sound_device(tmp_path, arguments):
    script = f"""
import os, runpy, sys
def report(frame, event, argument):
    called = f"{{frame.f_globals.get('__name__')}}.{{frame.f_code.co_name}}"
    if called in ("game.desktop.launch.run_recovering", "game.desktop.gif_recorder.record"):
        import pyglet.media
        drivers = [name for name in sys.modules if name.endswith((".openal", ".pulse", ".xaudio2"))]
        driver = type(pyglet.media.get_audio_driver()).__name__
        print(driver, "miniaudio" in sys.modules, drivers, flush=True)
        os._exit(0)
sys.argv[1:] = {[it.format(home=tmp_path) for it in arguments]}
sys.setprofile(report)
runpy.run_module("game", run_name="__main__")
"""
    done = run("-c", script, PYGLET_AUDIO=None, SPOREFIELD_HOME=str(tmp_path))
    assert (done.stdout, done.stderr) == ("SilentDriver False []\n", "")


def test_the_games_other_processes_never_import_pyglets_sound():
    script = (
        "import game.desktop.party.finale.picture, game.desktop.field.hint_adviser, sys,"
        " game.desktop.platform.sound_process, game.desktop.platform.message_box, game.cli.main;"
        "print('pyglet.media' in sys.modules)"
    )
    assert run("-c", script, PYGLET_AUDIO=None).stdout == "False\n"


@pytest.mark.parametrize("first", ["pass", "game.desktop.launch.trim_pyglet()"])
def test_an_old_program_keeps_its_own_sound(first):
    script = (
        f"import game.desktop.launch, os; {first}; import pyglet;"
        "print(len(pyglet.options.audio) > 1, os.environ.get('PYGLET_AUDIO'))"
    )
    assert run("-c", script, PYGLET_AUDIO=None).stdout == "True None\n"
