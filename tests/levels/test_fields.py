from collections import Counter
from itertools import product

import pytest

from levels.fields import generate


def near(spot):
    return {(spot[0] + x, spot[1] + y) for x, y in product((-1, 0, 1), repeat=2)} - {spot}


@pytest.mark.parametrize(("gangs", "size"), [(2, 9), (3, 11), (4, 13)])
def test_generated_fields_follow_the_rules(gangs, size):
    fields = {generate(gangs, seed) for seed in (*range(300), -1, 10**30)}
    assert len(fields) > 80
    for rows in fields:
        assert rows == rows[::-1] == tuple(map("".join, zip(*rows, strict=True)))
        ground = {(x, y): rows[y][x] for x, y in product(range(size), repeat=2)}
        count = Counter("".join(rows))
        assert count.total() == size * size
        assert 0.42 <= (count["."] + count["o"]) / size**2 <= 0.55
        assert 0.28 <= count["m"] / size**2 <= 0.37
        assert 0 < count["g"] / size**2 < 0.10
        assert count["w"] == 0 if size == 9 else 0 < count["w"] / size**2 <= 0.05
        assert count["o"] in (4, 8)
        assert (count["d"], rows[0][:2], rows[1][:2]) == (16, "dd", "dd")
        middle = (size // 2, size // 2)
        assert {ground[spot] for spot in near(middle) | {middle}} == {"m"}
        for hole in (spot for spot in ground if ground[spot] == "o"):
            assert not {ground.get(spot) for spot in near(hole)} & {"o", "d"}
        land, reached = {spot for spot in ground if ground[spot] != "w"}, {(0, 0)}
        while more := set().union(*map(near, reached)) & land - reached:
            reached |= more
        assert reached == land


def test_a_seed_names_one_field_for_good():
    assert generate(2, 1)[:5] == ("ddmmgmmdd", "dd..o..dd", "m.......m", "m..mmm..m", "go.mmm.og")
