"""Lists the old names of the screens that show a field."""

NAMES = {
    "game.desktop.board.adviser:Adviser": "game.compat.field_board:Adviser",
    "game.desktop.board.arena:Arena": "game.compat.field_board:Arena",
    "game.desktop.board.inspector:LEFT": "game.compat.field_panels:INSPECTOR_LEFT",
    "game.desktop.board.inspector:RIGHT": "game.compat.field_panels:INSPECTOR_RIGHT",
    "game.desktop.board.inspector:draw_inspector": "game.compat.field_panels:draw_inspector",
    "game.desktop.board.inspector:hidden": "game.compat.field_panels:hidden",
    "game.desktop.board.popover:chosen": "game.desktop.field.action_controls:focused_action",
    "game.desktop.board.popover:draw_popover": "game.compat.field_board:draw_popover",
    "game.desktop.board.popover:option": "game.desktop.field.action_controls:option_name",
    "game.desktop.board.popover:special": "game.desktop.field.action_controls:special_name",
    "game.desktop.board.reels:reels_of": "tweens_of",
    "game.desktop.board.specials:MOST": "PER_PAGE",
    "game.desktop.board.specials:PITCH": "game.compat.field_panels:MOD_ACTION_PITCH",
    "game.desktop.board.specials:Specials": "game.compat.field_board:Specials",
    "game.desktop.board.stage:Prop": "PieceSprite",
    # Not a released path: drop this row once scripts/photograph.py asks the scene for its boxes.
    "game.desktop.learn.rulebook_scene:PLATES": "game.compat.field_panels:PLATES",
    "game.desktop.scenes.board_scene:FIELD": "game.desktop.field.field_page:FIELD",
    "game.desktop.scenes.field:WARNING_TURNS": "game.desktop.party.turn_notes:WARNING_TURNS",
    "game.desktop.scenes.projector:TIMELINE": "game.compat.replay_screen:TIMELINE",
    "game.desktop.scenes.projector:TRACK": "game.compat.replay_screen:TRACK",
    "game.desktop.scenes.rulebook:Illustration": "game.compat.field_board:Illustration",
    "game.desktop.scenes.rulebook:LINGER_SECONDS": "game.desktop.learn.illustration:LINGER_SECONDS",
    "game.desktop.scenes.rulebook:PLATES": "game.compat.field_panels:PLATES",
    "game.desktop.scenes.rulebook:WAIT_SECONDS": "game.desktop.learn.illustration:WAIT_SECONDS",
    "game.desktop.widgets.cards:COLUMN": "game.compat.field_panels:CARDS",
    "game.desktop.widgets.coaching:BUTTONS": "game.compat.field_panels:COACH_BUTTONS",
    "game.desktop.widgets.coaching:FIELD": "game.compat.field_panels:COACHED_FIELD",
    "game.desktop.widgets.coaching:NOTES": "game.compat.field_panels:COACH_NOTES",
    "game.desktop.widgets.coaching:coach_panel": "game.compat.field_panels:coach_panel",
    "game.desktop.widgets.herald:herald": "game.compat.field_panels:herald",
    "game.desktop.widgets.notes:log_panel": "game.compat.field_panels:log_panel",
    "game.desktop.widgets.notes:notes_panel": "game.compat.field_panels:notes_panel",
}

# The empty rows cancel the table's. Delete both when merging.
MEMBERS: dict[str, dict[str, str]] = {
    "game.desktop.field.board_scene:BoardScene": {},
    "game.desktop.field.board_widget:BoardWidget": {"bout": "history"},
    "game.desktop.field.drawing.field_stage:FieldStage": {
        "actors": "mushrooms",
        "cast": "add_mushroom",
        "flourishes": "event_sprites",
        "place": "add_piece",
        "props": "pieces",
        "sweep": "finish_effects",
    },
    "game.desktop.field.move_picker:MovePicker": {"nests": "lone_targets"},
    "game.desktop.learn.rulebook_scene:Illustration": {},
    "game.desktop.replay.field_replay_scene:FieldReplayScene": {},
}

ARGUMENTS = {
    "game.desktop.scenes.field:Field": {"bout": "history"},
    "game.desktop.scenes.replay:ReplayViewer": {"bout": "history"},
}

ADAPTERS = {
    "game.desktop.replay.replay_scene:ReplayScene": "game.compat.replay_screen:Projector",
    "game.desktop.ui.widget_scene:WidgetScene": "game.compat.field_scenes:WithArena",
}
