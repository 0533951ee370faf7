"""The pictures that a lesson can name, and those that can be counted."""

from edge_tutor.english.text import plural, words
from edge_tutor.screen.picture_names import NAME_BY_PICTURE

PICTURES = {name: picture for picture, name in NAME_BY_PICTURE.items()}
THINGS_TO_COUNT = ("apple", "star", "duck", "balloon", "fish", "strawberry", "car", "flower")
_NOT_TO_COUNT = frozenset(
    words(
        "baby boy bread corn fire girl grandma grandpa ham honey juice man milk popcorn rain soap woman yarn"
    )
)
_BY_ANY_FORM = {form: name for name in PICTURES for form in (name, plural(name))}


def picture_name(noun: str) -> str | None:
    """The picture for a noun, singular or plural."""
    return _BY_ANY_FORM.get(noun.strip().lower())


def thing_to_count(noun: str) -> str | None:
    """Nobody counts milk, or crosses out babies."""
    return None if (name := picture_name(noun)) in _NOT_TO_COUNT else name
