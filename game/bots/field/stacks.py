"""A stack holds one mask for each strength from 1 to 5, side by side in a single number.

`&`, `|` and `around` then work on every strength at once.
"""

from components.tiles import COLUMNS, STRIDE, Mask

Stack = int

STRONGEST = 5  # no more than this many can all link to each other
WIDTH = (len(COLUMNS) + 2) * STRIDE  # of each mask, with room for what `around` adds at its sides
_ONE_MASK = (1 << WIDTH) - 1


def at_strength(mask: Mask, strength: int) -> Stack:
    """Make a stack that is empty at every other strength."""
    return mask << WIDTH * (strength - 1)


# Multiplying a mask by `UP_TO[strength]` copies it to that strength, and to every lower one.
UP_TO = tuple(sum(1 << WIDTH * n for n in range(strength)) for strength in range(STRONGEST + 1))
EVERY_STRENGTH = UP_TO[STRONGEST]
WEB_STRENGTHS = EVERY_STRENGTH ^ UP_TO[1]  # a lone mushroom is no web


def mask_at(stack: Stack, strength: int) -> Mask:
    return stack >> WIDTH * (strength - 1) & _ONE_MASK


def highest(stack: Stack) -> tuple[int, Mask]:
    """The highest strength at which a stack is not empty, and its mask there."""
    below = stack.bit_length() // WIDTH
    return below + 1, stack >> WIDTH * below


def unstacked(stack: Stack) -> tuple[Mask, ...]:
    """A stack's masks, each at the index of its strength."""
    return (0, *[stack >> shift & _ONE_MASK for shift in range(0, WIDTH * STRONGEST, WIDTH)])


def flattened(stack: Stack) -> Mask:
    """The tiles that a stack has at any strength."""
    mask = 0
    while stack:
        mask |= stack & _ONE_MASK
        stack >>= WIDTH
    return mask
