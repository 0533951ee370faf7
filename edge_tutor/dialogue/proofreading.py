"""Checks a lesson's own text: that it suits a child, and that its hints are true and keep the answer."""

from collections.abc import Callable, Collection, Iterator
from itertools import chain, islice
from pathlib import Path

from edge_tutor.dialogue.unsuitable import fault_in_authored
from edge_tutor.dialogue.validation import false_sum, gives_away
from edge_tutor.english.text import words
from edge_tutor.formats.yaml_file import MAX_FAULTS_SHOWN, Place, did_you_mean
from edge_tutor.problem import Problem
from edge_tutor.teaching.choices import as_choices
from edge_tutor.teaching.decoding import RANK, stage_of, stage_with, undecodable
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Lesson, load_lesson
from edge_tutor.teaching.saying_sounds import letters_in

_NAMES = frozenset({"make", "scene", "phonics", "sounds"})  # nobody hears these


def checked_lesson(
    path: Path, is_suitable: Callable[[str], bool] = lambda text: True, ids: Collection[str] | None = None
) -> Lesson:
    """`is_suitable` is a second opinion on each text, after the patterns. `ids` are all that it may need."""
    lesson, document = load_lesson(path)
    unknown = [
        (("needs", index), f"there is no lesson '{need[:40]}'. {did_you_mean(need, ids, 'lessons list')}")
        for index, need in enumerate(lesson.needs)
        if ids is not None and need not in ids
    ]
    checks = (
        _unsuitable(lesson, is_suitable),
        _bad_hints(lesson),
        _false_teaching(lesson),
        _undecodable(lesson),
    )
    faults = islice(chain(unknown, *checks), MAX_FAULTS_SHOWN)
    if told := [f"{document.where(place)}: {text}" for place, text in faults]:
        raise Problem("\n".join(told))
    return lesson.in_full()


def _unsuitable(lesson: Lesson, is_suitable: Callable[[str], bool]) -> Iterator[tuple[Place, str]]:
    for place, text in _texts(lesson.model_dump(include={"title", "intro", "outro", "words", "items"}), ()):
        if fault := fault_in_authored(text, is_the_tutors_own="read" not in place):
            yield place, f"{fault}, which a child must not meet here. Reword it."
        elif len(words(text)) > 1 and _NAMES.isdisjoint(place) and not is_suitable(text):
            yield place, "the classifier, which can be wrong, finds this unsuitable. Read it again."


def _texts(value: object, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict | tuple):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            if place[-1:] in (("wrong",), ("words",)):  # either may be shown or said
                yield (*place, key), str(key)
            yield from _texts(each, (*place, key))


def _bad_hints(lesson: Lesson) -> Iterator[tuple[Place, str]]:
    for position, item in enumerate(lesson.items):
        hints: dict[Place, str] = {("hints", index): hint for index, hint in enumerate(item.hints)}
        hints |= {("wrong", given): hint for given, hint in item.wrong.items()}
        for place, hint in hints.items():
            said = f" {' '.join(words(hint))} "
            names_another = any(f" {' '.join(words(other))} " in said for other in item.accept)
            if names_another or gives_away(hint, question_for(item, position)):
                yield ("items", position, *place), "this hint gives the answer away. Reword it."
            elif fact := false_sum(hint):
                yield ("items", position, *place), f"{fact.shown(fact.result)}. Correct this hint."


def _false_teaching(lesson: Lesson) -> Iterator[tuple[Place, str]]:
    told: dict[Place, str | None] = {("intro",): lesson.intro, ("outro",): lesson.outro}
    told |= {("words", word): meaning for word, meaning in lesson.words.items()}
    for position, item in enumerate(lesson.items):  # a `talk` question may quote a mistake, to discuss it
        told |= {("items", position, "say"): item.say, ("items", position, "write"): item.write}
        told |= {("items", position, "ideas", at): idea for at, idea in enumerate(item.ideas)}
        told |= {("items", position, "if_asked", asked): reply for asked, reply in item.if_asked.items()}
    for place, text in told.items():
        if text and (fact := false_sum(text)):
            yield place, f"{fact.shown(fact.result)}. Correct the sum."


def _undecodable(lesson: Lesson) -> Iterator[tuple[Place, str]]:
    for position, item in enumerate(lesson.items):
        if not (stage := item.phonics or lesson.phonics):
            continue
        if item.sounds:
            first = stage_with(letters_in(item.text), item.sounds) or stage
            if RANK[first] > RANK[stage] and not item.example:
                remedy = "Use other letters, or give this item that stage."
                yield (
                    ("items", position, "read"),
                    f"'{item.read}' is not taught until the stage '{first}'. {remedy}",
                )
            continue
        labels = [choice.value for choice in as_choices(item.choices) if not choice.picture]
        for key, text in {
            "read": "" if item.example else item.read or "",
            "choices": " ".join(labels),
        }.items():
            for word in undecodable(text, stage, lesson.tricky):
                when = f"until the stage '{later}'" if (later := stage_of(word)) else "by the rules taught"
                remedy = "Use another word, or teach it first and list it under 'tricky'."
                yield ("items", position, key), f"'{word}' cannot be sounded out {when}. {remedy}"
