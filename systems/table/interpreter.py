"""Follows a game's rules: it finds whether one applies, what may be chosen, and who has won."""

from collections.abc import Iterable, Sequence

from components.table.agenda import GO, SKIP, Answer, Scope, Step
from components.table.events import Fired, Paid
from components.table.games import Phrase, Rule
from components.table.pieces import Hand, Purse
from systems.engine.world import System, World
from systems.table.language import Language, Now, Play
from systems.table.words.gems import take_gems


def _holds(play: Play, scope: Scope, phrase: Phrase) -> int:
    return play.language.conditions[phrase.form].holds(Now(play, scope, phrase))


def _applies(play: Play, scope: Scope, rule: Rule, *, openly: bool = False) -> bool:
    """Say whether a rule's conditions hold and its cost can be paid.

    With `openly`, it goes only by what everyone can see.
    """
    for wanted, phrases in ((True, rule.ifs), (False, rule.unless)):
        for phrase in phrases:
            hidden = openly and _is_secret(play, scope, phrase)
            if not hidden and bool(_holds(play, scope, phrase)) != wanted:
                return False
    return not rule.cost or len(play.get(scope.seat, Purse).gems) >= rule.cost


def _is_secret(play: Play, scope: Scope, condition: Phrase) -> bool:
    return scope.secret or play.language.conditions[condition.form].secret


def _offer(play: Play, scope: Scope, phrase: Phrase) -> Sequence[Answer]:
    offer = play.language.deeds[phrase.form].offer
    return (GO,) if offer is None else offer(Now(play, scope, phrase))


def _menu(play: Play, scope: Scope, numbers: Iterable[int]) -> list[Answer]:
    """List each rule that can be used, once for every way of doing its first deed."""
    return [
        choice._replace(rule=number)
        for number in numbers
        if _applies(play, scope, rule := play.game.rules[number])
        for choice in _offer(play, scope, rule.do[0])
    ]


def _follow(play: Play, scope: Scope, number: int, choice: Answer | None = None) -> None:
    """Pay for a rule and queue its deeds. A `choice` from a menu does the first deed at once."""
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
    """Follows a rule that is not optional, if it applies."""

    def process(self, world: World, turn: Play) -> None:
        scope, number = turn.step.scope, turn.step.rules[0]
        rule = turn.game.rules[number]
        # Nobody is made to pay for something that cannot be done.
        if _applies(turn, scope, rule) and (not rule.cost or _offer(turn, scope, rule.do[0])):
            _follow(turn, scope, number)


class OfferMenu(System[Play]):
    """Asks a player which of a group of `may` rules to use, if any, and follows it."""

    def process(self, world: World, turn: Play) -> None:
        scope, numbers, answer = turn.step.scope, turn.step.rules, turn.answer
        if answer is None:
            choices = _menu(turn, scope, numbers)
            # Asked even with nothing to choose, or the silence would give the hand away.
            secret = bool(turn.get(scope.seat, Hand).cards) and any(
                self._depends_on_secrets(turn, scope, turn.game.rules[n]) for n in numbers
            )
            if choices or secret:
                turn.ask(scope.seat, (*choices, SKIP), secret=secret)
        elif answer.rule is not None:
            _follow(turn, scope, answer.rule, answer)

    def _depends_on_secrets(self, play: Play, scope: Scope, rule: Rule) -> bool:
        secret = play.language.deeds[rule.do[0].form].secret or any(
            _is_secret(play, scope, phrase) for phrase in (*rule.ifs, *rule.unless)
        )
        return secret and _applies(play, scope, rule, openly=True)


class DoDeed(System[Play]):
    """Does one deed of a rule, first asking the player if there is a choice to make."""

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
                # Skipping it unasked would show everyone that the hand has no such card.
                if deed.secret and deed.always_asks and turn.get(scope.seat, Hand).cards:
                    turn.ask(scope.seat, (SKIP,), secret=True)
                return
            answer = choices[0]
        if (
            answer.rule is not None
        ):  # they used a rule offered beside the deed, which is asked again
            _follow(turn, Scope(scope.seat, trail=scope.trail), answer.rule, answer)
            turn.next.append(step)
        elif not answer.skip:
            deed.perform(Now(turn, scope, step.phrase), answer)


class CheckForWinner(System[Play]):
    """Ends the game when a player reaches the goal, or when fewer than two are left."""

    def process(self, world: World, turn: Play) -> None:
        # While an occasion is being run for several players, it waits until all have had theirs.
        for step in turn.steps:
            if step.stage == "release":
                return
        seats = turn.still_in
        margins = dict.fromkeys(seats, 1) if len(seats) < 2 else self._goal_margins(turn, seats)
        if margins or not seats:
            best = [seat for seat in margins if margins[seat] == max(margins.values())]
            turn.end(best[0] if len(best) == 1 else None)

    def _goal_margins(self, play: Play, seats: tuple[int, ...]) -> dict[int, int]:
        """Find the seats that meet the whole goal, and how far each has passed it."""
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
    language.schedule.add("judge", "core:judge", CheckForWinner())
