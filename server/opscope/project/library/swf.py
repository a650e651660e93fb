"""Takes the blocks of bytecode out of a SWF."""

from __future__ import annotations

import lzma
import zlib
from typing import Final, NamedTuple

from opscope.project.library.binary import ByteReader, FormatError

# The code of the largest frameworks unpacks to about 20 MB; embedded fonts and images add to that.
MAX_UNPACKED_BYTES: Final = 256 * 1024 * 1024

SWF_SIGNATURES: Final = (b"FWS", b"CWS", b"ZWS")

_HEADER_BYTES: Final = 8
_END_TAG: Final = 0
_UNNAMED_ABC_TAG: Final = 72
_NAMED_ABC_TAG: Final = 82
_LONG_TAG_SIZE: Final = 0x3F


class Block(NamedTuple):
    name: str  # In a SWC, that of a script in its catalog. May be empty.
    data: bytes


def check_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise FormatError(f"its unpacked size is over the limit of {MAX_UNPACKED_BYTES // 2**20} MB")


def unpacked_size(swf: bytes) -> int:
    """What the header says, which `read_swf` holds the contents to."""
    if swf[:3] not in SWF_SIGNATURES:
        raise FormatError("the SWF does not start with a SWF signature")
    return ByteReader(swf[4:_HEADER_BYTES], "the SWF").u32()


def read_swf(swf: bytes) -> list[Block]:
    reader = ByteReader(_unpack(swf), "the SWF")
    _skip_frame_header(reader)
    blocks: list[Block] = []
    while not reader.at_end():
        tag, size = divmod(reader.u16(), _LONG_TAG_SIZE + 1)
        body = reader.take(reader.u32() if size == _LONG_TAG_SIZE else size)
        if tag == _END_TAG:
            break
        if tag == _UNNAMED_ABC_TAG:
            blocks.append(Block("", body))
        elif tag == _NAMED_ABC_TAG:
            name, terminator, data = body[4:].partition(b"\0")  # Four bytes of flags come first.
            if not terminator:
                raise FormatError("the name of a block of bytecode in the SWF is cut short")
            blocks.append(Block(name.decode("utf-8", "replace"), data))
    return blocks


def _unpack(swf: bytes) -> bytes:
    """All that follows the header."""
    size = unpacked_size(swf)
    check_unpacked_size(size)
    if size <= _HEADER_BYTES:
        raise FormatError(f"the SWF's header gives an impossible size, {size}")
    expected = size - _HEADER_BYTES
    body = swf[_HEADER_BYTES:]
    try:
        if swf.startswith(b"CWS"):
            body = _inflate(body, expected)
        elif swf.startswith(b"ZWS"):
            body = _unpack_lzma(body, expected)
    except (zlib.error, lzma.LZMAError) as error:
        raise FormatError(f"the SWF's compressed data is corrupt ({error})") from None
    if len(body) < expected:
        raise FormatError("the SWF is cut short")
    return body


def _inflate(packed: bytes, expected: int) -> bytes:
    decompressor = zlib.decompressobj()
    body = decompressor.decompress(packed, expected + 1)
    if len(body) > expected:
        raise FormatError("the SWF is longer than its header says")
    if not decompressor.eof:
        raise FormatError("the SWF is cut short")
    return body


def _unpack_lzma(packed: bytes, expected: int) -> bytes:
    # A SWF has the packed size, five bytes of properties, and the data. The `.lzma` format has the
    # properties, the unpacked size (all ones for "unknown"), and the data.
    stream = packed[4:9] + b"\xff" * 8 + packed[9:]
    decompressor = lzma.LZMADecompressor(lzma.FORMAT_ALONE, memlimit=MAX_UNPACKED_BYTES)
    return decompressor.decompress(stream, expected)


def _skip_frame_header(reader: ByteReader) -> None:
    # A rectangle: five bits give the width of each of four numbers. Then the frame rate and count.
    rectangle_bits = 5 + 4 * (reader.u8() >> 3)
    reader.take((rectangle_bits + 7) // 8 - 1)
    reader.take(4)
