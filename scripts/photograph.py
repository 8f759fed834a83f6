"""Walks the real window to each screen and saves it. Run it through `scripts/screenshots`."""

import sys
import tempfile
from pathlib import Path

from PIL import Image

from game.desktop.game_window import GameWindow
from levels.rulebook import chapters
from tests.game.desktop.driver import Driver
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS

DOCS = Path(__file__).parents[1] / "docs" / "pictures"
IN_DOCS = (
    "title",
    "count-in",
    "dusk",
    "finale",
    "preview",
    "lesson",
    "replay",
    "review",
    "dice-run",
    "steal",
    "crazy-eights",
    "elimination",
    "shroomiez",
    "shroom-move",
    "rule",
    "board",
    "share",
    "trial",
    "mods",
    "saved-games",
    "rivals",
    "rating",
)
PICTURED_BY = {"mods": "data-mod-running"}  # where a picture is not of the screen of its name
HOMES = tempfile.TemporaryDirectory()  # a screen may read its files as late as it is drawn
AFTER_THE_MOVE = ("traps", "homes")


def save(picture, path):
    picture.save(path.with_suffix(".webp"), quality=88)


def screen(window, name):
    driver = Driver(window, Path(tempfile.mkdtemp(dir=HOMES.name)))
    SCREENS[name][1](Mouse(driver), FRIENDS)
    driver.wait(0.3)
    return driver


def for_the_manual(window, name):
    driver = screen(window, PICTURED_BY.get(name, name))
    driver.app.notices.show("")  # it would cover the heading, and may name a temporary folder
    return driver.picture()


def plates(driver):
    for chapter in filter(chapters().get, chapters()):
        Mouse(driver).press(chapter)
        driver.wait(5 if chapter in AFTER_THE_MOVE else 0)
        page, pair = driver.picture(), Image.new("RGB", (2 * 360, 360))
        for number, box in enumerate(
            it.board.stage.grid.box.inset(-15) for it in driver.scene.illustrations
        ):
            pair.paste(page.crop((box.x, box.y, box.right, box.bottom)), (360 * number, 0))
        yield chapter, pair


def main(folder=None):
    window = GameWindow(Path(tempfile.gettempdir()) / "sporefield-unused", 0)
    if folder:
        Path(folder).mkdir(parents=True, exist_ok=True)
        for name in SCREENS:
            picture = screen(window, name).picture()
            picture.save(Path(folder) / f"{name}.png")
            picture.convert("L").save(Path(folder) / f"{name}-grey.png")
        return
    for name in IN_DOCS:
        save(for_the_manual(window, name), DOCS / name)
    for chapter, pair in plates(screen(window, "rulebook")):
        save(pair, DOCS / f"rules-{chapter}")


if __name__ == "__main__":
    main(*sys.argv[1:2])
