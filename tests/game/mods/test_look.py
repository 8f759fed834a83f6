"""What a mod can replace of the game's look, and the numbers and fog that it can draw."""

import pytest

from components.world import PUBLIC
from game.cli.main import main
from game.mods import starting
from game.mods.files import read_mod
from game.mods.plugins import rules_of
from game.phones.screens.drawings import Drawings
from game.phones.screens.field.board import board
from game.phones.screens.field.numbering import ArtSheet, square
from game.rounds.mod_marks import fog_in, numbers_in
from game.rounds.narration import role_name
from levels.diagram import diagram
from resources import art, synth
from resources.mod_assets import active_assets
from resources.words import say
from systems.field.round import Round
from tests.fields import at
from tests.modding import one_file, start, write

SQUARE = '<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="#123456"/></svg>'
# Every mushroom has a number, and each gang sees fog wherever it has nobody near.
MURK = """
@api.component
class Health:
    gang: int
    left: int

@api.component
class Murk:
    pass

class Begin(api.System):
    def process(self, world, turn):
        for entity, at, mushroom in world.query(api.At, api.Mushroom):
            world.set(entity, Health(mushroom.gang, 3 + 9 * mushroom.gang))
        for entity, _ in world.every(api.Ground):
            world.set(entity, Murk())

def far(world, viewer, _):
    return ~api.around(api.around(world.layers[api.Mushroom].by[viewer]))

def plugin(rules):
    rules.schedule.add("setup", "murk:begin", Begin())
    rules.secrets.reveal(Health)
    rules.secrets.reveal(Murk, far)

def dress(look):
    look.add_number(Health)
    look.add_fog(Murk)
"""


def test_a_built_in_role_is_renamed_until_the_mod_stops(tmp_path):
    code = "def dress(look): look.add_text(api.TRAPPER, name='Fänger')"
    start(one_file(tmp_path, "deutsch", code))
    assert (role_name("trapper"), role_name("leader")) == ("Fänger", "leader")
    start()
    assert role_name("trapper") == "trapper"


def test_a_folder_replaces_art_sounds_and_text(tmp_path):
    folder = tmp_path / "skin" / "replace"
    text = '[card]\nweb = "Netz: {size}"\nwins.other = "{count} Siege"\n[button]\nback = "Zurück"'
    write(folder / "text.toml", text)
    write(folder / "art" / "mushroom" / "cap.svg", SQUARE)
    (folder / "sounds").mkdir()
    (folder / "sounds" / "died.wav").write_bytes(sound := synth.wav(synth.pluck(60, 0.1)))
    usual_box = art.view_box(art.source("mushroom/cap"))
    assert start(folder.parent)[0].unused == ()
    art.forget()
    try:
        said = say("card.web", size=3), say("card.wins", count=2), say("button.back")
        assert said == ("Netz: 3", "2 Siege", "Zurück")
        assert active_assets().sounds["died"] == sound
        assert art.view_box(art.source("mushroom/cap")) == usual_box
        drawings = Drawings()
        [layer] = drawings.art("mushroom/cap")
        assert b"#123456" in drawings.unsent()[layer.path]
    finally:
        art.forget()


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("text.toml", 'card.web = "Netz"', '"card.web" must have {size}, but it has no {fields}'),
        ("text.toml", 'card.web = "{sise}"', "must have {size}, but it has {sise}"),
        ("text.toml", 'card.web = "{size.real}"', "but it has {size.real}"),
        ("text.toml", 'card.web = "{size:9999}"', "but it has {size:9999}"),
        ("text.toml", 'card.web = "{size"', '"card.web" has a brace with no partner'),
        ("text.toml", 'card.wbe = "{size}"', 'The nearest is "card.web"'),
        ("text.toml", "card.web = 3", '"card.web" must be some words'),
        ("text.toml", 'mods.warning = "All is well."', '"mods.warning" cannot be replaced'),
        ("art/mushroom/kap.svg", SQUARE, 'The nearest is "mushroom/cap"'),
        ("sounds/dyed.wav", "", 'The nearest is "died"'),
    ],
)
def test_a_replacement_that_would_not_work_is_refused_by_name(tmp_path, file, text, words):
    path = write(tmp_path / "skin" / "replace" / file, text)
    [fault] = starting.start([read_mod(tmp_path / "skin")], dressed=True).values()
    assert fault.where.file == str(path)
    assert words in fault.cause
    assert say("card.web", size=3) == "Web of 3"


def test_find_lists_what_can_be_replaced(capsys):
    assert main(["mods", "find", "Trapper"]) == 0
    lines = set(capsys.readouterr().out.splitlines())
    assert {"replace/art/mushroom/hat-trapper.svg", '"role.trapper.name" = "trapper"'} <= lines


def test_numbers_and_fog_follow_each_viewers_sight_on_the_screen_and_on_phones(tmp_path):
    rules = rules_of(start(one_file(tmp_path, "murk", MURK)))
    round_ = Round(diagram("5 | S0 . . . . gS1\n b c d e f g"), rules=rules)
    assert numbers_in(round_.view(1)) == {at("b5"): "3", at("g5"): "12"}
    assert numbers_in(round_.view(0)) == numbers_in(round_.view(PUBLIC)) == {at("b5"): "3"}
    fogs = [fog_in(round_.view(viewer)) for viewer in (0, 1, PUBLIC)]
    assert [(at("b5") in fog, at("g5") in fog) for fog in fogs] == [(0, 1), (1, 0), (1, 1)]
    sent = board(round_.view(0), (), sheet := ArtSheet(Drawings(), (0, 1)))
    assert sent["numbers"] == [{"at": square(at("b5"), 9), "text": "3"}]
    fogged = {piece["at"] for piece in sent["pieces"] if piece["art"] == sheet.art("fx/fog", 0)}
    assert fogged == {square(tile, 9) for tile in fogs[0]}
