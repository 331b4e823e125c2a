"""Checks the .po files that LINGUAS lists, and compiles them into C for base/strings.

Run by `make` as: compile_languages.py LANGUAGES_FOLDER OUTPUT_FOLDER
docs/development/languages.md describes the files.
"""
import gettext
import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator

import polib

BLANKS = ("{0}", "{1}")
BANNER = "/* Made from the .po files by fonts/compile_languages.py. */"
# The language button shows this string, which is the next language's own name.
OTHER_LANGUAGE = "OTHER_LANGUAGE"
HEADER_FIELDS = {
    "Plural-Forms": (r"nplurals=([1-9]); *plural=([^;]+);?", "nplurals=2; plural=n != 1;"),
    "X-Name": (r".+", "English"),
    "X-Uses-Spaces": (r"yes|no", "yes"),
    "X-Button-Label-Percent": (r"[1-9][0-9]", "31"),
}
PO_LINE = re.compile(r'(#.*|(msg\w+(\[\d\])?\s+)?"([^"\\]|\\["\\nt])*")?')


class Fault(Exception):
    """A mistake that keeps a file from being read any further."""


@dataclass
class Translation:
    place: str
    forms: list[str]
    # The blank whose number chooses among the forms, or "" if the string has no plural.
    counted_blank: str = ""
    # Whether {0} is the number to make, which each language may say or leave out.
    has_target: bool = False


@dataclass
class Language:
    path: Path
    name: str
    uses_spaces: bool
    button_label_percent: int
    form_count: int
    plural_rule: str
    strings: dict[str, Translation]


def read_po(path: Path) -> Any:
    # polib takes a line that lacks its closing quote, and drops the last character.
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1):
        if not PO_LINE.fullmatch(line.strip()):
            raise Fault(f"{path}:{number}: expected a comment, or a keyword and a quoted text")
    return polib.pofile(str(path), encoding="utf-8")


def header_field(path: Path, po: Any, field: str) -> re.Match[str]:
    pattern, example = HEADER_FIELDS[field]
    match = re.fullmatch(pattern, po.metadata.get(field, ""))
    if not match:
        raise Fault(f'{path}: the header needs a line like "{field}: {example}\\n"')
    return match


def check_plural_rule(path: Path, rule: str, form_count: int) -> None:
    try:
        # The function is missing from some versions of mypy's stubs.
        form_of = getattr(gettext, "c2py")(rule)
        if all(0 <= form_of(number) < form_count for number in range(1000)):
            return
    except (ValueError, ZeroDivisionError):
        pass
    raise Fault(f"{path}: Plural-Forms must give a form from 0 to {form_count - 1} for every n")


def read_strings(path: Path, po: Any) -> dict[str, Translation]:
    strings: dict[str, Translation] = {}
    for entry in po:
        if entry.obsolete or entry.fuzzy:
            continue
        place = f"{path}:{entry.linenum}: {entry.msgid}"
        if not re.fullmatch(r"[A-Z][A-Z0-9_]*", entry.msgid):
            raise Fault(f"{place} is not a key of capitals, digits and underscores")
        if entry.msgid in [*strings, OTHER_LANGUAGE, "COUNT"]:
            raise Fault(f"{place} is already defined")
        forms = [entry.msgstr_plural.get(form, "") for form in range(len(entry.msgstr_plural))]
        strings[entry.msgid] = Translation(place, forms or [entry.msgstr], entry.msgid_plural,
                                           "target" in entry.flags)
    return strings


def read_language(path: Path) -> Language:
    try:
        po = read_po(path)
    except (OSError, UnicodeError) as error:
        raise Fault(f"{path}: {error}") from error
    form_count, rule = header_field(path, po, "Plural-Forms").groups()
    check_plural_rule(path, rule, int(form_count))
    return Language(path, header_field(path, po, "X-Name")[0],
                    header_field(path, po, "X-Uses-Spaces")[0] == "yes",
                    int(header_field(path, po, "X-Button-Label-Percent")[0]),
                    int(form_count), rule, read_strings(path, po))


def read_languages(folder: Path) -> list[Language]:
    listing = folder / "LINGUAS"
    codes = re.sub(r"#.*", "", listing.read_text(encoding="utf-8")).split()
    if codes[:1] != ["en"] or len(set(codes)) < len(codes):
        raise Fault(f"{listing}: en must come first, and no language may come twice")
    return [read_language(folder / f"{code}.po") for code in codes]


def blanks_in(text: str) -> set[str]:
    return {blank for blank in BLANKS if blank in text}


def listed(blanks: set[str]) -> str:
    return " and ".join(sorted(blanks)) or "none"


def string_faults(string: Translation, english: Translation, form_count: int) -> Iterator[str]:
    wanted = blanks_in("".join(english.forms))
    if string.counted_blank and string.counted_blank not in wanted:
        yield f"must name the blank of its number in msgid_plural; English has {listed(wanted)}"
    needed = form_count if string.counted_blank else 1
    if len(string.forms) != needed:
        yield f"needs {needed} form(s), and has {len(string.forms)}"
    for form in string.forms:
        found = blanks_in(form)
        # A form may spell its number out, as in "One hand".
        may_lack = {string.counted_blank} if len(string.forms) > 1 else set()
        may_lack |= {"{0}"} if english.has_target else set()
        if not form:
            yield "is empty"
        elif re.search("[{}]", re.sub(r"\{[01]\}", "", form)):
            yield "has a brace that is not part of {0} or {1}"
        elif found - may_lack != wanted - may_lack:
            yield f"has the wrong blanks: {listed(found)}, where English has {listed(wanted)}"


def language_faults(language: Language, english: Language) -> Iterator[str]:
    for key in english.strings:
        if key not in language.strings:
            yield f"{language.path}: {key} is missing"
    for key, string in language.strings.items():
        if key not in english.strings:
            yield f"{string.place} is not in {english.path.name}"
            continue
        for fault in string_faults(string, english.strings[key], language.form_count):
            yield f"{string.place} {fault}"


def c_string(text: str) -> str:
    # Two question marks could begin a trigraph.
    return json.dumps(text, ensure_ascii=False).replace("??", "?\\?")


def c_translation(string: Translation) -> str:
    text = c_string(string.forms[-1])
    if not string.counted_blank:
        return f"{{{text}}}"
    forms = ", ".join(map(c_string, string.forms))
    return f"{{{text}, (const char *const[]){{{forms}}}, {BLANKS.index(string.counted_blank)}}}"


def header_lines(languages: list[Language]) -> Iterator[str]:
    yield BANNER
    yield "#pragma once"
    yield f"enum language {{ LANGUAGE_ENGLISH, LANGUAGE_LAST = {len(languages) - 1} }};"
    yield f"enum {{ LANGUAGE_COUNT = {len(languages)} }};"
    yield "#define FOR_EACH_LANGUAGE(ROW) " + ", ".join(
        f"{{ROW({number}, {c_string(language.path.stem)}, {c_string(language.name)})}}"
        for number, language in enumerate(languages))
    yield "enum string {"
    yield from (f"    STRING_{key}," for key in [*languages[0].strings, OTHER_LANGUAGE, "COUNT"])
    yield "};"


def table_lines(languages: list[Language]) -> Iterator[str]:
    yield BANNER
    for number, language in enumerate(languages):
        yield f"static int plural_form_{number}(int n)"
        yield f"{{\n    (void)n;\n    return {language.plural_rule};\n}}"
    yield "const struct language_traits languages[LANGUAGE_COUNT] = {"
    for number, language in enumerate(languages):
        yield (f"    {{{c_string(language.path.stem)}, {c_string(language.name)}, "
               f"{str(language.uses_spaces).lower()}, {language.button_label_percent}, "
               f"plural_form_{number}}},")
    yield "};"
    yield "static const struct translation translations[LANGUAGE_COUNT][STRING_COUNT] = {"
    for language, following in zip(languages, languages[1:] + languages[:1]):
        yield "    {"
        for key, string in language.strings.items():
            yield f"        [STRING_{key}] = {c_translation(string)},"
        yield f"        [STRING_{OTHER_LANGUAGE}] = {{{c_string(following.name)}}},"
        yield "    },"
    yield "};"
    yield "static const enum string strings_at_home[STRING_COUNT] = {"
    yield from (f"    [STRING_{key.removesuffix('_AT_HOME')}] = STRING_{key},"
                for key in languages[0].strings if key.endswith("_AT_HOME"))
    yield "};"


def main(folder: Path, output: Path) -> None:
    try:
        languages = read_languages(folder)
    except Fault as fault:
        sys.exit(str(fault))
    faults = [fault for each in languages for fault in language_faults(each, languages[0])]
    if faults:
        sys.exit("\n".join(faults))

    # Nearly every C file includes the header, so a change of wording leaves it untouched.
    header = output / "string_ids.inc"
    text = "\n".join(header_lines(languages)) + "\n"
    if not header.exists() or header.read_text(encoding="utf-8") != text:
        header.write_text(text, encoding="utf-8")
    table = "\n".join(table_lines(languages)) + "\n"
    (output / "string_table.inc").write_text(table, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
