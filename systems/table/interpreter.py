"""The systems that read a game's rules: is one due, what may be chosen, and who has won."""

from collections.abc import Iterable, Sequence

from components.table.agenda import GO, SKIP, Answer, Scope, Step
from components.table.events import Fired, Paid
from components.table.games import Phrase, Rule
from components.table.pieces import Hand, Purse
from systems.engine.world import System, World
from systems.table.language import Language
from systems.table.play import Now, Play
from systems.table.words.gems import take_gems


def _holds(play: Play, scope: Scope, phrase: Phrase) -> int:
    return play.language.conditions[phrase.form].holds(Now(play, scope, phrase))


def _due(play: Play, scope: Scope, rule: Rule, *, openly: bool = False) -> bool:
    """`openly` goes only by what everyone can see."""
    for wanted, phrases in ((True, rule.ifs), (False, rule.unless)):
        for phrase in phrases:
            hidden = openly and _secret(play, scope, phrase)
            if not hidden and bool(_holds(play, scope, phrase)) != wanted:
                return False
    return not rule.cost or len(play.get(scope.seat, Purse).gems) >= rule.cost


def _secret(play: Play, scope: Scope, condition: Phrase) -> bool:
    return scope.secret or play.language.conditions[condition.form].secret


def _offer(play: Play, scope: Scope, phrase: Phrase) -> Sequence[Answer]:
    offer = play.language.deeds[phrase.form].offer
    return (GO,) if offer is None else offer(Now(play, scope, phrase))


def _menu(play: Play, scope: Scope, numbers: Iterable[int]) -> list[Answer]:
    """Each rule that can be used, once for every way of doing its first deed."""
    return [
        choice._replace(rule=number)
        for number in numbers
        if _due(play, scope, rule := play.game.rules[number])
        for choice in _offer(play, scope, rule.do[0])
    ]


def _follow(play: Play, scope: Scope, number: int, choice: Answer | None = None) -> None:
    rule, scope = play.game.rules[number], scope._replace(trail=(*scope.trail, number))
    play.tell(Fired(scope.seat, number))
    if rule.cost:
        play.tell(Paid(scope.seat, take_gems(play, scope.seat, rule.cost)))
    deeds = rule.do
    if choice is not None:
        play.language.deeds[deeds[0].form].perform(Now(play, scope, deeds[0]), choice)
        deeds = deeds[1:]
    play.next += [Step("deed", scope, phrase=deed) for deed in deeds]


class FollowRule(System[Play]):
    def process(self, world: World, turn: Play) -> None:
        scope, number = turn.step.scope, turn.step.rules[0]
        rule = turn.game.rules[number]
        # Nobody is made to pay for something that cannot be done.
        if _due(turn, scope, rule) and (not rule.cost or _offer(turn, scope, rule.do[0])):
            _follow(turn, scope, number)


class OfferMenu(System[Play]):
    def process(self, world: World, turn: Play) -> None:
        scope, numbers, answer = turn.step.scope, turn.step.rules, turn.answer
        if answer is None:
            choices = _menu(turn, scope, numbers)
            # Asked even with nothing to choose, or the silence would give the hand away.
            secret = bool(turn.get(scope.seat, Hand).cards) and any(
                self._turns_on_secrets(turn, scope, turn.game.rules[n]) for n in numbers
            )
            if choices or secret:
                turn.ask(scope.seat, (*choices, SKIP), secret=secret)
        elif answer.rule is not None:
            _follow(turn, scope, answer.rule, answer)

    def _turns_on_secrets(self, play: Play, scope: Scope, rule: Rule) -> bool:
        secret = play.language.deeds[rule.do[0].form].secret or any(
            _secret(play, scope, phrase) for phrase in (*rule.ifs, *rule.unless)
        )
        return secret and _due(play, scope, rule, openly=True)


class DoDeed(System[Play]):
    def process(self, world: World, turn: Play) -> None:
        step, answer = turn.step, turn.answer
        assert step.phrase is not None
        deed, scope = turn.language.deeds[step.phrase.form], step.scope
        if answer is None:
            choices = _offer(turn, scope, step.phrase)
            asides = turn.listeners.get(deed.aside, ()) if choices else ()
            if asides:
                choices = (*choices, *_menu(turn, Scope(scope.seat), asides[0]))
            if len(choices) > 1 or (choices and deed.always_asks):
                turn.ask(scope.seat, choices, secret=deed.secret)
                return
            if not choices:
                if deed.secret and deed.always_asks and turn.get(scope.seat, Hand).cards:
                    turn.ask(scope.seat, (SKIP,), secret=True)
                return
            answer = choices[0]
        if answer.rule is not None:
            _follow(turn, Scope(scope.seat, trail=scope.trail), answer.rule, answer)
            turn.next.append(step)
        elif not answer.skip:
            deed.perform(Now(turn, scope, step.phrase), answer)


class Judge(System[Play]):
    def process(self, world: World, turn: Play) -> None:
        for step in turn.steps:
            if step.stage == "release":
                return
        seats = turn.still_in
        margins = dict.fromkeys(seats, 1) if len(seats) < 2 else self._reached(turn, seats)
        if margins or not seats:
            best = [seat for seat in margins if margins[seat] == max(margins.values())]
            turn.end(best[0] if len(best) == 1 else None)

    def _reached(self, play: Play, seats: tuple[int, ...]) -> dict[int, int]:
        reached = {}
        for seat in seats if play.game.goal else ():
            margins = [_holds(play, Scope(seat), phrase) for phrase in play.game.goal]
            if all(margins):
                reached[seat] = sum(margins)
        return reached


def plugin(language: Language) -> None:
    language.schedule.add("rule", "core:follow_rule", FollowRule())
    language.schedule.add("menu", "core:offer_menu", OfferMenu())
    language.schedule.add("deed", "core:do_deed", DoDeed())
    language.schedule.add("judge", "core:judge", Judge())
