"""Drawings that several features share: portraits, Shroomiez, threads and fireworks."""
