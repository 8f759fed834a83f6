"""The manual says what the game does."""

import json
import re
from pathlib import Path

import pytest

from components import events
from components.events import event_kind
from game.formats.table.games import game_of
from game.session.referee import Referee
from game.session.table.simulation import TableSimulation
from systems.table.core import ENGLISH

ROOT = Path(__file__).parents[1]
REFEREE = (ROOT / "docs" / "referee.md").read_text("utf-8")


def test_every_link_and_picture_exists():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings}

    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for file, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)\)", page.read_text("utf-8")):
            assert anchor in anchors(page.parent / file if file else page), f"{page.name}: {anchor}"


def test_the_printed_position_loads():
    position = json.loads(re.search(r"```json\n(.*?)```", REFEREE, re.DOTALL)[1])
    assert Referee().answer({"do": "load", "position": position}) == {"position": position}


def test_every_kind_of_event_is_listed():
    kinds = [kind for name, kind in vars(events).items() if name[0].isupper()]
    kinds = [
        kind for kind in kinds if issubclass(kind, events.Event) and "Event" not in kind.__name__
    ]
    assert len(kinds) == 21
    assert all(f"`{event_kind(kind)}`" in REFEREE for kind in kinds)


LANGUAGE = (Path(__file__).parents[1] / "docs" / "language.md").read_text("utf-8")


@pytest.mark.parametrize("number", range(LANGUAGE.count("```toml")))
def test_each_example_of_the_language_plays_to_a_winner(number):
    game = game_of(re.findall(r"```toml\n(.*?)```", LANGUAGE, re.S)[number])
    simulation = TableSimulation(("random",) * 3, 0, 500, game)
    assert all(result and turns > 1 for result, turns in simulation.outcomes(5, 1))


def test_the_reference_holds_every_word_of_the_language():
    words = (
        *ENGLISH.occasions,
        *ENGLISH.conditions,
        *ENGLISH.deeds,
        *ENGLISH.counts,
        *ENGLISH.whoms,
    )
    # The words for a die's faces are listed as a range, from 1 to 6.
    spelt_out = (word for word in words if not re.search("[2-5]s? rolled", word))
    assert [word for word in spelt_out if f"`{word}`" not in LANGUAGE] == []
