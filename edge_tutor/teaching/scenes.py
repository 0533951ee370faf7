"""A story's illustration, from a line such as "pond, big frog on log, 2 birds in sky"."""

import re
from typing import Any, get_args

from edge_tutor.formats.yaml_file import did_you_mean, fault
from edge_tutor.screen.pieces import Figure, Scene, Setting
from edge_tutor.teaching.pictures import PICTURES, picture_name

MOST_FIGURES = 5

_FIGURE = re.compile(r"(?:([1-9]) )?(?:(small|big) )?(\S+)(?: (on|in|under) (\S+))?")


def known_picture(noun: str) -> str:
    if name := picture_name(noun):
        return name
    remedy = did_you_mean(noun.lower(), PICTURES, "lessons pictures")
    raise fault(f"there is no picture of '{noun[:40]}'. {remedy}")


def scene_of(text: str) -> Scene:
    bare = re.sub(r"\b(a|an|the)\b", "", text.lower())
    setting, *figures = [" ".join(part.split()) for part in re.split("[,;]", bare) if part.strip()] or [""]
    if setting not in get_args(Setting):
        cause = f"a scene begins with its setting and a comma, as in 'pond, frog', not with '{setting[:40]}'"
        raise fault(f"{cause}. {did_you_mean(setting, get_args(Setting))}")
    if len(figures) > MOST_FIGURES:
        raise fault(f"a scene has room for {MOST_FIGURES} figures. Remove some.")
    return Scene.model_validate({"setting": setting, "figures": [*map(_figure, figures)]})


def _figure(text: str) -> Figure:
    if not (parts := _FIGURE.fullmatch(text)):
        raise fault(
            f"'{text[:40]}' cannot be drawn. Write it like 'cat', '3 birds in sky' or 'big dog on bed', "
            "with at most 9 of a thing and a comma before the next."
        )
    count, size, name, place, host = parts.groups()
    where: dict[str, Any] = {}
    if host:
        where = {"place": "sky"} if host == "sky" else {"place": place, "host": PICTURES[known_picture(host)]}
    return Figure(picture=PICTURES[known_picture(name)], count=count or 1, size=size or "usual", **where)
