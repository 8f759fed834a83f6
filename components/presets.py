"""The optional rules of the field game, and the presets that are made of them."""

from collections.abc import Collection

HEAD_START, ONE_LEADER, CHARGE, DUSK = "head_start", "one_leader", "charge", "dusk"
OPTIONAL_RULES = (HEAD_START, ONE_LEADER, CHARGE, DUSK)
TWO_AGAINST_TWO = "two_against_two"  # a house rule that goes with any preset
ALL_RULES = (*OPTIONAL_RULES, TWO_AGAINST_TWO)

CLASSIC, QUICK = "classic", "quick"
PRESETS: dict[str, tuple[str, ...]] = {CLASSIC: (), QUICK: OPTIONAL_RULES}

# The median turns that each gang takes between normal bots, by preset and by the number of gangs.
# Most Classic rounds of four gangs outlast 150, where measuring stops. See docs/house-rules.md.
USUAL_TURNS = {CLASSIC: {2: 75, 3: 140, 4: 150}, QUICK: {2: 20, 3: 21, 4: 21}}


def preset_of(optional_rules: Collection[str]) -> str | None:
    """Name the preset that has exactly these rules, or return None for a mix of the house's own."""
    chosen = set(optional_rules) - {TWO_AGAINST_TWO}
    return next((name for name, its in PRESETS.items() if set(its) == chosen), None)


def usual_turns(optional_rules: Collection[str], gangs: int) -> int:
    """Estimate how many turns a whole round takes. It is the dusk that keeps one short."""
    return gangs * USUAL_TURNS[QUICK if DUSK in optional_rules else CLASSIC][gangs]
