"""A disk that can be filled and freed."""

import errno
import os

_FSYNC = os.fsync


class Disk:
    full = False

    def fill(self):
        self.full, os.fsync = True, _no_space

    def free(self):
        self.full, os.fsync = False, _FSYNC


def _no_space(handle):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def everything_in(folder):
    """The contents of every file, wherever it has been put."""
    return [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
