"""Makes the menu for any place in a sentence. Those for a rule's plain keys are made here."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from components.table.games import Once
from game.session.table.shipped_words import own_words, split_ideas
from game.workshop import rulebook, vocabulary
from game.workshop.sentences import missing_pieces
from game.workshop.sentences.habits import shipped_habits
from game.workshop.sentences.menu import Menu, MenuChoice, NameQuestion, NumberQuestion
from game.workshop.sentences.missing_pieces import HAND
from game.workshop.sentences.phrase_menus import blank_menu, phrase_menu
from game.workshop.sentences.places import PHRASE_FIELDS, RulePart, SentencePlace
from game.workshop.sentences.sentence import Sentence, button_for
from resources.words import capital, say
from systems.table import needs
from systems.table.words.cards import HAND_RUNS_OUT

COSTS = range(100)


def menu_for(sentence: Sentence, place: SentencePlace) -> Menu:
    if place.part in PHRASE_FIELDS:
        return (phrase_menu if place.blank is None else blank_menu)(sentence, place)
    return {
        RulePart.WHEN: _when_menu,
        RulePart.MAY: _may_menu,
        RulePart.STOP: _stop_menu,
        RulePart.ONCE: _once_menu,
        RulePart.COST: _cost_menu,
        RulePart.NAME: _name_menu,
    }[place.part](sentence)


def _setting(sentence: Sentence, label: str, note: str = "", **fields: object) -> MenuChoice:
    chosen = all(getattr(sentence.rule, field) == value for field, value in fields.items())
    return MenuChoice(label, partial(sentence.change, **fields), chosen, note)


def _when_menu(sentence: Sentence) -> Menu:
    """Offer the occasions on which the rule makes sense.

    Those that come about in the game are first, led by any that a rule causes and none follows up.
    """
    game, rule = sentence.game, sentence.rule
    has, wanted = missing_pieces.pieces_of(game), vocabulary.needs_of(game, rule)
    occasions, topics = vocabulary.language().occasions, dict[bool, list[MenuChoice]]()
    ready = [it for it in vocabulary.occasions(game) if it != HAND_RUNS_OUT or HAND in has]
    heard = {other.when for other in game.rules}
    unheard = {when for when in ready if occasions[when].causes and when not in heard}
    common = Counter[str]()
    for habits in shipped_habits().values():
        common.update({use.when for use in habits.uses})
    for when in sorted(occasions, key=lambda it: (it not in ready, it not in unheard, -common[it])):
        occasion = occasions[when]
        missing = missing_pieces.lacking(has, occasion.needs)
        if {*wanted, *occasion.needs} <= {*has, *missing, *occasion.gives}:
            idle = "" if vocabulary.comes_about(game, when) else say("sentence.not_yet")
            label, note = capital(rulebook.when_text(when)), missing_pieces.note(missing) or idle
            topics.setdefault(when in ready, []).append(_setting(sentence, label, note, when=when))
    names = {True: say("sentence.best"), False: say("sentence.other_times")}
    return Menu(say("sentence.ask.when"), {names[now]: listed for now, listed in topics.items()})


def _named(
    sentence: Sentence, names: Iterable[str], field: str, **more: object
) -> list[MenuChoice]:
    own = getattr(sentence.rule, field)
    labels: dict[str, str] = {}
    for name in filter(None, (own, *names)):
        labels.setdefault(own_words(sentence.game, name), name)
    return [_setting(sentence, label, "", **{field: it}, **more) for label, it in labels.items()]


def _typed(sentence: Sentence, title: str, field: str, **more: object) -> NameQuestion:
    def take(name: str) -> bool:
        return sentence.change(**{field: name}, **more)

    return NameQuestion(title, getattr(sentence.rule, field), vocabulary.LONGEST_NAME, take)


def _may_menu(sentence: Sentence) -> Menu:
    rule = sentence.rule
    verbs = (button_for(rule.when, deed.form) for deed in rule.do)
    choices = _named(sentence, (*verbs, *split_ideas(say("sentence.names.buttons"))), "may")
    if rule.may and not vocabulary.only_offered(rule.when):
        choices.insert(0, _setting(sentence, say("sentence.no_choice"), may=""))
    typed = _typed(sentence, say("sentence.button_name"), "may")
    return Menu(say("sentence.ask.may"), {"": choices}, name=typed)


def _stop_menu(sentence: Sentence) -> Menu:
    verbs = (button_for("", deed.form) for deed in sentence.rule.otherwise)
    names = (*verbs, *split_ideas(say("sentence.names.stops")))
    choices = [
        _setting(sentence, say("sentence.skip"), stop="", must=False),
        _setting(sentence, say("sentence.no_stop"), stop="", must=True),
        *_named(sentence, names, "stop", must=False),
    ]
    typed = _typed(sentence, say("sentence.button_name"), "stop", must=False)
    return Menu(say("sentence.ask.stop"), {"": choices}, name=typed)


def _once_menu(sentence: Sentence) -> Menu:
    rounds = missing_pieces.lacking(missing_pieces.pieces_of(sentence.game), [needs.ROUNDS])
    choices = [_setting(sentence, say("sentence.every_time"), once=None)]
    for once in reversed(Once):
        note = missing_pieces.note(rounds) if once is Once.ROUND else ""
        choices.append(_setting(sentence, capital(say(f"sentence.once.{once}")), note, once=once))
    return Menu(say("sentence.ask.once"), {"": choices})


def _cost_menu(sentence: Sentence) -> Menu:
    cost = NumberQuestion(sentence.rule.cost, COSTS, COSTS, lambda it: sentence.change(cost=it))
    return Menu(say("sentence.ask.cost"), {}, cost)


def _name_menu(sentence: Sentence) -> Menu:
    choices = [
        _setting(sentence, say("sentence.no_name"), name=""),
        *_named(sentence, split_ideas(say("sentence.names.rules")), "name"),
    ]
    typed = _typed(sentence, say("sentence.rule_name"), "name")
    return Menu(say("sentence.ask.name"), {"": choices}, name=typed)
