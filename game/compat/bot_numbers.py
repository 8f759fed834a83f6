"""The numbers of the field bots' evaluation, from before they moved to `resources/bots`."""

NUISANCE, FROZEN, TRAP, ESCAPE = 7, 30, 7, 14
CAUTION, DRIFT = 0.3, 1.5
SQUARE = (0, 1, 6, 16, 16)
