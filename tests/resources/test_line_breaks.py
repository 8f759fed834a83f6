"""Text wraps as its language does."""

import itertools

import pytest

from resources import lettering
from resources.line_breaks import sentence_ends

CHINESE = (
    "轮到Mara了：你的“菌丝网”（共128格）比对手的更大，所以《规则》说，你赢了……真棒！还要再来吗？"
)
WIDTHS = [tenths / 10 for tenths in range(40, 200, 3)]


def test_chinese_keeps_its_punctuation_and_latin_words_and_gains_no_spaces():
    for ems in WIDTHS:
        lines = lettering.wrap(CHINESE, ems)
        assert "".join(lines) == CHINESE
        assert all(lettering.width(line) <= ems for line in lines)
        assert not any(line[0] in "，。！？、：；）”》…" or line[-1] in "“（《" for line in lines)
        assert all(any(word in line for line in lines) for word in ("Mara", "128"))


def test_chinese_fills_each_line_even_after_a_space():
    lines = lettering.wrap("Mara 的蘑菇走进了苔藓里面然后就不见了", 6)
    assert lines == ("Mara 的蘑", "菇走进了苔藓", "里面然后就不", "见了")


def test_a_no_break_space_holds_two_words_together():
    assert lettering.wrap("gana el 10\u00a0%", lettering.width("gana el 10 ")) == (
        "gana el",
        "10\u00a0%",
    )
    assert lettering.fitted_lines("gana el 10\u00a0%", 52, 90, 10)[1] == ["gana el", "10\u00a0%"]


@pytest.mark.parametrize("word", ["Glückspilzwürfel", "champiñoncitos", "Stumplingthing"])
def test_fitted_lines_shrinks_to_keep_a_word_whole(word):
    size, lines = lettering.fitted_lines(f"a {word}", 60, 100, 10)
    assert lines == ["a", word]
    assert size < 10


def test_fitted_lines_wraps_chinese_at_its_full_size():
    assert lettering.fitted_lines("一二三四五六七八", 41, 100, 10) == (10, ["一二三四", "五六七八"])


def test_a_long_word_breaks_after_a_hyphen_or_at_a_soft_one():
    word = "Fliegen\u00adpilz\u00adsammler"
    assert lettering.wrap(word, 20) == ("Fliegenpilzsammler",)
    assert lettering.wrap(word, 8) == ("Fliegenpilz-", "sammler")
    assert lettering.wrap(word, 5) == ("Fliegen-", "pilz-", "sammler")
    assert lettering.wrap("Shroomiez-Karten", 8) == ("Shroomiez-", "Karten")
    for ems in WIDTHS:
        assert all(lettering.width(line) <= ems for line in lettering.wrap(word, ems))


def test_a_soft_hyphen_within_a_line_is_not_drawn():
    marked, plain = (lettering.draw(1, it, 20, 1).image for it in ("Pilz\u00adhut", "Pilzhut"))
    assert marked.tobytes() == plain.tobytes()
    assert lettering.runs("Pilz\u00adhut") == [(0, "Pilzhut")]


def test_the_marks_of_german_spanish_and_chinese_are_drawn():
    marks = "„“«»¿¡ßñ，。！？、：；（）《》…"
    assert lettering.undrawable(marks + "\u00a0") is None
    inks = [lettering.draw(1, mark, 20, 1).image.getchannel("A") for mark in marks]
    assert all(ink.getbbox() for ink in inks)
    assert all(one.tobytes() != other.tobytes() for one, other in itertools.pairwise(inks))
    assert lettering.width("\u00a0") == lettering.width(" ")


def test_sentences_end_with_or_without_a_space():
    assert sentence_ends("One. Two! 3.5") == [4, 9]
    assert sentence_ends("一。“二！”三。") == [2, 6]
