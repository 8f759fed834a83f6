"""Tries a mod out, so that one which cannot even begin a game is found before anyone sits down."""

from functools import lru_cache

from components.mods import Mods
from components.world import PUBLIC
from game.base.mod_entries import entering
from game.mods.files import folder_of, reading
from game.mods.plugins import at_the_table, language_of, on_the_field, rules_of
from systems.field.round import Round
from systems.table.reading import read_game


@lru_cache(maxsize=64)
def try_out(mods: Mods) -> None:
    """Begin a round of each size and read the mods' games, to see whether anything raises."""
    rules, language = rules_of(on_the_field(mods)), language_of(at_the_table(mods))
    entering(*on_the_field(mods))
    for gangs in (2, 3, 4):
        round_ = Round.new(gangs, 0, rules=rules)
        round_.position()
        round_.view(PUBLIC)
        round_.view(0)
        round_.actions()
    for mod in mods:
        for path, text in mod.games:
            with reading(mod.name, folder_of(mod) / path):
                read_game(text, language)
