"""Spots the curly quotes that a word processor types, on a line that a parser has refused."""

import re

from resources.words import say

_CURLY = re.compile(r"[“”„‟«»]|(?<!\w)[‘’‚]|[‘’](?!\w)")  # an apostrophe within a word is no quote
_STRING_OR_COMMENT = re.compile(r'"(?:\\.|[^"\\])*"' r"|'[^']*'" r"|#.*")


def curly_quotes_in(text: str, line: int) -> str | None:
    """Name the curly quotes, with the remedy, if they stand where straight ones should."""
    written = text.split("\n")[line - 1]
    outside = _STRING_OR_COMMENT.sub("", written)
    # A string that a curly quote ends runs on to the next straight one, which leaves one over.
    found = _CURLY.findall(written if '"' in outside else outside)
    if not found:
        return None
    return say("bad_file.curly_quotes", quotes=" ".join(dict.fromkeys(found)))


def toml_error_line(error: Exception, text: str) -> int:
    """Find the line that tomllib refused. It gives that only in its message, and not at the end."""
    found = re.search(r"at line (\d+)", str(error))
    return int(found[1]) if found else text.rstrip().count("\n") + 1
