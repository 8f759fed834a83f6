"""`sporefield mods set` shows and changes a mod's settings, and `mods find` what it can replace."""

import json
from collections.abc import Sequence

from game.base.errors import BadInputError
from game.base.json_values import quoted
from game.mods import built_ins
from game.mods.declared_settings import read_assignments
from game.mods.toml_tables import described
from game.storage.mod_library import ModLibrary


def set_values(library: ModLibrary, name: str, assignments: Sequence[str]) -> None:
    listing = library.named(name)
    if listing is None:
        raise BadInputError(f'there is no mod {quoted(name)}; "sporefield mods list" shows them')
    if listing.mod is None:
        raise listing.fault or BadInputError(f"the mod {listing.name} cannot be read")
    if not listing.mod.settings:
        raise BadInputError(f"the mod {listing.name} has no settings")
    if bare := next((it for it in assignments if "=" not in it), None):
        raise BadInputError(f"write a setting as KEY=VALUE, not {quoted(bare)}")
    whole = [f"{listing.name}:{it.removeprefix(f'{listing.name}:')}" for it in assignments]
    values = read_assignments(whole, [listing.mod]).get(listing.name)
    if values and (notice := library.change_settings(listing.mod, values)):
        raise BadInputError(notice)
    for setting in listing.mod.settings:
        print(f"{setting.key} = {quoted(setting.value)}")
        allowed = f"It is {described(setting.options)}; the default is {quoted(setting.default)}."
        print(f"    {setting.about or setting.title + '.'} {allowed}")


def find_built_ins(word: str) -> None:
    """Print each file that a mod could hold, and each line that its text could start from."""
    phrases = built_ins.replaceable_phrases().items()
    lines = (
        *(f"replace/art/{name}.svg" for name in built_ins.art_names()),
        *(f"replace/sounds/{name}.wav" for name in built_ins.sound_names()),
        *(f'"{key}" = {json.dumps(text, ensure_ascii=False)}' for key, text in phrases),
    )
    found = [line for line in lines if word.casefold() in line.casefold()]
    print("\n".join(found) or f"Nothing that a mod can replace holds {quoted(word)}.")
