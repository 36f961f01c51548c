"""Places the cursor by a TRM file's template, which has codes for the row and the column."""

import re
from dataclasses import dataclass

from floppybox.engine.errors import quote

_CODE = re.compile(rb"%(\+.|>..|.|$)", re.DOTALL)
_DECIMALS = {b"d": b"%d", b"D": b"%d", b"2": b"%02d", b"3": b"%03d"}
_SWAP, _FROM_ONE, _PER_CENT = b"R", b"I", b"%"


@dataclass(frozen=True)
class Motion:
    """A template for placing the cursor. One that cannot do so raises `ValueError`."""

    template: bytes

    def __post_init__(self) -> None:
        codes = [code for code in self._codes() if code not in (_SWAP, _FROM_ONE, _PER_CENT)]
        for code in codes:
            if len(code) < 2 and code not in (b".", *_DECIMALS):
                raise ValueError(f"{quote('%' + code.decode('latin-1'))} is not a whole code")
        if len(codes) != 2:
            raise ValueError(
                f"expected a code for the row and one for the column, not {len(codes)}"
            )

    def _codes(self) -> list[bytes]:
        codes: list[bytes] = _CODE.findall(self.template)
        return [code.upper() if code in b"ri" else code for code in codes]

    def to(self, row: int, column: int) -> bytes:
        codes = self._codes()
        first = 1 if _FROM_ONE in codes else 0
        places = [first + row, first + column]
        if _SWAP in codes:
            places.reverse()

        def fill(_: re.Match[bytes]) -> bytes:
            code = codes.pop(0)
            if code in (_SWAP, _FROM_ONE):
                return b""
            return code if code == _PER_CENT else _coordinate(code, places.pop(0))

        return _CODE.sub(fill, self.template)


def _coordinate(code: bytes, place: int) -> bytes:
    if code in _DECIMALS:
        return _DECIMALS[code] % place
    if code.startswith(b"+"):
        place += code[1]
    elif code.startswith(b">") and place > code[1]:
        place += code[2]
    return bytes([place % 256])
