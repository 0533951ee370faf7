"""What a planning model reads and writes: one line about the child, and a few words of plan."""

from dataclasses import dataclass
from typing import Any, Self

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.parser import Refused
from edge_tutor.dialogue.situation import RUNGS
from edge_tutor.english.text import words
from edge_tutor.llm.engines.interface import Message, Prompt, few_shot
from edge_tutor.teaching.aids import aid_for
from edge_tutor.teaching.mastery import HELPED, RIGHT, WRONG, band
from edge_tutor.teaching.needs import about_the_child
from edge_tutor.teaching.pacing import TOP_LEVEL
from edge_tutor.teaching.pictures import picture_name, thing_to_count

FIRST_WORD = "expect"

_REMARKS_TOLD = 4
_MOST_WORDS_OF_A_REMARK = 16
_LABELLED = ("last", "now", "may", "aid", "notes", "child")
_ROLE = """You plan a lesson for a young child. You are told the skill, its mastery, the level, how the last \
questions began, the help given on this one, what may follow it, notes on the child, and their latest \
remarks, the newest last. Reply with only these lines:
expect right, or expect wrong - the child's next answer
then PACE - one that may follow: move on, challenge, stay for more of the same, an easy win, a game, or stop
watch MISTAKE - only if it keeps coming back
show AID - only if that picture would help
likes THING - only if the child has shown that they do
Never give an easy question to a child who is ready for more. Give one to a child who is losing heart, a \
game to one who is flagging, and stop when a game has not helped."""
_EXAMPLES = (
    (
        "adding | nearly | usual | last: right, right | now: new | may: move challenge stay",
        "right\nthen challenge",
    ),
    (
        "counting | shaky | usual | last: skipped some, skipped some | now: hint | may: move stay easy "
        "| aid: frame | child: snails are slimy / why am i so bad",
        "right\nthen easy\nwatch skipped some\nshow frame",
    ),
    (
        "reading | new | usual | now: new | may: move stay | child: i go to see the horses every week",
        "right\nthen move\nlikes horse",
    ),
    (
        "times | learning | usual | last: right | now: new | may: move stay game | notes: seems tired",
        "right\nthen game",
    ),
    (
        "times | stuck | usual | last: wrong, helped | now: new | may: move easy stop | notes: seems tired",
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
    may: str = ""
    aid: str = ""
    notes: str = ""
    child: str = ""

    @classmethod
    def of(cls, context: LessonContext) -> Self:
        pacing, progress, learner = context.pacing, context.progress, context.learner
        skill, stretch = pacing.skill, progress.stretch
        remarks = learner.conversation.remarks[-_REMARKS_TOLD:]
        # Without its punctuation, a child's text cannot pose as part of the prompt.
        said = [words(remark)[-_MOST_WORDS_OF_A_REMARK:] for remark in remarks]
        harder = "hardest" if stretch >= TOP_LEVEL else "harder"
        return cls(
            pacing.listed.skill,
            band(skill),
            "easier" if stretch < 0 else harder if stretch else "usual",
            ", ".join(skill.last),
            RUNGS[progress.rung - 1] if progress.rung else "new",
            " ".join(pacing.allowed()),
            aid_for(context.question) or "",
            about_the_child(learner, context.question),
            " / ".join(map(" ".join, said)),
        )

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
            "likes": ("likes", set(map(thing_to_count, words(self.child)))),
        }
        value = (picture_name(value) or "") if verb == "likes" else value
        if verb not in fields or value not in fields[verb][1]:
            raise Refused(f"'{line}' is not open to this plan")
        return {fields[verb][0]: value}


def prompt(digest: Digest) -> Prompt:
    return Prompt([*FIXED, Message("user", str(digest))], FIRST_WORD)
