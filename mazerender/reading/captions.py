"""Tell the rows of a maze from the titles, size lines, rules and fences around it.

In doubt a line is a row: a title read as a row ends in an error, but a row dropped is silent.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from mazerender.errors import InputError
from mazerender.reading.grid import NO_GRID
from mazerender.reading.legends import KNOWN
from mazerender.reading.lines import Line
from mazerender.reading.separators import Separator
from mazerender.reading.symbols import BLANK, MARKERS

_WORD = re.compile(
    r"([^\W\d_])(?!\1)([^\W\d_])(?!\1|\2)[^\W\d_]"  # Three different letters,
    r"|(?:[^\W\0-\x7f]|\ufffd){2}"  # two from beyond ASCII, perhaps undecodable,
    r"|\w ?[:=][ \d]"  # or a label.
)
_FENCE = re.compile(r"(```+|~~~|\"\"\"|''') ?\w*")
_RULE = re.compile(r"-+|=+|_+|~+")
_SIZE = re.compile(r"[(\[]?\d{1,4}(?:[\s,;xX×*]++\d{1,4})?[)\]]?[\s,;]*+")
_NUMBERS = re.compile(r"[(\[]?\d{1,4}(?:[\s,;xX×*]++\d{1,4}){0,5}[)\]]?[\s,;]*+")


def likely_rows(lines: Sequence[Line]) -> list[str]:
    """A sample of the lines that nothing marks as a caption, or failing that of them all."""
    sample = [line.text.strip() for line in lines[:: len(lines) // 200 * 2 + 1]]
    sample = [text for text in sample if text.strip(",;") and not _FENCE.fullmatch(text)]
    lengths = Counter(map(len, sample))

    def is_plain(text: str) -> bool:
        if _WORD.search(text, 0, 200):
            return lengths[len(text)] > 2 and BLANK not in text  # Terrain is letters too.
        return not (_may_be_size(text) or _RULE.fullmatch(text))

    plain = list(filter(is_plain, sample))
    return plain if len(plain) > 1 else sample


class Pattern:
    """What the rows of one file look like: their width, and the symbols that they use."""

    def __init__(self, sample: Sequence[str], separator: Separator, named: set[str]) -> None:
        self.split = separator.split
        rows = list(map(self.split, sample))
        widths = Counter(map(len, rows))
        self.width = max(widths, key=lambda width: (widths[width], width), default=0)
        seen: Counter[str] = Counter()
        for text, row in zip(sample, rows, strict=True):
            is_sure = len(row) == self.width and not (
                _WORD.search(text, 0, 200) or _may_be_size(text) or _are_labels(row)
            )
            seen.update(dict.fromkeys(set(row), 2 if is_sure or len(rows) == 1 else 1))
        self.symbols = named | {symbol for symbol, lines in seen.items() if lines > 1}
        if "|" in self.symbols:
            self.symbols |= set("+-_")
        self.padding = set(' \t"' + separator.mark)
        self.characters = self.padding.union(*self.symbols)

    def span(self, lines: Sequence[Line]) -> range:
        """Which lines hold the maze."""
        stripped = [line.text.strip() for line in lines]
        filled = [at for at, text in enumerate(stripped) if not self.padding.issuperset(text)]
        texts = [stripped[at] for at in filled]

        def is_outside(at: int) -> bool:
            return not self._is_row(texts[at]) or (
                at > 0 and self._trails(texts[at - 1], texts[at])
            )

        above = list(takewhile(is_outside, range(len(texts))))
        below = list(takewhile(is_outside, reversed(range(len(above), len(texts)))))
        height = len(texts) - len(above) - len(below)
        top = self._captions([texts[at] for at in above], height)
        bottom = len(texts) - self._captions([texts[at] for at in below], height)
        if top >= bottom:
            raise InputError(NO_GRID)
        strays = [at for at in range(top, bottom) if self._is_prose(texts[at])]
        if 3 * len(strays) > bottom - top:
            raise InputError(NO_GRID)
        if strays:
            raise lines[filled[strays[0]]].error(
                "This line of text lies between rows. Remove it, and keep one maze to a file."
            )
        return range(filled[top], filled[bottom - 1] + 1)

    def _is_row(self, text: str) -> bool:
        symbols = self.split(text)
        fits = len(symbols) == self.width
        if _are_labels(symbols) and self.symbols.isdisjoint(symbols[:4]):
            return False
        if fits and self.symbols.issuperset(symbols):
            return True
        # The stump of a row may hold only symbols that the other rows happen to lack.
        is_stump = len(symbols) <= self.width and KNOWN.issuperset(symbols)
        if _FENCE.fullmatch(text) or _NUMBERS.fullmatch(text):
            return False
        if is_stump and (len(text) < 3 or len(set(text)) > 1):
            return True
        if _RULE.fullmatch(text):
            return text[0] in self.symbols
        if self._has_word(text):
            return self._is_row_despite_words(symbols)
        counts = Counter(text)
        known = sum(counts[mark] for mark in (self.characters | MARKERS) - self.padding)
        return fits or 2 * known > len(text) - sum(counts[mark] for mark in self.padding)

    def _is_row_despite_words(self, symbols: Sequence[str]) -> bool:
        """Whether there is a long familiar stretch, or a row's worth that is largely familiar."""
        familiar = (self.symbols | set("SEGABP")) - {BLANK}
        kinds = "".join("k" if symbol in familiar else "-" for symbol in symbols)
        known, is_enclosed = kinds.count("k"), kinds[0] == kinds[-1] == "k"
        if is_enclosed and known == self.width:
            return True
        could_fit = len(symbols) == self.width and (BLANK in self.symbols or BLANK not in symbols)
        if could_fit and (is_enclosed or 2 * known >= len(symbols) - symbols.count(BLANK)):
            return True
        return "k" * max(4, (self.width + 1) // 2) in kinds

    def _has_word(self, text: str) -> bool:
        return not self.characters.issuperset(text) and any(
            not self.characters.issuperset(word[0]) for word in _WORD.finditer(text)
        )

    def _is_prose(self, text: str) -> bool:
        return self._has_word(text) and not self._is_row(text)

    def _trails(self, title: str, text: str) -> bool:
        """Whether a line only underlines a title, or is an empty comment after one."""
        is_underline = len(text) == len(title) != self.width and _RULE.fullmatch(text)
        return bool(is_underline or text == title[0] == "#") and self._is_prose(title)

    def _captions(self, margin: Sequence[str], height: int) -> int:
        """How many of these lines, from the outside in, to skip. Numbers may be a damaged row."""
        sizes = {text for text in margin if self._is_size(text, height)}
        for at, text in enumerate(margin):
            if _NUMBERS.fullmatch(text) and text not in sizes:
                is_square = len(re.findall(r"\d+", text)) == 2 != self.width
                if not (sizes and is_square):  # The start and the goal often come with the size.
                    return at
        return len(margin)

    def _is_size(self, text: str, height: int) -> bool:
        if not _NUMBERS.fullmatch(text):
            return False
        if not any(map(str.isdigit, self.characters)):
            return True
        numbers, size = set(map(int, re.findall(r"\d+", text))), {height, self.width}
        symbols = self.split(text)
        if len(symbols) == self.width:
            return numbers == size and bool(_SIZE.fullmatch(text))
        is_foreign = not self.symbols.issuperset(symbols) and not re.search("[01]{3}", text)
        return size <= numbers or bool(_SIZE.fullmatch(text) and (is_foreign or numbers <= size))


def _may_be_size(text: str) -> bool:
    """Three digits or more with nothing between them are more likely a narrow row."""
    return bool(_SIZE.fullmatch(text)) and not (text.isdigit() and len(text) > 2)


def _are_labels(symbols: Sequence[str]) -> bool:
    """Whether tokens name the columns: A, B, C, D or c1, c2, c3, c4."""
    if isinstance(symbols, str) or not all(symbol[0].isalpha() for symbol in symbols):
        return False
    return len(symbols) > 3 and all(a < b for a, b in pairwise(symbols[:9]))
