"""Checks the shape of src/ and include/ for `make lint`: check_includes.py [ROOT]

Includes must follow the table of parts, modules must not include each other in a circle, and no
folder may be crowded. A module is src/NAME.c together with include/NAME.h. Each fault is printed
as FILE:LINE: RULE, and any fault makes the exit status 1.
"""
import re
import sys
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# What each part may include, besides itself and base, as in docs/development/architecture.md.
MAY_INCLUDE: dict[str, set[str]] = {
    "cli": {"screens", "ui", "jobs", "export", "records", "roster", "platform", "modes", "gfx",
            "sound", "game"},
    "screens": {"ui", "jobs", "export", "records", "roster", "modes", "gfx", "sound", "game"},
    "ui": {"modes", "game", "gfx"},
    "jobs": {"records", "roster", "export", "game"},
    "export": {"records", "game"},
    "records": {"game"},
    "roster": set(),
    "platform": {"gfx", "sound"},
    "modes": {"game"},
    "gfx": set(),
    "sound": set(),
    "game": set(),
    "base": set(),
}
# The build compiles game for the building machine too, where a cross build has no libraries.
LIBC_ONLY_PART = "game"
LIBC_HEADERS = {f"{name}.h" for name in """
    assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign
    stdarg stdatomic stdbool stddef stdint stdio stdlib stdnoreturn string strings tgmath threads
    time uchar wchar wctype""".split()}
MAX_FILES_IN_FOLDER = 25

INCLUDE_LINE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)[>"]')


@dataclass(frozen=True)
class Include:
    file: Path  # from the root, like src/game/board.c
    line: int
    header: str  # as written, like game/cards.h
    is_quoted: bool

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


def module_of(file: Path) -> str:
    """Returns game/board for both src/game/board.c and include/game/board.h."""
    return Path(*file.parts[1:]).with_suffix("").as_posix()


def part_of(module: str) -> str:
    return "cli" if module == "main" else module.split("/")[0]


def included_module(include: Include) -> str | None:
    """Returns None for a library's header, and for a table that the build generates."""
    in_a_part = "/" in include.header and part_of(include.header) in MAY_INCLUDE
    return include.header.removesuffix(".h") if in_a_part else None


def read_includes(root: Path, file: Path) -> Iterator[Include]:
    for number, line in enumerate((root / file).read_text(encoding="utf-8").split("\n"), 1):
        if match := INCLUDE_LINE.match(line):
            yield Include(file, number, match[2], match[1] == '"')


def broken_rule(include: Include) -> str | None:
    part = part_of(module_of(include.file))
    module = included_module(include)
    is_generated = "/" not in include.header and include.header.endswith(".inc")
    if ".." in Path(include.header).parts or (include.is_quoted and not (module or is_generated)):
        return "a header of the project must be named as PART/NAME.h"
    if module:
        allowed = MAY_INCLUDE[part] | {part, "base"}
        if part_of(module) not in allowed:
            return f"{part} may include only {', '.join(sorted(allowed))}"
    elif part == LIBC_ONLY_PART and not is_generated and include.header not in LIBC_HEADERS:
        return f"{part} may use no library but libc"
    return None


def shortest_circle(start: str, uses: dict[str, dict[str, Include]]) -> list[Include]:
    """Returns the includes that lead from a module back to itself, or an empty list."""
    paths: deque[tuple[str, list[Include]]] = deque([(start, [])])
    reached: set[str] = set()
    while paths:
        module, path = paths.popleft()
        for used, include in uses.get(module, {}).items():
            if used == start:
                return [*path, include]
            if used not in reached:
                reached.add(used)
                paths.append((used, [*path, include]))
    return []


def circle_faults(includes: list[Include]) -> Iterator[str]:
    uses: dict[str, dict[str, Include]] = {}
    for include in includes:
        user, used = module_of(include.file), included_module(include)
        if used and used != user:
            uses.setdefault(user, {}).setdefault(used, include)

    reported: set[str] = set()
    for module in sorted(uses):
        if module not in reported and (circle := shortest_circle(module, uses)):
            reported.update(module_of(step.file) for step in circle)
            steps = "".join(f"\n    {step} includes {step.header}" for step in circle)
            yield f"{circle[0]}: modules may not include each other in a circle:{steps}"


def find_faults(root: Path) -> Iterator[str]:
    files = sorted(file.relative_to(root) for top in ("src", "include")
                   for file in (root / top).rglob("*.[ch]"))
    if not files:
        yield f"{root}: there is no C file under src/ or include/"

    for folder, count in Counter(file.parent for file in files).items():
        if count > MAX_FILES_IN_FOLDER:
            yield (f"{folder}: a folder may hold at most {MAX_FILES_IN_FOLDER} source files, "
                   f"and this one has {count}")

    includes: list[Include] = []
    for file in files:
        if part_of(module_of(file)) in MAY_INCLUDE:
            includes += read_includes(root, file)
        else:
            yield f"{file}:1: a file must lie in one of the parts that check_includes.py lists"

    for include in includes:
        if rule := broken_rule(include):
            yield f"{include}: includes {include.header}, but {rule}"
    yield from circle_faults(includes)


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    faults = list(find_faults(root))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
