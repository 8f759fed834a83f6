"""The expert's search against the hard bot of a release, which is taken from the git history."""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import numpy as np

from scripts.benchmarks.figure import Figure

RELEASE, RUNS = "d635b37", 3
ROOT = Path(__file__).parents[2]

# It uses the release's names, which still work, so that both versions run the same program.
THINKING = """
import json, sys, time
from dataclasses import replace
from game.bots.levels import LEVELS, choose
from game.bots.watched import Watched
from systems.field.round import Round

memories = []
for seed in range(3):
    game = Watched(Round.new(2, seed))
    while game.round.result is None and game.round.turn < 70:
        if game.round.turn % 19 == 12:
            memories.append(game.mover)
        game.play(choose("normal", game.mover, "bench"))

Search = (sys.modules.get("game.bots.field.search") or sys.modules["game.bots.search"]).Search
visit, positions = "_value" if hasattr(Search, "_value") else "value", [0]
uncounted = getattr(Search, visit)

def counted(*arguments):
    positions[0] += 1
    return uncounted(*arguments)

setattr(Search, visit, counted)
if sys.argv[1] == "alpha-beta":  # as the expert searches in any round but a duel
    LEVELS["alpha-beta"] = replace(LEVELS["expert"], duel_share=0)
start = time.process_time()
for memory in memories:
    choose(sys.argv[1], memory, "bench")
spent = time.process_time() - start
print(json.dumps([positions[0] / spent, spent / len(memories)]))
"""


def _thinking(folder, level):
    """Return the positions a second, and the seconds a move."""
    variables = os.environ | {"PYTHONPATH": str(folder)}
    command = [sys.executable, "-c", THINKING, level]
    return json.loads(subprocess.check_output(command, cwd=folder, env=variables))


def against_the_release():
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tempfile.TemporaryDirectory() as old, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(old, filter="data")
        bots = ((old, "hard"), (ROOT, "hard"), (ROOT, "alpha-beta"), (ROOT, "expert"))
        runs = [[_thinking(*bot) for bot in bots] for _ in range(RUNS)]
    (old_rate, old_time), (hard_rate, _), (rate, time), (_, duel_time) = np.median(runs, 0).tolist()
    yield Figure("Hard's search v the released hard's", hard_rate, old_rate, "positions/s", 2)
    yield Figure("Expert's alpha-beta v the released hard's", rate, old_rate, "positions/s", 2)
    yield Figure("Its time a move v the released hard's", time, old_time, "s", most=1)
    yield Figure("Expert's time in a duel v the released hard's", duel_time, old_time, "s", most=1)
