"""The number encodings of ABC and SWF, read with bounds checks."""

from __future__ import annotations


class FormatError(Exception):
    """Bytes that are not what their format requires. The caller knows which file they came from."""


class ByteReader:
    def __init__(self, data: bytes, subject: str) -> None:
        """`subject` names the data in the error for a read past its end."""
        self.data = data
        self.size = len(data)
        self.subject = subject
        self.position = 0

    def at_end(self) -> bool:
        return self.position >= self.size

    def take(self, count: int) -> bytes:
        start = self.position
        end = start + count
        if end > self.size:
            raise self._cut_short()
        self.position = end
        return self.data[start:end]

    def u8(self) -> int:
        position = self.position
        if position >= self.size:
            raise self._cut_short()
        self.position = position + 1
        return self.data[position]

    def u16(self) -> int:
        return int.from_bytes(self.take(2), "little")

    def s24(self) -> int:
        return int.from_bytes(self.take(3), "little", signed=True)

    def u32(self) -> int:
        return int.from_bytes(self.take(4), "little")

    def varint(self) -> int:
        """An unsigned number of one to five bytes: `u30` and `u32` in the ABC specification."""
        byte = self.u8()
        if byte < 0x80:
            return byte
        value = byte & 0x7F
        shift = 7
        while byte >= 0x80 and shift <= 28:
            byte = self.u8()
            value |= (byte & 0x7F) << shift
            shift += 7
        return value & 0xFFFFFFFF

    def signed_varint(self) -> int:
        value = self.varint()
        return value - 0x100000000 if value >= 0x80000000 else value

    def varints(self) -> list[int]:
        """A count, then that many numbers."""
        return [self.varint() for _ in range(self.varint())]

    def _cut_short(self) -> FormatError:
        return FormatError(f"{self.subject} is cut short")
