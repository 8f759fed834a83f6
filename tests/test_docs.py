"""The manual says what the game does."""

import json
import re
from pathlib import Path

from components import events
from game.match.notation import event_kind
from game.match.referee import Referee

ROOT = Path(__file__).parents[1]
REFEREE = (ROOT / "docs" / "referee.md").read_text("utf-8")


def test_every_link_and_picture_exists():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_printed_position_loads():
    position = json.loads(re.search(r"```json\n(.*?)```", REFEREE, re.DOTALL)[1])
    assert Referee().answer({"do": "load", "position": position}) == {"position": position}


def test_every_kind_of_event_is_listed():
    kinds = [kind for name, kind in vars(events).items() if name[0].isupper()]
    kinds = [
        kind for kind in kinds if issubclass(kind, events.Event) and "Event" not in kind.__name__
    ]
    assert len(kinds) == 16
    assert all(f"`{event_kind(kind)}`" in REFEREE for kind in kinds)
