from pathlib import Path

import pytest
from PIL import Image, ImageChops

from game.cli.main import main
from game.cli.output import write_out
from tests.game.cli.test_play import run

REPLAY = str(Path(__file__).parents[2] / "samples" / "replay-1.json")


@pytest.mark.parametrize("source", [[REPLAY], ["--seed", "1"]], ids=["replay", "bots"])
@pytest.mark.slow_after(1)
def test_it_draws_a_gif_with_no_display(tmp_path, source):
    out = tmp_path / "a match.gif"
    done = run(
        "-m", "game", "record", *source, "--out", str(out), "--turns=2", "--width=320", DISPLAY=None
    )
    assert (done.returncode, done.stderr) == (0, "")
    with Image.open(out) as gif:
        first = gif.convert("RGB")
        gif.seek(gif.n_frames - 1)
        assert (gif.size, gif.n_frames > 20) == ((320, 200), True)
        assert len(first.getcolors()) > 100
        assert ImageChops.difference(first, gif.convert("RGB")).getbbox()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "missing.json"], "missing.json: it cannot be read"),
        (["replay", __file__], "is not JSON"),
        (["record", __file__], "is not JSON"),
        (["record", "--out", "match.mp4"], "must name a .gif"),
        (["record", "--players", "1"], "at least 2"),
    ],
)
def test_bad_input_is_refused_with_its_cause(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err


def test_a_small_file_is_not_said_to_be_empty(tmp_path, capsys):
    write_out(tmp_path / "small.gif", bytes(40_000))
    assert "(0.1 MB)" in capsys.readouterr().out
