"""Old names of the menus, the party's dialogs, the renderer and the launcher."""

NAMES: dict[str, str] = {
    "game.desktop.launch:MOST_MISHAPS": "MOST_CRASHES",
    "game.desktop.renderer:MOST_POSTERS": "MOST_LARGE_PICTURES",
    "game.desktop.renderer:MOST_STAMPS": "MOST_TEXTURES",
    "game.desktop.scenes.fame:COLUMNS": "game.compat.menu_sizes:FAME_COLUMNS",
    "game.desktop.scenes.fame:ROWS": "game.compat.menu_sizes:FAME_ROWS",
    "game.desktop.scenes.lobby:SPROUT_SECONDS": "game.desktop.party.lobby_seats:SPROUT_SECONDS",
    "game.desktop.scenes.mods:LIST": "game.compat.menu_sizes:MODS_LIST",
    "game.desktop.scenes.mods:PAGE": "game.compat.menu_sizes:MODS_PAGE",
    "game.desktop.scenes.mods:ROWS": "game.compat.menu_sizes:LIST_ROWS",
    "game.desktop.scenes.mods:fault_words": "game.desktop.menus.mod_failure:fault_words",
    "game.desktop.scenes.people:ROWS": "game.compat.menu_sizes:LIST_ROWS",
    "game.desktop.scenes.people:ask_for_bot": "game.desktop.party.add_bot:ask_for_bot",
    "game.desktop.scenes.replays:ROWS": "game.compat.menu_sizes:LIST_ROWS",
    "game.desktop.scenes.sign_in:PANEL": "game.compat.menu_sizes:SIGN_IN_PANEL",
    "game.desktop.scenes.title:CAST": "game.desktop.menus.title_art:MUSHROOM_PAIRS",
    "game.desktop.scenes.title:DOORS": "game.compat.menu_sizes:TITLE_BUTTONS",
}

MEMBERS: dict[str, dict[str, str]] = {
    "game.desktop.render.sprite_batch:PictureTexture": {"poster": "own_batch"},
}

ARGUMENTS: dict[str, dict[str, str]] = {
    "game.desktop.stamps:Stamp": {"poster": "own_batch"},
    "game.desktop.stamps:centre": {"stamp": "picture"},
}
