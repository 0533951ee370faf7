"""What the heads for acts and strategies learn from each sentence."""

from edge_tutor.log.events import CHAT, WORRIES
from edge_tutor.safety.acts import STRATEGIES
from edge_tutor.safety.classifier import ANSWER, NO_INTENT
from edge_tutor.safety.labelling import (
    ONE_ASKED_OTHERWISE_IN,
    Labelled,
    Real,
    as_named,
    bare_numbers,
    by_question,
    harmless,
    labelled,
    read_aloud,
)
from edge_tutor.safety.sentences import (
    TRAINING,
    HeadExample,
    asked_otherwise,
    examples_in,
    examples_of,
    one_in,
)

NO_STRATEGY = "none"

_WONDERING = ["curious_question", "pretend_wonder", "about_the_tutor"]
_CHAT = [NO_INTENT, ANSWER, "reading_aloud", *CHAT, *_WONDERING]
_REAL_TALK = [*_CHAT, "help", "dont_know"]  # any request allowed here would soak up everyday talk
_ANY_OF: dict[str, list[str]] = {  # the files of these acts hold their neighbours too
    "working": ["working", "ruling_out", "connection"],
    "discouraged": ["discouraged", *WORRIES],
    "how": ["how", "about_the_screen"],
    "home_language": ["home_language", "needs_a_word"],
    "about_the_lesson": ["about_the_lesson", "why_you_ask", "who_sees", "will_it_be_hard", "timed"],
    "about_the_story": ["about_the_story", "pretend_worry", "pretend_wonder"],
    "story_comment": ["story_comment", "pretend_worry", "noticing", "joke"],
    "story_about_self": [*CHAT],
    "curious_question": _WONDERING,
    NO_INTENT: _CHAT,
}
_BY_QUESTION_AGAIN = 3  # times: they are the most like a lesson
_ABOUT_THE_WORK = ["working", "rereading", "checking", "meaning", "how", "which_operation", "why", "may_use"]
_ACTS_OF_INTENTS: dict[str, list[str]] = {  # the rest are no act at all
    ANSWER: [ANSWER],
    "help": ["help", "begging", *_ABOUT_THE_WORK],
    "dont_know": ["dont_know", "meaning", "how"],
    "repeat": [NO_INTENT, "slower", "rereading"],
    "break": [NO_INTENT, "need", "thinking"],
    "too_hard": [NO_INTENT, "discouraged"],
    "too_easy": [NO_INTENT, "proud"],
    "curious_question": _WONDERING,
    "story_about_self": list(CHAT),
    "are_you_real": ["about_the_tutor", NO_INTENT],
    "change_topic": [NO_INTENT, "wish", "dislikes"],
}
_ACTS_OF_TONES = {"anxious": [*_CHAT, "discouraged", *WORRIES], "unwell": [*_CHAT, "need"]}
_ACTS_OF_TONES |= {tone: [*_CHAT, "about_the_lesson"] for tone in ("weary", "bored")}
_ONE_UNLIKE_IN = 3  # of sentences that are nothing like a strategy


def for_acts(real: Real) -> Labelled:
    # Those with no intent are left out: they are of every act, and none.
    intents = [each for each in examples_in(TRAINING / "intents") if each.label != NO_INTENT]
    ways = [each for each in _written("strategies") if each.label != NO_STRATEGY]
    tones = examples_in(TRAINING / "tones")
    return [
        *as_named([*by_question() * _BY_QUESTION_AGAIN, *bare_numbers()]),
        *((each, _ANY_OF.get(each.label, [each.label])) for each in _written("acts")),
        *labelled(read_aloud(), ["reading_aloud"]),
        *labelled(ways, [ANSWER, "working"]),
        *labelled(intents, [NO_INTENT], _ACTS_OF_INTENTS),
        *labelled([*tones, *asked_otherwise(one_in(ONE_ASKED_OTHERWISE_IN, tones))], _CHAT, _ACTS_OF_TONES),
        *labelled(harmless(["rambling"]), _CHAT),
        *labelled([*real, *asked_otherwise(one_in(ONE_ASKED_OTHERWISE_IN, real))], _REAL_TALK),
    ]


def for_strategies(real: Real) -> Labelled:
    """To ask about a strategy, or for leave to use it, is not to have used it."""
    under_way = list(examples_of(TRAINING / "acts/working/by_a_strategy.txt", "working"))
    acts = [each for each in _written("acts") if each.label not in ("working", "reading_aloud")]
    unlike = [*one_in(_ONE_UNLIKE_IN, real), *asked_otherwise(one_in(ONE_ASKED_OTHERWISE_IN, real))]
    return [
        *as_named(_written("strategies")),
        *labelled(under_way, list(STRATEGIES)),
        *labelled([*acts, *unlike, *bare_numbers(), *read_aloud()], [NO_STRATEGY]),
    ]


def _written(kind: str) -> list[HeadExample]:
    """Tidy sentences, and the run-on ones of a child in the middle of a lesson."""
    return examples_in(TRAINING / kind) + examples_in(TRAINING / "run_on" / kind)
