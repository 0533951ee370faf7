"""The kinds of value in a lesson file, and the ways in which people type them."""

import re
from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, StringConstraints

from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.english.text import words
from edge_tutor.formats.yaml_file import did_you_mean, fault
from edge_tutor.teaching.makers.catalogue import catalogue
from edge_tutor.teaching.phonics_order import STAGES
from edge_tutor.teaching.scenes import known_picture, scene_of
from edge_tutor.teaching.spellings import SPELLINGS

MAX_CHARACTERS = 300
MAX_WORDS_TO_READ = 30
MAX_WORDS_IN_A_PASSAGE = 120  # a minute of a fluent eight-year-old
_LONGEST_PHRASE = 100

Grade = Literal["PK", "K", "1", "2", "3"]
GRADES: tuple[Grade, ...] = get_args(Grade)

# By each spelling, as `plain_name` leaves it.
GRADE_SPELLINGS = {
    **{spelling: grade for grade in GRADES for spelling in (grade.lower(), f"grade {grade.lower()}")},
    "pre k": "PK",
    "prek": "PK",
    "kindergarten": "K",
    "1st": "1",
    "2nd": "2",
    "3rd": "3",
}
SUBJECT_SPELLINGS = {"maths": "maths", "math": "maths", "mathematics": "maths", "reading": "reading"}

_COMMA_BUT_FOR_THOUSANDS = r";|,(?!(?<=\d,)\d{3}\b)"


def plain_name(text: str) -> str:
    return " ".join(re.split(r"[\s_-]+", text.lower()))


def split_at_commas(text: str) -> list[str]:
    """Where the list has spaces or semicolons, as in "999, 1,000", a number may hold a comma."""
    comma = _COMMA_BUT_FOR_THOUSANDS if re.search(";|, ", text) else ","
    return [part.strip() for part in re.split(comma, text) if part.strip()]


def _has_words(text: str) -> str:
    if not words(text):
        raise fault("there are no words or numbers here to say. Write some, or remove this.")
    return text


def _is_printable(text: str) -> str:
    if re.search(r"[\x00-\x1f\x7f-\x9f]", text):
        raise fault("this holds a hidden control character, perhaps from pasting. Type it again.")
    return text


def _one_of(known: Collection[str], what: str, text: str, listed_by: str = "") -> str:
    name = plain_name(text)
    if found := next((each for each in known if plain_name(each) == name), None):  # one may have a hyphen
        return found
    raise fault(f"there is no {what} '{text[:40]}'. {did_you_mean(name, known, listed_by)}")


def _split_into_sounds(value: object) -> object:
    """As "z o p", "Z, O, P" or "/z/ /o/ /p/", on one line or in a list."""
    listed = [value] if isinstance(value, str) else value
    if not isinstance(listed, list | tuple) or not all(isinstance(each, str) for each in listed):
        return value
    if not (names := re.findall(r"[^\s,;/-]+", " ".join(listed).lower())) and listed:
        raise fault("there are no sounds here. Write some, as in 'z o p', or remove this.")
    return names


def _known_sound(name: str) -> str:
    if name in SOUNDS:
        return name
    spelt = next((each.sound for each in SPELLINGS if each.letters == name and each.sound), None)
    remedy = f"Put a space between sounds, and use only these: {', '.join(sorted(SOUNDS))}."
    raise fault(f"there is no sound '{name[:40]}'. {f'Did you mean {spelt!r}?' if spelt else remedy}")


def _can_be_drawn(text: str) -> str:
    scene_of(text)
    return text


def _spelt(spellings: Mapping[str, str]) -> BeforeValidator:
    return BeforeValidator(
        lambda value: spellings.get(plain_name(value), value) if isinstance(value, str) else value
    )


def _with_spaces(keys: dict[str, Any]) -> dict[str, Any]:
    return {key.replace("_", " "): value for key, value in keys.items()}


def _is_phrase_and_reply(value: object) -> object:
    if not isinstance(value, dict):
        raise fault("give each of these an indented line of its own, as in 'kelp: A giant seaweed.'")
    for phrase in value:
        if not words(phrase):
            raise fault("there are no words before this colon. Write some, or remove the line.", phrase)
        if len(phrase) > _LONGEST_PHRASE:
            raise fault(
                f"a child will not say over {_LONGEST_PHRASE} characters of this. Shorten it.", phrase
            )
    return value


Short = Annotated[str, StringConstraints(max_length=MAX_CHARACTERS), AfterValidator(_is_printable)]
Text = Annotated[Short, AfterValidator(_has_words)]
TextToRead = Annotated[
    str,
    StringConstraints(max_length=3 * MAX_CHARACTERS),
    AfterValidator(_is_printable),
    AfterValidator(_has_words),
]
Name = Annotated[Short, AfterValidator(str.lower)]
SoundName = Annotated[str, AfterValidator(_known_sound)]
Picture = Annotated[str, AfterValidator(known_picture)]
SceneLine = Annotated[Short, AfterValidator(_can_be_drawn)]
PhonicsStageName = Annotated[str, AfterValidator(lambda text: _one_of(STAGES, "phonics stage", text))]
MakerName = Annotated[str, AfterValidator(lambda text: _one_of(catalogue(), "maker", text, "lessons makers"))]
ByAnswer = Annotated[dict[str, Text], AfterValidator(_with_spaces)]  # a file's keys come with underscores
ByPhrase = Annotated[ByAnswer, BeforeValidator(_is_phrase_and_reply)]

COMMAS = BeforeValidator(lambda value: split_at_commas(value) if isinstance(value, str) else value)
SOUND_BY_SOUND = BeforeValidator(_split_into_sounds)
GRADE_AS_TYPED = _spelt(GRADE_SPELLINGS)
SUBJECT_AS_TYPED = _spelt(SUBJECT_SPELLINGS)
