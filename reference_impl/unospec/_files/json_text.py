"""JSON from outside, held to the limit on nesting."""

from __future__ import annotations

import json
from typing import Any

from unospec._limits import NESTING

_TOO_DEEP = f"is nested too deeply, past the limit of {NESTING} levels"


def parse_json(text: str | bytes) -> Any:
    """The value, or else ValueError, whose text completes 'the line ...'."""
    try:
        value = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except ValueError as error:
        raise ValueError("is not JSON") from error
    if isinstance(text, str) and text.count("[") + text.count("{") <= NESTING:
        return value
    level = [value]
    for _ in range(NESTING):
        inner = (
            container.values() if isinstance(container, dict) else container
            for container in _containers(level)
        )
        level = [item for items in inner for item in items]
    if _containers(level):
        raise ValueError(_TOO_DEEP)
    return value


def _containers(values: list[Any]) -> list[Any]:
    return [value for value in values if isinstance(value, dict | list)]
