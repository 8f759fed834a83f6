"""Puts text inside a PNG picture and finds it again, for a Shroom's card and a game's box."""

import io
import struct

from PIL import Image, PngImagePlugin

from game.base.errors import BadInputError
from resources.words import say

_PNG_START = b"\x89PNG\r\n\x1a\n"
_TEXT_CHUNKS = (b"tEXt", b"zTXt", b"iTXt")


def is_png(data: bytes) -> bool:
    """Look only at the bytes that survive a copy made as if it were text."""
    return data.startswith(_PNG_START[:4])


def png_carrying(picture: Image.Image, name: str, text: str) -> bytes:
    notes, file = PngImagePlugin.PngInfo(), io.BytesIO()
    notes.add_text(name, text)
    picture.save(file, "PNG", pnginfo=notes, dpi=(300, 300))
    return file.getvalue()


def claims_text(picture: bytes, name: str) -> bool:
    """Say whether a picture has a text of this name, even if it is too damaged to give it up."""
    return any(kind + name.encode() + b"\0" in picture for kind in _TEXT_CHUNKS)


def carried_text(picture: bytes, name: str) -> str | None:
    """Return the text of this name in a picture, if it has one."""
    try:
        return _search(picture, name)
    except (OSError, SyntaxError, ValueError, struct.error):
        raise BadInputError(say("bad_file.not_png")) from None


def _search(picture: bytes, name: str) -> str | None:
    """Look at every chunk, since an editor may compress ours or put it after the pixels.

    Nothing else is unpacked, however much the picture claims to hold.
    """
    file = io.BytesIO(picture)
    if file.read(len(_PNG_START)) != _PNG_START:
        raise ValueError("its first bytes are wrong")
    chunks, label = PngImagePlugin.PngStream(file), name.encode() + b"\0"
    while True:
        kind, start, length = chunks.read()
        if kind == b"IEND":
            return None
        if kind in _TEXT_CHUNKS and picture.startswith(label, start):
            chunks.crc(kind, chunks.call(kind, start, length))
            return chunks.im_text.get(name)
        file.seek(start + length + 4)  # four bytes of checksum follow
