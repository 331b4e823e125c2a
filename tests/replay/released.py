"""Observes a binary in the same way for record_release.py and for test_released.py."""
import json
import os
import re
import shlex
import shutil
import subprocess

import openpyxl

# The values of these items are data or documented words. Other values may be wording or layout.
VALUED = re.compile(r"(seat\d\.)?(card\d|toast|prompt|status|result|score|sum|advice|aim)"
                    r"|notice|not_saving|idle|ways|solved|skipped|best|pupil\d+")


def furnish(release, folder):
    """Copies a release's files, since opening records changes them. Git keeps no private modes."""
    for name in "stick", "state", "inputs":
        (folder / name).mkdir(mode=0o700, parents=True)
        for path in (release / name).iterdir():
            shutil.copyfile(path, folder / name / path.name)
            (folder / name / path.name).chmod(0o600)


def call(program, folder, arguments, stdin=""):
    # A report gives local dates, and a command with no --state would use the caller's home.
    environment = {**os.environ, "TZ": "UTC", "HOME": str(folder), "XDG_STATE_HOME": str(folder)}
    return subprocess.run([program, *arguments], input=stdin.encode(), cwd=folder, timeout=300,
                          env=environment, capture_output=True)


def lines_of(path):
    return [line for line in path.read_text(encoding="utf-8").splitlines()
            if line and not line.startswith("#")]


def legs_of(tour):
    """Each run of the game: its settings, and its commands by the name of their stop."""
    legs = []
    for line in lines_of(tour):
        if line.startswith("with "):
            legs.append((line.split()[1:], {}))
        else:
            stop, commands = line.split(":", 1)
            legs[-1][1][stop] = commands
    return legs


def facts_of(dump, stored):
    """A control is `name`, or `(name)` if disabled, and a label is `:name`. Some add `=value`."""
    facts = [f"@{dump['screen']}"]
    # A tile's value counts only if it was stored, since a new choice changes where presses lead.
    all_valued = dump["screen"] in (("pupil", "rules", "games") if stored else ("pupil",))
    # The lesson's hand is the same for every seed, but it is still the game's own deal.
    in_lesson = any(item["name"] == "pointer" for item in dump["items"])
    for item in dump["items"]:
        name, value = item["name"], item.get("value")
        facts.append(f":{name}" if not item["control"] else
                     name if item["enabled"] else f"({name})")
        if item.get("selected"):
            facts.append(f"{name}*")
        if value and not in_lesson and (all_valued or VALUED.fullmatch(name)):
            facts.append(f"{name}={value.replace(' ', '_')}")
    return facts


def walk(program, folder, leg, *options):
    """The facts at each stop of a leg. The words `stick` and `state` name folders."""
    settings, stops = leg
    options += tuple(f"--set={word}" if "=" in word else f"--{word}={word}" for word in settings)
    script = "".join(f"{commands};dump;" for commands in stops.values()).replace(";", "\n")
    result = call(program, folder, ["replay", "-", *options], script)
    dumps = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.returncode == 0, f"on the way to {list(stops)[len(dumps):][:1]}: {result.stderr}"
    return {stop: facts_of(dump, "state" in settings)
            for stop, dump in zip(stops, dumps, strict=True)}


def shape_of(dump):
    """Each key of a dump with its type, which leaves out what a deal or a layout decides."""
    return {f"{key}:{type(value).__name__}" for part in (dump, *dump["items"])
            for key, value in part.items()}


def content_of(path):
    """What is promised of a written file, as lines."""
    if path.suffix == ".csv":
        return path.read_bytes().decode().split("\r\n")
    if path.suffix == ".xlsx":
        return [",".join(json.dumps(cell, ensure_ascii=False, default=str) for cell in row)
                for sheet in openpyxl.load_workbook(path) for row in sheet.values]
    if path.suffix == ".pdf":
        about = subprocess.run(["pdfinfo", path], check=True, capture_output=True, text=True)
        return [" ".join(line.split()) for line in about.stdout.splitlines()
                if line.startswith(("Pages:", "Page size:"))]
    # A PNG begins with its signature and its size.
    return [path.read_bytes()[:24].hex()]


def observe(program, folder, command, stdin=""):
    """Runs a command, and notes its status, its output and any document that it writes."""
    before = set(folder.iterdir())
    result = call(program, folder, shlex.split(command), stdin)
    seen = {"command": command, "stdin": stdin, "status": result.returncode,
            "stdout": result.stdout.decode().splitlines(keepends=True),
            "stderr": result.stderr.decode().splitlines(keepends=True),
            "files": {path.name: content_of(path) for path in sorted(set(folder.iterdir()) - before)
                      if path.suffix in (".csv", ".xlsx", ".pdf", ".png")}}
    if command.startswith("replay") and "--help" not in command:
        seen["stdout"] = [" ".join([dump["screen"], *sorted(shape_of(dump))])
                          for dump in map(json.loads, seen["stdout"])]
    if command.startswith("doctor"):
        seen["stdout"] = findings_of(seen["stdout"])
    return seen


def findings_of(lines):
    """Keeps the headings, and the verdicts that do not depend on the machine."""
    findings, heading = [], ""
    for line in lines:
        if re.fullmatch(r"\w+\n", line):
            heading = line.strip()
            findings.append(line)
        elif re.match(r"\d+ faults? found", line):
            findings.append("N faults found\n")
        elif heading in ("Settings", "Fonts") or "records" in line:
            findings.append(line)
    return findings
