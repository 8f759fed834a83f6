"""Words the errors of the system and of libraries, whose own messages are always English."""

import errno
import re

from resources.curly_quotes import toml_error_line
from resources.language_codes import ENGLISH
from resources.words import active_language, say

_SYSTEM_CAUSES = {
    errno.ENOENT: "system_error.missing",
    errno.EACCES: "system_error.forbidden",
    errno.EPERM: "system_error.forbidden",
    errno.ENOSPC: "system_error.full",
    errno.EDQUOT: "system_error.full",
    errno.EROFS: "system_error.read_only",
    errno.EISDIR: "system_error.folder",
    errno.ENOTDIR: "system_error.not_a_folder",
    errno.EEXIST: "system_error.exists",
    errno.ENAMETOOLONG: "system_error.long_name",
    errno.EBUSY: "system_error.busy",
    errno.EIO: "system_error.device",
}
_TOML_CAUSES = {
    "Cannot|Duplicate": "bad_toml.twice",
    "Invalid value": "bad_toml.value",
    "Unclosed|Unterminated|Illegal character '.n'|Expected ['\"][]'\"]": "bad_toml.unclosed",
}


def in_english_or(english: str, phrase: str) -> str:
    """Give readers of English some words that have no translation, and others a phrase."""
    return english if active_language() == ENGLISH else phrase


def system_cause(error: OSError) -> str:
    """Say why the system refused. A rare cause is given by its code, which can be looked up."""
    number = error.errno or 0
    code = errno.errorcode.get(number, type(error).__name__)
    phrase = say(_SYSTEM_CAUSES.get(number, "system_error.other"), code=code)
    return in_english_or(error.strerror or str(error), phrase)


def toml_cause(error: Exception, text: str | None = None) -> str:
    """Say why tomllib refused a file. If its `text` is given, say at which line too."""
    keys = (key for start, key in _TOML_CAUSES.items() if re.match(start, str(error)))
    cause = say(next(keys, "bad_toml.other"))
    if text is None:
        return in_english_or(str(error).partition(" (at ")[0], cause)
    line = toml_error_line(error, text)
    return in_english_or(str(error), say("bad_toml.at_line", cause=cause, line=line))
