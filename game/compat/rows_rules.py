"""Rows for the field's rules and bots."""

MODULES = {
    "systems.field.deadwood": "systems.field.mechanics.new_homes",
    "systems.field.deploying": "systems.field.mechanics.deploying",
    "systems.field.drops": "systems.field.mechanics.dropping",
    "systems.field.gangs": "systems.field.mechanics.gangs",
    "systems.field.ground": "systems.field.mechanics.ground",
    "systems.field.kills": "systems.field.mechanics.deaths",
    "systems.field.movement": "systems.field.mechanics.steps",
    "systems.field.mycelium": "systems.field.mechanics.links_and_webs",
    "systems.field.traps": "systems.field.mechanics.traps",
    "systems.field.victory": "systems.field.mechanics.victory",
    "systems.field.visibility": "systems.field.view_builder",
}

NAMES = {
    "game.bots.shapes:stance": "formation_of",
    "systems.field.deadwood:leave_patch": "systems.field.mechanics.patches:leave_patch",
    "systems.field.deadwood:plugin": "game.compat.field_plugins:deadwood",
    "systems.field.deploying:GRACE_TURNS": (
        "systems.field.mechanics.leader_must_show_up:GRACE_TURNS"
    ),
    "systems.field.deploying:ShowLeader": (
        "systems.field.mechanics.leader_must_show_up:ShowLeader"
    ),
    "systems.field.deploying:forced_leaders": (
        "systems.field.mechanics.leader_must_show_up:forced_leaders"
    ),
    "systems.field.deploying:leader_due": (
        "systems.field.mechanics.leader_must_show_up:leader_due"
    ),
    "systems.field.deploying:limit": "systems.field.mechanics.leader_must_show_up:limit",
    "systems.field.deploying:plugin": "game.compat.field_plugins:deploying",
    "systems.field.gangs:Act": "systems.field.mechanics.turn_order:Act",
    "systems.field.gangs:Advance": "systems.field.mechanics.turn_order:Advance",
    "systems.field.gangs:do_nothing": "systems.field.mechanics.passing:do_nothing",
    "systems.field.gangs:next_to_move": "systems.field.mechanics.turn_order:next_to_move",
    "systems.field.gangs:offer_pass": "systems.field.mechanics.passing:offer_pass",
    "systems.field.gangs:plugin": "game.compat.field_plugins:gangs",
    "systems.field.ground:plugin": "game.compat.field_plugins:ground",
    "systems.field.kills:Pores": "systems.field.mechanics.pores:Pores",
    "systems.field.kills:Snare": "systems.field.mechanics.snares:Snare",
    "systems.field.kills:plugin": "game.compat.field_plugins:kills",
    "systems.field.movement:offer_tunnels": "systems.field.mechanics.tunnels:offer_tunnels",
    "systems.field.movement:plugin": "game.compat.field_plugins:movement",
    "systems.field.movement:tunnel": "systems.field.mechanics.tunnels:tunnel",
    "systems.field.traps:Thaw": "systems.field.mechanics.freezing:Thaw",
    "systems.field.traps:plugin": "game.compat.field_plugins:traps",
    "systems.field.victory:Collapse": "systems.field.mechanics.collapse:Collapse",
    "systems.field.victory:TurnLimit": "systems.field.mechanics.turn_limit:TurnLimit",
    "systems.field.victory:leaders_left": "systems.field.mechanics.collapse:leaders_left",
    "systems.field.victory:plugin": "game.compat.field_plugins:victory",
    "systems.field.visibility:PUBLIC_COMPONENTS": "game.compat.field_plugins:PUBLIC_COMPONENTS",
    "systems.field.visibility:in_sight": "systems.field.mechanics.grass:in_sight",
    "systems.field.visibility:plugin": "game.compat.field_plugins:visibility",
    "systems.field.visibility:unveiled": "systems.field.mechanics.moss:unveiled",
}

ARGUMENTS = {
    "game.bots.search:Search": {"temper": "weights"},
    "game.bots.shapes:stance": {"stuck": "frozen", "nests": "homes"},
    "game.bots.survey:Survey": {"temper": "weights"},
}
