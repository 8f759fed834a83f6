"""Turns a game's TOML into a `Game`, or says what is wrong with it."""

import tomllib
from collections.abc import Collection
from dataclasses import fields

from components.table.games import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Game,
    Order,
    Phrase,
    Pieces,
    Rule,
    Setup,
    Ties,
)
from components.table.pieces import COLOURS, LETTERS, NUMBERS
from resources.curly_quotes import curly_quotes_in, toml_error_line
from systems.table import needs
from systems.table.core import ENGLISH
from systems.table.language import Language
from systems.table.phrases import LONGEST_NAME, LONGEST_PHRASE, GameError, one_of, read_phrase
from systems.table.sections import Section, within
from systems.table.setup import full_deck
from systems.table.words.fighting import FIGHTS

FORMAT = 1
MOST_RULES, MOST_PHRASES, MOST_CHOICES, MOST_SHROOMIEZ = 60, 8, 5, 24
LONGEST_TITLE, LONGEST_ABOUT, LONGEST_NOTE, MOST_NOTES = 24, 100, 200, 12
_VALUES = ("version", "name", "about", "notes", "fewest_players", "most_players", "goal", "turns")
_TABLES = ("pieces", "setup", "battles", "rules")
_SECTION_KEYS = {
    "pieces": tuple(field.name for field in fields(Pieces)),
    "setup": tuple(field.name for field in fields(Setup)),
    "battles": ("winner", "ties"),
}
# TOML gives a key to the last heading above it, so one that is added at the end lands in a rule.
_PLACES = dict.fromkeys(_VALUES + _TABLES, "to the top of the file, before any [heading]") | {
    key: f"under [{section}]" for section, keys in _SECTION_KEYS.items() for key in keys
}
_PLACES_ABOVE = {key: f"above the rules, {place}" for key, place in _PLACES.items()}
_LACKS = {
    needs.DICE: "a die",
    needs.TWO_DICE: "two dice or more",
    needs.CARDS: "cards in the deck",
    needs.SHROOMIEZ: "Shroomiez",
    needs.ROW: "a row of cards",
    needs.TRACK: "a track",
    needs.IN_TURN: "turns that go one at a time",
}


def read_game(text: str, language: Language = ENGLISH) -> Game:
    try:
        stored = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = toml_error_line(error, text)
        curly = curly_quotes_in(text, line)
        cause = f"line {line} has {curly}" if curly else str(error)
        raise GameError(f"it is not TOML: {cause}") from None
    except (RecursionError, ValueError):
        raise GameError("it is nested too deeply, or has too long a number") from None
    if not stored:
        raise GameError("it is empty")
    version = next((value for key, value in stored.items() if key.lower() == "version"), FORMAT)
    if type(version) is int and version > FORMAT:
        raise GameError("it comes from a newer version of Sporefield")
    top = Section(stored, _VALUES + _TABLES, _PLACES)
    top.number("version", FORMAT, 1, FORMAT)
    fewest = top.number("fewest_players", FEWEST_PLAYERS, FEWEST_PLAYERS, MOST_PLAYERS)
    players = (fewest, top.number("most_players", MOST_PLAYERS, fewest, MOST_PLAYERS))
    order = Order(top.word("turns", Order))
    with within("[pieces]"):
        pieces = _pieces(top.get("pieces", {}))
    with within("[setup]"):
        setup = _setup(top.get("setup", {}), players[1])
    with within("[battles]"):
        battles = Section(top.get("battles", {}), _SECTION_KEYS["battles"], _PLACES)
        lowest_wins = battles.word("winner", ("highest", "lowest")) == "lowest"
        possible = [way for way in Ties if pieces.dice or way is not Ties.ROLL]
        ties = Ties(battles.word("ties", possible))
    has = supplies(pieces, setup, order)
    with within("goal"):
        goal = _phrases(language, top, "goal", has, deed=False)
    rules = _rules(language, top.get("rules", []), has)
    name = top.text("name", LONGEST_TITLE) or "My game"
    about = top.text("about", LONGEST_ABOUT)
    notes = tuple(top.texts("notes", LONGEST_NOTE, MOST_NOTES))
    return Game(name, about, notes, players, goal, order, pieces, setup, ties, lowest_wins, rules)


def supplies(pieces: Pieces, setup: Setup, order: Order) -> set[str]:
    """Return those of the things that words can need which a game has."""
    has = {
        needs.DICE: pieces.dice,
        needs.TWO_DICE: pieces.dice > 1,
        needs.CARDS: full_deck(pieces),
        needs.SHROOMIEZ: setup.shroomiez or setup.shared_shroomiez,
        needs.ROW: pieces.row,
        needs.TRACK: pieces.track,
        needs.IN_TURN: order is Order.IN_TURN,
    }
    return {need for need, present in has.items() if present}


def has_battles(game: Game) -> bool:
    return any(deed.form in FIGHTS for rule in game.rules for deed in rule.do)


def _pieces(table: object) -> Pieces:
    section, usual = Section(table, _SECTION_KEYS["pieces"], _PLACES), Pieces()
    return Pieces(
        section.some("numbers", NUMBERS),
        section.some("letters", LETTERS),
        section.some("colours", COLOURS),
        section.number("copies", usual.copies, 0, 5),
        section.number("stars", usual.stars, 0, 20),
        section.switch("wild_stars"),
        section.number("dice", usual.dice, 0, 6),
        section.number("row", 0, 0, len(NUMBERS)),
        section.number("track", 0, 0, 60),
    )


def _setup(table: object, most_players: int) -> Setup:
    section = Section(table, _SECTION_KEYS["setup"], _PLACES)
    shared = section.number("shared_shroomiez", 0, 0, MOST_SHROOMIEZ)
    own = section.number("shroomiez", int(not shared), 0, MOST_SHROOMIEZ // most_players)
    if shared and (own or shared < most_players):
        raise GameError(f'"shared_shroomiez" must be at least {most_players}, with no "shroomiez"')
    return Setup(own, shared, section.number("gems", 0, 0, 99), section.number("cards", 0, 0, 20))


def _rules(language: Language, tables: object, has: set[str]) -> tuple[Rule, ...]:
    if not isinstance(tables, list) or not 1 <= len(tables) <= MOST_RULES:
        raise GameError(f"a game needs from 1 to {MOST_RULES} rules, each under [[rules]]")
    rules = []
    for number, table in enumerate(tables, 1):
        with within(f"rule {number}"):
            rules.append(rule := _rule(language, table, has))
            if sum(bool(other.may) for other in rules if other.when == rule.when) > MOST_CHOICES:
                raise GameError(f'at most {MOST_CHOICES} rules for "{rule.when}" can have a "may"')
    return tuple(rules)


def _rule(language: Language, table: object, has: set[str]) -> Rule:
    section = Section(table, ("when", "if", "unless", "may", "cost", "do", "name"), _PLACES_ABOVE)
    if not (section.get("when", "") and section.get("do", "")):
        raise GameError('it needs a "when" and a "do"')
    when = one_of(section.text("when", LONGEST_PHRASE), language.occasions, "a time for a rule")
    occasion, may = language.occasions[when], section.text("may", LONGEST_NAME)
    _check_needs(language, when, occasion.needs, has)
    if occasion.aside and not may:
        raise GameError(f'a rule for "{when}" is offered beside that choice, so it needs a "may"')
    has = has | set(occasion.gives)
    return Rule(
        when,
        _phrases(language, section, "do", has, deed=True),
        _phrases(language, section, "if", has, deed=False),
        _phrases(language, section, "unless", has, deed=False),
        may,
        section.number("cost", 0, 0, 99),
        section.text("name", LONGEST_NAME),
    )


def _phrases(
    language: Language, section: Section, key: str, has: set[str], *, deed: bool
) -> tuple[Phrase, ...]:
    phrases = []
    for text in section.texts(key, LONGEST_PHRASE, MOST_PHRASES):
        phrase, wanted = read_phrase(language, text, deed=deed)
        _check_needs(language, phrase.text, wanted, has)
        phrases.append(phrase)
    return tuple(phrases)


def _check_needs(language: Language, text: str, wanted: Collection[str], has: set[str]) -> None:
    for need in (need for need in wanted if need not in has):
        if need in _LACKS:
            raise GameError(f'"{text}" needs a game with {_LACKS[need]}')
        times = (f'"{when}"' for when, it in language.occasions.items() if need in it.gives)
        raise GameError(f'"{text}" only makes sense when {" or ".join(times)}')
