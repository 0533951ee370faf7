"""Says what a word means, as it is written, keeping back whatever would give the open answer away."""

import re
from collections.abc import Iterator

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.telling import is_reading_a_page, keeps_the_answer, may_be_told, was_just_said
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import capitalised, sentences, words
from edge_tutor.screen.view import Board
from edge_tutor.teaching.glossary.entries import GlossaryEntry, is_common, lesson_entries, unnamed
from edge_tutor.teaching.glossary.examples import examples_of, illustration
from edge_tutor.teaching.glossary.finding import WordAsked
from edge_tutor.teaching.glossary.forms import stems_of
from edge_tutor.teaching.glossary.offers import OfferedMeaning, OfferFit, fit_of
from edge_tutor.teaching.glossary.surroundings import Surroundings
from edge_tutor.teaching.question import Line

READ_IT_FIRST = "Have a go at reading first. Then ask me about any word."
SAVED_FOR_AFTER = "Good asking! Telling would give too much away. Ask me after you answer."
WE_ARE_FINDING_OUT = "Good asking! That is just what we are working out."

_TO_AN_OFFER: dict[OfferFit, str] = {
    "same": "Yes, that's the idea!",
    "another sense": "It can mean that. But here it has another meaning.",
    "opposite": "No, it is the other way round.",
    "sounds alike": "They sound alike, but they are different words.",
    "unsure": "Let's see what it means.",
}
_LINES_LATELY = 12
_PAGES_KEPT = 20
_SAME_START = 2  # letters
_SHARED_WORDS_THAT_TELL = 2
_TESTS_A_WORD = re.compile(r"what does (?:the word )?(.+?) mean|(?:same as|meaning of|word for) ([^\d?]+)\?")
_TESTS_A_PART = re.compile(r"the (part|prefix|suffix)\b")
_DESCRIBES_A_CHOICE = re.compile(r"which (word )?means|what am i|which shape (is it|has)|something that")
_BEFORE_AN_ASIDE = re.compile(r"((?:\S+ ){5,}?\S+), (?:like|with|for|under|that|often) .*")


def surroundings_of(context: LessonContext) -> Surroundings:
    question, lesson = context.question, context.lesson
    items = reversed(lesson.items[: context.progress.item + 1][-_PAGES_KEPT:])
    pages = [item.text for item in items if item.read or (item.say and item.scene)]
    shown = " ".join(word.text for word in context.asking.board.words)
    is_a_page = question.kind == "read" or (lesson.about == "reading" and shown != question.spoken)
    return Surroundings(
        lesson.about,
        question=tuple(dict.fromkeys((context.asking.spoken, question.spoken, shown))),
        tutor_said=context.tutor_said[:_LINES_LATELY],
        pages=[shown, *pages] if is_a_page else pages,
        choices=[choice.value for choice in question.board.choices],
        own=lesson_entries(lesson.words),
    )


class WordExplanation:
    """The lines for one word. `entry` is None if all of its meaning had to be kept back."""

    def __init__(self, context: LessonContext, asked: WordAsked, around: Surroundings, said: str) -> None:
        self._context, self._asked, self._around, self._said = context, asked, around, frozenset(words(said))
        self._question = question = context.question
        self._sense, *self._other_senses = around.likeliest(asked.phrase, said)
        self._has_said_it = self._said.issuperset(asked.phrase.split())
        self._is_open = is_open = context.progress.is_open
        self._is_secret = not keeps_the_answer(context, f"{asked.phrase} {self._sense.word} ")
        self._is_a_choice = is_open and any(map(self._is_named_in, around.choices))
        tested = is_open and question.kind == "word" and _TESTS_A_WORD.search(question.spoken.lower())
        self._tested = tested[1] or tested[2] if tested else ""
        self.entry: GlossaryEntry | None = None
        self.lines = self._lines()

    @property
    def _is_unsaid(self) -> bool:
        """Every choice is treated alike, so that the wording does not show which is right."""
        is_theirs = self._has_said_it and is_reading_a_page(self._context)
        return (self._is_secret and not is_theirs) or self._is_a_choice

    def _lines(self) -> list[Line]:
        context, question, sense = self._context, self._question, self._sense
        is_to_read = question.kind == "read"
        if is_to_read and self._is_secret and not self._has_said_it:
            return [Line(READ_IT_FIRST)]
        if self._is_being_tested():
            hints = (hint.line for hint in (question.nudge, *question.hints) if hint)
            tips = [Line(hint) for hint in hints if keeps_the_answer(context, hint)]
            return [Line(WE_ARE_FINDING_OUT), *tips[:1]]
        picture = illustration(sense) if self._may_show() else None
        wordings = list(self._wordings(sense))
        if not wordings and picture and sense.picture == sense.word:
            wordings = ["Here is a picture of it."]
        if not wordings:
            return [Line(READ_IT_FIRST if is_to_read else SAVED_FOR_AFTER)]
        self.entry, example = sense, self._example()
        fresh = [text for text in wordings if not was_just_said(context, text)]
        told = Line((fresh or wordings)[0], picture or (example and example.board))
        more = [example] if example else [] if fresh else self._something_more()
        lead = self._lead_in() if fresh or more else "Here it is again."
        return [*([Line(lead)] if lead and self._is_safe(lead) else []), told, *more]

    def _is_named_in(self, text: str) -> bool:
        return any(self._sense in self._around.senses(word) for word in (*words(text), " ".join(words(text))))

    def _is_being_tested(self) -> bool:
        if self._is_a_choice and _DESCRIBES_A_CHOICE.search(self._question.spoken.lower()):
            return True
        if _TESTS_A_PART.match(self._tested):
            return self._asked.phrase in "".join(word.text.lower() for word in self._question.board.words)
        return bool(self._tested) and self._is_named_in(self._tested)

    def _wordings(self, sense: GlossaryEntry) -> Iterator[str]:
        """Each stops before its first sentence, or its first aside, that tells too much."""
        for written in filter(None, (sense.meaning, sense.again)):
            parts = sentences(unnamed(written, sense.word) if self._is_unsaid else written)
            kept = next((at for at, part in enumerate(parts) if not self._is_safe(part)), len(parts))
            shorter = _BEFORE_AN_ASIDE.fullmatch(parts[0]) if sense.source == "words" else None
            if kept:
                yield " ".join(parts[:kept])
            elif shorter and self._is_safe(shorter[1]):
                yield f"{shorter[1]}."

    def _is_safe(self, text: str) -> bool:
        question, said = self._question, set(words(text))
        if is_reading_a_page(self._context):
            own = self._sense.word if self._has_said_it else ""
            return may_be_told(self._context, text, " ".join([*self._said, own]))
        if self._tested and said.issuperset(words(self._tested)):
            return False
        shared = {word for word in said.intersection(words(question.spoken)) if not is_common(word)}
        repeats_the_question = len(shared) >= _SHARED_WORDS_THAT_TELL  # "the shape with three sides"
        if self._is_secret and question.kind == "word" and repeats_the_question and not self._is_a_choice:
            return False
        return keeps_the_answer(self._context, text)

    def _may_show(self) -> bool:
        """A picture can answer a question as well as a word can."""
        context, question, sense = self._context, self._question, self._sense
        if not self._is_open:
            return True
        if question.skill in ("shapes", "patterns", "fractions") and question.kind != "number":
            return not (self._is_unsaid or question.by_touch) and keeps_the_answer(context, sense.meaning)
        if self._is_secret and any(choice.picture for choice in question.board.choices):
            return False
        return sense.picture == sense.word or keeps_the_answer(context, sense.picture)

    def _example(self) -> Line | None:
        """Its numbers are as unlike the question's as can be, so that it is not taken for the working."""
        asked = set(numbers_in(" ".join(self._around.question)))
        safe = [line for line in examples_of(self._sense) if self._is_safe(f"{line.text} {_on(line.board)}")]
        return min(
            safe,
            key=lambda line: (was_just_said(self._context, line.text), len(asked & {*numbers_in(line.text)})),
            default=None,
        )

    def _lead_in(self) -> str:
        phrase, sense, question = self._asked.phrase, self._sense, self._question
        if self._is_unsaid:
            return ""
        if self._asked.offered:
            if not keeps_the_answer(self._context, self._asked.offered) and question.kind != "read":
                return ""
            offer = OfferedMeaning(phrase, self._asked.offered)
            return _TO_AN_OFFER[fit_of(offer, [sense, *self._other_senses], self._around)]
        if self._asked.is_a_guess:
            return f"I think you mean {phrase}."
        asks_for_a_fact = question.kind == "number" and not numbers_in(question.spoken)
        if asks_for_a_fact and self._is_named_in(question.spoken) and not self._is_safe(sense.meaning):
            return f"{WE_ARE_FINDING_OUT} Here is a clue."  # "how many sides has a triangle?"
        if " " in phrase + sense.word or phrase.startswith(sense.word[:-1]):
            return ""
        if phrase in sense.also:
            is_another_word = phrase[:_SAME_START] != sense.word[:_SAME_START]  # and not another spelling
            return f"{capitalised(phrase)} means much the same as {sense.word}." if is_another_word else ""
        is_of_another_name = any(stem.word in sense.also for stem in stems_of(phrase))
        return "" if is_of_another_name else f"{capitalised(phrase)} comes from the word {sense.word}."

    def _something_more(self) -> list[Line]:
        """For a child who asks again about a word that is written only one way."""
        if not (met := self._around.met(self._asked.phrase)):
            others = (text for sense in self._other_senses for text in self._wordings(sense))
            return [Line(f"It has another meaning as well. {text}") for text in others][:1]
        text = f"Here is where we met it. {met.sentence}"
        can_be_quoted = met.is_on_a_page and not self._is_unsaid and keeps_the_answer(self._context, text)
        return [Line(text)] if can_be_quoted else []


def _on(board: Board | None) -> str:
    return " ".join(word.text for word in board.words) if board else ""
