"""Makes the menu for a whole phrase, or for one of its blanks."""

from collections.abc import Iterable
from functools import partial

from game.session.table.wording.blank_words import word_text
from game.session.table.wording.filled_forms import ALL, AS_MANY, FilledForm, stand_ins
from game.session.table.wording.written import filled_text
from game.workshop import vocabulary
from game.workshop.sentences import missing_pieces
from game.workshop.sentences.menu import Menu, MenuChoice, NameQuestion, NumberQuestion
from game.workshop.sentences.places import RulePart, SentencePlace, phrase_at
from game.workshop.sentences.sentence import Sentence
from game.workshop.sentences.suggestions import BEST, suggestions, words_for
from resources.words import capital, phrases, say
from systems.table.file_shape import LONGEST_OWN_NAME


def phrase_menu(sentence: Sentence, place: SentencePlace) -> Menu:
    game = sentence.game
    topics = {
        _topic_name(topic, place): _choices(
            sentence, place, ((filled_text(it, game), it) for it in listed)
        )
        for topic, listed in suggestions(game, sentence.rule, place).items()
    }
    if phrase_at(sentence.rule, place):
        return Menu(say("sentence.ask.instead"), topics)
    more = place.at and place.part in (RulePart.DO, RulePart.OTHERWISE)
    return Menu(say("sentence.ask.then" if more else f"sentence.ask.{place.part}"), topics)


def blank_menu(sentence: Sentence, place: SentencePlace) -> Menu:
    filled, at = _filled_at(sentence, place), place.blank or 0
    blank, _ = filled.filling[at]
    question = phrases().get(f"phrase.ask.{blank}", say("sentence.ask.instead"))
    if blank in ("number", "value"):
        return Menu(question, _other_counts(sentence, place), _number_question(sentence, place))
    words = words_for(sentence.game, sentence.rule.when, filled.form, blank)
    options = [(word_text(blank, it, sentence.game), filled.with_value(at, it)) for it in words]
    if at == len(filled.values):
        options.insert(0, (say("phrase.once"), _plain(filled)))
    return Menu(
        question,
        {"": _choices(sentence, place, options)},
        name=_name_question(sentence, place, question) if blank in ("name", "counter") else None,
    )


def _topic_name(topic: str, place: SentencePlace) -> str:
    if topic == "points" and not place.part.holds_deeds:  # these conditions count anything
        return say("sentence.counting")
    return say("sentence.best" if topic == BEST else f"phrase.topic.{topic}.name")


def _filled_at(sentence: Sentence, place: SentencePlace) -> FilledForm:
    phrase = phrase_at(sentence.rule, place)
    assert phrase is not None
    return FilledForm.of(phrase)


def _put_value(sentence: Sentence, place: SentencePlace, value: object) -> bool:
    filled = _filled_at(sentence, place)
    return sentence.put(place, filled.with_value(place.blank or 0, str(value)))


def _choices(
    sentence: Sentence, place: SentencePlace, options: Iterable[tuple[str, FilledForm]]
) -> list[MenuChoice]:
    game, now = sentence.game, phrase_at(sentence.rule, place)
    has, choices = missing_pieces.pieces_of(game), []
    for label, filled in options:
        wanted = missing_pieces.needs_of(game, filled, deed=place.part.holds_deeds)
        missing = missing_pieces.lacking(has, wanted) if place.blank is None else ()
        note = missing_pieces.note(missing, missing_pieces.new_counters(game, filled))
        chosen = now is not None and filled == FilledForm.of(now)
        choices.append(
            MenuChoice(capital(label), partial(sentence.put, place, filled), chosen, note)
        )
    return choices


def _plain(filled: FilledForm) -> FilledForm:
    """Return a deed with a plain number, done just once."""
    return FilledForm(
        filled.form, tuple("1" if it in (ALL, AS_MANY) else it for it in filled.values)
    )


def _number_question(sentence: Sentence, place: SentencePlace) -> NumberQuestion:
    filled = _filled_at(sentence, place)
    value, usual = filled.values[place.blank or 0], vocabulary.numbers(sentence.game, filled.form)
    number = int(value) if value.isdecimal() else None
    return NumberQuestion(
        number, usual, vocabulary.EVERY_NUMBER, partial(_put_value, sentence, place)
    )


def _other_counts(sentence: Sentence, place: SentencePlace) -> dict[str, list[MenuChoice]]:
    """List what can be said in place of a plain number, or after it."""
    filled, at = _filled_at(sentence, place), place.blank or 0
    words = partial(words_for, sentence.game, sentence.rule.when, filled.form)
    allowed, plain = stand_ins(filled.form) if place.part.holds_deeds else [], _plain(filled)
    amounts, each = dict[str, FilledForm](), dict[str, FilledForm]()
    if ALL in allowed:
        amounts[say("sentence.all")] = plain.with_value(at, ALL)
    for amount in words("amount"):
        if AS_MANY in allowed:
            as_many = plain.with_value(at, AS_MANY)._replace(times=amount)
            measure = word_text("amount", amount, sentence.game, "as_many")
            amounts[say("sentence.as_many", amount=measure)] = as_many
        elif filled.filling[at][0] == "value":
            amounts[word_text("amount", amount, sentence.game)] = filled.with_value(at, amount)
    if place.part.holds_deeds and vocabulary.scales(filled.form):
        each[say("phrase.once")] = plain
        for times in words("each"):
            label = say("phrase.each", each=word_text("each", times, form="for_each"))
            each[label] = plain._replace(times=times)
    topics = {say("sentence.amounts"): amounts, say("sentence.for_each"): each}
    return {topic: _choices(sentence, place, it.items()) for topic, it in topics.items() if it}


def _name_question(sentence: Sentence, place: SentencePlace, title: str) -> NameQuestion:
    blank, value = _filled_at(sentence, place).filling[place.blank or 0]
    whose, name = value.split(maxsplit=1) if blank == "counter" else ("", value)

    def take(typed: str) -> bool:
        words = f"{whose} {typed.strip('. ')}".strip()
        return words != whose and _put_value(sentence, place, words)

    return NameQuestion(title, name, LONGEST_OWN_NAME if whose else vocabulary.LONGEST_NAME, take)
