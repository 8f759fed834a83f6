"""Shows a message in the system's own box, for a player who has no terminal to read it in."""

import ctypes
import html
import os
import stat
import sys

from game.desktop.platform.other_programs import start_first

TITLE = "Sporefield"
_ERROR_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR and MB_SETFOREGROUND
_PARENT_PROCESS = -1
_LAUNCHD = 1
# The words are arguments, so that none of them can be taken for AppleScript.
_ALERT = """on run words_given
activate
display alert (item 1 of words_given) message (item 2 of words_given) as critical
end run"""


def started_from_desktop() -> bool:
    """Whether the game was started by an icon, and not by a terminal, a script or a test."""
    if os.environ.get("CI"):
        return False
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        if _error_output_is_kept():
            return False
        if sharers := kernel.GetConsoleProcessList((ctypes.c_ulong * 1)(), 1):
            # A console window of our own closes with us, before it can be read.
            return bool(sharers == 1 and kernel.GetConsoleWindow())
        if kernel.AttachConsole(_PARENT_PROCESS):
            kernel.FreeConsole()
            return False
        return sys.__stderr__ is None  # a script that discards the output still gives us one
    if _has_terminal():
        return False
    if sys.platform == "darwin":
        return os.getppid() == _LAUNCHD and not _error_output_is_kept()
    if "SteamGameId" in os.environ:  # Steam gathers the output, and shows it to nobody
        return True
    return "XDG_CURRENT_DESKTOP" in os.environ and not _error_output_is_kept()


def _error_output_is_kept() -> bool:
    """Whether standard error goes to a pipe, or to a file other than the desktop's own log."""
    try:
        mode = os.fstat(2).st_mode
    except OSError:
        return False
    if stat.S_ISREG(mode):
        if sys.platform != "linux":  # only its desktops keep such a log, and only it has /proc
            return True
        path = os.path.realpath("/proc/self/fd/2")
        return not any(log in path for log in (".xsession-errors", "-session.log"))
    return stat.S_ISFIFO(mode)


def _has_terminal() -> bool:
    try:
        os.close(os.open("/dev/tty", os.O_RDONLY))
    except OSError:
        return False
    return True


def show_if_unread(words: str) -> None:
    """Show words that went to standard error, if nobody can have read them there."""
    if started_from_desktop():
        show(words)


def show(words: str) -> None:
    """Show the box. Only on Windows does this wait, since elsewhere another program shows it."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, words, TITLE, _ERROR_IN_FRONT)
    elif sys.platform == "darwin":
        start_first([["osascript", "-e", _ALERT, TITLE, words]])
    else:
        rich = "<qt>" + html.escape(words).replace("\n", "<br>") + "</qt>"
        start_first(
            [
                ["zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={words}"],
                ["kdialog", "--title", TITLE, "--error", rich],
                ["xmessage", "-center", f"{TITLE}\n\n{words}"],
                ["notify-send", "--urgency=critical", "--", TITLE, words],
            ]
        )
