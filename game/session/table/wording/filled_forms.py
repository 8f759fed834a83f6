"""Takes a phrase apart into words that can each be changed, and writes it out in English."""

from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from components.table.games import Phrase
from game.base.running_mods import running
from game.mods.plugins import at_the_table, language_of
from systems.table import phrases
from systems.table.language import Language

# These stand in a number's blank, in "lose all your Gems" and "move as many spaces as the roll".
ALL, AS_MANY = "{all}", "{as many}"
_WORDING_NUMBERS = {ALL: phrases.ALL, AS_MANY: 1}

Run = tuple[str, int | None]  # some words, and the blank that they fill if they fill one


class FilledForm(NamedTuple):
    """A form with a value in each blank. Unlike a `Phrase`, it need not fit any game yet."""

    form: str
    values: tuple[str, ...] = ()
    times: str = ""  # what follows "for each", or "as many ... as"

    @classmethod
    def of(cls, phrase: Phrase) -> "FilledForm":
        number = ALL if phrase.number == phrases.ALL else str(phrase.number)
        if phrase.each and not phrase.text.endswith(f" for each {phrase.each}"):
            number = AS_MANY
        words, blanks = iter(phrase.words), phrases.blanks_of(phrase.form)
        values = tuple(number if blank == "number" else next(words) for blank in blanks)
        return cls(phrase.form, values, phrase.each)

    @property
    def filling(self) -> list[tuple[str, str]]:
        """This pairs each blank with its value. The blank of `times` comes last, if it has one."""
        pairs = list(zip(phrases.blanks_of(self.form), self.values, strict=True))
        if self.times:
            pairs.append(("amount" if AS_MANY in self.values else "each", self.times))
        return pairs

    @property
    def runs(self) -> tuple[Run, ...]:
        """These are its English words in order, cut wherever a blank starts or ends."""
        return _runs(_language(), self)

    @property
    def text(self) -> str:
        """This is how a game's file has it."""
        return " ".join(words for words, _ in self.runs)

    def with_value(self, blank: int, value: str) -> "FilledForm":
        """Change one blank. A number in place of "as many" drops the amount that followed."""
        if blank == len(self.values):
            return self._replace(times=value)
        values = (*self.values[:blank], value, *self.values[blank + 1 :])
        dropped = self.values[blank] == AS_MANY or value == ALL
        return FilledForm(self.form, values, "" if dropped else self.times)


def stand_ins(form: str) -> list[str]:
    """List which of `ALL` and `AS_MANY` can stand for the number in a deed."""
    numbers = {it.number for it in phrases.wordings_of(_language(), form, deed=True)}
    return [stand_in for stand_in, number in _WORDING_NUMBERS.items() if number in numbers]


def _language() -> Language:
    return language_of(at_the_table(running()))


@lru_cache(maxsize=2048)
def _runs(language: Language, filled: FilledForm) -> tuple[Run, ...]:
    written, stand_in = filled.form + phrases.FOR_EACH * bool(filled.times), range(0)
    places = list(range(len(filled.filling)))  # of the blanks that are written, in order
    for value, number in _WORDING_NUMBERS.items():
        if value in filled.values:
            wordings = phrases.wordings_of(language, filled.form, deed=True)
            written = next(it.written for it in wordings if it.number == number)
            blank, start = filled.values.index(value), filled.form.split().index("{number}")
            words = "as many" if value == AS_MANY else language.deeds[filled.form].all_of
            stand_in = range(start, start + len(words.split()))
            places[blank : blank + 1] = [places.pop()] if value == AS_MANY else []
    values = [filled.filling[place][1] for place in places]
    # Making nouns and verbs agree never changes how many words there are.
    said, rest = iter(phrases.fill(written, values).split()), iter(places)
    runs: list[Run] = []
    for position, token in enumerate(written.split()):
        own = list(islice(rest, len(phrases.blanks_of(token))))
        length = len(phrases.fill(token, (filled.filling[place][1] for place in own)).split())
        owner = blank if position in stand_in else own[0] if own else None
        runs.append((" ".join(islice(said, length)), owner))
    grouped = groupby(runs, key=lambda run: run[1])
    return tuple((" ".join(words for words, _ in group), owner) for owner, group in grouped)
