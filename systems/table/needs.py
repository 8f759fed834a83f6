"""Names what a word can need, so that the reader and the editor know where it makes sense."""

Needs = tuple[str, ...]

# These come from the game's pieces, setup and turns.
DICE = "dice"
TWO_DICE = "two dice"
CARDS = "cards"
SHROOMIEZ = "Shroomiez"
ROW = "row"
TRACK = "track"
IN_TURN = "in turn"
ROUNDS = "rounds"
PILES = "piles"
STATS = "stats"
STAR_SPACES = "star spaces"
BATTLES = "battles"  # there are cards to fight with, or numbers on the Shroomiez

# These come from the occasion that the word's rule is on.
ROLL = "roll"
FREE_ROLL = "free roll"  # one that may still be changed, unlike a roll to break a tie
CARD = "card"
RIVAL = "rival"
STRENGTH = "strength"
LOSERS = "losers"
