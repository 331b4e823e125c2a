"""Spreadsheets as bytes: from the libraries that write them, or part by part."""
import io
import struct
import zipfile

import openpyxl
import xlwt

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(sheets, hidden=()):
    """`sheets` maps names to rows. A cell is a value, or a value and its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for line, column, value, form in cells_of(rows):
            sheet.cell(line + 1, column + 1, value).number_format = form
    book.active = len(sheets) - 1
    return saved(book)


def xls(sheets, hidden=()):
    book = xlwt.Workbook()
    styles = {}
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        sheet.visibility = int(name in hidden)
        for line, column, value, form in cells_of(rows):
            if form not in styles:
                styles[form] = xlwt.easyxf(num_format_str=form)
            sheet.write(line, column, value, styles[form])
    return saved(book)


def cells_of(rows):
    for line, row in enumerate(rows):
        for column, cell in enumerate(row):
            if cell is not None:
                yield line, column, *(cell if isinstance(cell, tuple) else (cell, "General"))


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method, compresslevel=1) as package:
        for name, text in parts.items():
            package.writestr(name, text)
    return file.getvalue()


def parts(rows, strings="", prefix=""):
    """The least that an xlsx has, around the XML of its rows and shared strings."""
    def document(root, inside):
        text = f"<{root} NAMESPACE>{inside}</{root}>"
        if prefix:
            text = text.replace("<", f"<{prefix}:").replace(f"<{prefix}:/", f"</{prefix}:")
        own = f"xmlns:{prefix}" if prefix else "xmlns"
        return text.replace("NAMESPACE", f'{own}="{MAIN}" xmlns:r="{RELATIONS}"', 1)

    def relations(**targets):
        return "<Relationships>" + "".join(
            f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
            for kind, target in targets.items()) + "</Relationships>"

    return {
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": relations(officeDocument="xl/workbook.xml"),
        "xl/workbook.xml": document("workbook",
                                    '<sheets><sheet name="4B" r:id="worksheet"/></sheets>'),
        "xl/_rels/workbook.xml.rels": relations(worksheet="/xl/pupils.xml",
                                                sharedStrings="texts.xml"),
        "xl/pupils.xml": document("worksheet", f"<sheetData>{rows}</sheetData>"),
        "xl/texts.xml": document("sst", strings),
    }


def inline(*texts):
    cells = "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts)
    return f"<row>{cells}</row>"


def record(kind, body):
    return struct.pack("<HH", kind, len(body)) + body


def xls_with(rows, change):
    """An xls of one sheet, whose stream of records has been through `change`."""
    book = xlwt.Workbook()
    sheet = book.add_sheet("4B")
    for line, column, value, _ in cells_of(rows):
        sheet.write(line, column, value)
    file = io.BytesIO()
    xlwt.CompoundDoc.XlsDoc().save(file, change(book.get_biff_data()))
    return file.getvalue()


def with_stream_named(data, name):
    old = "Workbook".encode("utf-16-le").ljust(64, b"\0")
    assert old in data
    return data.replace(old, name.encode("utf-16-le").ljust(64, b"\0"))
