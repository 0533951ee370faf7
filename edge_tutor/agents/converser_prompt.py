"""The converser's prompt. All but the last message is fixed, so it is read once and cached."""

from edge_tutor.actions.move import Brief
from edge_tutor.actions.vocabulary import VOCABULARY, things_to_point_at
from edge_tutor.engines.protocols import Message
from edge_tutor.english import words

_MOST_WORDS_OF_THE_CHILDS = 16  # the end of a long turn; each word costs the child a wait

_ROLE = """You are a warm, cheerful tutor for a five-year-old. Use short, easy sentences.
Never tell the answer. Write one action on each line:
"""
_EXAMPLES = (
    (
        "Screen: frogs\nEncourage them to count.\nUse: say, point, ask",
        "say Let's give those frogs a careful count.\npoint frogs\nask",
    ),
    ("Screen: cars\nPraise their counting.", "praise You counted every car!"),
    ("Child: we went swimming\nReact kindly.", "say That sounds like a lot of fun!"),
    (
        "Screen: bees\nTip: count both groups together.\nUse: hint, point, frame, count, wait, ask",
        "hint Try counting both groups of bees together.\ncount",
    ),
    (
        "Screen: word\nEncourage them to read.\nUse: say, point, ask",
        "say I think you can sound it out!\nask",
    ),
    ("Child: i dropped my toast\nReact kindly.", "say Oh dear, what a shame."),
    (
        "Screen: eggs\nTip: start at six and count on.\nUse: hint, point, frame, wait, ask",
        "hint You can start at six, and count on from there.\nframe\nask",
    ),
    (
        "Screen: hats\nPraise them for not giving up.\nUse: praise, celebrate",
        "praise That was tricky, and you stuck with it!\ncelebrate",
    ),
    (
        "Screen: word\nTip: say each sound, then blend them.\nUse: hint, point, sound, wait, ask",
        "hint Let's say each sound slowly, then blend them.\nsound\nwait",
    ),
    ("Child: he has a green hat\nReact kindly.", "say How interesting!"),
    ("Screen: owls\nReassure them.\nUse: say, step", "say Don't worry, these owls are tricky.\nstep"),
    ("Screen: word\nPraise their reading.", "praise You blended those sounds so well!"),
)

FIXED = (
    Message("system", _ROLE + "\n".join(action.usage for action in VOCABULARY)),
    *(
        message
        for situation, reply in _EXAMPLES
        for message in (Message("user", situation), Message("assistant", reply))
    ),
)
EXAMPLE_LINES = frozenset(" ".join(words(line)[1:]) for _, reply in _EXAMPLES for line in reply.split("\n"))


def situation(brief: Brief) -> str:
    """The question is left out with its answer: given both numbers, a model works the sum aloud."""
    # As bare words, a child's text cannot pose as a line of the prompt.
    said = " ".join(words(brief.child_said or "")[-_MOST_WORDS_OF_THE_CHILDS:])
    screen = ", ".join(things_to_point_at(brief.limits.question)) or "a puzzle"
    parts = [f"Child: {said}" if said else f"Screen: {screen}", brief.goal]
    if brief.offered:
        parts.append(f"Use: {', '.join(kind.name() for kind in brief.kinds)}")
    return "\n".join(parts)


def prompt(brief: Brief, refusal: str | None = None) -> list[Message]:
    return [*FIXED, Message("user", situation(brief) + (f"\nRule: {refusal}" if refusal else ""))]
