"""`sporefield mods set` shows and changes a mod's settings, and `mods find` what it can replace."""

import json
from collections.abc import Sequence

from game.base.errors import BadInputError
from game.base.json_values import quoted
from game.mods import built_ins
from game.mods.declared_settings import read_assignments
from game.mods.toml_tables import described
from game.mods.translations import setting_about, setting_title
from game.storage.mod_library import ModLibrary
from resources.grammar import run_on
from resources.words import say


def set_values(library: ModLibrary, name: str, assignments: Sequence[str]) -> None:
    listing = library.named(name)
    if listing is None:
        raise BadInputError(say("command.unknown_mod", value=quoted(name)))
    if listing.mod is None:
        raise listing.fault or BadInputError(say("command.unreadable_mod", name=listing.name))
    if not listing.mod.settings:
        raise BadInputError(say("command.no_settings", name=listing.name))
    if bare := next((it for it in assignments if "=" not in it), None):
        raise BadInputError(say("command.setting_form", form="KEY=VALUE", value=quoted(bare)))
    whole = [f"{listing.name}:{it.removeprefix(f'{listing.name}:')}" for it in assignments]
    values = read_assignments(whole, [listing.mod]).get(listing.name)
    if values and (notice := library.change_settings(listing.mod, values)):
        raise BadInputError(notice)
    for setting in listing.mod.settings:
        print(f"{setting.key} = {quoted(setting.value)}")
        allowed = say(
            "command.setting_range",
            wanted=described(setting.options),
            value=quoted(setting.default),
        )
        title = say("log.as_sentence", line=setting_title(listing.mod, setting))
        print("    " + run_on(setting_about(listing.mod, setting) or title, allowed))


def find_built_ins(word: str) -> None:
    """Print each file that a mod could hold, and each line that its text could start from."""
    phrases = built_ins.replaceable_phrases().items()
    lines = (
        *(f"replace/art/{name}.svg" for name in built_ins.art_names()),
        *(f"replace/sounds/{name}.wav" for name in built_ins.sound_names()),
        *(f'"{key}" = {json.dumps(text, ensure_ascii=False)}' for key, text in phrases),
    )
    found = [line for line in lines if word.casefold() in line.casefold()]
    print("\n".join(found) or say("command.nothing_found", value=quoted(word)))
