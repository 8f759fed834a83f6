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
from resources.foreign_errors import toml_cause
from resources.grammar import either
from resources.words import say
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

_HEADINGS = {PiecesToml: "pieces", SetupToml: "setup", BattlesToml: "battles", BoardToml: "board"}
_LACKS = {
    needs.DICE: "bad_game.lacks.dice",
    needs.TWO_DICE: "bad_game.lacks.two_dice",
    needs.CARDS: "bad_game.lacks.cards",
    needs.SHROOMIEZ: "bad_game.lacks.shroomiez",
    needs.ROW: "bad_game.lacks.row",
    needs.TRACK: "bad_game.lacks.track",
    needs.IN_TURN: "bad_game.lacks.in_turn",
    needs.ROUNDS: "bad_game.lacks.rounds",
    needs.PILES: "bad_game.lacks.piles",
    needs.STATS: "bad_game.lacks.stats",
    needs.STAR_SPACES: "bad_game.lacks.star_spaces",
    needs.BATTLES: "bad_game.lacks.battles",
}


def read_game(text: str, language: Language = ENGLISH) -> Game:
    try:
        stored = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = toml_error_line(error, text)
        curly = curly_quotes_in(text, line)
        cause = (
            say("bad_game.line_has", line=line, marks=curly) if curly else toml_cause(error, text)
        )
        raise GameError(say("bad_file.not_toml", cause=cause)) from None
    except (RecursionError, ValueError):
        raise GameError(say("bad_file.too_deep")) from None
    if not stored:
        raise GameError(say("bad_game.empty"))
    version = next((value for key, value in stored.items() if key.lower() == "version"), FORMAT)
    if type(version) is int and version > FORMAT:
        raise GameError(say("bad_file.newer"))
    places = _places()
    top = read_section(stored, GameToml, places)
    fewest = top.fewest_players
    most = read_number(top.most_players, "most_players", fewest, MOST_PLAYERS)
    order = Order(read_word(top.turns, "turns", Order))
    rounds = Rounds(read_word(top.rounds, "rounds", Rounds))
    pieces = read_pieces(top, places)
    language = with_own_words(language, pieces)
    with within("[setup]"):
        setup = _setup(read_section(top.setup, SetupToml, places), most)
        if setup.each_round and rounds is Rounds.NONE:
            _check_needs(language, "each_round", (needs.ROUNDS,), set())
    with within("[battles]"):
        battles = read_section(top.battles, BattlesToml, places)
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


def _places() -> dict[str, str]:
    """Say where each key belongs. One that is added at the end of a file lands in its last rule."""
    places = dict.fromkeys(fields_of(GameToml), say("in_file.to_top"))
    for shape, heading in _HEADINGS.items():
        places |= dict.fromkeys(fields_of(shape), say("in_file.under", heading=heading))
    return places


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
        raise GameError(say("bad_game.shared_shroomiez", least=most_players))
    if written.deal_all and written.cards:
        raise GameError(say("bad_game.deal_all"))
    return replace(Setup(**structs.asdict(written)), shroomiez=own)


def _ties(written: BattlesToml, pieces: Pieces) -> Ties:
    possible = [way for way in Ties if pieces.dice or way is not Ties.ROLL]
    return possible[0] if written.ties is None else Ties(read_word(written.ties, "ties", possible))


def _rules(language: Language, tables: object, has: set[str]) -> tuple[Rule, ...]:
    if not isinstance(tables, list) or not 1 <= len(tables) <= MOST_RULES:
        raise GameError(say("bad_game.rule_count", count=MOST_RULES))
    rules = []
    places = {key: say("in_file.above_rules", place=it) for key, it in _places().items()}
    for number, table in enumerate(tables, 1):
        with within(say("in_file.nth.rule", number=number)):
            rule = _rule(language, read_section(table, RuleToml, places), has)
            rules.append(rule)
            if sum(bool(other.may) for other in rules if other.when == rule.when) > MOST_CHOICES:
                raise GameError(say("bad_game.many_choices", count=MOST_CHOICES, when=rule.when))
    return tuple(rules)


def _rule(language: Language, written: RuleToml, has: set[str]) -> Rule:
    if not (written.when and any(written.do)):
        raise GameError(say("bad_game.bare_rule"))
    when = one_of(written.when, language.occasions, say("in_file.an_occasion"))
    occasion = language.occasions[when]
    _check_needs(language, when, occasion.needs, has)
    if occasion.aside and not written.may:
        raise GameError(say("bad_game.aside", when=when))
    if (written.stop or written.must) and not written.may:
        raise GameError(say("bad_game.stop_or_must"))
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
            raise GameError(say("bad_game.needs", text=text, lack=say(_LACKS[need])))
        times = (f'"{when}"' for when, it in language.occasions.items() if need in it.gives)
        raise GameError(say("bad_game.wrong_time", text=text, times=either(times)))
