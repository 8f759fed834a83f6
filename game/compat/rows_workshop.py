"""Lists the old names of the workshop's screens."""

MODULES = {
    "game.desktop.workshop.settings_pages": "game.compat.workshop_pages",
    "game.desktop.workshop.trait_pages": "game.compat.workshop_pages",
}

NAMES = {
    "game.desktop.scenes.exporting:ask_to_print": "game.compat.workshop_pages:ask_to_print",
    "game.desktop.scenes.exporting:export": "game.compat.workshop_pages:export",
    "game.desktop.scenes.game_editor:FOOT": "game.compat.workshop_sizes:GAME_FOOT",
    "game.desktop.scenes.game_editor:PAGE": "game.compat.workshop_sizes:GAME_PAGE",
    "game.desktop.scenes.game_editor:PITCH": "game.compat.workshop_sizes:GAME_PITCH",
    "game.desktop.scenes.game_editor:ROWS": "game.compat.workshop_sizes:GAME_ROWS",
    "game.desktop.scenes.game_editor:SIDE": "game.compat.workshop_sizes:GAME_SIDE",
    "game.desktop.scenes.rule_editor:LINE": "game.compat.workshop_sizes:RULE_LINE",
    "game.desktop.scenes.rule_editor:PANEL": "game.compat.workshop_sizes:RULE_PANEL",
    "game.desktop.scenes.rule_editor:PITCH": "game.compat.workshop_sizes:RULE_PITCH",
    "game.desktop.scenes.rule_editor:ask_when": "game.compat.workshop_pages:ask_when",
    "game.desktop.scenes.shroom_editor:CARD": "game.compat.workshop_sizes:SHROOM_CARD",
    "game.desktop.scenes.shroom_editor:FOOT": "game.compat.workshop_sizes:SHROOM_FOOT",
    "game.desktop.scenes.shroom_editor:PAGE": "game.compat.workshop_sizes:SHROOM_PAGE",
    "game.desktop.scenes.trial:CARDS": "game.compat.workshop_sizes:PLAYTEST_CARDS",
    "game.desktop.scenes.trial:MARKS": "game.desktop.workshop.game.finding_card:MARKS",
    "game.desktop.scenes.trial:PANEL": "game.compat.workshop_sizes:PLAYTEST_PANEL",
    "game.desktop.scenes.trial:PROGRESS": "game.compat.workshop_sizes:PLAYTEST_PROGRESS",
    "game.desktop.scenes.workshop:GALLERY": "game.compat.workshop_sizes:GALLERY",
    "game.desktop.workshop.draft:Draft": "game.compat.workshop_pages:Draft",
    "game.desktop.workshop.easel:EASEL": "PAINT_CONTROL",
    "game.desktop.workshop.easel:Easel": "game.compat.workshop_pages:Easel",
    "game.desktop.workshop.easel:PEN_STEP": "game.desktop.workshop.shroom.painter:PEN_STEP",
    "game.desktop.workshop.easel:WIDTHS": "game.desktop.workshop.shroom.painter:WIDTHS",
    "game.desktop.workshop.phrasing:Phrasing": "game.compat.workshop_pages:Phrasing",
    "game.desktop.workshop.picture_page:COLUMNS": "game.desktop.workshop.shroom.parts_tab:COLUMNS",
    "game.desktop.workshop.picture_page:PicturePage": "game.compat.workshop_pages:DrawnPicturePage",
    "game.desktop.workshop.picture_page:ROWS": "game.desktop.workshop.shroom.parts_tab:ROWS",
    "game.desktop.workshop.picture_page:SLOTS": "game.desktop.workshop.shroom.parts_tab:SLOTS",
    "game.desktop.workshop.picture_page:STARTS": "game.desktop.workshop.shroom.parts_tab:STARTS",
    "game.desktop.workshop.picture_page:TOOLS": "game.desktop.workshop.shroom.painter:TOOLS",
    "game.desktop.workshop.settings_pages:FORM": "game.compat.workshop_sizes:SETTINGS_FORM",
    "game.desktop.workshop.settings_pages:MOST_GOALS": (
        "game.desktop.workshop.game.goal_page:MOST_CONDITIONS"
    ),
    "game.desktop.workshop.settings_pages:PITCH": "game.compat.workshop_sizes:SETTINGS_PITCH",
    "game.desktop.workshop.settings_pages:Values": "game.desktop.workshop.game.steppers:Values",
    "game.desktop.workshop.trait_pages:AREA": "game.compat.workshop_sizes:TRAIT_AREA",
    "game.desktop.workshop.trait_pages:ROLL_SECONDS": (
        "game.desktop.workshop.shroom.die_tray:ROLL_SECONDS"
    ),
    "game.desktop.workshop.undoing:undo_buttons": "game.compat.workshop_pages:undo_buttons",
}

MEMBERS = {
    "game.desktop.workshop.shroom.picture_page:PicturePage": {"easel": "painter"},
    "game.desktop.workshop.workshop_scene:WorkshopScene": {"room": "tab"},
}
