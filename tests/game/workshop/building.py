"""Builds a game again from blank, with only what the editor's lists offer."""

from dataclasses import asdict, replace

from game.formats.table.games import game_of
from game.workshop import edits, vocabulary
from levels.table_games import blank_game
from systems.table.phrases import ALL


def check_offered(game, when, phrase, deed):
    assert any(phrase.form in forms for forms in vocabulary.forms(game, when, deed=deed).values())
    words = iter(phrase.words)
    for blank in vocabulary.blanks_of(phrase.form):
        value = str(phrase.number) if blank == "number" else next(words)
        typed = (blank == "name" and deed) or (blank == "number" and phrase.number == ALL)
        assert typed or value in vocabulary.values(game, when, phrase.form, blank), phrase.text
    counts = (vocabulary.values(game, when, phrase.form, blank) for blank in ("each", "amount"))
    assert not phrase.each or any(phrase.each in offered for offered in counts)


def built(text):
    game, text = game_of(text), blank_game()
    fewest, most = game.players
    text = edits.with_values(text, fewest_players=fewest, most_players=most, turns=str(game.order))
    text = edits.with_values(text, name=game.name, about=game.about, notes=list(game.notes))
    text = edits.with_values(text, rounds=str(game.rounds), cover=game.cover)
    text = edits.with_pieces(text, replace(game.pieces, dice=6))
    text = edits.with_values(text, "setup", **asdict(game.setup))
    winner = "lowest" if game.lowest_wins else "highest"
    text = edits.with_values(text, "battles", ties=str(game.ties), winner=winner)
    text = edits.with_values(text, goal=[phrase.text for phrase in game.goal])
    for number, rule in enumerate(game.rules):
        text = edits.with_rule(text, number, rule)
        assert rule.when in vocabulary.occasions(game, rule)
        for phrase in rule.phrases:
            check_offered(game, rule.when, phrase, phrase in rule.deeds)
    for phrase in game.goal:
        check_offered(game, "", phrase, False)
    text = edits.with_values(text, "pieces", dice=game.pieces.dice)
    assert game_of(text) == game
    return text
