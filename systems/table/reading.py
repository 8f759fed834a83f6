"""Turns a game's TOML into a `Game`, or says what is wrong with it."""

import tomllib
from collections.abc import Collection, Iterable
from dataclasses import replace

from msgspec import structs

from components.table.games import (
    MOST_PLAYERS,
    Game,
    Once,
    Order,
    Phrase,
    Pieces,
    Rounds,
    Rule,
    Setup,
    Ties,
)
from resources.curly_quotes import curly_quotes_in, toml_error_line
from systems.table import needs
from systems.table.core import ENGLISH
from systems.table.file_shape import (
    FORMAT,
    MOST_CHOICES,
    MOST_RULES,
    MOST_SHROOMIEZ,
    BattlesToml,
    BoardToml,
    GameToml,
    PiecesToml,
    RuleToml,
    SetupToml,
)
from systems.table.language import Language
from systems.table.own_words import with_own_words
from systems.table.phrases import GameError, one_of, read_phrase
from systems.table.reading_pieces import read_pieces
from systems.table.sections import fields_of, read_number, read_section, read_word, within
from systems.table.setup import full_deck
from systems.table.words.fighting import FIGHTS

# TOML gives a key to the last heading above it, so one that is added at the end lands in a rule.
_PLACES = {
    **dict.fromkeys(fields_of(GameToml), "to the top of the file, before any [heading]"),
    **dict.fromkeys(fields_of(PiecesToml), "under [pieces]"),
    **dict.fromkeys(fields_of(SetupToml), "under [setup]"),
    **dict.fromkeys(fields_of(BattlesToml), "under [battles]"),
    **dict.fromkeys(fields_of(BoardToml), "under [board]"),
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
    needs.ROUNDS: f'rounds, such as rounds = "{Rounds.ONE_TURN_EACH}"',
    needs.PILES: 'face-down piles ("piles" under [setup])',
    needs.STATS: 'numbers on its Shroomiez ("stats" under [pieces])',
    needs.STAR_SPACES: 'a star on its board ("star_spaces" under [board])',
    needs.BATTLES: "cards in the deck, or numbers on its Shroomiez",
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
    top = read_section(stored, GameToml, _PLACES)
    fewest = top.fewest_players
    most = read_number(top.most_players, "most_players", fewest, MOST_PLAYERS)
    order = Order(read_word(top.turns, "turns", Order))
    rounds = Rounds(read_word(top.rounds, "rounds", Rounds))
    pieces = read_pieces(top, _PLACES)
    language = with_own_words(language, pieces)
    with within("[setup]"):
        setup = _setup(read_section(top.setup, SetupToml, _PLACES), most)
        if setup.each_round and rounds is Rounds.NONE:
            raise GameError(f'"each_round" needs a game with {_LACKS[needs.ROUNDS]}')
    with within("[battles]"):
        battles = read_section(top.battles, BattlesToml, _PLACES)
        lowest_wins = read_word(battles.winner, "winner", ("highest", "lowest")) == "lowest"
        ties = _ties(battles, pieces)
    has = supplies(pieces, setup, order, rounds)
    with within("goal"):
        goal = _phrases(language, top.goal, has, deed=False)
    return Game(
        name=top.name or "My game",
        about=top.about,
        notes=top.notes,
        players=(fewest, most),
        goal=goal,
        order=order,
        pieces=pieces,
        setup=setup,
        ties=ties,
        lowest_wins=lowest_wins,
        rules=_rules(language, top.rules, has),
        rounds=rounds,
        cover=top.cover,
    )


def supplies(pieces: Pieces, setup: Setup, order: Order, rounds: Rounds = Rounds.NONE) -> set[str]:
    """Return those of the things that words can need which a game has."""
    has = {
        needs.DICE: pieces.dice,
        needs.TWO_DICE: pieces.dice > 1,
        needs.CARDS: full_deck(pieces),
        needs.SHROOMIEZ: setup.shroomiez or setup.shared_shroomiez,
        needs.ROW: pieces.row,
        needs.TRACK: pieces.track,
        needs.IN_TURN: order is Order.IN_TURN,
        needs.ROUNDS: rounds is not Rounds.NONE,
        needs.PILES: setup.piles,
        needs.STATS: pieces.stats,
        needs.STAR_SPACES: pieces.board.star_spaces,
        needs.BATTLES: full_deck(pieces) or pieces.stats,
    }
    return {need for need, present in has.items() if present}


def has_battles(game: Game) -> bool:
    return any(deed.form in FIGHTS for rule in game.rules for deed in rule.deeds)


def _setup(written: SetupToml, most_players: int) -> Setup:
    shared = written.shared_shroomiez
    if written.shroomiez is None:
        own = 0 if shared else 1
    else:
        own = read_number(written.shroomiez, "shroomiez", 0, MOST_SHROOMIEZ // most_players)
    if shared and (own or shared < most_players):
        raise GameError(f'"shared_shroomiez" must be at least {most_players}, with no "shroomiez"')
    if written.deal_all and written.cards:
        raise GameError('"deal_all" deals the whole deck, so leave out "cards"')
    return replace(Setup(**structs.asdict(written)), shroomiez=own)


def _ties(written: BattlesToml, pieces: Pieces) -> Ties:
    possible = [way for way in Ties if pieces.dice or way is not Ties.ROLL]
    return possible[0] if written.ties is None else Ties(read_word(written.ties, "ties", possible))


def _rules(language: Language, tables: object, has: set[str]) -> tuple[Rule, ...]:
    if not isinstance(tables, list) or not 1 <= len(tables) <= MOST_RULES:
        raise GameError(f"a game needs from 1 to {MOST_RULES} rules, each under [[rules]]")
    rules = []
    for number, table in enumerate(tables, 1):
        with within(f"rule {number}"):
            rule = _rule(language, read_section(table, RuleToml, _PLACES_ABOVE), has)
            rules.append(rule)
            if sum(bool(other.may) for other in rules if other.when == rule.when) > MOST_CHOICES:
                raise GameError(f'at most {MOST_CHOICES} rules for "{rule.when}" can have a "may"')
    return tuple(rules)


def _rule(language: Language, written: RuleToml, has: set[str]) -> Rule:
    if not (written.when and any(written.do)):
        raise GameError('it needs a "when" and a "do"')
    when = one_of(written.when, language.occasions, "a time for a rule")
    occasion = language.occasions[when]
    _check_needs(language, when, occasion.needs, has)
    if occasion.aside and not written.may:
        raise GameError(f'a rule for "{when}" is offered beside that choice, so it needs a "may"')
    if (written.stop or written.must) and not written.may:
        raise GameError('"stop" and "must" belong to a choice, so the rule needs a "may"')
    once = Once(read_word(written.once, "once", Once)) if written.once else None
    if once is Once.ROUND:
        _check_needs(language, "once = round", (needs.ROUNDS,), has)
    has = has | set(occasion.gives)
    return Rule(
        when,
        _phrases(language, written.do, has, deed=True),
        _phrases(language, written.ifs, has, deed=False),
        _phrases(language, written.unless, has, deed=False),
        written.may,
        written.cost,
        written.name,
        _phrases(language, written.otherwise, has, deed=True),
        once,
        written.stop,
        written.must,
    )


def _phrases(
    language: Language, texts: Iterable[str], has: set[str], *, deed: bool
) -> tuple[Phrase, ...]:
    phrases = []
    for text in texts:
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
