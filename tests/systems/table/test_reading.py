import random

import pytest

from game.base.errors import BadInputError
from game.formats.table.games import game_of, open_game
from levels.table_games import game_texts
from systems.table.core import ENGLISH
from systems.table.phrases import examples, read_phrase
from tests.tables import written

WAR = game_texts()["war"]


@pytest.mark.parametrize("deed", [True, False])
@pytest.mark.parametrize("number", ["1", "3"])
def test_everything_that_can_be_said_reads_back_as_itself(deed, number):
    for text in examples(ENGLISH, deed, number):
        assert read_phrase(ENGLISH, f"  {text.upper()} ", deed=deed)[0].text == text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_opens_however_it_was_saved(tmp_path, encoding, ending):
    path = tmp_path / "game.toml"
    path.write_bytes(f"{WAR}# café’s".replace("\n", ending).encode(encoding))
    assert open_game(path) == game_of(WAR)


def test_letter_case_plurals_and_spelling_do_not_matter():
    loose = (
        WAR.replace("when =", "When =").replace("[setup]", "[SETUP]").replace('1 Gem"', '1 gems. "')
    )
    loose = loose.replace("Shroom's colour", "shroom’s color").replace('the die"', 'the dice"')
    assert game_of(loose.replace("gems = 4", 'gems = "4"')) == game_of(WAR)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it is empty"),
        ("version = 1", "from 1 to 60 rules"),
        ("name = ", "not TOML"),
        ("version = 3\nsomething_new = 1", "newer version"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("#" * 100_001, "larger than 100,000"),
        (
            written("turn start: win"),
            'rule 1: "turn start" is not a time for a rule. The nearest is "turn starts"',
        ),
        (
            written("rolled: win", "rolled: gane 3 gems"),
            'rule 2: "gane 3 gems" .* nearest is "gain 3 Gems"',
        ),
        (
            written(("rolled: win", {"iff": "x"})),
            'rule 1: "iff" is not a key here. The nearest is "if"',
        ),
        (written("rolled: add 1 strength"), 'only makes sense when "fighting"'),
        (written("turn ends: move 1 space"), "needs a game with a track"),
        (written("rolled: win", head="[pieces]\ndice = 0"), '"rolled" needs a game with a die'),
        (written("rolled: gain 1000 Gems"), "numbers go up to 999"),
        (written("choosing a card: win"), 'needs a "may"'),
        (written(*[("rolled: win", {"may": "Win"})] * 17), "rule 17: at most 16"),
        (
            written("rolled: win", head="[setup]\ngems = -1"),
            r'\[setup\]: "gems" must be a whole number from 0 to 99',
        ),
        (written("rolled: win", head='goal = "you rolled doubles"'), "goal: .* only makes sense"),
        (written("rolled: win", head="pieces = 3"), r"\[pieces\]: it must be a table"),
        ('[[rules]]\nwhen = "rolled"', 'needs a "when" and a "do"'),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_with_its_file(tmp_path, text, message):
    path = tmp_path / "my game.toml"
    path.write_text(text)
    with pytest.raises(BadInputError, match=f"my game.toml: .*{message}"):
        open_game(path)


def test_a_damaged_file_is_read_or_refused_and_never_crashes(tmp_path):
    rng, path, refused = random.Random(0), tmp_path / "game.toml", 0
    values = [
        "0",
        "-1",
        "1.5",
        "true",
        "[]",
        "[[1]]",
        "{}",
        '""',
        '"\\u0000"',
        "1979-05-27",
        "nan",
        '[1, "x"]',
    ]
    for _ in range(300):
        lines = rng.choice(list(game_texts().values())).split("\n")
        at = rng.randrange(len(lines))
        lines[at] = rng.choice(
            [f"{lines[at].split('=')[0]} = {rng.choice(values)}", lines[at][::2], ""]
        )
        path.write_bytes("\n".join(lines).encode() if rng.random() < 0.9 else rng.randbytes(99))
        try:
            assert open_game(path).rules
        except BadInputError:
            refused += 1
    assert 100 < refused < 290
