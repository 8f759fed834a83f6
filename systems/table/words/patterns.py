"""Adds the words for laying down pairs, sets, runs and colour patterns."""

from collections.abc import Callable, Iterator
from itertools import chain, combinations, groupby, islice, product

from components.table.agenda import Answer
from components.table.pieces import COLOURS, RANKS, STAR, Card
from systems.table.language import Deed, Language, Now, Occasion, Outcome
from systems.table.needs import CARD, CARDS
from systems.table.words.cards import held, show

LAID = "cards laid down"
MOST_WAYS = 200  # a hand of forty cards has millions
Cards = tuple[Card, ...]
# A pattern takes a hand with no Stars, `real` and `size`. It yields the ways to pick `real` cards
# towards a pattern of `size` cards. Wild Stars make up the rest.
Pattern = Callable[[list[Card], int, int], Iterator[Cards]]


def _alike(trait: str) -> Pattern:
    """Make the pattern of cards that share a rank, or a colour."""

    def ways(hand: list[Card], real: int, size: int) -> Iterator[Cards]:
        for value in filter(None, dict.fromkeys(getattr(card, trait) for card in hand)):
            alike = [card for card in hand if getattr(card, trait) == value]
            yield from islice(combinations(alike, real), MOST_WAYS)

    return ways


def _one_of_each(
    hand: list[Card], trait: str, values: tuple[str, ...], real: int
) -> Iterator[Cards]:
    """Yield the ways to pick `real` cards that each have a different one of the `values`."""
    piles = [[card for card in dict.fromkeys(hand) if getattr(card, trait) == v] for v in values]
    return chain.from_iterable(product(*some) for some in combinations(filter(None, piles), real))


def _runs(hand: list[Card], real: int, size: int) -> Iterator[Cards]:
    for low in range(len(RANKS) - size + 1):
        yield from _one_of_each(hand, "rank", RANKS[low : low + size], real)


def _different_colours(hand: list[Card], real: int, size: int) -> Iterator[Cards]:
    return _one_of_each(hand, "colour", COLOURS if size <= len(COLOURS) else (), real)


def _laying(pattern: Pattern, fixed_size: int = 0) -> Deed:
    """Make the deed of laying down a pattern. With no fixed size, the phrase gives it."""

    def offer(now: Now) -> list[Answer]:
        hand, size = sorted(held(now.play, now.seat)), fixed_size or now.phrase.number
        plain = [card for card in hand if card.rank != STAR]
        stars = len(hand) - len(plain) if now.play.game.pieces.wild_stars else 0
        ways = (
            tuple(sorted(way)) + (Card(STAR),) * wild
            for wild in range(min(stars + 1, size))
            for way in pattern(plain, size - wild, size)
        )
        return [Answer(cards=way) for way in dict.fromkeys(islice(ways, MOST_WAYS))]

    return Deed(_lay, offer, (CARDS,), secret=True, always_asks=True)


def _lay(now: Now, choice: Answer) -> None:
    show(now.play, now.seat, choice.cards)
    now.play.fire(LAID, now.onward()._replace(cards=choice.cards))


def _laying_every_set(fixed_size: int = 0) -> Deed:
    """Make the deed of laying down every set in the hand, which leaves nothing to choose."""

    def perform(now: Now, choice: Answer) -> None:
        size = fixed_size or max(1, now.phrase.number)
        hand = sorted(card for card in held(now.play, now.seat) if card.rank != STAR)
        now.outcome = Outcome.FAILED
        for _, alike in groupby(hand, key=lambda card: card.rank):
            cards = tuple(alike)
            for end in range(size, len(cards) + 1, size):
                _lay(now, Answer(cards=cards[end - size : end]))
                now.outcome = Outcome.DONE

    return Deed(perform, needs=(CARDS,))


def plugin(language: Language) -> None:
    language.occasions[LAID] = Occasion((CARDS,), (CARD,), ("lay down",))
    language.add_count("card laid down", lambda now: len(now.scope.cards), CARD)
    language.deeds |= {
        "lay down a pair": _laying(_alike("rank"), 2),
        "lay down a set of {number}": _laying(_alike("rank")),
        "lay down a run of {number}": _laying(_runs),
        "lay down {number} cards of one colour": _laying(_alike("colour")),
        "lay down {number} cards of different colours": _laying(_different_colours),
        "lay down every pair": _laying_every_set(2),
        "lay down every set of {number}": _laying_every_set(),
    }
