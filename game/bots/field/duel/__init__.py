"""How the expert plays a duel: a Classic round between two gangs, with no mods."""
