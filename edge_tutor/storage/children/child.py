"""One child on the roster, and how the tutor suits them."""

import unicodedata
import uuid
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field

from edge_tutor.formats.frozen import Frozen
from edge_tutor.formats.yaml_file import fault, tidied
from edge_tutor.teaching.lesson import Grade

MAX_NAME_CHARACTERS = 100

# Those that look least alike come first.
SIGN_IN_PICTURES = """
    fox frog whale lion butterfly rocket owl strawberry elephant rainbow penguin train turtle sun octopus bee
    dinosaur apple panda boat ladybird unicorn crab star giraffe tractor snail watermelon koala kite zebra
    duck robot flower monkey helicopter hedgehog banana dolphin castle parrot guitar rabbit cactus pig drum
    crocodile balloon squirrel pineapple sheep bike tiger mushroom cow crown horse snowman cat moon dog tree
""".split()  # noqa: SIM905  (a table reads better than 62 quoted strings)


def _one_line(text: str) -> str:
    text = tidied("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text))
    if len(text) > MAX_NAME_CHARACTERS:
        raise fault(f"'{text[:30]}...' has over {MAX_NAME_CHARACTERS} characters. Shorten it.")
    return text


ChildName = Annotated[str, AfterValidator(_one_line)]


class Child(Frozen):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex, pattern="^[0-9a-z]{0,32}$")
    name: ChildName = ""
    said_as: ChildName = ""  # spelt as it sounds
    picture: str = ""
    maths_level: Grade | None = None  # None: the placement lesson finds it
    reading_level: Grade | None = None
    waits: float = Field(1, ge=1, le=3)  # times the usual wait
    voice_speed: float | None = Field(None, ge=0.5, le=1.5)  # None: the device's
    hold_to_talk: bool = False
    captions: bool = True
    daily_minutes: int | None = Field(None, ge=1, le=600)
    assigned: dict[str, float] = Field(default_factory=dict, max_length=500)  # when, by lesson

    @property
    def spoken_name(self) -> str:
        return self.said_as or self.name.partition(" ")[0]

    @property
    def levels(self) -> dict[str, str]:
        chosen = {"maths": self.maths_level, "reading": self.reading_level}
        return {subject: grade for subject, grade in chosen.items() if grade}


GUEST = Child(id="guest")
UNNAMED = Child(id="")  # whoever uses a device that has no roster


def all_names(children: Iterable[Child]) -> str:
    """As they are spelt and as they are said."""
    return " ".join(f"{child.name} {child.said_as}" for child in children)


def name_key(name: str) -> str:
    """Equal for two ways of typing one name."""
    return tidied(name).casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
