"""Builds a game again from blank. Its goal and rules come only from the editor's own menus."""

from dataclasses import asdict, replace

from game.formats.table.games import game_of
from game.session.table.wording.filled_forms import ALL, AS_MANY, FilledForm
from game.workshop import edits, rulebook, vocabulary
from game.workshop.sentences.menus import menu_for
from game.workshop.sentences.places import RulePart, SentencePlace, phrase_at, phrases_in
from game.workshop.sentences.sentence import Sentence
from game.workshop.sentences.suggestions import suggestions
from levels.table_games import blank_game
from resources.words import capital, say


class TextDraft:
    """Holds a game's TOML as the editor's draft does, but raises where that would refuse."""

    def __init__(self, text):
        self.text = text

    @property
    def game(self):
        return game_of(self.text)

    def edit(self, change):
        self.text = change(self.text)
        return bool(self.game)


def choices(menu):
    return {choice.label: choice for listed in menu.topics.values() for choice in listed}


def choose(sentence, place, answer):
    """Press the choice with these words, or else type them where the menu lets one type."""
    assert sentence.has(place)
    menu = menu_for(sentence, place)
    if isinstance(answer, int):
        assert answer in menu.number.allowed
        assert menu.number.take(answer)
    elif choice := choices(menu).get(answer):
        assert choice.take()
    else:
        assert menu.name, f"{place} does not offer {answer}"
        assert len(answer) <= menu.name.longest
        assert menu.name.take(answer)


def _write_phrase(sentence, place, wanted):
    """Pick a whole phrase, and then change whichever of its words differ."""

    def now():
        return FilledForm.of(phrase_at(sentence.rule, place))

    offered = [
        it for listed in suggestions(sentence.game, sentence.rule, place).values() for it in listed
    ]
    start = wanted if wanted in offered else next(it for it in offered if it.form == wanted.form)
    choose(sentence, place, capital(start.text))
    blanks = list(enumerate(vocabulary.blanks_of(wanted.form)))
    for at, blank in sorted(blanks, key=lambda it: it[1] in ("number", "value")):
        value, word = wanted.values[at], place._replace(blank=at)
        if blank in ("number", "value") and now() != wanted:
            stand_ins = {ALL: "All of them", AS_MANY: f"As many as {wanted.times}"}
            answer = int(value) if value.isdecimal() else stand_ins.get(value, capital(value))
            choose(sentence, word, answer)
            if now().times != wanted.times:
                choose(sentence, word, f"For each {wanted.times}" if wanted.times else "Just once")
        elif now().values[at] != value:
            listed = capital(value) in choices(menu_for(sentence, word))
            typed = value.split(maxsplit=1)[-1] if blank == "counter" else value
            choose(sentence, word, capital(value) if listed else typed)
    assert now() == wanted


def _write_phrases(sentence, part, phrases):
    for at, phrase in enumerate(phrases):
        _write_phrase(sentence, SentencePlace(part, at), FilledForm.of(phrase))
    while len(phrases_in(sentence.rule, part)) > len(phrases):
        assert sentence.can_remove(SentencePlace(part, len(phrases)))
        sentence.remove(SentencePlace(part, len(phrases)))


def _write_rule(sentence, rule):
    choose(sentence, SentencePlace(RulePart.WHEN), capital(rulebook.when_text(rule.when)))
    for part in (RulePart.DO, RulePart.IF, RulePart.UNLESS, RulePart.OTHERWISE):
        _write_phrases(sentence, part, phrases_in(rule, part))
    answers = {
        "may": rule.may or say("sentence.no_choice"),
        "stop": rule.stop or say("sentence.skip"),
        "must": say("sentence.no_stop"),
        "cost": rule.cost,
        "once": rule.once and capital(say(f"sentence.once.{rule.once}")),
        "name": rule.name,
    }
    for key, answer in answers.items():
        if getattr(sentence.rule, key) != getattr(rule, key):
            choose(
                sentence, SentencePlace(RulePart.STOP if key == "must" else RulePart(key)), answer
            )
    assert sentence.rule == rule


def _with_all_but_sentences(game):
    """The blank game's rule needs a die until it is changed. Counters are made by the rules."""
    (fewest, most), text = game.players, blank_game()
    text = edits.with_values(
        text,
        name=game.name,
        about=game.about,
        notes=list(game.notes),
        cover=game.cover,
        fewest_players=fewest,
        most_players=most,
        turns=str(game.order),
        rounds=str(game.rounds),
    )
    text = edits.with_pieces(text, replace(game.pieces, dice=game.pieces.dice or 1, counters=()))
    text = edits.with_values(text, "setup", **asdict(game.setup))
    winner = "lowest" if game.lowest_wins else "highest"
    return edits.with_values(text, "battles", ties=str(game.ties), winner=winner)


def built(text):
    game = game_of(text)
    draft = TextDraft(_with_all_but_sentences(game))
    for number, rule in enumerate(game.rules):
        _write_rule(Sentence(draft, number), rule)
    _write_phrases(Sentence(draft, None), RulePart.GOAL, game.goal)
    return edits.with_values(draft.text, "pieces", dice=game.pieces.dice)
