"""Mods for tests: the examples, some written on the spot, and one that uses a bit of everything."""

import re
import textwrap
from dataclasses import replace
from pathlib import Path

from game.base.running_mods import running
from game.mods import starting
from game.mods.files import read_mod
from game.mods.plugins import rules_of
from levels.diagram import diagram
from systems.field.round import Round

ROOT = Path(__file__).parents[1]
EXAMPLES = {path.name: path for path in sorted((ROOT / "mods").iterdir())}


def printed(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), "utf-8")
    return path


def one_file(folder, name, code):
    return write(
        folder / f"{name}.py", "from game import api\n" + textwrap.dedent(code).lstrip("\n")
    )


def with_system(folder, stage, body, top="", more=""):
    """A mod called odd, whose one system runs `body`."""
    lines = textwrap.indent(textwrap.dedent(body).strip(), " " * 8)
    system = f"class Odd(api.System):\n    def process(self, world, turn):\n{lines}\n"
    plugin = (
        f"def plugin(rules):\n    rules.schedule.add({stage!r}, 'odd:odd', Odd())\n    {more}\n"
    )
    return one_file(folder, "odd", f"{textwrap.dedent(top)}\n{system}{plugin}")


def marked(path):
    """The number of the line that a test has marked as the culprit."""
    return next(
        n for n, line in enumerate(path.read_text("utf-8").splitlines(), 1) if "# here" in line
    )


def start(*paths):
    assert starting.start(map(read_mod, paths), dressed=True) == {}
    return running()


def modded(picture, *paths, **settings):
    """`P` is a puffball, and `i` is ice."""
    rules = rules_of(start(*paths))
    view = diagram(picture.replace("P", "T").replace(" i", " w"), **settings)
    terrain = tuple(row.replace("w", "i") if " i" in picture else row for row in view.terrain)
    role = "puffball:puffball" if "P" in picture else "trapper"
    gangs = tuple(
        replace(
            gang,
            mushrooms=tuple(
                replace(c, role=role) if c.role == "trapper" else c for c in gang.mushrooms
            ),
        )
        for gang in view.gangs
    )
    return Round(replace(view, terrain=terrain, gangs=gangs), rules=rules)


SINK = '''
@api.component
class Wish:
    gang: int
    left: int


@api.component
class Weather:
    """Secret."""

    days: tuple[tuple[int, str], ...]


@api.component
class Marked:
    times: int


@api.component
class Seed:
    gang: int


class Wished(api.TileEvent):
    pass


class Begin(api.System):
    def process(self, world, turn):
        world.put(Weather(((0, "fair"),)))
        for gang, entity in enumerate(world.one(api.Field).gangs):
            world.set(entity, Wish(gang, 30))


def offer(choice):
    wishes = choice.find(Wish, choice.read(api.Field).gangs[choice.gang])
    if not (wishes and wishes.left):
        return []
    enemies = choice.taken & ~choice.where(api.Mushroom, choice.gang)
    return [
        *(api.Action(f"sink:wish{n}") for n in range(4)),
        *(api.Action("sink:mark", origin=at) for at in api.tiles_of(choice.ready)),
        *(api.Action("sink:sow", target=at) for at in api.tiles_of(choice.ready | enemies)),
    ]


def wish(world, turn):
    gang = world.one(api.Field).gangs[turn.gang]
    world.set(gang, Wish(turn.gang, world.get(gang, Wish).left - 1))
    world.put(Weather((*world.one(Weather).days[-2:], (api.roll(world, 1000), "rain"))))


def mark(world, turn):
    wish(world, turn)
    mushroom = world.on(turn.action.origin, api.Mushroom)
    world.set(mushroom, Marked((world.find(mushroom, Marked) or Marked(0)).times + 1))
    for trap, _ in world.every(api.Trap):
        world.set(trap, Marked(9))


def sow(world, turn):
    wish(world, turn)
    world.set(world.on(turn.action.target, api.Ground), Marked(1))
    turn.events.append(Wished(turn.action.target, turn.gang))


def only(verb):
    return lambda choice: [action for action in offer(choice) if action.verb == verb]


def plugin(rules):
    rules.add_role("sink:sower", 2)
    rules.add_drop("sink:sower", Seed, lambda world, gang, at: world.spawn(Seed(gang), api.At(at)))
    rules.add_ground("f", api.Cover(), name="sink:fern", share=0.05)
    rules.add_ground("r", api.Blocked(), name="sink:rock", share=0.05)
    rules.schedule.add("setup", "sink:begin", Begin())
    for n in range(4):
        rules.add_action(f"sink:wish{n}", only(f"sink:wish{n}"), wish)
    rules.add_action("sink:mark TILE", only("sink:mark"), mark)
    rules.add_action("sink:sow TILE", only("sink:sow"), sow)
    rules.secrets.reveal(Wish, api.owner_only)
    rules.secrets.reveal(Marked)
    rules.secrets.reveal(Seed, api.owner_only)
    rules.secrets.announce(Wished, lambda event, viewer: viewer == event.gang)


def dress(look):
    look.add_text("sink:wish", name="Wishes", about="You have {left} left.")
    look.add_art("sink:wish", '<svg width="9" height="9"><circle r="9" fill="gold"/></svg>')
    look.add_tween(Wished, api.Tween(0.2, stretch=0, alpha=0))
'''

POT_GAME = """
name = "Pot"
goal = "you have at least 6 Gems"
[[rules]]
when = "turn starts"
do = ["put 2 Gems in the pot", "roll the die"]
[[rules]]
when = "rolled"
if = "you rolled at least 5"
do = "take the pot"
"""


def pot(folder):
    """The reference's table words, with a game that uses them."""
    write(folder / "pot" / "mod.toml", "")
    write(folder / "pot" / "words.py", next(it for it in printed("api.md") if "class Pot" in it))
    write(folder / "pot" / "text.toml", '[emptied]\nlog = "The pot is empty"')
    write(folder / "pot" / "games" / "pot.toml", POT_GAME)
    return folder / "pot"
