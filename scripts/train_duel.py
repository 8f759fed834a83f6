"""Trains the expert's network by self-play, and writes it to `resources/bots/duel.npz`.

    python -m scripts.train_duel [OPEN_FIELDS FIGHTING_FIELDS]

It starts from random weights. On each field the network plays itself, looking one move ahead, and
then learns to expect what the games went on to show. That is temporal-difference learning. It
plays open games first, and then fights (`duel_starts.py`). The same numbers give the same file,
where numpy rounds its sums in the same way.
"""

import sys

import numpy as np

from game.bots.field.duel.features import KINDS, ROWS
from game.bots.field.duel.network import FILE, KIND_SLICES, UNIT, ValueNetwork, network_of
from scripts.duel_self_play import play
from scripts.duel_starts import Fights, OpenGames

FIELDS = (1200, 1600)  # of open games, and then of fights
UNITS, HIDDEN = 32, 32
REMEMBERED = 80  # the fields whose positions are learnt from
BATCH, BATCHES = 512, 16  # positions in a step of learning, and steps after each field
RATE, SLOWING = 2e-3, 600  # the rate of learning, which has halved after this many fields
AVERAGING = 0.02  # the network that plays is a mean over about this share of the fields so far
MOMENTUM, STEADINESS = 0.9, 0.995  # Adam's two betas
SAVE_EVERY = 50  # fields


def random_weights(luck):
    kinds = len(KIND_SLICES)
    layers = (
        luck.normal(0.01, 0.03, (kinds * ROWS, UNITS)),
        luck.normal(0, 0.08, (kinds, UNITS, HIDDEN)),
        np.full(HIDDEN, 0.05),
        luck.normal(0, 0.05, HIDDEN),
    )
    return ValueNetwork(*(layer.astype(np.float32) for layer in layers))


def rounded(weights):
    return network_of(*(np.rint(layer * UNIT) for layer in weights))


def unrounded(network):
    return ValueNetwork(*((layer / UNIT).astype(np.float32) for layer in network))


def gradients(weights, rows, labels):
    """Return the slope of half the mean squared error for each weight, and that error."""
    units = np.maximum(sum(weights.rows.take(feature, axis=0) for feature in rows), 0)
    pooled = np.array([units[kind].sum(axis=0) for kind in KIND_SLICES])
    hidden = np.maximum((pooled @ weights.hidden).sum(axis=0) + weights.bias, 0)
    errors = hidden @ weights.output - labels
    by_hidden = errors[:, None] * weights.output * (hidden > 0) / len(labels)
    by_unit = (by_hidden @ weights.hidden.swapaxes(1, 2))[KINDS] * (units > 0)
    by_row = []
    for mushroom, kind in enumerate(KINDS):
        counts = np.zeros((len(labels), ROWS), np.float32)
        cells = rows[:, mushroom] + (np.arange(len(labels)) - kind) * ROWS
        np.add.at(counts.reshape(-1), cells.reshape(-1), np.float32(1))
        by_row.append(counts.T @ by_unit[mushroom])
    slopes = ValueNetwork(
        np.concatenate([sum(by_row[kind]) for kind in KIND_SLICES]),
        pooled.swapaxes(1, 2) @ by_hidden,
        by_hidden.sum(axis=0),
        errors @ hidden / len(labels),
    )
    return slopes, float(np.mean(errors**2))


class Adam:
    """Moves some weights down their slopes, by Kingma and Ba's method."""

    def __init__(self, weights):
        self._weights, self._steps = weights, 0
        self._means = [np.zeros_like(layer) for layer in weights]
        self._squares = [np.zeros_like(layer) for layer in weights]

    def step(self, slopes, rate):
        self._steps += 1
        rate *= (1 - STEADINESS**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        for layer, slope, mean, square in zip(
            self._weights, slopes, self._means, self._squares, strict=True
        ):
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - STEADINESS) * (slope * slope - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-6)


def train(weights, starts, fields, luck):
    """Yield the network after each field, with its latest error."""
    adam, average, memory = Adam(weights), [layer.copy() for layer in weights], []
    for field in range(fields):
        rows, labels = play(rounded(average), starts, luck)
        played = np.moveaxis(rows, 2, 0).astype(np.int16, order="C"), labels.astype(np.float32)
        memory = [*memory[1 - REMEMBERED :], played]
        for _ in range(BATCHES):
            picks = np.array_split(luck.integers(len(labels), size=BATCH), len(memory))
            batch = [(its[at], worths[at]) for (its, worths), at in zip(memory, picks, strict=True)]
            some_rows, some_labels = map(np.concatenate, zip(*batch, strict=True))
            slopes, error = gradients(weights, np.moveaxis(some_rows, 0, 2), some_labels)
            adam.step(slopes, RATE / (1 + field / SLOWING))
            for mean, layer in zip(average, weights, strict=True):
                mean += (layer - mean) / (BATCHES * (0.5 + AVERAGING * field))
        yield rounded(average), error


def stage(weights, kind, fields, luck):
    """Train on one kind of game, saving as it goes, and return the weights."""
    for done, (network, error) in enumerate(train(weights, kind(luck), fields, luck), 1):
        if done % SAVE_EVERY == 0 or done == fields:
            layers = {name: layer.astype(np.int16) for name, layer in network._asdict().items()}
            np.savez_compressed(FILE, **layers)
            print(f"{done} fields of {kind.__name__}: error {error**0.5:.3f}", flush=True)
    return unrounded(network)


def main(open_fields, fighting_fields):
    # Once glibc has freed so large a block, it stops handing smaller ones back to the system.
    np.empty(30 << 20, np.uint8)
    luck = np.random.default_rng(0)
    weights = stage(random_weights(luck), OpenGames, open_fields, luck)
    stage(weights, Fights, fighting_fields, np.random.default_rng(1))


if __name__ == "__main__":
    main(*(map(int, sys.argv[1:]) if sys.argv[1:] else FIELDS))
