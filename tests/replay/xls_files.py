"""xls files built record by record, with the habits of the programs that write them."""
import struct

from workbooks import record

PEOPLE = "1\t张三\n2\tAna Müller\n3\t王𠮷\n"
NAMES = ["张三", "Ana Müller", "王𠮷"]
EOF, CONTINUE, NONE, END = record(0x0A, b""), 0x3C, 0xFFFFFFFF, 0xFFFFFFFE


def bof(part, version=0x600):
    return record(0x809, struct.pack("<HH", version, part) + bytes(12))


def cell(kind, row, column, value):
    return record(kind, struct.pack("<3H", row, column, 0) + value)


def wide(text, length="H"):
    units = text.encode("utf-16-le")
    return struct.pack(f"<{length}B", len(units) // 2, 1) + units


def number(row):
    return cell(0x27E, row, 0, struct.pack("<I", row + 1 << 2 | 2))


def cells(name_cell):
    return b"".join(number(row) + name_cell(row, name) for row, name in enumerate(NAMES))


LABELS = cells(lambda row, name: cell(0x204, row, 1, wide(name)))
FIRST_ROW, LATER_ROWS = LABELS[:31], LABELS[31:]
SHARED = cells(lambda row, _: cell(0xFD, row, 1, struct.pack("<I", row)))


def sheet(records, part=0x10, version=0x600):
    return bof(part, version) + records + EOF


def stream(*sheets, shared=b"", version=0x600):
    """A sheet is its records, or its type and its records."""
    sheets = [each if isinstance(each, tuple) else (0, each) for each in sheets]
    name = wide("4B", "B") if version == 0x600 else b"\x024B"
    start = len(bof(5) + shared + EOF) + len(sheets) * (10 + len(name))
    index = b""
    for kind, records in sheets:
        index += record(0x85, struct.pack("<IBB", start, 0, kind) + name)
        start += len(records)
    return bof(5, version) + index + shared + EOF + b"".join(records for _, records in sheets)


def compound(streams, embedded=None, sector=512):
    """Short streams go in small sectors. Embedded streams come first in the directory."""
    def place(space, table, size, data):
        first, count = len(space) // size, -(-len(data) // size)
        space += data.ljust(count * size, b"\0")
        table += [*range(first + 1, first + count), END][:count]
        return first if count else END

    def entry(name, kind, right=NONE, child=NONE, start=END, length=0):
        text = (name + "\0").encode("utf-16-le")
        return struct.pack("<64sHBB3I36xIQ", text, len(text), kind, 1, NONE, right, child, start,
                           length)

    def chain(items):
        first = len(entries) + 1
        for place_in_chain, (name, data) in enumerate(items.items(), 1):
            right = len(entries) + 2 if place_in_chain < len(items) else NONE
            start = place(*(small if len(data) < 4096 else large), data)
            entries.append(entry(name, 2, right, start=start, length=len(data)))
        return first

    def packed(table):
        return struct.pack(f"<{len(table)}I", *table).ljust(sector, b"\xff")

    large, small = (bytearray(sector), [0xFFFFFFFD], sector), (bytearray(), [], 64)
    entries = []
    inner = chain(embedded) if embedded else NONE
    top = chain(streams)
    if embedded:
        entries.append(entry("MBD0001", 1, top, inner))
        top = len(entries)
    root = entry("Root Entry", 5, NONE, top, place(*large, small[0]), len(small[0]))
    small_table = place(*large, packed(small[1]))
    directory = place(*large, root + b"".join(entries))
    large[0][:sector] = packed(large[1])
    header = struct.pack("<8s16x5H6x10I", bytes.fromhex("D0CF11E0A1B11AE1"), 0x3E,
                         3 if sector == 512 else 4, 0xFFFE, sector.bit_length() - 1, 6, 0, 1,
                         directory, 0, 4096, small_table, 1, END, 0, 0)
    return header.ljust(512, b"\xff").ljust(sector, b"\0") + large[0]


def book(*sheets, **how):
    return compound({"Workbook": stream(*sheets, **how)})


def strings(first, *more, count=3):
    return record(0xFC, struct.pack("<II", count, count) + first) + b"".join(
        record(CONTINUE, body) for body in more)


def formula(row, name):
    """The last value follows the record of a shared formula, and is cut by a CONTINUE."""
    text = wide(name)
    return (cell(0x06, row, 1, bytes(6) + b"\xff\xff" + bytes(8)) + record(0x4BC, bytes(10)) +
            record(0x207, text[:5]) + record(CONTINUE, b"\1" + text[5:]))


def old_labels(names, codec, kind=0x204):
    return b"".join(number(row) + cell(kind, row, 1, struct.pack("<H", len(text)) + text)
                    for row, text in enumerate(name.encode(codec) for name in names))


def excel_95(names, codec, page, kind=0x204):
    stated = record(0x42, struct.pack("<H", page)) if page else b""
    return compound({"Book": stream(sheet(old_labels(names, codec, kind), version=0x500),
                                    shared=stated, version=0x500)})


ZHANG, ANA, WANG = map(wide, NAMES)
PLAIN = stream(sheet(LABELS))
OTHERS = b"".join(cell(0x204, row, 1, wide("Bo Test")) for row in range(5))
# Two runs of formatting and six bytes of phonetic guide follow this name.
RICH = struct.pack("<HBHI", 2, 13, 2, 6) + ZHANG[3:]

# Each of these files holds PEOPLE.
SOUND = {
    "small-sectors": compound({"Workbook": PLAIN}),
    "sectors-of-4096-bytes": compound({"Workbook": PLAIN.ljust(5000, b"\0")}, sector=4096),
    "last-sector-cut-short": compound({"Workbook": PLAIN})[:-200],
    "class-id-of-wps": (lambda file: file[:8] + b"\x20\x08\x02" + file[11:])(book(sheet(LABELS))),
    **{f"stream-{name}": compound({"ETExtData": b"1", name: PLAIN, "WpsCustomData": b"2"})
       for name in ("WORKBOOK", "workbook", "BOOK")},
    "both-versions": compound({"Book": stream(sheet(OTHERS)), "Workbook": PLAIN}),
    "embedded-files": compound({"Workbook": PLAIN},
                               {"Workbook": stream(sheet(OTHERS)), "WordDocument": b"1"}),
    "chart-in-the-sheet": book(sheet(FIRST_ROW + sheet(OTHERS, 0x20) + LATER_ROWS)),
    "sheets-of-charts-and-macros": book((2, sheet(OTHERS, 0x20)), (1, sheet(OTHERS, 0x40)),
                                        (6, b""), sheet(LABELS)),
    "formulas": book(sheet(cells(formula))),
    "rich-labels": book(sheet(cells(lambda row, name: cell(0xD6, row, 1, wide(name) + bytes(6))))),
    "errors-and-truths": book(sheet(LABELS + cell(0x205, 3, 1, b"\x2a\1") +
                                    cell(0x06, 4, 1, b"\2\0\x2a\0\0\0\xff\xff" + bytes(8)))),
    "empty-labels": book(sheet(LABELS + cell(0x204, 0, 2, wide("")) + cell(0x204, 1, 2, bytes(2)))),
    "far-corner": book(sheet(LABELS + cell(0x204, 65535, 255, wide("x")))),
    "empty-strings": book(
        sheet(cells(lambda row, _: cell(0xFD, row, 1, struct.pack("<I", row + 1)))),
        shared=strings(bytes(3) + ZHANG + ANA + WANG + wide(""), count=5)),
    **{f"said-to-have-{count}-strings": book(sheet(SHARED),
                                             shared=strings(ZHANG + ANA + WANG, count=count))
       for count in (1, 9)},
    "cut-between-strings": book(sheet(SHARED), shared=strings(ZHANG, ANA, WANG)),
    "cut-after-a-length": book(sheet(SHARED),
                               shared=strings(ZHANG[:3], b"\1" + ZHANG[3:] + ANA + WANG)),
    "cut-to-another-width": book(sheet(SHARED), shared=strings(
        ZHANG + b"\x0a\0\0Ana", b"\1 \0M\0", b"\0\xfcller" + WANG)),
    "cut-inside-a-character": book(sheet(SHARED),
                                   shared=strings(ZHANG + ANA + WANG[:-2], b"\1" + WANG[-2:])),
    "cut-in-formatting-and-phonetics": book(sheet(SHARED), shared=strings(
        RICH, b"\1" * 4, b"\1" * 7, b"\1" * 3 + ANA + WANG)),
    "bare-records": sheet(LABELS),
    "bare-records-in-utf-8": sheet(old_labels(NAMES, "utf-8"), version=0),
    "bare-records-in-gb18030": sheet(old_labels(NAMES, "gb18030"), version=0),
    "excel-95-with-no-code-page": excel_95(NAMES, "gb18030", None),
}

DAMAGED = {
    "no-end": book(sheet(LABELS)[:-4]),
    "no-sheet": book(),
    "no-stream": compound({"Other": PLAIN}),
    "zeros-for-a-row": book(sheet(FIRST_ROW + bytes(32) + LATER_ROWS)),
    "sheet-in-the-wrong-place": book(LABELS + EOF),
    "missing-string": book(sheet(SHARED), shared=strings(ZHANG + ANA)),
    "half-a-string": book(sheet(SHARED), shared=strings(ZHANG + ANA + WANG[:-2])),
    "half-a-label": book(sheet(LABELS + cell(0x204, 3, 1, ANA[:9]))),
}
