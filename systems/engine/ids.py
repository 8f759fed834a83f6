"""What a mod adds is named `mod:name`, so that two mods cannot clash."""

import re

from resources.words import say


def check_id(author: str, name: str) -> None:
    """Refuse an id that is not `author:name`. A built-in one has no author, and may be any."""
    if author and not (
        re.fullmatch(rf"{re.escape(author)}:[\w-]{{1,30}}", name) and name == name.lower()
    ):
        tail = re.sub(r"[^\w-]+", "_", name.rpartition(":")[2].lower())[:30] or "name"
        raise ValueError(say("mod_error.bad_id", mod=author, name=tail, given=name))
