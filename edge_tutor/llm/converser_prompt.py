"""The prompt for an untuned converser: instructions, examples, and all that is known of a turn."""

from collections.abc import Callable, Iterator

from edge_tutor.dialogue.exchanges import Exchange
from edge_tutor.dialogue.move import Brief
from edge_tutor.dialogue.showing import SHOWINGS
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.dialogue.vocabulary import VOCABULARY
from edge_tutor.llm.engines.interface import Message, few_shot
from edge_tutor.screen.describing import in_words

_EXCHANGES_TOLD = 3
_MOST_CHARACTERS = 300  # of any one part, so that a whole prompt fits a context of 2,048 tokens
_MOST_OF_AN_EXCHANGE = 160  # for each side

_ROLE = """You are a computer tutor, speaking to a child of about six. Code has checked their work, and \
tells you what happened. Word the reply as a warm, skilled teacher would, for this question and this child.
Say one or two easy sentences, of at most 12 words each. Never tell or work out the answer while it is \
open. Use only numbers and facts that you are given. Name a method only if the facts or the child's words \
show it. You are not a person, and have no body, family or favourites.
Write one action on each line, and nothing else. Begin with the first under "Use". The rest are optional.
"""
_TASKS = {
    "right": "They have been told that it is right. Say what they found, with its numbers and things.",
    "right after help": "They have been told that it is right. Praise the effort that got them there.",
    "nudge": "Turn their attention to the part that matters. Keep the plain version's idea.",
    "hint": "Give the tip so that it fits this question. Keep all its key words.",
    "step": "Reassure them. A smaller question follows.",
    "solve": "Reassure them. The working follows.",
    "talk": "Add one warm thought about their news. Do not repeat it or ask anything. Then lead back.",
    "upset": "Do what the tip says, gently.",
    "true step": "They have been told that their step is true. Say why it helps, and ask nothing.",
    "false step": "Say kindly that one step needs a check. Do not mend it, and ask nothing.",
    "strategy": "Name the way that they worked, and what is good about it.",
    "explain": "Explain it simply, from the facts alone.",
    "open reply": "Reply to their idea, and give it no mark. Ask nothing.",
    "feeling": "Name how they feel, say that it is okay, and give a reason for hope. Ask nothing.",
}
_EXAMPLES = (
    (
        "Question: How many frogs can you see?\n"
        "Now: counting | frogs | wrong | nudge | mistake: skipped some\nUse: say, then point wait ask",
        "say Maybe a frog hopped past your finger. Touch each one as you count.\npoint frogs\nask",
    ),
    (
        "Question: Mia has 9 cars and gets 4 more. How many has she now?\n"
        "Now: adding | cars | right\nUse: praise",
        "praise Four more cars on top of nine, and you kept track of them all.",
    ),
    (
        "Question: What is 6 plus 2?\nScreen: 6 bees and 2 bees\n"
        "Now: adding | bees | talk | child: we went swimming and i did a big jump\nUse: say, then back",
        "say A big jump into the pool takes courage!\nback Now these bees are waiting for you.",
    ),
    (
        "Question: What is 9 plus 5?\nChild: i don't have enough fingers\nTutor: Look at both groups.\n"
        "Now: adding | hats | stuck | hint | tip: start at nine and count on\n"
        "Use: hint, then point frame count wait ask",
        "hint Start at nine and count on. Then you only need five fingers!\nframe\nwait",
    ),
    (
        "Question: What is 7 plus 6?\n"
        "Now: adding | owls | true step | facts: 7 + 3 = 10 is true; you made a ten"
        " | child: seven and three is ten\n"
        "Use: say, then point frame",
        "say Making ten first is clever, because ten is easy to add to.\nframe",
    ),
    (
        "Question: What does this word say?\n"
        "Now: reading | word | unsure | hint | tip: say each sound, then blend them\n"
        "Use: hint, then point sound wait ask",
        "hint Let's say each sound slowly, then blend them.\nsound\nwait",
    ),
    (
        "Question: What is 12 take away 5?\n"
        "Now: taking away | kites | wrong | step | mistake: unclear\nUse: say, then step",
        "say Taking away five is a lot at once. We'll do a little first.\nstep",
    ),
)

FIXED = few_shot(_ROLE + "\n".join(each.usage for each in VOCABULARY if each not in SHOWINGS), _EXAMPLES)
EXAMPLE_LINES = tuple(line.partition(" ")[2] for _, reply in _EXAMPLES for line in reply.split("\n"))


def messages_for(brief: Brief, refusal: str = "", hide: Callable[[str], str] = str) -> list[Message]:
    """`hide` takes names out. What branches share comes first, so that it is read once."""
    situation = brief.situation
    first, *rest = (kind.name() for kind in brief.kinds)
    lines = [
        *(hide(line) for line in (*_the_question(brief), *_earlier(situation.exchanges), *_the_turn(brief))),
        f"Task: {_TASKS[situation.purpose]}",
        f"Use: {first}, then {' '.join(rest)}" if rest else f"Use: {first}",
        *([f"Rule: {refusal}"] if refusal else []),
    ]
    return [*FIXED, Message("user", "\n".join(lines))]


def for_the_log(brief: Brief) -> str:
    """Without the earlier turns, which the log holds already and may have to erase."""
    return "\n".join([*_the_question(brief), *_the_turn(brief)])


def _the_question(brief: Brief) -> Iterator[str]:
    question, situation = brief.limits.question, brief.situation
    seen = [part for part in in_words(question.board.but(choices=())) if not gives_away(part, question)]
    parts = {
        "Question": question.spoken,
        "Smaller step": situation.step,
        "Screen": "; ".join(seen),
        "Help so far": situation.before,
        "This child": situation.notes,
    }
    return (f"{name}: {_end_of(text)}" for name, text in parts.items() if text)


def _earlier(exchanges: tuple[Exchange, ...]) -> Iterator[str]:
    for each in exchanges[-_EXCHANGES_TOLD:]:
        for name, text in (("Child", each.said), ("Child tapped", each.tapped), ("Tutor", each.reply)):
            if text:
                yield f"{name}: {_end_of(text, _MOST_OF_AN_EXCHANGE)}"


def _the_turn(brief: Brief) -> Iterator[str]:
    situation = brief.situation
    yield f"Now: {situation.setting} | {_on_one_line(situation.turn)[: 3 * _MOST_CHARACTERS]}"
    if situation.happening != "talk":  # whose authored line would fit any remark
        yield f"Plain version: {_end_of(brief.fallback.text)}"


def _end_of(text: str, most: int = _MOST_CHARACTERS) -> str:
    """Cut between words, so that no part of a name is left."""
    text = _on_one_line(text)
    return text if len(text) <= most else text[-most - 1 :].partition(" ")[2]


def _on_one_line(text: str) -> str:
    """So that nobody's words can pose as another part of the prompt."""
    return " ".join(text.split())
