"""Finds, reads, orders and runs mods."""
