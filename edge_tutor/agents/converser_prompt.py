"""The converser's prompt. All but the last message is fixed, so it is read once and cached."""

from edge_tutor.actions.move import Brief
from edge_tutor.actions.vocabulary import VOCABULARY, things_to_point_at
from edge_tutor.engines.protocols import Message
from edge_tutor.english import words

_MOST_WORDS_OF_THE_CHILDS = 20  # the end of a long turn; each word costs the child a wait

_ROLE = """You are a warm, cheerful computer tutor for a five-year-old. Use short, easy sentences.
Never tell the answer. Write one action on each line:
"""
_EXAMPLES = (
    (
        "Screen: frogs\nGoal: Encourage a try.\nUse: say, point, ask\nChild, wrong: five",
        "say Good try, the frogs want another count!\npoint frogs\nask",
    ),
    (
        "Screen: cars\nGoal: Praise their counting.\nUse: praise\nChild, right",
        "praise You counted every car!",
    ),
    (
        "Screen: bees\nGoal: Tip: count both groups together.\nUse: hint, point, frame, count, wait, ask\n"
        "Child, stuck: i don't know",
        "hint Put all the bees together and count.\ncount",
    ),
    (
        "Screen: word\nGoal: Encourage a try.\nUse: say, point, ask\nChild, stuck: just tell me",
        "say I think you can sound it out!\npoint word\nask",
    ),
    (
        "Screen: kites\nGoal: Reply kindly, then go back to work.\nUse: say\n"
        "Child, chatting: we went swimming",
        "say Splashing is fun! Now, back to the kites.",
    ),
    (
        "Screen: eggs\nGoal: Tip: start at six and count on.\nUse: hint, point, frame, wait, ask\n"
        "Child, wrong: ten",
        "hint Keep six in your head, then count on.\nframe\nask",
    ),
    (
        "Screen: word\nGoal: Praise them for not giving up.\nUse: praise, celebrate\nChild, right",
        "praise That was tricky, and you stuck with it!\ncelebrate",
    ),
    (
        "Screen: hats\nGoal: Encourage a try.\nUse: say, point, ask\nChild, stuck: you do it for me",
        "say Those hats are waiting for you to count them!\nask",
    ),
    (
        "Screen: word\nGoal: Tip: say each sound, then blend them.\nUse: hint, point, sound, wait, ask\n"
        "Child, wrong",
        "hint Say the sounds slowly, then faster.\nsound\nwait",
    ),
    (
        "Screen: owls\nGoal: Reassure them.\nUse: say, step\nChild, wrong: two",
        "say Don't worry, these owls are tricky.\nstep",
    ),
    (
        "Screen: word\nGoal: Praise their reading.\nUse: praise\nChild, right",
        "praise You blended those sounds so well!",
    ),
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


def before_the_child(brief: Brief) -> str:
    """The part of the last message that can be known while the child is still thinking.

    The question is left out with its answer: given both numbers, a model works the sum aloud.
    """
    screen = ", ".join(things_to_point_at(brief.limits.question)) or "a puzzle"
    offered = ", ".join(kind.name() for kind in brief.kinds)
    return f"Screen: {screen}\nGoal: {brief.goal}\nUse: {offered}\nChild,"


def prompt(brief: Brief, refusal: str | None = None) -> list[Message]:
    # As bare words, a child's text cannot pose as a line of the prompt.
    said = " ".join(words(brief.child_said or "")[-_MOST_WORDS_OF_THE_CHILDS:])
    text = f"{before_the_child(brief)} {brief.child_is}{f': {said}' if said else ''}"
    return [*FIXED, Message("user", f"{text}\nRule: {refusal}" if refusal else text)]
