"""Lists the old names of the screens that show a field."""

NAMES = {
    "game.desktop.scenes.projector:TIMELINE": "game.compat.replay_screen:TIMELINE",
    "game.desktop.scenes.projector:TRACK": "game.compat.replay_screen:TRACK",
}

ADAPTERS = {
    "game.desktop.replay.replay_scene:ReplayScene": "game.compat.replay_screen:Projector",
}
