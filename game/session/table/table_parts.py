"""Works out from a game's pieces and words which parts of the table it needs."""

from functools import lru_cache
from typing import NamedTuple

from components.table.games import Game, NamedCounter, Phrase, Ties
from game.formats.table.games import has_battles
from game.session.table.game_features import MAGIC_CONDITIONS, rolls_dice
from game.session.table.pieces_used import has_card_battles, uses_cards, uses_row, uses_track
from systems.table.words.asking import PICK_BLIND
from systems.table.words.dice import ROLL_AGAIN
from systems.table.words.fighting import COMPARE

FEWEST_BOXES = 3  # fewer once-only choices than this are buttons, and need no score sheet

# Each of these is a piece of text that the forms of some of the language's words hold.
INTO_HAND = ("draw {number} cards", "take the top card")
FROM_DECK = ("draw {number} cards", "from the deck")
ONTO_DISCARDS = ("play {kind}", "discard ", "lay down", "turn over")
FROM_SHARED_PILE = ("take the top card", "turn over a card", "the top card is", "name a colour")
IN_ORDER = ("reverse the order",)
SHOWN_HAND = ("show your hand", PICK_BLIND)
SCORING = ("score {number} points", "bank {counter}")


class TableParts(NamedTuple):
    """Lists what a game puts on the table. Whatever it never uses is left out."""

    hands: bool
    watched_hands: bool  # other players see them opened, or pick from them
    totals: bool  # a hand's total counts
    own_piles: bool
    deck: bool
    discards: bool
    shared_pile: bool  # the top card of the discards matters
    direction: bool  # it matters who sits next to whom
    track: int  # its number of spaces
    row: int  # its number of cards
    dice: int
    keeps_dice: bool
    points: bool
    card_battles: bool
    stat_cards: bool
    teams: bool  # a player may have several Shroomiez
    magic: bool  # a Shroom's magic number does something
    named_shroomiez: bool  # the rules care which Shroom is which
    pots: tuple[NamedCounter, ...]  # these are each player's own, and are banked
    own_counters: tuple[NamedCounter, ...]  # the rest of those that each player has
    shared_counters: tuple[NamedCounter, ...]
    boxes: tuple[int, ...]  # the rules that go on a score sheet
    last_round: int  # or 0 if the number of rounds is not fixed

    @property
    def dealt(self) -> bool:
        """Whether there are cards of any kind to deal."""
        return self.hands or self.own_piles or self.deck or self.stat_cards


@lru_cache(maxsize=32)
def parts_of(game: Game) -> TableParts:
    setup, pieces, phrases = game.setup, game.pieces, game.phrases
    deeds = [deed for rule in game.rules for deed in rule.deeds]

    def uses(*pieces_of_forms: str) -> bool:
        return any(piece in phrase.form for phrase in phrases for piece in pieces_of_forms)

    def mentions(*words: str) -> bool:
        return any(word in phrase.text for phrase in phrases for word in words)

    cards = uses_cards(game)
    modded = cards and bool(game.mods)  # a mod's words may move cards anywhere
    card_battles = has_card_battles(game)
    dealt_hands = bool(setup.cards or setup.deal_all) and not setup.piles
    picks_up = uses(*INTO_HAND) or (uses("the whole pile") and not setup.piles)
    shared_pile = setup.top_card or uses(*FROM_SHARED_PILE) or mentions("matching", "top card's")
    shared_pile |= not card_battles and uses("the whole pile", "turn over your top card")
    rolls = any(rolls_dice(game, deed) for deed in deeds)
    rolls_ties = has_battles(game) and game.ties is Ties.ROLL
    banked = {deed.words[-1] for deed in deeds if deed.form == SCORING[1]}
    own = [counter for counter in pieces.counters if not counter.shared]
    teams = bool(setup.shared_shroomiez or setup.shroomiez > 1)
    return TableParts(
        hands=dealt_hands or picks_up or modded,
        watched_hands=uses(*SHOWN_HAND),
        totals=mentions("hand's total"),
        own_piles=setup.piles,
        deck=cards and (modded or not setup.deal_all or _draws_from_deck(deeds)),
        discards=shared_pile or card_battles or modded or uses(*ONTO_DISCARDS),
        shared_pile=shared_pile,
        direction=shared_pile or uses(*IN_ORDER) or mentions("next player", "previous player"),
        track=pieces.track if uses_track(game) or game.mods else 0,
        row=pieces.row if uses_row(game) or game.mods else 0,
        dice=pieces.dice if rolls else int(rolls_ties),
        keeps_dice=uses(ROLL_AGAIN),
        points=uses(*SCORING),
        card_battles=card_battles,
        stat_cards=uses(COMPARE),
        teams=teams or uses("capture a Shroom", "give your Shroom"),
        magic=uses(*MAGIC_CONDITIONS),
        named_shroomiez=teams or mentions("Shroom", "magic number"),
        pots=tuple(counter for counter in own if counter.words in banked),
        own_counters=tuple(counter for counter in own if counter.words not in banked),
        shared_counters=tuple(counter for counter in pieces.counters if counter.shared),
        boxes=_boxes(game),
        last_round=_last_round(game),
    )


def _draws_from_deck(deeds: list[Phrase]) -> bool:
    return any(deed.form.endswith(FROM_DECK) for deed in deeds)


def _boxes(game: Game) -> tuple[int, ...]:
    """A sheet lists the once-only choices, and any named bonus that is scored once."""
    once = {number: rule for number, rule in enumerate(game.rules) if rule.once}
    if sum(bool(rule.may) for rule in once.values()) < FEWEST_BOXES:
        return ()
    return tuple(
        number
        for number, rule in once.items()
        if rule.may or (rule.name and any(deed.form in SCORING for deed in rule.do))
    )


def _last_round(game: Game) -> int:
    for rule in game.rules:
        if rule.when == "round ends" and len(rule.ifs) == 1 and not rule.unless:
            ends = any(deed.form.startswith("end the game") for deed in rule.do)
            match rule.ifs[0].words:
                case ("the round", "at least" | "exactly", number) if ends and number.isdigit():
                    return int(number)
    return 0
