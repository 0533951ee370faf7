"""Fills the pages' templates. Whatever goes in is escaped."""

import time
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.web.grown_ups.logins import LAPSES_AFTER_S

ROOT = "/grown-ups"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or f'{one}s'}"


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {"root": ROOT, "lapses_after_s": LAPSES_AFTER_S, "pictures": PICTURES}
_TEMPLATES.filters["counted"] = counted
_TEMPLATES.filters["when"] = lambda unix_time: time.strftime("%a %-d %b %Y, %H:%M", time.localtime(unix_time))
_TEMPLATES.filters["day"] = lambda unix_time: time.strftime("%a %-d %b %Y", time.localtime(unix_time))


def rendered(template: str, values: dict[str, Any]) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(
        {"message": None, "path": ROOT, "notices": [], "urgent_notices": [], "calls": []} | values
    )
