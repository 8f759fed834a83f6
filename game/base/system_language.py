"""Asks the system which languages its user reads. Python's `locale` knows that only on Linux."""

import locale
import os
import sys
from pathlib import Path

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set decides


def system_languages() -> list[str]:
    """List the user's languages as the system writes them, the favourite first."""
    if named := next(filter(None, map(os.environ.get, _VARIABLES)), None):
        return named.split(":")
    if sys.platform == "win32":
        import ctypes

        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        # Python's table lacks some regions, such as Latin America. The low bits are the language.
        in_first_region = number & 0x3FF | 0x400
        names = locale.windows_locale
        return [names.get(number) or names.get(in_first_region, "")]
    return _apple_languages()


def _apple_languages() -> list[str]:
    """An app that is opened from the Finder is given none of the variables."""
    import plistlib

    try:
        data = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return [str(it) for it in plistlib.loads(data)["AppleLanguages"]]
    except (OSError, ValueError, KeyError, RuntimeError):
        return []
