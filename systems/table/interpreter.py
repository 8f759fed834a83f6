"""Follows a game's rules: it finds which apply and what may be chosen, and does their deeds."""

from collections.abc import Iterable, Sequence

from components.table.agenda import GO, SKIP, Answer, Scope, Step
from components.table.events import CrossedOut, Fired, Paid, Stopped
from components.table.games import Phrase, Rule
from components.table.pieces import Hand, Purse
from systems.engine.world import System, World
from systems.table.judging import CheckForWinner
from systems.table.language import Language, Now, Outcome, Play
from systems.table.once import is_used, use_up
from systems.table.secrecy import has_secrets, is_secret_condition, is_secret_deed
from systems.table.words.cards import HAND_RUNS_OUT
from systems.table.words.flow import THAT_WORKED
from systems.table.words.gems import take_gems


def applies(play: Play, scope: Scope, number: int, *, openly: bool = False) -> bool:
    """Say whether a rule is still free, its conditions hold, and its cost can be paid.

    With `openly`, it goes only by what everyone can see.
    """
    rule = play.game.rules[number]
    if rule.once and is_used(play, scope.seat, number):
        return False
    for wanted, phrases in ((True, rule.ifs), (False, rule.unless)):
        for phrase in phrases:
            hidden = openly and is_secret_condition(play, scope, phrase)
            if not hidden and bool(play.holds(scope, phrase)) != wanted:
                return False
    return not rule.cost or len(play.get(scope.seat, Purse).gems) >= rule.cost


def offer(play: Play, scope: Scope, phrase: Phrase) -> Sequence[Answer]:
    """List the ways in which a deed can be done."""
    ways = play.language.deeds[phrase.form].offer
    return (GO,) if ways is None else ways(Now(play, scope, phrase))


def _menu(play: Play, scope: Scope, numbers: Iterable[int]) -> list[Answer]:
    """List each rule that can be used, once for every way of doing its first deed."""
    return [
        choice._replace(rule=number)
        for number in numbers
        if applies(play, scope, number)
        for choice in offer(play, scope, play.game.rules[number].do[0])
    ]


def _perform(play: Play, scope: Scope, deed: Phrase, choice: Answer) -> Now:
    """Do a deed, and fire "hand runs out" for whoever it leaves with no cards."""
    watched = play.still_in if HAND_RUNS_OUT in play.listeners else ()
    holders = [seat for seat in watched if play.get(seat, Hand).cards]
    now = Now(play, scope, deed)
    play.language.deeds[deed.form].perform(now, choice)
    if emptied := [seat for seat in holders if not play.get(seat, Hand).cards]:
        play.fire(HAND_RUNS_OUT, *map(now.onward, emptied))
    return now


def _queue(play: Play, scope: Scope, deeds: Iterable[Phrase]) -> None:
    play.next += [Step("deed", scope, phrase=deed) for deed in deeds]


def _within(scope: Scope, number: int) -> Scope:
    """Make the scope for the deeds of one rule."""
    return scope._replace(trail=(*scope.trail, number))


def _follow(play: Play, scope: Scope, number: int, choice: Answer | None = None) -> None:
    """Pay for a rule and queue its deeds. A `choice` from a menu does the first deed at once."""
    rule, scope = play.game.rules[number], _within(scope, number)
    if rule.once:
        use_up(play, scope.seat, number)
    play.tell(Fired(scope.seat, number))
    if rule.cost:
        play.tell(Paid(scope.seat, take_gems(play, scope.seat, rule.cost)))
    if choice is not None:
        now = _perform(play, scope, rule.do[0], choice)
        _after_first_deed(play, now.scope, number, now.outcome)
    elif rule.otherwise or _rules_that_ask_after(play, number):
        # What comes next depends on how this deed turns out, so the step names its rule.
        play.next.append(Step("deed", scope, (number,), rule.do[0]))
    else:
        _queue(play, scope, rule.do)


def _after_first_deed(play: Play, scope: Scope, number: int, outcome: Outcome) -> None:
    """A rule works if its first deed does. Queue the rest of it, or else its `otherwise`."""
    rule, worked = play.game.rules[number], outcome is not Outcome.FAILED
    if outcome is not Outcome.FINAL:
        _queue(play, scope, rule.do[1:] if worked or not rule.otherwise else rule.otherwise)
    if worked and (asking := _rules_that_ask_after(play, number)):
        wanted = (asking, scope.seat, scope.trail[:-1])
        for place, step in reversed(list(enumerate(play.steps))):
            if (step.rules, step.scope.seat, step.scope.trail) == wanted:
                play.steps[place] = step._replace(after_success=True)
                break


def _rules_that_ask_after(play: Play, number: int) -> tuple[int, ...]:
    """Return the occasion's next rule or menu, if it checks whether "that worked"."""
    rules = play.game.rules
    later = (group for group in play.listeners[rules[number].when] if group[0] > number)
    group = next(later, ())
    conditions = (phrase for n in group for phrase in (*rules[n].ifs, *rules[n].unless))
    return group if any(phrase.form == THAT_WORKED for phrase in conditions) else ()


def _pass_over(play: Play, scope: Scope, numbers: Iterable[int]) -> None:
    """Queue the `otherwise` of rules that were not followed."""
    for number in numbers:
        if deeds := play.game.rules[number].otherwise:
            _queue(play, _within(scope, number), deeds)


class FollowRule(System[Play]):
    """Follows a rule that is not optional, if it applies."""

    def process(self, world: World, turn: Play) -> None:
        scope, number = turn.step.scope, turn.step.rules[0]
        rule = turn.game.rules[number]
        # Nobody is made to pay for something that cannot be done.
        if applies(turn, scope, number) and (not rule.cost or offer(turn, scope, rule.do[0])):
            _follow(turn, scope, number)
        else:
            _pass_over(turn, scope, (number,))


class OfferMenu(System[Play]):
    """Asks a player which of a group of `may` rules to use, if any, and follows it."""

    def process(self, world: World, turn: Play) -> None:
        scope, numbers, answer = turn.step.scope, turn.step.rules, turn.answer
        rules = turn.game.rules
        if answer is None:
            self._ask(turn, scope, numbers)
        elif answer.rule is None:
            if label := stop_label(rules[number] for number in numbers):
                turn.tell(Stopped(scope.seat, label))
            _pass_over(turn, scope, numbers)
        elif answer.skip and rules[answer.rule].once:
            use_up(turn, scope.seat, answer.rule)
            turn.tell(CrossedOut(scope.seat, answer.rule, rules[answer.rule].may))
        else:
            _follow(turn, scope, answer.rule, answer)

    def _ask(self, play: Play, scope: Scope, numbers: tuple[int, ...]) -> None:
        choices = _menu(play, scope, numbers)
        must = any(play.game.rules[number].must for number in numbers)
        if must:
            choices += self._to_cross_out(play, scope, numbers, choices)
        # Asked even with nothing to choose, or the silence would give the hand away.
        secret = has_secrets(play, scope.seat) and any(
            self._depends_on_secrets(play, scope, number) for number in numbers
        )
        if choices or secret:
            play.ask(scope.seat, choices if must and choices else (*choices, SKIP), secret=secret)
        else:
            _pass_over(play, scope, numbers)

    def _to_cross_out(
        self, play: Play, scope: Scope, numbers: Iterable[int], choices: list[Answer]
    ) -> list[Answer]:
        """A player who must choose may give up a once-only rule that they cannot use just now."""
        usable = {choice.rule for choice in choices}
        once = (n for n in numbers if play.game.rules[n].once and n not in usable)
        return [Answer(rule=n, skip=True) for n in once if not is_used(play, scope.seat, n)]

    def _depends_on_secrets(self, play: Play, scope: Scope, number: int) -> bool:
        rule = play.game.rules[number]
        secret = is_secret_deed(play, rule.do[0]) or any(
            is_secret_condition(play, scope, phrase) for phrase in (*rule.ifs, *rule.unless)
        )
        return secret and applies(play, scope, number, openly=True)


def stop_label(menu: Iterable[Rule]) -> str:
    """Return the name that a menu gives to turning it down, if it gives one."""
    return next((rule.stop for rule in menu if rule.stop), "")


class DoDeed(System[Play]):
    """Does one deed of a rule, first asking the player if there is a choice to make."""

    def process(self, world: World, turn: Play) -> None:
        step = turn.step
        assert step.phrase is not None
        scope, outcome = step.scope, Outcome.FAILED
        answer = turn.answer or self._only_answer(turn, scope, step.phrase)
        if answer is None:
            return
        if (
            answer.rule is not None
        ):  # they used a rule offered beside the deed, so it is asked again
            _follow(turn, Scope(scope.seat, trail=scope.trail), answer.rule, answer)
            turn.next.append(step)
            return
        if not answer.skip:
            now = _perform(turn, scope, step.phrase, answer)
            scope, outcome = now.scope, now.outcome
        if step.rules:
            _after_first_deed(turn, scope, step.rules[0], outcome)

    def _only_answer(self, play: Play, scope: Scope, phrase: Phrase) -> Answer | None:
        """Return the answer if there is nothing to ask. Otherwise ask, and return None."""
        deed, choices = play.language.deeds[phrase.form], offer(play, scope, phrase)
        if choices and (asides := play.listeners.get(deed.aside, ())):
            choices = (*choices, *_menu(play, Scope(scope.seat), asides[0]))
        if len(choices) > 1 or (choices and deed.always_asks):
            play.ask(scope.seat, choices, secret=is_secret_deed(play, phrase))
        elif choices:
            return choices[0]
        elif deed.secret and deed.always_asks and play.get(scope.seat, Hand).cards:
            # Skipping it unasked would show everyone that the hand has no such card.
            play.ask(scope.seat, (SKIP,), secret=True)
        else:
            return SKIP
        return None


def plugin(language: Language) -> None:
    language.schedule.add("rule", "core:follow_rule", FollowRule())
    language.schedule.add("menu", "core:offer_menu", OfferMenu())
    language.schedule.add("deed", "core:do_deed", DoDeed())
    language.schedule.add("judge", "core:judge", CheckForWinner())
