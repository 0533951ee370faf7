"""The converser's prompt: one line for a tuned model, and examples before it for any other."""

from edge_tutor.dialogue.showing import SHOWINGS
from edge_tutor.dialogue.vocabulary import VOCABULARY
from edge_tutor.english.text import words
from edge_tutor.llm.engines.interface import Message, Prompt, few_shot

_ROLE = """You are a warm tutor for a five-year-old. You are told the skill, what is on the screen, \
what has just happened and the step of help. Use short, easy sentences. Never tell the answer.
Write one action on each line. After the first, use only those named after "use". The usual ones are:
"""
_EXAMPLES = (
    (
        "counting | frogs | wrong | nudge | mistake: skipped some | use: point ask",
        "say Maybe a frog got missed. Go slowly.\npoint frogs\nask",
    ),
    ("adding | cars | right", "praise You put all those cars together!"),
    (
        "adding | bees | talk | use: back | child: we went swimming",
        "say That sounds like a splashy day!\nback Now these bees need you.",
    ),
    (
        "adding | bees | stuck | hint | tip: count both groups together | use: point frame count wait ask",
        "hint Try counting both groups of bees together.\ncount",
    ),
    (
        "reading | word | wrong | nudge | mistake: middle sound | use: point ask",
        "say Let's peek at the middle of this word.\nask",
    ),
    (
        "times | eggs | question | use: back | child: why do cats purr",
        "wonder What a lovely question about cats!\nback Let's look at our eggs.",
    ),
    (
        "counting | hats | right after help | use: celebrate",
        "praise That was tricky, and you stuck with it!\ncelebrate",
    ),
    (
        "reading | word | unsure | hint | tip: say each sound, then blend them | use: point sound wait ask",
        "hint Let's say each sound slowly, then blend them.\nsound\nwait",
    ),
    (
        "taking away | kites | stuck | nudge | use: point ask | child: just tell me it",
        "say I think you can find it. Look at the kites that are left.\nask",
    ),
    (
        "taking away | owls | wrong | step | mistake: unclear | use: step",
        "say Don't worry, these owls are tricky.\nstep",
    ),
)

FIXED = few_shot(_ROLE + "\n".join(each.usage for each in VOCABULARY if each not in SHOWINGS), _EXAMPLES)
EXAMPLE_LINES = frozenset(" ".join(words(line)[1:]) for _, reply in _EXAMPLES for line in reply.split("\n"))


def prompt(situation: str, refusal: str | None = None, *, is_tuned: bool) -> Prompt:
    """A tuned model does without the chat template, whose tokens would cost a fifth of its reading."""
    if is_tuned:
        return Prompt([], f"{situation}\n")
    return Prompt([*FIXED, Message("user", situation + (f"\nRule: {refusal}" if refusal else ""))], "")
