"""The rule language reads in the player's language, while a game's file stays in English."""

import random
import re
from functools import cache

import pytest

from components.mods import LanguageFile
from components.table.games import Phrase
from game.conformance.language import LanguageCheck
from game.formats.table.games import deal_teams, game_of
from game.session.table import labels
from game.session.table.narration import news_of, rule_text, sum_text
from game.session.table.wording.blank_words import key_for, word_text
from game.session.table.wording.filled_forms import ALL, AS_MANY, FilledForm
from game.session.table.wording.spoken import spoken, spoken_together
from game.session.table.wording.written import CLAUSE, phrase_key, written, written_runs
from game.workshop import rulebook, vocabulary
from game.workshop.doubts import doubts
from game.workshop.sentences import blocks
from game.workshop.sentences.menus import menu_for
from game.workshop.sentences.places import RulePart, SentencePlace
from game.workshop.sentences.sentence import Sentence
from levels.table_games import blank_game, game_texts
from resources.language_codes import PSEUDO
from resources.mod_assets import Assets, activate_assets
from resources.named_forms import BLANK, NAMED, PLAIN, plain_key
from resources.phrase_files import TEXT, shipped_codes, shipped_file
from resources.words import speaking
from systems.table import phrases
from systems.table.core import ENGLISH
from systems.table.table import Table
from tests.game.workshop.building import TextDraft
from tests.tables import written as game_text

FILE = "rule_language.toml"
OWN_NAMES = """pieces = { stats = ["Size"] }
counters = { pot = 0, storm = { shared = true } }
own_cards = { Gust = { copies = 1 }, Egg = { copies = 1 } }
"""
PLAIN_WORD = re.compile(r"\b[A-Za-z]*[aeiouy][A-Za-z]*\b")  # en-xa has accents on its vowels


@cache
def own_game():
    return game_of(game_text("rolled: win", head=OWN_NAMES))


def read(text, *, deed=True):
    return phrases.read_phrase(vocabulary.language(own_game()), text, deed=deed)[0]


@cache
def everything():
    """Fill in each wording with 1 and with 2, and with each word of one blank at a time."""
    language, found = vocabulary.language(own_game()), []
    words = {**language.blanks, "number": "12", "name": ["Hero"]}
    words["value"] = ["1", *words["amount"]]
    for deed, forms in ((True, language.deeds), (False, language.conditions)):
        for form in forms:
            for wording in phrases.wordings_of(language, form, deed=deed):
                blanks = phrases.blanks_of(wording.written)
                usual = [next(iter(words[blank])) for blank in blanks]
                others = (
                    [*usual[:at], word, *usual[at + 1 :]]
                    for at, blank in enumerate(blanks)
                    for word in words[blank]
                )
                texts = {phrases.fill(wording.written, values) for values in (usual, *others)}
                found += (read(text, deed=deed) for text in sorted(texts))
    return found


def plain_keys(code):
    keys = (key for key in shipped_file(code, FILE) if plain_key(key) == key)
    return {re.sub(r"\.(one|other)$", "", key).removeprefix(f"{PLAIN}.") for key in keys}


@pytest.mark.parametrize("code", shipped_codes())
def test_every_form_and_word_has_a_phrase_and_no_phrase_is_spare(code):
    forms = {
        f"{'deed' if it.form in ENGLISH.deeds else 'condition'}.{phrase_key(FilledForm.of(it))}"
        for it in everything()
    }
    words = {f"{blank}.{key_for(it)}" for blank, them in ENGLISH.blanks.items() for it in them}
    assert len(words) == sum(map(len, ENGLISH.blanks.values()))
    assert len({key_for(it) for it in (*ENGLISH.deeds, *ENGLISH.conditions)}) == len(
        ENGLISH.deeds
    ) + len(ENGLISH.conditions)
    made_up = {
        *(f"{blank}.{it}_counter" for blank in ("amount", "counter") for it in ("own", "shared")),
        *("things.own_counter", "amount.stat", "kind.own_card", "kind.own_card_after_an"),
    }
    rulebooks = {"amount.you_rolled", "winner.the_most_things", "winner.the_fewest_things"}
    assert plain_keys(code) == forms | words | made_up | rulebooks


def test_english_phrases_say_what_a_games_file_says():
    for phrase in everything():
        filled = FilledForm.of(phrase)
        assert written(phrase, own_game()) == phrase.text
        assert written_runs(filled, own_game(), CLAUSE) == filled.runs


@pytest.mark.parametrize("code", shipped_codes())
def test_every_blank_is_filled_and_can_be_pressed(code):
    with speaking(code):
        for phrase in everything():
            filled = FilledForm.of(phrase)
            runs = written_runs(filled, own_game(), CLAUSE)
            assert sorted(at for _, at in runs if at is not None) == [*range(len(filled.filling))]
            for words, at in runs:
                if at is not None and filled.filling[at][1].isdecimal():
                    assert words == filled.filling[at][1]
            said = (written(phrase, own_game()), spoken(phrase, own_game()), *dict(runs))
            assert not re.search(r"[][{}]", "".join(said))


@pytest.mark.parametrize("code", shipped_codes())
def test_a_shipped_language_passes_the_check_and_has_each_form_that_it_asks_for(code):
    file = LanguageFile(code, FILE, (TEXT / code / FILE).read_text("utf-8"))
    assert LanguageCheck(code, [file]).faults == []
    known = shipped_file(code, FILE)
    asked = {form for text in known.values() for _, form in BLANK.findall(text) if form}
    assert asked <= {key.split(".")[1] for key in known if key.startswith(NAMED)}


@pytest.mark.parametrize(
    ("line", "is_sound"),
    [
        ('wording.deed.attack_whom = "bij {whom_biernik}"', True),
        ('wording_as.biernik.whom.a_loser = "przegranego"', True),
        ('wording_as.biernik.whom.any = "{word}a"', True),
        ('wording.deed.attack_whom = "bij"', False),
        ('wording.deed.attack_whom = "bij {kind_biernik}"', False),
        ('wording_as.book.deed.attack_whom = "bij {count}"', False),
        ('wording_as.biernik.whom.a_winner = "x"', False),
        ('table.cross_out = "{label_biernik}"', False),
    ],
)
def test_only_the_rule_language_may_have_named_forms(line, is_sound):
    assert (LanguageCheck("pl", [LanguageFile("pl", FILE, line)]).faults == []) == is_sound


@pytest.mark.parametrize(
    ("code", "text", "runs"),
    [
        ("de", "steal 1 Gem from an opponent", "stiehl|einem Gegner:1|1:0|Edelstein"),
        ("de", "attack the next player", "greife|den nächsten Spieler:0|an"),
        ("es", "give 2 Gems to the next player", "dale|2:0|gemas|al siguiente jugador:1"),
        ("es", "give 2 Gems to a loser", "dale|2:0|gemas|a un perdedor:1"),
        ("zh", "draw 2 cards for each Gem", "你每有一颗宝石:1|就抽|2:0|张牌"),
        ("zh", "lose all your Gems", "失去|你的全部:0|宝石"),
    ],
)
def test_words_come_in_the_languages_own_order_and_case(code, text, runs):
    with speaking(code):
        found = written_runs(FilledForm.of(read(text)))
    assert "|".join(words if at is None else f"{words}:{at}" for words, at in found) == runs


def test_a_german_verb_comes_last_after_if():
    enough, most = (read(f"you have {it} points", deed=False) for it in ("at least 3", "the most"))
    with speaking("de"):
        assert written(enough) == "du hast mindestens 3 Punkte"
        together = spoken_together([enough, most], own_game())
    assert together == "du mindestens 3 Punkte hast und die meisten Punkte hast"


def test_a_mods_form_or_word_is_said_in_its_own_english():
    form = Phrase("put {number} Gems in the pot", "put 1 Gem in the pot", 1)
    word = Phrase("attack {whom}", "attack the leader", words=("the leader",))
    with speaking("es"):
        assert written(form) == spoken(form, own_game()) == form.text
        assert written_runs(FilledForm.of(form))[1] == ("1", 0)
        assert written(word) == "ataca a the leader"
        assert word_text("whom", "the leader") == "the leader"


@pytest.mark.parametrize("stand_in", [ALL, AS_MANY])
def test_a_number_can_be_pressed_though_a_translation_does_not_mark_it(stand_in):
    marks_lost = {"all": "strać wszystko", "as_many": "strać tyle, ile {amount}"}
    polish = {f"wording.deed.lose_n_gems_{key}": text for key, text in marks_lost.items()}
    activate_assets(Assets(translations={"pl": polish}))
    filled = FilledForm("lose {number} Gems", (stand_in,), "the roll" * (stand_in == AS_MANY))
    with speaking("pl"):
        assert written_runs(filled)[0][1] == 0


@pytest.mark.parametrize("name", game_texts())
def test_no_english_is_left_in_a_shipped_games_rulebook_or_sentences(name):
    game = game_of(game_texts()[name], ())
    with speaking(PSEUDO):
        said = [it for heading, lines in rulebook.chapters(game) for it in (heading, *lines)]
        clauses = blocks.goal_clauses(game.goal, game)
        for rule in game.rules:
            said += (rulebook.sentence(rule, game), rule_text(rule, game))
            clauses += blocks.rule_clauses(rule, None, game)
        said += (word.text for word in blocks.words_in(clauses))
    assert PLAIN_WORD.findall(" ".join(said)) == []


def test_no_english_is_left_in_a_menu_or_a_doubt():
    keys = {"if": ["you hold a letter", "you hold a letter"]}
    sentence = Sentence(TextDraft(game_text(("rolled: steal 1 Gem from an opponent", keys))), 0)
    with speaking(PSEUDO):
        words = blocks.words_in(blocks.rule_clauses(sentence.rule, sentence.next_place))
        menus = [menu_for(sentence, place) for place in {it.place for it in words} if place]
        said = [choice.label for it in menus for them in it.topics.values() for choice in them]
        (doubt,) = doubts(sentence.game)
    assert len(said) > 200
    assert PLAIN_WORD.findall(" ".join((*said, doubt.text))) == []


@pytest.mark.parametrize("code", ["de", "es", "zh"])
def test_a_rule_that_is_made_in_another_language_is_saved_in_english(code):
    draft = TextDraft(blank_game())
    sentence = Sentence(draft, 1)
    with speaking(code):
        sentence.change(when="rolled")
        wanted = written(read("gain 1 Gem")).lower()
        topics = menu_for(sentence, SentencePlace(RulePart.DO)).topics
        next(it for them in topics.values() for it in them if it.label.lower() == wanted).take()
        assert sentence.put(sentence.next_place, FilledForm("empty {counter}", ("your pot",)))
        counters = menu_for(sentence, SentencePlace(RulePart.DO, 1, 0)).topics[""]
        assert all(choice.take() for choice in counters[2:])
    assert draft.game.rules[1].do[0].text == "gain 1 Gem"
    assert draft.game.rules[1].when == "rolled"


@pytest.mark.parametrize("name", game_texts())
def test_no_english_is_left_in_the_tables_questions_answers_or_log(name):
    game, rng, said = game_of(game_texts()[name], ()), random.Random(1), []
    table = Table.new(game, deal_teams(game, [None] * 3, ""), 1)
    with speaking(PSEUDO):
        while (question := table.question) and table.depth < 40:
            view, answer = table.view(question.seat), rng.choice(question.choices)
            said += (labels.question_text(view, game), labels.skip_label(view, game))
            said += (
                labels.skip_text(view, game),
                labels.answer_label(answer, game) * bool(answer.word),
            )
            said += (sum_text(seat.strength, game) for seat in view.seats if seat.strength)
            said += (news_of(event, game, view, "123") for event in table.push(answer))
        said += (labels.rule_label(rule, game) for rule in game.rules)
    shroom_names = {word for it in view.cast for word in it.shroom.name.split()}
    assert set(PLAIN_WORD.findall(" ".join(said))) - shroom_names == set()


@pytest.mark.parametrize(("code", "asked"), [("en", "Twist or Stick?"), ("zh", "要牌还是停牌？")])
def test_a_choice_is_asked_with_the_or_of_a_question(code, asked):
    game = game_of(game_texts()["twenty-one"], ())
    table = Table.new(game, deal_teams(game, [None] * 2, ""), 1)
    while table.question.stage != "menu":
        table.push(table.question.choices[0])
    with speaking(code):
        assert labels.question_text(table.view(table.question.seat), game) == asked
