"""Builds the symbol face from the drawings that include/ui/symbols.h names.

Run by `make fonts` as: build_symbols.py HEADER DRAWINGS_FOLDER OUTPUT.ttf
A drawing has one shape a line, between the lines of its opening and closing tags.
"""
import re
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import fontforge

EM = 1000
# Puts the middle of a drawing at 350, half the height of the text face's capitals.
ASCENT = 850


def new_font() -> Any:
    font = fontforge.font()
    font.encoding = "UnicodeBmp"
    font.ascent, font.descent = ASCENT, EM - ASCENT
    return font


def outlines_of(drawing: Path) -> Any:
    """Imports each shape alone: together, a fill and a stroke may wind apart and cut a hole."""
    opening, *shapes, closing = drawing.read_text().splitlines()
    outlines = fontforge.layer()
    scratch = new_font()
    for number, shape in enumerate(shapes):
        with NamedTemporaryFile("w", suffix=".svg") as single:
            print(opening, shape, closing, file=single, flush=True)
            glyph = scratch.createChar(number + 1)
            glyph.importOutlines(single.name)
        glyph.correctDirection()
        outlines += glyph.foreground
    scratch.close()
    return outlines


def build(header: Path, drawings: Path, output: Path) -> None:
    font = new_font()
    font.fontname = font.familyname = font.fullname = "Make24Symbols"
    font.copyright = "The make24 project"
    for name, code in re.findall(r'#define SYMBOL_(\w+) "\\u(\w{4})"', header.read_text()):
        glyph = font.createChar(int(code, 16))
        glyph.foreground = outlines_of(drawings / f"{name.lower()}.svg")
        # Shapes that cross would otherwise show a seam where they meet.
        glyph.removeOverlap()
        glyph.round()
        glyph.width = EM
    font.generate(str(output), flags=("no-hints", "omit-instructions", "no-FFTM-table"))


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
