"""The bots' quick estimates of webs agree with the rules."""

from random import Random

from components.tiles import holds, mask_of, tile, tile_mask
from game.bots.field.formations import formation_of, openings
from game.bots.field.stacks import at_strength, unstacked
from systems.field.geometry import groups

TILES = [tile(column, row) for column in range(7) for row in range(7)]
CORNER = [at for at in TILES if max(divmod(at, 16)) < 5]


def webs(mushrooms):
    return [group for group in groups(0, mushrooms, 0) if group.strength]


def test_formations_hold_the_webs_that_the_rules_count():
    luck, strongest = Random(1), 0
    for _ in range(300):
        mushrooms = mask_of(luck.sample(CORNER, luck.randint(0, 6)))
        counted = sum(at_strength(it.members, it.strength) for it in webs(mushrooms))
        assert formation_of(mushrooms, 0, 0, 0, 0, 0).webs == counted
        opened = list(enumerate(unstacked(openings(mushrooms))))[2:]
        for at in (at for at in TILES if not holds(mushrooms, at)):
            made = [it.strength for it in webs(mushrooms | tile_mask(at)) if holds(it.members, at)]
            assert [strength for strength, tiles in opened if holds(tiles, at)] == made
            strongest = max([strongest, *made])
    assert strongest == 5
