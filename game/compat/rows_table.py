"""Lists the old names of the table's screens."""

MODULES = {"game.desktop.table.panels": "game.compat.table_panels"}

NAMES = {
    "game.desktop.scenes.game_book:Block": "game.compat.table_sizes:RulebookBlock",
    "game.desktop.scenes.game_book:GAP": "game.compat.table_sizes:RULEBOOK_GAP",
    "game.desktop.scenes.game_book:PANEL": "game.compat.table_sizes:RULEBOOK_PANEL",
    "game.desktop.scenes.game_book:TEXT": "game.compat.table_sizes:RULEBOOK_TEXT",
    "game.desktop.scenes.hand_over:PANEL": "game.compat.table_sizes:HAND_OVER_PANEL",
    "game.desktop.scenes.shroom_picker:PANEL": "game.compat.table_sizes:SHROOM_PICKER_PANEL",
    "game.desktop.scenes.table_end:PANEL": "game.compat.table_sizes:END_PANEL",
    "game.desktop.scenes.table_help:PANEL": "game.compat.table_sizes:HELP_PANEL",
    "game.desktop.scenes.table_replay:CONTROLS": "game.compat.table_sizes:REPLAY_CONTROLS",
    "game.desktop.scenes.table_setup:ON_SHELF": "GAMES_ON_A_PAGE",
    "game.desktop.scenes.table_setup:SEATS": "game.compat.table_sizes:SETUP_SEATS",
    "game.desktop.scenes.table_setup:SHELF": "game.compat.table_sizes:SETUP_GAMES",
    "game.desktop.table.chooser:BUTTON_WIDTH": "game.desktop.table.answer_buttons:BUTTON_WIDTH",
    "game.desktop.table.chooser:Chooser": "game.compat.table_chooser:Chooser",
    "game.desktop.table.lanes:NAMED_FROM": "game.desktop.tabletop.team_member:NAMED_FROM",
    "game.desktop.table.lanes:draw_felt": "game.desktop.tabletop.felt:draw_felt",
    "game.desktop.table.lanes:draw_flying": "game.desktop.tabletop.flying:draw_flying",
    "game.desktop.table.lanes:medal": "game.desktop.tabletop.medal:medal",
    "game.desktop.table.playback:BEATS": "game.desktop.tabletop.event_timings:TIMINGS",
}

MEMBERS = {"game.desktop.table.table_scene:TableScene": {"sitting": "hot_seat"}}

ARGUMENTS = {
    "game.desktop.scenes.hand_over:HandOver": {"sitting": "hot_seat"},
    "game.desktop.scenes.table:TableScene": {"sitting": "hot_seat"},
    "game.desktop.scenes.table_end:TableEnd": {"sitting": "hot_seat"},
    "game.desktop.scenes.table_pause:TablePause": {"sitting": "hot_seat"},
}

ADAPTERS = {
    "game.desktop.table.table_scene:TableScene": "game.compat.table_chooser:SceneWithChooser"
}
