import multiprocessing

import pytest

from game.session.worker_pool import WorkerDiedError, share_out


def test_a_worker_that_dies_and_leaves_its_pipe_open_is_noticed(monkeypatch):
    """Windows keeps a copy of the far end here, until the new process comes to take it."""
    context, (near, far) = multiprocessing.get_context("spawn"), multiprocessing.Pipe()
    monkeypatch.setattr(context, "Pipe", lambda: (near, multiprocessing.Pipe()[1]))
    with far, pytest.raises(WorkerDiedError):
        list(share_out(abs, 4, 1))
