"""Games go exactly as they did in the last release, for every viewer."""

import pytest

from tests.released.recording import FOLDER, GAMES


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow_after(3)
def test_the_playthrough_agrees_move_for_move(name):
    recorded = (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
    for number, (now, then) in enumerate(zip(GAMES[name](), recorded, strict=True), 1):
        assert now == then, f"line {number}"
