"""Each check catches its kind of fault, and names the line."""

import pytest

from game.base.mod_errors import ModError
from game.conformance import checks, tracing
from game.conformance.checked_game import CheckedGame
from game.conformance.field import FieldSubject
from tests.modding import marked, start, with_system

COUNT = "@api.component\nclass Count:\n    n: int\n"
FAULTS = {
    "a die of its own": (
        checks.determinism,
        (
            "end",
            "x = 1\nworld.put(Count(random.randrange(999)))  # here\ny = 2",
            f"import random\n{COUNT}",
        ),
        "one seed gave two games",
    ),
    "a coin of its own": (
        checks.determinism,
        (
            "end",
            "if random.random() < 0.5:  # here\n    world.put(Count(world.one(api.Progress).turn))",
            f"import random\n{COUNT}",
        ),
        "one seed gave two games",
    ),
    "luck in setting up": (
        checks.determinism,
        (
            "setup",
            "world.put(Count(id(object) + random.getrandbits(60)))  # here",
            f"import random\n{COUNT}",
        ),
        "one seed gave two games",
    ),
    "state on the system": (
        checks.undo,
        ("end", "self.n = getattr(self, 'n', 0) + 1\nworld.put(Count(self.n))  # here", COUNT),
        "after undo",
    ),
    "a plain class": (
        checks.undo,
        ("end", "world.put(Loose())  # here", "class Loose: pass"),
        "only an @api.component",
    ),
    "a list": (
        checks.determinism,
        ("end", "world.put(Bag([1]))", "@api.component\nclass Bag:  # here\n    things: list"),
        "things holds a list",
    ),
    "an entity's number": (
        checks.saving,
        ("end", "entity = world.spawn()\nworld.put(Count(entity))  # here", COUNT),
        "a saved game went on differently",
    ),
    "a doom for nobody": (
        checks.determinism,
        ("doom", "turn.doomed[255] = ('odd:x', 0)  # here\nx = 1"),
        "KeyError",
    ),
    "an event from the grass": (
        checks.secrecy,
        (
            "end",
            "turn.events += [Seen(at, 0) for at in api.tiles_of(world.layers[api.Mushroom].all)]",
            "class Seen(api.TileEvent): pass  # here",
            "rules.secrets.announce(Seen)",
        ),
        "hiding on",
    ),
    "an offer that sees into the grass": (
        checks.secrecy,
        (
            "end",
            "[world.set(entity, Count(0)) for entity, _ in world.every(api.Mushroom)]",
            f"{COUNT}def offer(choice):\n    seen = choice.anywhere(Count)\n"
            "    return [api.Action('odd:x', target=at) for at in api.tiles_of(seen)]  # here",
            "rules.secrets.reveal(Count); rules.add_action('odd:x TILE', offer, lambda *_: None)",
        ),
        "give a secret away",
    ),
    "a secret that previews lack": (
        checks.bots,
        (
            "begin",
            "if not world.one(api.Progress).turn: world.put(Count(0))\nworld.one(Count)  # here",
            COUNT,
        ),
        "what is hidden is missing",
    ),
    "leaders that never die": (
        checks.ending,
        ("doom", "turn.doomed.clear()  # here"),
        "games ended",
    ),
    "a loop": (checks.determinism, ("end", "while True: x = 1  # here"), "never ends"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_it_is_caught(tmp_path, fault, monkeypatch):
    monkeypatch.setattr(checks, "LONGEST_GAME", 300)
    monkeypatch.setattr(tracing, "MOST_LINES", 20_000)
    check, mod, cause = FAULTS[fault]
    subject = FieldSubject(start(path := with_system(tmp_path, *mod)))
    with pytest.raises(ModError, match=cause) as caught:
        for seed in range(1, 4):
            check(CheckedGame(subject, 4, seed))
    assert caught.value.where == ("odd", str(path), marked(path))
