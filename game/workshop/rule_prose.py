"""Writes a game's rules as a rulebook does: in the order of play, with each menu as one choice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from components.table.games import Game, Phrase, Rule
from game.session.table.wording.blank_words import authors_name
from game.session.table.wording.spoken import deed_list, spoken, spoken_together
from resources.grammar import listed, run_on
from resources.words import capital, phrases, say
from systems.table.interpreter import stop_label
from systems.table.language import listeners_of
from systems.table.rounds import ROUND_ENDS, ROUND_STARTS
from systems.table.words.asking import ASK
from systems.table.words.flow import GAME_STARTS, SURPRISE, TURN_ENDS, TURN_STARTS

# Any other occasion comes between the start of a turn and its end.
_ORDER_OF_PLAY = {GAME_STARTS: -3, ROUND_STARTS: -2, TURN_STARTS: -1, TURN_ENDS: 1, ROUND_ENDS: 2}


def when_text(when: str) -> str:
    """Say when a rule applies. A mod's occasion goes by its own name."""
    return phrases().get(f"when.{when.replace(' ', '_')}", when)


def rule_chapters(game: Game) -> Iterator[tuple[str, list[str]]]:
    """Yield a heading for each occasion that has rules, with their paragraphs."""
    listeners = listeners_of(game)
    for when in sorted(listeners, key=lambda when: _ORDER_OF_PLAY.get(when, 0)):
        heading = phrases().get(f"book_of.occasion.{when.replace(' ', '_')}")
        paragraphs = [say("book_of.by_chance")] if when == SURPRISE else []
        for group in listeners[when]:
            rules = [game.rules[number] for number in group]
            paragraphs += _menu(game, rules) if rules[0].may else [_plain_rule(game, rules[0])]
        yield heading or capital(when_text(when)), paragraphs


def named(name: str, text: str, game: Game | None) -> str:
    """Put a rule's name before its text, if it has one."""
    return say("book_of.named", name=capital(authors_name(name, game)), text=text) if name else text


def on_terms(rule: Rule, deeds: str, ifs: str, unless: str, *, optional: bool) -> str:
    """Put a rule's terms round its deeds, each on whichever side the language has it."""
    text = say("book_of.pay", count=rule.cost, deeds=deeds) if rule.cost else deeds
    if optional:
        text = say("book_of.may", deeds=text)
    if unless:
        text = say("book_of.join.unless", term=say("book_of.unless", conditions=unless), rest=text)
    if ifs:
        text = say("book_of.join.if", term=say("book_of.if", conditions=ifs), rest=text)
    if rule.once:
        text = say("book_of.join.once", term=say(f"book_of.once.{rule.once}"), rest=text)
    return text


def as_sentence(text: str) -> str:
    return say("book_of.sentence", text=capital(text))


def _deeds(game: Game, deeds: Sequence[Phrase]) -> str:
    return deed_list(spoken(deed, game) for deed in deeds)


def _sentence(game: Game, rule: Rule, *, optional: bool = False) -> str:
    """Say what a rule does, and on what terms."""
    ifs = spoken_together(rule.ifs, game)
    unless = listed([spoken(it, game) for it in rule.unless], "rule_list.exceptions")
    return as_sentence(on_terms(rule, _deeds(game, rule.do), ifs, unless, optional=optional))


def _plain_rule(game: Game, rule: Rule) -> str:
    text = _sentence(game, rule)
    if rule.otherwise:
        deeds = _deeds(game, rule.otherwise)
        if rule.do[0].form == ASK:
            first = _sentence(game, replace(rule, do=rule.do[:1]))
            gained = deed_list(
                [say("book_of.take_them"), *(spoken(it, game) for it in rule.do[1:])]
            )
            text = run_on(first, say("book_of.asked", gained=gained, deeds=deeds))
        else:
            key = "otherwise" if rule.ifs or rule.unless or rule.once else "cannot"
            text = run_on(text, say(f"book_of.{key}", deeds=deeds))
    return named(rule.name, text, game)


def _menu(game: Game, rules: Sequence[Rule]) -> list[str]:
    must, stop = any(rule.must for rule in rules), stop_label(rules)
    instead = [deed for rule in rules for deed in rule.otherwise]
    if len(rules) == 1 and not (stop or instead):
        return [named(rules[0].may, _sentence(game, rules[0], optional=not must), game)]
    all_once = len({rule.once for rule in rules}) == 1 and rules[0].once
    opening = run_on(
        say("book_of.choose" if must or stop or instead else "book_of.may_choose"),
        say(f"book_of.each_once.{rules[0].once}") if all_once else "",
        say("book_of.cross_out") if must and any(rule.once for rule in rules) else "",
    )
    lines = [opening]
    for rule in rules:
        text = _sentence(game, replace(rule, once=None) if all_once else rule)
        lines.append(say("book_of.option", name=capital(authors_name(rule.may, game)), text=text))
    deeds = _deeds(game, instead) or say("book_of.stop")
    if must and instead:
        lines.append(say("book_of.cannot", deeds=deeds))
    elif (stop or instead) and not must:
        name = capital(authors_name(stop, game)) or say("book_of.neither")
        lines.append(say("book_of.option", name=name, text=as_sentence(deeds)))
    return lines
