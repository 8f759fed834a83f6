"""Where the frozen game starts."""

import os
import sys

from game.cli.main import main


def keep_libraries_private() -> None:
    """PyInstaller points LD_LIBRARY_PATH at the bundle, which would break a file manager."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # The game's own second processes do need the bundle. This has each set the path for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    if sys.platform == "linux":
        keep_libraries_private()
    sys.exit(main())
