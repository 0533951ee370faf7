"""One item of a lesson file, checked."""

import re
from typing import Annotated, Self

from pydantic import Field, model_validator

from edge_tutor.formats.yaml_file import AS_LIST, Form, did_you_mean, fault
from edge_tutor.log.events import Recipe
from edge_tutor.teaching.answers import as_answer, kind_of
from edge_tutor.teaching.decoding import stage_with
from edge_tutor.teaching.lesson_values import (
    COMMAS,
    GRADE_AS_TYPED,
    MAX_WORDS_IN_A_PASSAGE,
    MAX_WORDS_TO_READ,
    SOUND_BY_SOUND,
    ByAnswer,
    ByPhrase,
    Grade,
    MakerName,
    Name,
    PhonicsStageName,
    Picture,
    SceneLine,
    Short,
    SoundName,
    Text,
    TextToRead,
)
from edge_tutor.teaching.makers.catalogue import catalogue
from edge_tutor.teaching.numbers import CHOICES_SHOWN
from edge_tutor.teaching.saying_sounds import letters_in
from edge_tutor.teaching.spellings import VOWELS
from edge_tutor.teaching.sums import bare_sum

_OTHER_NUMBER = re.compile(r"^[-\N{MINUS SIGN}]\s*\d|\d[./:]\d|\d{7}|^\d+,\d+$")
_FOR_ANY_QUESTION = ("example", "together", "grade", "phonics")
KEYS_BY_KIND = {
    "ask": (
        "answer", "accept", "things", "picture", "scene", "choices", "hints", "wrong", "clue",
        *_FOR_ANY_QUESTION,
    ),
    "read": ("sounds", "picture", "scene", "hints", "if_asked", *_FOR_ANY_QUESTION),
    "make": ("level", "focus", "times", *_FOR_ANY_QUESTION),
    "say": ("write", "picture", "scene", "if_asked"),
    "talk": ("ideas", "picture", "scene", "if_asked"),
    "choose": (),
}  # fmt: skip


# Where a spreadsheet's heading is not the key. Teachers head their own notes "Talk", "Ideas" or "Sounds".
HEADINGS = {
    "ask": "Question", "accept": "Also right", "talk": "Talk question", "ideas": "Talk idea",
    "if_asked": "Child asks", "sounds": "Sounds to say",
}  # fmt: skip


def _column(key: str) -> str:
    return repr(HEADINGS.get(key, key.capitalize()))


class Item(Form):
    """One thing that the tutor says or asks."""

    ask: Text | None = Field(None, description="A question. It needs an answer.")
    answer: Text | None = Field(None, description="A whole number, a fraction, a time, a letter or words.")
    accept: Annotated[tuple[Text, ...], COMMAS] = Field(
        (), max_length=20, description="Other answers that are right too."
    )
    talk: Text | None = Field(None, description="An open question, or a retelling. It gets no mark.")
    ideas: Annotated[tuple[Text, ...], AS_LIST] = Field(
        (), max_length=6, description="Sentences that a good reply to 'talk' might hold."
    )
    read: TextToRead | None = Field(
        None, description="A word, sentence or passage for the child to read aloud."
    )
    sounds: Annotated[tuple[SoundName, ...], SOUND_BY_SOUND] = Field(
        (), max_length=12, description="What 'read' says: one sound, as in 'sh', or several, as in 'z o p'."
    )
    things: Annotated[tuple[Picture, ...], COMMAS] = Field(
        (), max_length=2, description="One or two pictures to count."
    )
    picture: Picture | None = Field(None, description="A picture to show. 'lessons pictures' lists them.")
    choices: Annotated[tuple[Text, ...], COMMAS] = Field(
        (), max_length=CHOICES_SHOWN, description="Answers to tap, with the right one among them."
    )
    hints: Annotated[tuple[Text, ...], AS_LIST] = Field(
        (), max_length=5, description="Said as written, in place of the hints that the tutor works out."
    )
    wrong: ByAnswer = Field(default_factory=dict, max_length=10, description="A hint for each wrong answer.")
    example: bool = Field(False, description="The tutor does this one while the child watches.")
    together: bool = Field(False, description="The tutor starts this one, and the child finishes it.")
    make: MakerName | None = Field(None, description="A question maker. 'lessons makers' lists them.")
    level: int = Field(1, ge=1, description="The maker's level.")
    focus: Annotated[tuple[Name, ...], COMMAS] = Field(
        (), max_length=26, description="What the maker keeps to, such as some letters or a times table."
    )
    times: int = Field(1, ge=1, le=50, description="How many questions the maker makes.")
    say: Text | None = Field(None, description="What the tutor says, to teach or to tell a story.")
    write: Short | None = Field(None, description="What goes on the board while the tutor says it.")
    scene: SceneLine | None = Field(None, description="An illustration, such as 'pond, big frog on log'.")
    clue: Text | None = Field(None, description="The sentence of the story to go back to as help.")
    if_asked: ByPhrase = Field(
        default_factory=dict, max_length=10, description="Replies to what a child may ask after this page."
    )
    choose: Annotated[tuple[Picture, ...], COMMAS] = Field(
        (), max_length=CHOICES_SHOWN, description="Pictures from which the child picks what to count."
    )
    phonics: PhonicsStageName | None = Field(
        None, description="This item's phonics stage, in place of the lesson's."
    )
    grade: Annotated[Grade | None, GRADE_AS_TYPED] = Field(
        None, description="In a placement, the grade that this question tests."
    )

    def __hash__(self) -> int:
        return hash((self.text, self.answer, self.make))

    @property
    def text(self) -> str:
        """Empty if the question is made afresh."""
        return self.ask or self.read or self.say or self.talk or ""

    @property
    def recipe(self) -> Recipe | None:
        if not self.make:
            return None
        phonics = self.phonics if catalogue()[self.make].needs_phonics else None
        return Recipe(make=self.make, level=self.level, focus=self.focus, phonics=phonics or "")

    @property
    def is_the_tutors(self) -> bool:
        return bool(self.say or self.example)

    @property
    def is_a_test(self) -> bool:
        """The child does it alone, so it shows what they know."""
        return not (self.is_the_tutors or self.together or self.choose or self.talk)

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        kinds = [kind for kind in KEYS_BY_KIND if getattr(self, kind)]
        if not kinds:
            raise fault(
                "this item has nothing to ask or say. Give it 'ask', 'read', 'make', 'say', 'talk' or "
                "'choose'. If it belongs to the item above, remove its '- '.",
                in_a_sheet="this row has no question, and nothing to read or say. Fill it in, or delete it.",
            )
        if len(kinds) > 1:
            raise fault(
                f"one item cannot have both '{kinds[0]}' and '{kinds[1]}'. Start each item with '- '.",
                kinds[1],
                in_a_sheet=f"one row cannot have both {_column(kinds[0])} and {_column(kinds[1])}. "
                "Give each a row of its own.",
            )
        for key in self.model_dump(exclude_defaults=True, exclude={*kinds, *KEYS_BY_KIND[kinds[0]]}):
            if self.talk and key == "answer":
                remedy = "Remove the answer, or use {} if it should be marked."
                raise fault(
                    f"a 'talk' question gets no mark. {remedy.format(repr('ask'))}",
                    key,
                    in_a_sheet=f"a talk question gets no mark. {remedy.format(_column('ask'))}",
                )
            owners = [kind for kind, keys in KEYS_BY_KIND.items() if key in keys]
            raise fault(
                f"'{key}' goes with {' or '.join(map(repr, owners))}, not with '{kinds[0]}'. Remove it.",
                key,
                in_a_sheet=f"{_column(key)} goes with {' or '.join(map(_column, owners))}, not with "
                f"{_column(kinds[0])}. Empty this cell, or head the column 'Notes' if it is just for you.",
            )
        if self.example and self.together:
            raise fault("an item is either an 'example' or done 'together'. Remove one.", "together")
        if len(set(self.choose)) == 1:
            raise fault("one picture leaves nothing to choose. Name two to four.", "choose")
        shown = {"read": self.read, "write": self.write, "clue": self.clue}
        shown |= {"say": self.say, "talk": self.talk} if self.scene else {}
        for key, text in shown.items():
            most = MAX_WORDS_IN_A_PASSAGE if key == "read" and not self.scene else MAX_WORDS_TO_READ
            if len((text or "").split()) > most:
                raise fault(f"this is over {most} words to read at once. Split it.", key)
        if self.sounds:
            return self._spells_its_sounds()
        return self._can_be_made() if self.make else self._has_sound_answer() if self.ask else self

    def _can_be_made(self) -> Self:
        maker = catalogue()[self.make or ""]
        if self.level > len(maker.levels):
            raise fault(f"'{maker.name}' goes up to level {len(maker.levels)}. Lower it.", "level")
        if unknown := [name for name in self.focus if name not in maker.focuses]:
            remedy = "It has no focus to choose, so remove this."
            if maker.focuses:
                remedy = did_you_mean(unknown[0], maker.focuses, "lessons makers")
            raise fault(f"'{maker.name}' cannot focus on '{unknown[0][:40]}'. {remedy}", "focus")
        return self

    def _spells_its_sounds(self) -> Self:
        letters = letters_in(self.text)
        if not re.fullmatch("[a-z]+|[aeiou]_e", letters):
            raise fault(
                "sounds go with one word, letter or team of letters, and no other marks. Correct this.",
                "read",
            )
        if len(self.sounds) > 1 and VOWELS.isdisjoint(self.sounds):
            raise fault("a word needs a vowel. Add one, or ask for one sound at a time.", "sounds")
        if not stage_with(letters, self.sounds):
            cause = (
                f"'{letters[:40]}' does not spell '{' '.join(self.sounds)}' by any rule that the tutor knows"
            )
            raise fault(f"{cause}. Give one sound for each letter or team, in order.", "sounds")
        if len(self.sounds) == 1 and (key := "picture" if self.picture else "scene" if self.scene else ""):
            raise fault("a picture could give the sound away, so the tutor shows its own. Remove this.", key)
        return self

    def _has_sound_answer(self) -> Self:
        if self.answer is None:
            raise fault(
                "this question has no answer. Add a line 'answer: ...' under 'ask'.",
                in_a_sheet="this question has no answer. Type one beside it.",
            )
        answer = as_answer(self.answer)
        digits = re.sub(r",(?=\d{3})", "", self.answer)
        if kind_of(answer) not in ("fraction", "time") and _OTHER_NUMBER.search(digits):
            raise fault(
                f"'{self.answer[:40]}' cannot be an answer. Use a whole number from 0 to 999,999, a fraction "
                "such as 3/4, a time such as 3:30, or words.",
                "answer",
            )
        if (fact := bare_sum(self.text)) and str(fact.result) != answer:
            raise fault(f"{fact.shown(fact.result)}, not {self.answer}. Correct the answer.", "answer")
        if self.choices and answer not in map(as_answer, self.choices):
            raise fault(f"the choices leave out the answer. Add '{self.answer}'.", "choices")
        for given in self.wrong:
            if as_answer(given) == answer:
                raise fault(f"'{given}' is the right answer. Remove it from 'wrong'.", "wrong", given)
        return self._accepts_only_what_is_right()

    def _accepts_only_what_is_right(self) -> Self:
        wrong, fact = set(map(as_answer, self.wrong)), bare_sum(self.text)
        for at, given in enumerate(self.accept):
            if (other := as_answer(given)) in wrong:
                raise fault(f"'{given[:40]}' is listed as right and as wrong. Remove one.", "accept", at)
            if fact and other.isdecimal() and int(other) != fact.result:
                raise fault(f"{fact.shown(fact.result)}, not {given[:40]}. Remove it.", "accept", at)
        return self
