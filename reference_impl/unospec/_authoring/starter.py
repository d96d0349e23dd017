"""A variant and its scenarios that pass as they stand, for an author to change."""

from __future__ import annotations

import re
from pathlib import Path
from string import Template

from unospec._errors import InputError, Problem, shorten
from unospec._files.data import data_path
from unospec._files.output import create_new, write_text
from unospec._language.loader import shipped_paths

_TEMPLATES = Path(__file__).with_name("templates")
_SCHEMAS = ".unospec"
"""Copies beside the files serve every editor and teammate, wherever unospec is installed."""
_LONGEST_NAME = 50


def write_starter(name: str, out: Path) -> tuple[Path, Path]:
    """Write a rule file and a scenario file, both or neither, and return their paths."""
    given = Path(re.sub(r"(?i)\.ya?ml$", "", name))
    module, out = _module_name(given.name), out / given.parent
    rule, scenarios = out / f"{module}.yaml", out / f"{module}.scenarios.yaml"
    fields = {"name": module, "title": module.replace("-", " ").capitalize(), "schemas": _SCHEMAS}
    written: list[Path] = []
    try:
        for target, template in ((rule, "rule"), (scenarios, "scenarios")):
            source = _TEMPLATES / f"{template}.yaml.template"
            create_new(target, Template(source.read_text(encoding="utf-8")).substitute(fields))
            written.append(target)
        for schema in ("rule.schema.json", "scenario.schema.json"):
            if not (out / _SCHEMAS / schema).exists():
                text = data_path("spec", "schemas", schema).read_text(encoding="utf-8")
                write_text(out / _SCHEMAS / schema, text)
    except BaseException:
        for path in written:
            path.unlink()
        raise
    return rule, scenarios


def _module_name(text: str) -> str:
    name = re.sub(r"[\s_-]+", "-", text.strip().lower())
    if len(name) > _LONGEST_NAME or not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", name):
        hint = f"use up to {_LONGEST_NAME} letters, digits and hyphens, starting with a letter"
        raise InputError(Problem(f"'{shorten(text)}' cannot name a module", hint=hint))
    if name in shipped_paths() or name in ("true", "false", "null"):
        raise InputError(Problem(f"the name '{name}' is taken", hint=f"try my-{name}"))
    return name
