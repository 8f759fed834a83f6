"""Describes what a phone shows as plain data, from what its own seat may know."""
