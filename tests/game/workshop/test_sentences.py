"""A sentence's menus put the fitting words first, and every choice in them leaves a valid game."""

import random
from dataclasses import replace

import pytest

from components.table.games import NamedCounter, Once, Rounds, Rule
from game.formats.table.games import game_of
from game.session.table.wording.filled_forms import FilledForm
from game.workshop import edits
from game.workshop.sentences import blocks, habits, suggestions
from game.workshop.sentences.menus import menu_for
from game.workshop.sentences.places import PHRASE_FIELDS, RulePart, SentencePlace, phrases_in
from game.workshop.sentences.sentence import Sentence
from levels.table_games import blank_game, game_texts
from systems.table.core import ENGLISH
from tests.game.workshop.building import TextDraft, choices, choose
from tests.tables import written

WHEN, FIRST_DEED = SentencePlace(RulePart.WHEN), SentencePlace(RulePart.DO)


def new_rule(when, text=None):
    draft = TextDraft(text or blank_game())
    sentence = Sentence(draft, len(draft.game.rules))
    choose(sentence, WHEN, when)
    return sentence


def rule_saying(deed, head=""):
    return Sentence(TextDraft(written(f"rolled: {deed}", head=head)), 0)


def suggested(sentence, place):
    return [choice.label for choice in menu_for(sentence, place).topics["Suggested"]]


@pytest.mark.parametrize(
    ("deed", "runs"),
    [
        ("gain 1 Gem", "gain|1:0|Gem"),
        ("steal all the Gems from an opponent", "steal|all the:0|Gems from|an opponent:1"),
        ("score 2 points for each dot rolled", "score|2:0|points for each|dot rolled:1"),
        (
            "steal as many Gems as the roll from the next player",
            "steal|as many:0|Gems as|the roll:2|from|the next player:1",
        ),
        ("make an opponent lose all their Gems", "make|an opponent:0|lose|all their:1|Gems"),
    ],
)
def test_each_wording_is_cut_into_the_words_that_can_be_changed(deed, runs):
    filled = FilledForm.of(rule_saying(deed).rule.do[0])
    cut = (words if blank is None else f"{words}:{blank}" for words, blank in filled.runs)
    assert ("|".join(cut), filled.text) == (runs, deed)


def test_a_number_turns_into_each_other_wording_and_back():
    sentence = rule_saying("lose 3 Gems")
    for blank, answer, result in (
        (0, "For each shield", "lose 3 Gems for each shield"),
        (0, 21, "lose 21 Gems for each shield"),
        (1, "Point", "lose 21 Gems for each point"),
        (1, "Just once", "lose 21 Gems"),
        (0, "As many as the roll", "lose as many Gems as the roll"),
        (1, "Your points", "lose as many Gems as your points"),
        (0, "All of them", "lose all your Gems"),
        (0, 1, "lose 1 Gem"),
    ):
        choose(sentence, SentencePlace(RulePart.DO, 0, blank), answer)
        assert sentence.rule.do[0].text == result


def test_changing_the_verb_keeps_the_other_words():
    assert suggested(rule_saying("gain 7 Gems"), FIRST_DEED)[:2] == ["Gain 7 Gems", "Lose 7 Gems"]


@pytest.mark.parametrize("deed", [True, False])
def test_every_form_of_the_language_can_be_reached_from_blank(deed):
    game, reached = game_of(blank_game()), set()
    for when in ("rolled", "fighting"):
        topics = suggestions.suggestions(
            game, Rule(when, ()), SentencePlace(RulePart.DO if deed else RulePart.IF)
        )
        reached |= {filled.form for listed in topics.values() for filled in listed}
    assert reached == set(ENGLISH.deeds if deed else ENGLISH.conditions)


@pytest.mark.parametrize(
    ("topic", "label", "note", "added"),
    [
        ("Track", "Move 1 space", "adds a track", lambda game: game.pieces.track == 20),
        ("Dice", "Roll 1 die", "adds a second die", lambda game: game.pieces.dice == 2),
        ("Cards", "Play a card", "adds a hand of cards", lambda game: game.setup.cards == 5),
        ("More", "End the round", "adds rounds", lambda game: game.rounds != Rounds.NONE),
        ("Counters", "Bank your pot", "adds a counter", lambda game: game.pieces.counters),
    ],
)
def test_a_word_says_which_piece_it_adds_and_adds_it(topic, label, note, added):
    sentence = new_rule("When your turn ends")
    choice = next(it for it in menu_for(sentence, FIRST_DEED).topics[topic] if it.label == label)
    assert (choice.note, bool(added(sentence.game))) == (note, False)
    choice.take()
    assert added(sentence.game)


def test_a_counter_that_was_made_on_the_spot_goes_when_it_is_renamed_but_an_older_one_stays():
    sentence = new_rule("When you have rolled")
    choose(sentence, FIRST_DEED, "Add the roll to your pot")
    choose(sentence, SentencePlace(RulePart.DO, 0, 1), "The coins")
    assert sentence.game.pieces.counters == (NamedCounter("coins", shared=True),)
    later = Sentence(sentence._draft, 1)
    choose(later, SentencePlace(RulePart.DO, 0, 1), "acorns")
    assert [it.words for it in later.game.pieces.counters] == ["the coins", "the acorns"]


def test_a_rule_may_get_its_conditions_first_and_joins_the_game_with_its_first_deed():
    sentence = new_rule("When you have rolled")
    choose(sentence, SentencePlace(RulePart.IF), "You rolled a 6")
    choose(sentence, SentencePlace(RulePart.ONCE), "Once a round")
    assert (len(sentence.game.rules), sentence.has(SentencePlace(RulePart.OTHERWISE))) == (1, False)
    choose(sentence, FIRST_DEED, "Roll the die")
    rule = sentence.game.rules[1]
    assert (rule.ifs[0].text, rule.once, rule.may) == ("you rolled a 6", Once.ROUND, "")


def test_a_rule_that_would_repeat_for_ever_starts_as_a_choice_and_names_its_buttons():
    sentence = new_rule("When you have rolled")
    choose(sentence, FIRST_DEED, "Roll the die")
    choose(sentence, SentencePlace(RulePart.OTHERWISE), "Gain 1 Gem")
    assert (sentence.rule.may, sentence.rule.stop) == ("Roll again", "Gain")
    choose(sentence, SentencePlace(RulePart.MAY), "No button: it just happens")
    assert (sentence.rule.may, sentence.rule.stop) == ("", "")


def test_a_deed_that_is_added_goes_before_the_end_of_the_turn():
    sentence = rule_saying("lose 1 point; end your turn")
    choose(sentence, sentence.next_place, "Gain 1 Gem")
    assert [deed.text for deed in sentence.rule.do][1:] == ["gain 1 Gem", "end your turn"]


def test_the_occasions_suit_the_rule_and_lead_with_one_that_nothing_follows_up():
    sentence = Sentence(TextDraft(blank_game()), 1)
    assert suggested(sentence, WHEN)[0] == "When you have rolled"
    offered = choices(menu_for(rule_saying("score as many points as the roll"), WHEN))
    assert list(offered) == ["When you have rolled", "When you roll to break a tie"]


def test_the_suggestions_follow_the_games_pieces():
    racing = new_rule("When you have rolled", edits.with_values(blank_game(), "pieces", track=30))
    assert suggested(racing, FIRST_DEED)[0] == "Move as many spaces as the roll"
    dealt = edits.with_values(blank_game(), "setup", cards=5, top_card=True)
    assert "Play a matching card" in suggested(new_rule("When your turn starts", dealt), FIRST_DEED)
    plain = " ".join(suggested(new_rule("When you have rolled"), FIRST_DEED))
    assert not any(word in plain for word in ("card", "space"))


@pytest.mark.slow
def test_most_phrases_of_a_game_are_suggested_with_no_help_from_that_game(monkeypatch):
    shipped, found = habits.shipped_habits(), []
    for name, text in game_texts().items():
        others = {other: theirs for other, theirs in shipped.items() if other != name}
        monkeypatch.setattr(suggestions, "shipped_habits", others.copy)
        game = game_of(text)
        for number, rule in enumerate(game.rules):
            so_far = Rule(rule.when, ())
            for part in (RulePart.DO, RulePart.IF, RulePart.UNLESS, RulePart.OTHERWISE):
                for at, phrase in enumerate(phrases := phrases_in(rule, part)):
                    half_made = replace(game, rules=(*game.rules[:number], so_far))
                    best = suggestions.suggestions(half_made, so_far, SentencePlace(part, at))[
                        "best"
                    ]
                    found.append(phrase.form in [filled.form for filled in best])
                    so_far = replace(so_far, **{PHRASE_FIELDS[part]: phrases[: at + 1]})
    assert sum(found) / len(found) > 0.7


@pytest.mark.parametrize("name", ["blank", "bare", "twenty-one", "shroom-stats"])
def test_whatever_is_chosen_anywhere_leaves_a_valid_game(name):
    bare = written("turn ends: win", head="pieces = {copies=0, stars=0, dice=0}\nsetup.shroomiez=0")
    draft = TextDraft({"blank": blank_game(), "bare": bare, **game_texts()}[name])
    rng = random.Random(name)
    for number in (None, 0, len(draft.game.rules)):
        sentence = Sentence(draft, number)
        for _ in range(12):
            rule, now = sentence.rule, sentence.next_place
            if number is None:
                places = [it.place for it in blocks.words_in(blocks.goal_clauses(rule.ifs))]
            else:
                places = [it.place for it in blocks.words_in(blocks.rule_clauses(rule, now))]
                places += filter(sentence.has, blocks.absent_parts(rule, now))
            menu = menu_for(sentence, place := rng.choice([it for it in places if it]))
            assert sentence.has(place)
            if menu.number and (not menu.topics or rng.random() < 0.3):
                assert menu.number.take(rng.choice(menu.number.usual))
            else:
                assert rng.choice(list(choices(menu).values())).take()
