"""Says what a word means, as it is written, keeping back whatever would give the open answer away."""

import re
from collections.abc import Iterator
from dataclasses import replace

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import capitalised, sentences, words
from edge_tutor.screen.view import Board
from edge_tutor.teaching.glossary.entries import GlossaryEntry, is_common, lesson_entries, unnamed
from edge_tutor.teaching.glossary.examples import examples_of, illustration
from edge_tutor.teaching.glossary.finding import WordAsked
from edge_tutor.teaching.glossary.surroundings import Surroundings
from edge_tutor.teaching.question import Line, Question

READ_IT_FIRST = "Have a go at reading first. Then ask me about any word."
SAVED_FOR_AFTER = "Good asking! Telling would give too much away. Ask me after you answer."
WE_ARE_FINDING_OUT = "Good asking! That is just what we are working out."

_LINES_LATELY = 12
_PAGES_KEPT = 20
_SHARED_WORDS_THAT_TELL = 2
_TESTS_A_WORD = re.compile(r"what does (?:the word )?(.+?) mean|(?:same as|meaning of|word for) ([^\d?]+)\?")
_TESTS_A_PART = re.compile(r"the (part|prefix|suffix)\b")
_DESCRIBES_A_CHOICE = re.compile(r"which (word )?means|what am i|which shape (is it|has)|something that")


def surroundings_of(context: LessonContext) -> Surroundings:
    question, lesson = context.question, context.lesson
    items = reversed(lesson.items[: context.progress.item + 1][-_PAGES_KEPT:])
    shown = " ".join(word.text for word in context.asking.board.words)
    pages = [item.text for item in items if item.read or (item.say and item.scene)]
    is_a_page = question.kind == "read" or (lesson.about == "reading" and shown != question.spoken)
    choices = [f"{choice.value}." for choice in question.board.choices]
    return Surroundings(
        lesson.about,
        tuple(dict.fromkeys((context.asking.spoken, question.spoken, shown, *choices))),
        context.tutor_said[:_LINES_LATELY],
        [shown, *pages] if is_a_page else pages,
        lesson_entries(lesson.words),
    )


def keeps_the_answer(context: LessonContext, text: str) -> bool:
    return not any(gives_away(text, question) for question in _open(context))


def was_just_said(context: LessonContext, text: str) -> bool:
    return " ".join(words(text)) in " ".join(
        words(" ".join(reversed(context.tutor_said[: 2 * _LINES_LATELY])))
    )


def _open(context: LessonContext) -> tuple[Question, ...]:
    return (context.question, context.asking) if context.progress.is_open else ()


class WordExplanation:
    """The lines for one word. `entry` is None if all of its meaning had to be kept back."""

    def __init__(self, context: LessonContext, asked: WordAsked, around: Surroundings, said: str) -> None:
        self._context, self._asked, self._around = context, asked, around
        self._question = question = context.question
        self._senses = around.likeliest(asked.phrase, said)
        self._sense = sense = self._senses[0]
        self._said = frozenset(words(said))
        self._is_secret = not keeps_the_answer(context, f"{asked.phrase}, {sense.word} ")
        choices = (choice.value for choice in question.board.choices if context.progress.is_open)
        self._is_a_choice = any(map(self._is_named_in, choices))
        tested = _TESTS_A_WORD.search(question.spoken.lower()) if context.progress.is_open else None
        self._tested = tested[1] or tested[2] if tested and question.kind == "word" else ""
        self.entry: GlossaryEntry | None = None
        self.lines = self._lines()

    def _lines(self) -> list[Line]:
        question = self._question
        is_to_read = question.kind == "read" and self._is_secret
        if is_to_read and not self._said.issuperset(self._asked.phrase.split()):
            return [Line(READ_IT_FIRST)]
        if self._is_being_tested():
            hints = (hint.line for hint in (question.nudge, *question.hints) if hint)
            tip = next((hint for hint in hints if keeps_the_answer(self._context, hint)), "")
            return [Line(WE_ARE_FINDING_OUT), *([Line(tip)] if tip else [])]
        wordings = list(self._wordings(self._sense))
        picture = illustration(self._sense) if self._may_show() else None
        if not wordings and not (picture and self._sense.picture):
            return [Line(READ_IT_FIRST if question.kind == "read" else SAVED_FOR_AFTER)]
        self.entry = self._sense
        if not wordings:
            return [Line("Here is a picture of it.", picture)]
        fresh = [text for text in wordings if not was_just_said(self._context, text)]
        example = self._example()
        told = [
            Line((fresh or wordings)[0], picture or (example and example.board)),
            *filter(None, [example]),
        ]
        return [*self._lead_in(), *told, *([] if fresh or example else self._something_more())]

    def _is_named_in(self, text: str) -> bool:
        return any(self._sense in self._around.senses(word) for word in (*words(text), " ".join(words(text))))

    def _is_being_tested(self) -> bool:
        """Every choice is treated alike, so that a refusal does not show which is right."""
        wording = self._question.spoken.lower()
        if self._is_a_choice and _DESCRIBES_A_CHOICE.search(wording):
            return True
        if _TESTS_A_PART.fullmatch(" ".join(self._tested.split()[:2])):
            shown = "".join(word.text.lower() for word in self._question.board.words)
            return self._asked.phrase in shown
        return bool(self._tested) and self._is_named_in(self._tested)

    def _wordings(self, sense: GlossaryEntry) -> Iterator[str]:
        """Each stops before its first sentence that tells too much."""
        for written in filter(None, (sense.meaning, sense.again)):
            is_unsaid = self._is_secret or self._is_a_choice
            parts = sentences(unnamed(written, sense.word) if is_unsaid else written)
            kept = next((at for at, part in enumerate(parts) if not self._is_safe(part)), len(parts))
            if kept:
                yield " ".join(parts[:kept])

    def _is_safe(self, text: str) -> bool:
        question, said = self._question, set(words(text))
        if self._context.progress.is_open and question.kind == "read" and len(words(question.answer)) > 1:
            # No meaning can be worded without the commonest words, and they point to no place on the page.
            secrets = frozenset(word for word in question.secrets - self._said if not is_common(word))
            return not gives_away(text, replace(question, secrets=secrets))
        if self._tested and said.issuperset(words(self._tested)):
            return False
        shared = {word for word in said.intersection(words(question.spoken)) if not is_common(word)}
        is_the_question = len(shared) >= _SHARED_WORDS_THAT_TELL  # "the shape with three sides"
        if self._is_secret and question.kind == "word" and is_the_question and not self._is_a_choice:
            return False
        return keeps_the_answer(self._context, text)

    def _may_show(self) -> bool:
        """A picture can answer a question as well as a word can."""
        question = self._question
        if not self._context.progress.is_open:
            return True
        if question.skill in ("shapes", "patterns", "fractions") and question.kind != "number":
            return not (self._is_secret or self._is_a_choice or question.by_touch) and self._is_all_safe()
        is_to_pick = any(choice.picture for choice in question.board.choices)
        return not (self._is_secret and is_to_pick) and keeps_the_answer(self._context, self._other_picture())

    def _is_all_safe(self) -> bool:
        return keeps_the_answer(self._context, self._sense.meaning)

    def _other_picture(self) -> str:
        return "" if self._sense.picture == self._sense.word else self._sense.picture

    def _example(self) -> Line | None:
        """Its numbers are as unlike the question's as can be, so that it is not taken for the working."""
        asked = set(numbers_in(" ".join(self._around.question)))
        safe = [line for line in examples_of(self._sense) if self._is_safe(line.text)]
        safe = [line for line in safe if self._is_safe(_numbers_shown(line.board))]
        return min(
            safe,
            key=lambda line: (was_just_said(self._context, line.text), len(asked & {*numbers_in(line.text)})),
            default=None,
        )

    def _lead_in(self) -> list[Line]:
        phrase, word = self._asked.phrase, self._sense.word
        if self._is_secret or self._is_a_choice:
            return []
        if self._asked.is_a_guess:
            return [Line(f"I think you mean {phrase}.")]
        is_plain = phrase in self._sense.also or " " in phrase or phrase.startswith(word[:-1])
        return [] if is_plain else [Line(f"{capitalised(phrase)} comes from the word {word}.")]

    def _something_more(self) -> list[Line]:
        """For a child who asks again about a word that is written only one way."""
        met = self._around.met(self._asked.phrase)
        if met and met.is_on_a_page and keeps_the_answer(self._context, met.sentence):
            return [Line("Here is where we met it."), Line(met.sentence)]
        others = (text for sense in self._senses[1:] for text in self._wordings(sense))
        other = next(others, None) if not met else None
        return [Line("It has another meaning as well."), Line(other)] if other else []


def _numbers_shown(board: Board | None) -> str:
    return " ".join(word.text for word in board.words) if board else ""
