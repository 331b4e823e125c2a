"""Sound under the real unit, heard in the files that QEMU's cards write."""
import array
import cmath

import pytest

from guest import gpu, wait_for

SIZE = (800, 480)
RATE = 44100
OUTPUTS = ["-audiodev", "wav,id=usb,path=usb.wav", "-audiodev", "wav,id=jack,path=jack.wav"]
WIN = [523.25 * 2 ** (semitones / 12) for semitones in (0, 4, 7, 12)]


@pytest.fixture(scope="module")
def kiosk(boot):
    """The guest starts with no sound card."""
    return boot(SIZE, [gpu(SIZE)], qemu_options=OUTPUTS)


def samples(kiosk, name):
    """Returns the left channel. QEMU has not yet written the header's lengths."""
    file = kiosk.guest.folder / f"{name}.wav"
    data = file.read_bytes()[44:] if file.exists() else b""
    return array.array("h", data[:len(data) // 4 * 4])[::2]


def notes_heard(sound):
    """Returns those of a win's notes that are the loudest at some time."""
    notes = set()
    for start in range(0, len(sound) - 1024, 1024):
        block = sound[start:start + 1024]
        if max(block) < 500:
            continue
        strengths = [abs(sum(sample * cmath.exp(-2j * cmath.pi * hertz * i / RATE)
                             for i, sample in enumerate(block))) for hertz in WIN]
        notes.add(strengths.index(max(strengths)))
    return notes


def check_a_win_is_heard(kiosk, name):
    *taps, last = kiosk.winning_taps()
    kiosk.tap(*taps)
    wait_until_closed(kiosk)
    before = len(samples(kiosk, name))
    kiosk.tap(last)
    wait_for(lambda: len(samples(kiosk, name)) > before + RATE, "a second of sound")
    wait_until_closed(kiosk)
    # A busy emulator may drop one of the short notes, but not the long last one.
    notes = notes_heard(samples(kiosk, name)[before:])
    assert 3 in notes and len(notes) >= 3


def wait_until_closed(kiosk):
    wait_for(lambda: "/dev/snd" not in kiosk.guest.run(f"ls -l /proc/{kiosk.pid()}/fd"),
             "the card to be closed")


def set_card(kiosk, word):
    kiosk.twin.send(f"speaker {word}")
    kiosk.expect()


def test_a_usb_speaker_that_comes_late_plays_a_win_and_brings_the_button(kiosk):
    kiosk.start()
    kiosk.tap("card0")
    kiosk.guest.qmp("device_add", driver="usb-audio", id="speaker", audiodev="usb", buffer=65536)
    set_card(kiosk, "on")
    check_a_win_is_heard(kiosk, "usb")
    kiosk.check_it_rests()


def test_the_button_mutes_it(kiosk):
    kiosk.tap("speaker")
    before = len(samples(kiosk, "usb"))
    kiosk.win()
    assert len(samples(kiosk, "usb")) == before
    kiosk.tap("speaker")


def test_a_speaker_that_is_pulled_as_it_plays_takes_only_the_button_away(kiosk):
    kiosk.tap("card0")
    kiosk.guest.qmp("device_del", id="speaker")
    set_card(kiosk, "off")
    kiosk.check_it_plays()
    assert kiosk.property("NRestarts") == "0"


def test_a_card_that_starts_muted_is_heard_until_a_usb_speaker_comes(boot):
    kiosk = boot(SIZE, [gpu(SIZE), "intel-hda", "hda-output,audiodev=jack"], qemu_options=OUTPUTS)
    kiosk.plug_touchscreen()
    set_card(kiosk, "on")
    check_a_win_is_heard(kiosk, "jack")
    kiosk.guest.qmp("device_add", driver="usb-audio", id="speaker", audiodev="usb", buffer=65536)
    kiosk.guest.run("udevadm wait --timeout=60 --settle /dev/snd/controlC1")
    check_a_win_is_heard(kiosk, "usb")
