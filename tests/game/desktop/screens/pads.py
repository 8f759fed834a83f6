"""How to get to the screens that show a pad's buttons, or its loss."""

from components.lobby import Pause
from game.desktop.core.devices import Device
from game.desktop.platform.pad_models import PadFamily
from tests.game.desktop.screens import walks


def holding(family, start):
    def walk(hand, people):
        start(hand, people)
        hand.driver.app.device, hand.driver.app.pad_family = Device.PAD, family

    return walk


def losing_the_pad(start):
    def walk(hand, people):
        start(hand, people)
        hand.driver.app.stack.interrupt(Pause.PAD_LOST)
        hand.driver.wait(0.7)

    return walk


CONTROLS = walks.presses("settings", "controls")
AT_WAR = walks.table_until("war", 2, walks.asked("card"))

SCREENS = {
    "controls-playstation": ("SettingsScene", holding(PadFamily.PLAYSTATION, CONTROLS)),
    "pad-lost": ("PauseScene", losing_the_pad(walks.moving)),
    "table-pad-lost": ("TablePauseScene", losing_the_pad(AT_WAR)),
}
