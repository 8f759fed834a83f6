"""Reads an action from text, such as `step c3 c4`."""

from components.actions import Action
from components.tiles import parse_tile
from game.base.errors import BadInputError
from game.base.json_values import quoted
from systems.field.round import Round


def read_action(text: str, round_: Round) -> Action:
    """The legal action that `text` names. If there is none, the rules say why."""
    if round_.to_move is None:
        raise BadInputError("the round is over")
    words = text.lower().split()
    for action in round_.actions():
        if str(action).split() == words:
            return action
    refused = f"illegal action {quoted(' '.join(words))}"
    try:
        action = _parse(words, round_)
    except ValueError as error:
        raise BadInputError(f"{refused}: {error}") from None
    if reason := round_.why_refused(action):
        raise BadInputError(f"{refused}: {reason}")
    return action  # a mod's usage may put its words in another order than `str(action)` does


def _parse(words: list[str], round_: Round) -> Action:
    verb = round_.rules.verb_for(words)
    size = round_.view(round_.to_move).size
    role, tiles = None, []
    for blank, word in zip(verb.blanks, words[1:], strict=True):
        if blank == "ROLE":
            role = word
        else:
            tiles.append(parse_tile(word, size))
    return verb.action(role, tiles)
