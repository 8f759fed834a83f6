"""`sporefield referee` reads one JSON request on each line, and writes one reply on each line."""

import argparse
import codecs
import json
import sys
from collections.abc import Iterator
from io import BufferedIOBase
from typing import cast

from game.cli.modding import start_given
from game.mods.plugins import on_the_field, rules_of
from game.session.referee import LONGEST_LINE, Referee


def _utf8_chunks(stream: BufferedIOBase) -> Iterator[bytes]:
    """Yield the bytes as they arrive. Windows programs write UTF-16, which is converted."""
    head = stream.read(1)
    if head not in (b"", b"\n"):
        head += stream.read(1)
    if head in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, b"{\0", b"\0{"):
        little = head in (codecs.BOM_UTF16_LE, b"{\0")
        decoder = codecs.getincrementaldecoder("utf-16-le" if little else "utf-16-be")("replace")
        yield decoder.decode(head).encode()
        yield from (decoder.decode(chunk).encode() for chunk in iter(stream.read1, b""))
    else:
        yield head
        yield from iter(stream.read1, b"")


def lines(stream: BufferedIOBase) -> Iterator[bytes]:
    """Yield each line without its ending. An overlong line is cut, so memory stays bounded."""
    line = b""
    for chunk in _utf8_chunks(stream):
        *ended, rest = chunk.split(b"\n")
        for part in ended:
            yield (line + part).removesuffix(b"\r")
            line = b""
        if len(line) < LONGEST_LINE + 2:
            line += rest
    yield line


def run(arguments: argparse.Namespace) -> int:
    mods = on_the_field(start_given(arguments))
    referee = Referee(rules_of(mods), mods)
    if sys.stdin is None:
        return 0
    for line in lines(cast(BufferedIOBase, sys.stdin.buffer)):
        if len(line) > LONGEST_LINE or line.removeprefix(codecs.BOM_UTF8).strip():
            print(json.dumps(referee.answer_line(line)), flush=True)
    return 0
