"""Walks the real window to each screen and saves it. Run it through `scripts/screenshots`."""

import argparse
import tempfile
from pathlib import Path

from PIL import Image

from game.desktop.game_window import GameWindow
from game.formats.settings import TextSize
from levels.rulebook import chapters
from resources.language_codes import ENGLISH, PSEUDO
from resources.phrase_files import shipped_codes
from resources.words import speaking, use_language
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
IN_EACH_LANGUAGE = {"de": "preview", "es": "crazy-eights", "zh": "rule", ENGLISH: "language"}
AFTER_THE_MOVE = ("traps", "homes")


def save(picture, path):
    picture.save(path.with_suffix(".webp"), quality=88)


def screen(window, name, size=TextSize.NORMAL):
    driver = Driver(window, Path(tempfile.mkdtemp(dir=HOMES.name)))
    SCREENS[name][1](Mouse(driver), FRIENDS)
    driver.app.change(**size.switches)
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


def in_each_language(window):
    """Put a screen in each language on one sheet, two by two."""
    sheet = Image.new("RGB", (1280, 800))
    for place, (code, name) in enumerate(IN_EACH_LANGUAGE.items()):
        with speaking(code):
            picture = for_the_manual(window, name).resize((640, 400), Image.Resampling.LANCZOS)
        sheet.paste(picture, (640 * (place % 2), 400 * (place // 2)))
    return sheet


def command_line():
    parser = argparse.ArgumentParser(description="Redraw the manual's pictures, or save screens.")
    parser.add_argument("folder", nargs="?", type=Path, help="save the screens here instead")
    parser.add_argument("screens", nargs="*", help="the screens' names; by default, all of them")
    parser.add_argument("--language", choices=(*shipped_codes(), PSEUDO), default=ENGLISH)
    parser.add_argument("--text", choices=list(map(str, TextSize)), default=TextSize.NORMAL)
    asked = parser.parse_intermixed_args()
    if unknown := [name for name in asked.screens if name not in SCREENS]:
        parser.error(f"there is no screen {unknown[0]}. The screens are {', '.join(SCREENS)}")
    if not asked.folder and (asked.language, asked.text) != (ENGLISH, TextSize.NORMAL):
        parser.error("name a folder, since the manual's pictures are in English at the normal size")
    return asked


def main():
    asked = command_line()
    use_language(asked.language)
    window = GameWindow(Path(tempfile.gettempdir()) / "sporefield-unused", 0)
    if folder := asked.folder:
        folder.mkdir(parents=True, exist_ok=True)
        for name in asked.screens or SCREENS:
            picture = screen(window, name, TextSize(asked.text)).picture()
            picture.save(folder / f"{name}.png")
            picture.convert("L").save(folder / f"{name}-grey.png")
        return
    for name in IN_DOCS:
        save(for_the_manual(window, name), DOCS / name)
    for chapter, pair in plates(screen(window, "rulebook")):
        save(pair, DOCS / f"rules-{chapter}")
    save(in_each_language(window), DOCS / "languages")


if __name__ == "__main__":
    main()
