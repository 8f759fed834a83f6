"""Keeps the temporary folder where zipped mods are unpacked out of messages."""

import re
import tempfile

SCRATCH_PREFIX = "sporefield-mods-"
_UNPACKED_ZIP = rf"[/\\]{SCRATCH_PREFIX}\w+[/\\][0-9a-f]+[/\\]"  # the zip's own name comes next


def with_zips_named(words: object) -> str:
    """Make each path of an unpacked file into the zip's name and the path inside it."""
    if SCRATCH_PREFIX not in (text := str(words)):
        return text
    return re.sub(re.escape(tempfile.gettempdir()) + _UNPACKED_ZIP, "", text)
