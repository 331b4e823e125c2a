"""Builds the symbol face from the drawings that include/ui/symbols.h names.

Run by `make fonts` as: build_symbols.py HEADER DRAWINGS_FOLDER OUTPUT.ttf
"""
import re
import sys
from pathlib import Path

import fontforge

EM = 1000
# Puts the middle of a drawing at 350, half the height of the text face's capitals.
ASCENT = 850


def build(header: Path, drawings: Path, output: Path) -> None:
    font = fontforge.font()
    font.encoding = "UnicodeBmp"
    font.ascent, font.descent = ASCENT, EM - ASCENT
    font.fontname = font.familyname = font.fullname = "Make24Symbols"
    font.copyright = "The make24 project"
    for name, code in re.findall(r'#define SYMBOL_(\w+) "\\u(\w{4})"', header.read_text()):
        glyph = font.createChar(int(code, 16))
        glyph.importOutlines(str(drawings / f"{name.lower()}.svg"))
        # Strokes that cross would otherwise show a seam where they meet.
        glyph.removeOverlap()
        glyph.correctDirection()
        glyph.round()
        glyph.width = EM
    font.generate(str(output), flags=("no-hints", "omit-instructions", "no-FFTM-table"))


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
