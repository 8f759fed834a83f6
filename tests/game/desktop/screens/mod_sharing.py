"""How to get to the screens for mods that others have sent."""

from game.desktop.dropped_files import take_in
from tests.game.desktop.screens.walks import presses
from tests.modding import write

STRAYS = ("sounds/boom.mp3", "note.py.txt", "rules (conflicted copy).py", "art/photo.jpg")


def untidy(hand, people):
    folder = hand.driver.app.mod_runner.library.folder
    for name in ("rules.py", *STRAYS):
        write(folder / "brambles-main" / name, '"""Thorns that creep across the field."""')
    write(folder / "note.py.txt", "")
    presses("more", "mods")(hand, people)


def passed_over(hand, people):
    untidy(hand, people)
    hand.press("mod 1")


def unused_files(hand, people):
    untidy(hand, people)
    hand.press("unused")


def update(hand, people):
    app = hand.driver.app
    write(app.mod_runner.library.folder / "thorns.py", "")
    app.mod_runner.switch(app.mod_runner.library.named("thorns"))
    take_in(app, [write(app.store.folder.path / "thorns (1).py", 'VERSION = "1.1"')])


SCREENS = {
    "untidy-mod": ("ModsScene", untidy),
    "passed-over": ("ModsScene", passed_over),
    "unused-files": ("UnusedFilesScene", unused_files),
    "mod-update": ("QuestionScene", update),
}
