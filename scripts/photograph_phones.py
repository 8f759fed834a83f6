"""Saves three of the phone's screens side by side, for the manual. It listens only on loopback."""

import io
import tempfile
from dataclasses import replace
from pathlib import Path

from PIL import Image

from components.presets import OPTIONAL_RULES
from game.bots.field.levels import choose
from game.phones.big_screen import BigScreen
from tests.game.phones.browsers import chromium, phones_in
from tests.game.phones.field_taps import tile_on
from tests.game.phones.hosts import RunningHost
from tests.game.phones.table_deals import cards_wanted, deal, play_until

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "phones.webp"
GAP, SETTLING_MS, TURNS = 24, 1500, 6


def picture_of(page):
    page.wait_for_timeout(SETTLING_MS)
    return Image.open(io.BytesIO(page.screenshot()))


def screens(running, phones):
    party = running.party
    with running.between_frames():
        party.set_house(replace(party.house, optional_rules=OPTIONAL_RULES))
    page = phones.join(running.host.link(), "Ann")
    with running.between_frames():
        party.sign_in("Bo")
        party.move_on()
        for _ in range(TURNS):
            seat = party.seat_of(party.mover)
            seat.submit(choose("easy", party.round.memory(party.mover), "picture"), seat.version)
        step = next(it for it in party.round.actions(party.mover) if it.verb == "step")
    page.get_by_role("heading", name="Your turn").wait_for()
    page.wait_for_timeout(3 * SETTLING_MS)
    yield picture_of(page)
    for at in (step.origin, step.target):
        tile_on(page, at).tap()
    yield picture_of(page)
    with running.between_frames():
        table = deal("war")
        running.screen = BigScreen(party, at_party=False, table=table)
        running.host.update(0, running.screen)
        play_until(table, cards_wanted)
    page.get_by_role("group", name="Your hand").get_by_role("button").first.tap()
    yield picture_of(page)


def main():
    with tempfile.TemporaryDirectory() as home, chromium() as browser, phones_in(browser) as phones:
        running = RunningHost(Path(home))
        try:
            pictures = list(screens(running, phones))
        finally:
            running.close()
    width, height = pictures[0].size
    row = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    for number, picture in enumerate(pictures):
        row.paste(picture, (number * (width + GAP), 0))
    row.save(PICTURE, quality=88)


if __name__ == "__main__":
    main()
