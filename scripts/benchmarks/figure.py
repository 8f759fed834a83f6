"""One measured ratio, and the way to run a part of a benchmark in a process of its own."""

import json
import subprocess
import sys
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    measured: float
    against: float
    unit: str
    least: float = 0
    most: float | None = None

    @property
    def ratio(self):
        return self.measured / self.against

    @property
    def met(self):
        return self.least <= self.ratio <= (self.most or self.ratio)


def apart(module, function, *arguments):
    """Each window needs a fresh process, with nothing cached in it."""
    call = f"import json, {module}; print(json.dumps({module}.{function}(*{arguments!r})))"
    return json.loads(subprocess.check_output([sys.executable, "-c", call]).splitlines()[-1])
