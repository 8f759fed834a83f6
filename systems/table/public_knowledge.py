"""Works out, from what everyone can see, that a private question has only one answer."""

from components.table.agenda import Answer, Question
from components.table.games import Phrase
from components.table.pieces import Deck, Discards, FaceUp, Hand, OpenHand, Pick, Pile, Strength
from components.world import Entity
from systems.table.interpreter import applies, offer
from systems.table.language import Play


def leaves_no_choice(play: Play, question: Question) -> bool:
    """Say whether the question has one answer, whichever hidden cards its player holds.

    The player is lent every hidden card, and the answers that a hand of their real size could
    give are counted. That changes the world, so the caller must undo it.
    """
    step, rules = play.step, play.game.rules
    held = len(play.get(question.seat, Hand).cards)
    if step.phrase is None:
        if any(rules[number].must for number in step.rules):
            return False
        offered, deeds = step.rules, []
    else:
        asides = play.listeners.get(play.language.deeds[step.phrase.form].aside, ((),))
        offered, deeds = asides[0], [step.phrase]
    # Conditions may count the hand, so they are checked before it grows.
    optional = [rules[n].do[0] for n in offered if applies(play, step.scope, n, openly=True)]
    if not play.find(question.seat, OpenHand):
        play.set(question.seat, Hand(_hidden_cards(play)))

    def answers(phrases: list[Phrase]) -> list[Answer]:
        ways = (way for phrase in phrases for way in offer(play, step.scope, phrase))
        return [way for way in ways if len(way.cards) <= held]

    ways = answers(deeds)
    if held == 1 and all(way.cards for way in ways):  # only the one that names that card is real
        ways = list({way._replace(cards=()) for way in ways})
    return len(ways) <= 1 and not answers(optional)


def _hidden_cards(play: Play) -> tuple[Entity, ...]:
    world = play.world
    cards = [*world.one(Deck).cards]
    cards += [card for card in world.one(Discards).cards if not world.find(card, FaceUp)]
    for seat in range(len(play.players)):
        cards += play.get(seat, Pile).cards
        cards += () if play.find(seat, OpenHand) else play.get(seat, Hand).cards
        if (card := play.get(seat, Pick).card) is not None and not play.find(seat, Strength):
            cards.append(card)
    return tuple(cards)
