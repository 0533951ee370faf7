"""What the planner reads and writes: one line about the child, and a few words of plan."""

from dataclasses import dataclass
from typing import Any, Self

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.parser import Refused
from edge_tutor.dialogue.situation import RUNGS
from edge_tutor.english.text import words
from edge_tutor.llm.engines.interface import Message, Prompt, few_shot
from edge_tutor.teaching.aids import aid_for
from edge_tutor.teaching.mastery import HELPED, RIGHT, WRONG, band
from edge_tutor.teaching.pacing import TOP_LEVEL
from edge_tutor.teaching.pictures import picture_name

FIRST_WORD = "expect"

_MOST_WORDS_OF_THE_CHILDS = 12
_LABELLED = ("last", "now", "mood", "may", "aid", "child")
_ROLE = """You plan a lesson for a young child. You are told the skill, its mastery, the level, how the last \
questions began, the help given on this one, and what may follow it. Reply with only these lines:
expect right, or expect wrong - the child's next answer
then PACE - one that may follow: move on, challenge, stay for more of the same, an easy win, a game, or stop
watch MISTAKE - only if it keeps coming back
show AID - only if that picture would help
likes THING - only if the child has said so
Never give an easy question to a child who is ready for more."""
_EXAMPLES = (
    (
        "adding | nearly | usual | last: right, right | now: new | may: move challenge stay",
        "right\nthen challenge",
    ),
    (
        "counting | shaky | usual | last: skipped some, skipped some | now: hint | may: move stay easy "
        "| aid: frame",
        "right\nthen easy\nwatch skipped some\nshow frame",
    ),
    (
        "reading | new | usual | now: new | may: move stay | child: i love frogs",
        "right\nthen move\nlikes frog",
    ),
    (
        "times | stuck | usual | last: wrong, helped | now: new | mood: tired | may: move easy stop",
        "wrong\nthen stop",
    ),
    ("taking away | learning | harder | last: right | now: nudge | may: move stay easy", "right\nthen stay"),
)
FIXED = few_shot(_ROLE, ((digest, f"{FIRST_WORD} {plan}") for digest, plan in _EXAMPLES))


@dataclass(frozen=True)
class Digest:
    """The log against the lesson's goal. It bounds the plan too: nothing that is not in it can be chosen."""

    skill: str
    mastery: str
    level: str
    last: str = ""
    now: str = ""
    mood: str = ""
    may: str = ""
    aid: str = ""
    child: str = ""

    @classmethod
    def of(cls, context: LessonContext) -> Self:
        pacing, progress, learner = context.pacing, context.progress, context.learner
        skill, stretch = pacing.skill, progress.stretch
        said = words(" ".join(learner.conversation.remarks[-1:]))[-_MOST_WORDS_OF_THE_CHILDS:]
        harder = "hardest" if stretch >= TOP_LEVEL else "harder"
        return cls(
            pacing.listed.skill,
            band(skill),
            "easier" if stretch < 0 else harder if stretch else "usual",
            ", ".join(skill.last),
            RUNGS[progress.rung - 1] if progress.rung else "new",
            " ".join(learner.feelings[:1]).replace("discouraged", "lost"),
            " ".join(pacing.allowed()),
            aid_for(context.question) or "",
            " ".join(said) if any(map(picture_name, said)) else "",  # only a thing with a picture can be used
        )

    @classmethod
    def parse(cls, text: str) -> Self:
        skill, mastery, level, *rest = (part.strip() for part in text.split("|"))
        labelled = {name: value.strip() for name, _, value in (part.partition(":") for part in rest)}
        if unknown := labelled.keys() - set(_LABELLED):
            raise ValueError(f"'{min(unknown)}' is not one of: {', '.join(_LABELLED)}")
        return cls(skill, mastery, level, **labelled)

    def __str__(self) -> str:
        labelled = [f"{name}: {getattr(self, name)}" for name in _LABELLED if getattr(self, name)]
        return " | ".join([self.skill, self.mastery, self.level, *labelled])

    def read(self, line: str) -> dict[str, Any]:
        """One line of a plan, as a field of its event."""
        verb, _, value = " ".join(words(line)).partition(" ")
        began = self.last.split(", ")
        fields = {
            "expect": ("expects", ("right", "wrong")),
            "then": ("then", self.may.split()),
            "watch": ("watch", {m for m in began if began.count(m) > 1} - {RIGHT, HELPED, WRONG}),
            "show": ("show", self.aid.split()),
            "likes": ("likes", set(map(picture_name, words(self.child)))),
        }
        value = (picture_name(value) or "") if verb == "likes" else value
        if verb not in fields or value not in fields[verb][1]:
            raise Refused(f"'{line}' is not open to this plan")
        return {fields[verb][0]: value}


def prompt(digest: str, *, is_tuned: bool) -> Prompt:
    if is_tuned:
        return Prompt([], f"{digest}\n{FIRST_WORD}")
    return Prompt([*FIXED, Message("user", digest)], FIRST_WORD)
