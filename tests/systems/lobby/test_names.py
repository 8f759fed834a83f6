import pytest

from components.lobby import HouseRules, RefusedError
from systems.lobby.lobby import MOST_PLAYERS, Lobby


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("A", "A"),
        ("  Mara\u3000\t", "Mara"),
        ("Zoe\u0308", "Zoë"),
        ("e\u0301" * 8, "é" * 8),
        ("q\u0301" * 8, "q\u0301" * 8),
        ("Łukasz", "Łukasz"),
        ("Σοφία", "Σοφία"),
        ("きのこ", "きのこ"),
        ("कि" * 8, "कि" * 8),
    ],
)
def test_good_names(typed, name):
    assert Lobby(HouseRules()).sign_in(typed) == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Type a name"),
        ("   ", "Type a name"),
        ("Ninechars", "8 letters"),
        ("a" * 10_000_000, "8 letters"),
        ("Jo Jo", "no space"),
        ("R2D2", "“2” is not a letter"),
        ("{name}", "“{” is not a letter"),
        ("🍄", "not a letter"),
        ("Jo\u200b", "U\\+200B"),
        ("\u3164", "invisible"),
        ("Jo\ufe0f", "invisible"),
        ("\ud800", "invisible"),
        ("\u0301a", "accent"),
        ("x" + "\u0301" * 9, "accent"),
        ("ZOË", "Zoë is already here"),
        ("zoe\u0308", "already here"),
        ("Ｚｏë", "already here"),
        ("STRASSE", "Straße is already here"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_name_is_refused_with_its_cause_and_changes_nothing(typed, cause):
    lobby = Lobby(HouseRules())
    lobby.sign_in("Zoë")
    lobby.sign_in("Straße")
    before = lobby.world.state()
    with pytest.raises(RefusedError, match=cause):
        lobby.sign_in(typed)
    assert lobby.world.state() == before


def test_the_balcony_has_a_limit():
    lobby = Lobby(HouseRules())
    for number in range(MOST_PLAYERS):
        lobby.sign_in(chr(0x4E00 + number))
    with pytest.raises(RefusedError, match="full"):
        lobby.sign_in("Late")
