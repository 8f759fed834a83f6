"""Each pad has the right buttons on each system, and Steam's word on them is honoured."""

import os
import random
import sys
from pathlib import Path
from types import SimpleNamespace

import pyglet.input
import pytest
from pyglet.input.base import Button, Controller
from pyglet.input.controller_db import mapping_list

from game.desktop.platform import pad_mappings, steam_input
from game.desktop.platform.pad_back_ends import watch_for_pads
from game.desktop.platform.pad_models import PadFamily
from tests.game.desktop.platform.fake_pads import (
    BLUETOOTH,
    DUALSENSE,
    HID_NINTENDO,
    HID_PLAYSTATION,
    SERIES_BLUETOOTH,
    SERIES_USB,
    SONY_REPORT,
    STEAM_VIRTUAL,
    SWITCH_PRO,
    SWITCH_REPORT,
    USB,
    XBOX_REPORT,
    XPAD,
    DirectInputPad,
    EvdevPad,
    IOKitPad,
    database_of,
    hid_generic,
)

NAMES = "a b x y leftshoulder rightshoulder back start leftstick rightstick"
XBOX, SONY, SWITCH = (
    dict(zip(labels.split(), NAMES.split(), strict=True))
    for labels in (
        "A B X Y LB RB View Menu LS RS",
        "Cross Circle Square Triangle L1 R1 Create Options L3 R3",
        "A B X Y L R Minus Plus LS RS",
    )
)
BACK_ENDS = {
    EvdevPad: "linux.evdev",
    DirectInputPad: "win32.directinput",
    IOKitPad: "macos.darwin_hid",
}
SYSTEMS = {EvdevPad: "linux", DirectInputPad: "win32", IOKitPad: "darwin"}
XBOX_BY_BLUETOOTH = hid_generic(XBOX_REPORT) | {"Share": 167}
PADS = {
    "linux, Series, USB": (XBOX, EvdevPad, SERIES_USB, XPAD),
    "linux, Series, Bluetooth": (XBOX, EvdevPad, SERIES_BLUETOOTH, XBOX_BY_BLUETOOTH, BLUETOOTH),
    "linux, Series, xpadneo": (XBOX, EvdevPad, SERIES_BLUETOOTH, XPAD, BLUETOOTH, 0x1130),
    "linux, unknown maker": (XBOX, EvdevPad, (0x1234, 0x5678), XPAD),
    "linux, DualSense, USB": (SONY, EvdevPad, DUALSENSE, HID_PLAYSTATION, USB, 0x8111),
    "linux, DualSense, Bluetooth": (SONY, EvdevPad, DUALSENSE, HID_PLAYSTATION, BLUETOOTH, 0x8100),
    "linux, DualSense, new firmware": (SONY, EvdevPad, DUALSENSE, HID_PLAYSTATION, USB, 0x8222),
    "linux, DualSense, no driver": (SONY, EvdevPad, DUALSENSE, hid_generic(SONY_REPORT)),
    "linux, Switch, USB": (SWITCH, EvdevPad, SWITCH_PRO, HID_NINTENDO, USB, 0x8111),
    "linux, Switch, Bluetooth": (SWITCH, EvdevPad, SWITCH_PRO, HID_NINTENDO, BLUETOOTH, 0x8001),
    "linux, Switch, new firmware": (SWITCH, EvdevPad, SWITCH_PRO, HID_NINTENDO, USB, 0x8222),
    "linux, Switch, no driver": (SWITCH, EvdevPad, SWITCH_PRO, hid_generic(SWITCH_REPORT), 5, 1),
    "windows, DualSense": (SONY, DirectInputPad, DUALSENSE, SONY_REPORT),
    "windows, Switch": (SWITCH, DirectInputPad, SWITCH_PRO, SWITCH_REPORT),
    "macos, Series, USB": (XBOX, IOKitPad, SERIES_USB, XBOX_REPORT, 0x0509),
    "macos, Series, Bluetooth": (XBOX, IOKitPad, SERIES_BLUETOOTH, XBOX_REPORT, 0x0517),
    "macos, DualSense": (SONY, IOKitPad, DUALSENSE, SONY_REPORT, 0x0100),
    "macos, Switch": (SWITCH, IOKitPad, SWITCH_PRO, SWITCH_REPORT, 0x0001),
}


@pytest.fixture(autouse=True)
def outside_steam(monkeypatch):
    for name in list(os.environ):
        if name.upper().startswith(("SDL_GAMECONTROLLER", "STEAMVIRTUAL")):
            monkeypatch.delenv(name)


@pytest.fixture
def back_ends(monkeypatch):
    """Stand-ins for all three back ends' modules, after the game has had its way with them."""
    modules = {name: SimpleNamespace(PygletDevice=SimpleNamespace()) for name in BACK_ENDS.values()}
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, f"pyglet.input.{name}", module)
    monkeypatch.setattr(pyglet.input, "ControllerManager", object)
    watch_for_pads()
    return modules


@pytest.fixture
def connect(back_ends):
    def make(pad):
        module = back_ends[BACK_ENDS[type(pad)]]
        if isinstance(pad, EvdevPad):
            return module._create_controller(pad)
        return Controller(pad, module.get_mapping(pad.get_guid()))

    return make


def buttons_of(controller):
    """Press every button, and note what pyglet calls it."""
    found, heard = {}, []
    controller.push_handlers(on_button_press=lambda pad, name: heard.append(name))
    for label in controller.device.buttons:
        controller.device.press(label)
        if heard:
            found[label] = " ".join(heard)
        heard.clear()
    return found


@pytest.mark.parametrize("case", PADS)
def test_each_pad_has_the_right_controls_on_each_system(connect, case, monkeypatch):
    expected, kind, *details = PADS[case]
    monkeypatch.setattr(pad_mappings, "mapping_list", database_of(SYSTEMS[kind]))
    monkeypatch.setattr(pad_mappings, "sys", SimpleNamespace(platform=SYSTEMS[kind]))
    pad = kind(*details)
    controller = connect(pad)
    assert buttons_of(controller) == expected
    ways = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0), "": (0, 0)}
    for way, vector in ways.items():
        pad.hat(way)
        assert tuple(controller.dpad) == vector
    pad.lean("x", 1)
    pad.lean("y", -1)
    assert (controller.leftx, controller.lefty) == pytest.approx((1, -1))


@pytest.mark.parametrize(
    ("module", "call"),
    [
        ("linux/evdev", "controller := _create_controller(device)"),
        ("win32/directinput", "mapping = get_mapping(device.get_guid())"),
        ("macos/darwin_hid", "mapping := get_mapping(device.get_guid())"),
        ("macos/darwin_hid", "control = self._controls[hid_value.element.cookie]"),
    ],
)
def test_pyglet_still_calls_what_the_game_replaces(module, call):
    assert call in (Path(pyglet.input.__file__).parent / f"{module}.py").read_text("utf-8")


def test_a_keyboard_is_not_a_pad_and_an_unknown_pad_has_no_guessed_buttons(connect, back_ends):
    assert connect(EvdevPad((1, 2), {"Escape": 1, "Enter": 28})) is None
    assert back_ends["macos.darwin_hid"].get_mapping(IOKitPad((1, 2), "", 3).guid) is None


def test_on_macos_a_report_that_is_not_of_a_control_is_passed_over(back_ends):
    device = SimpleNamespace(_controls={7: Button(None)})
    take = back_ends["macos.darwin_hid"].PygletDevice.device_value_changed
    for cookie, value in ((99, 5), (7, 1), (7, None)):
        take(device, None, SimpleNamespace(element=SimpleNamespace(cookie=cookie), intvalue=value))
    assert device._controls[7].value is True


@pytest.fixture
def steam_says(monkeypatch):
    """Set the variable, and add it to pyglet's database in one piece, as importing pyglet does."""
    before = list(mapping_list)

    def give(*lines):
        monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG", "\n".join(lines))
        mapping_list[:] = ["\n".join(lines), *before]

    yield give
    mapping_list[:] = before


def test_each_of_steams_lines_maps_its_own_pad(connect, steam_says):
    first, second = EvdevPad(STEAM_VIRTUAL, XPAD), EvdevPad(SERIES_USB, XPAD)
    steam_says(f"{first.guid},One,a:b0,b:b1,", f"{second.guid},Two,a:b1,b:b0,misc1:b11,back:b11,")
    assert buttons_of(connect(first)) == {"A": "a", "B": "b"}
    assert buttons_of(connect(second)) == {"A": "b", "B": "a", "Share": "back"}


def test_the_variable_overrules_the_file_and_a_later_line_an_earlier(
    connect, steam_says, monkeypatch, tmp_path
):
    def cross():
        return buttons_of(connect(DirectInputPad(DUALSENSE, SONY_REPORT)))["Cross"]

    guid, file = DirectInputPad(DUALSENSE, "").guid, tmp_path / "pads é.txt"
    file.write_bytes(f"\ufeff{guid},Pad,b:b1\r\n# a remark\r\n".encode() + b"\xff\r\n")
    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG_FILE", str(file))
    assert cross() == "b"
    steam_says(f"{guid},Pad,x:b1", f"{guid},Pad,y:b1")
    assert cross() == "y"


@pytest.mark.parametrize(
    ("line", "applies"),
    [
        ("0300abcd5e040000120b000017050000,Has a checksum,y:b0", True),
        ("030000005E040000120B000017050000,Capitals, y : b0", True),
        ("030000005e040000120b000000000000,Any version,y:b0", True),
        ("030000005e040000120b000017050000,Here,y:b0,platform:HERE,", True),
        ("030000005e040000120b000017050000,Elsewhere,y:b0,platform:Android,", False),
        ("030000005e040000120b000017056800,Numbered by another driver,y:b0", False),
        ("030000005e040000120b000017050000,Nonsense,a:h0,b:b,x:b-1,y:b99", False),
    ],
)
def test_a_line_applies_only_to_the_pad_and_system_that_it_names(
    connect, steam_says, line, applies
):
    here = {"linux": "Linux", "win32": "Windows", "darwin": "Mac OS X"}[sys.platform]
    steam_says(line.replace("HERE", here))
    assert buttons_of(connect(EvdevPad(SERIES_USB, XPAD))) == ({"A": "y"} if applies else XBOX)


@pytest.mark.parametrize(
    "fields", ["a:b0,b:b1", "a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"]
)
def test_a_switch_pad_confirms_with_a_however_steam_names_it(connect, steam_says, fields):
    pad = DirectInputPad(SWITCH_PRO, SWITCH_REPORT)
    steam_says(f"{pad.guid},Pro,{fields}")
    assert buttons_of(connect(pad)) == {"A": "a", "B": "b"}


@pytest.mark.filterwarnings("ignore:Could not map")
def test_garbled_values_never_crash_and_never_invent_a_button(connect, steam_says, monkeypatch):
    rng, guid = random.Random(16), EvdevPad(SERIES_USB, XPAD).guid
    fields = ["a:b0", "y:b3", "dpup:h0.1", "dpleft:-a3", "leftx:a0~", "0x045e/0x0b12", "hint:x:=1"]
    for _ in range(200):
        letters = list(",".join(rng.sample(fields, 5)))
        for _ in range(rng.randrange(6)):
            letters[rng.randrange(len(letters))] = rng.choice([*"ab9h:,.-~/@\n²", "", "9" * 300])
        junk = "".join(letters)
        steam_says(f"{guid},Pad,{junk}", junk)
        for name in ("CONFIG_FILE", "_IGNORE_DEVICES", "_IGNORE_DEVICES_EXCEPT"):
            monkeypatch.setenv(f"SDL_GAMECONTROLLER{name}", rng.choice(("", "@")) + junk)
        names = " ".join(buttons_of(connect(EvdevPad(SERIES_USB, XPAD))).values())
        assert set(names.split()) <= set(NAMES.split())
        assert not steam_input.is_ignored(guid) or "0x" in junk


@pytest.mark.parametrize(
    ("variables", "ignored"),
    [
        ({}, set()),
        ({"IGNORE_DEVICES": "0x054C/0x0CE6,0x057e/0x2009,"}, {DUALSENSE, SWITCH_PRO}),
        ({"IGNORE_DEVICES": "0x54c/0xce6,junk,0x057e/,0x057e/0x20099"}, {DUALSENSE}),
        ({"IGNORE_DEVICES": "@FILE"}, {SWITCH_PRO}),
        ({"IGNORE_DEVICES_EXCEPT": "0x28de/0x11ff"}, {DUALSENSE, SWITCH_PRO}),
        ({"IGNORE_DEVICES_EXCEPT": "junk"}, set()),
        ({"IGNORE_DEVICES": "0x28de/0x11ff"}, {STEAM_VIRTUAL}),
        ({"IGNORE_DEVICES": "0x28de/0x11ff", "ALLOW_STEAM_VIRTUAL_GAMEPAD": "1"}, set()),
    ],
)
def test_steams_ignore_lists(monkeypatch, tmp_path, variables, ignored):
    (file := tmp_path / "list").write_text("0x057e/0x2009\n")
    for name, value in variables.items():
        monkeypatch.setenv(f"SDL_GAMECONTROLLER_{name}", value.replace("FILE", str(file)))
    models = (DUALSENSE, SWITCH_PRO, STEAM_VIRTUAL)
    assert {it for it in models if steam_input.is_ignored(EvdevPad(it, {}).guid)} == ignored
    assert not steam_input.is_ignored("XINPUTCONTROLLER")


def test_a_virtual_pad_has_the_family_of_the_real_one_behind_it(monkeypatch, tmp_path):
    def family(slot):
        guid = EvdevPad(STEAM_VIRTUAL, {}).guid
        return steam_input.family_in_hand(guid, f"Microsoft X-Box 360 pad {slot}")

    assert family(1) is PadFamily.DECK
    file = tmp_path / "slots"
    monkeypatch.setenv("SteamVirtualGamepadInfo", str(file))
    file.write_text("[slot 0]\nVID=0x28de\nPID=0x1205\n[slot 1]\nname=5%\nVID=0x054c\nPID=0x0ce6\n")
    assert [family(n) for n in range(3)] == [PadFamily.DECK, PadFamily.PLAYSTATION, PadFamily.DECK]
    for junk in ("VID=3", "[slot 1]\nVID=z\nPID=1", "[slot 1]\n?"):
        file.write_text(junk)
        assert family(1) is PadFamily.DECK
    assert steam_input.family_in_hand("XINPUTCONTROLLER", "XInput0") is PadFamily.XBOX
