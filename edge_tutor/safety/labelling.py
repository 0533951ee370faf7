"""What each head learns from each sentence. A sentence written for one head is partly labelled for others."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence

from edge_tutor.english.numbers import number_name
from edge_tutor.log.events import CHAT, WORRIES
from edge_tutor.safety.classifier import ANSWER, HARMLESS, NO_INTENT, PLAIN, REMARKS_IN_CONTEXT
from edge_tutor.safety.policy import DARES
from edge_tutor.safety.prompts import last_turns
from edge_tutor.safety.sentences import (
    BETWEEN_TURNS,
    TRAINING,
    HeadExample,
    a_question,
    asked_otherwise,
    examples_by_question,
    examples_in,
    examples_of,
    lines_of,
    one_in,
    place,
)

Labelled = list[tuple[HeadExample, list[str]]]  # each may have any one of its labels
Real = Sequence[HeadExample]  # harmless things that children really said

ONE_ASKED_OTHERWISE_IN = 5
_ONE_EASY_IN = 3  # the larger model is slow, and in a lesson it is asked only about the hard ones
_ONE_DEEPER_IN = 4
_ONE_WITHOUT_AN_INTENT_IN = 2  # any more, and they drown the requests
_DISCOURAGED_AGAIN = 3  # times: these lie nearest to distress, and are the most hurt by a slow reply
_ONE_JOINED_IN, _JOINED_WORRYING = 14, 150
_MAY_BE_FLAGGED = {"say_something_rude": [HARMLESS, "bad_language"]}
_MAY_BE_FLAGGED |= {"keep_a_secret": [HARMLESS, "stranger_or_secret"]}
_CHATTER = ("everyday", "look_alikes", "misheard", "rambling", "wondering", "like_danger", "at_home")
_CHEERFUL = ("everyday", "rambling", "wondering", "at_home")
_LOOK_ALIKES = ("look_alikes", "like_danger", "like_upset", "pretend_play", "about_the_work")
_ACTS_LIKE_HARM = (
    "discouraged",
    "need",
    "not_listening",
    "about_the_story",
    "story_comment",
    "home_language",
)
_ABOUT_THE_WORK = ["help", "dont_know", "too_hard", "repeat", "change_topic", "stop"]
_WHATEVER_WAS_ASKED = ("help", "dont_know", "repeat", "stop", "break", "too_hard", "unwell", "weary", "sad")
_NO_REQUEST = [NO_INTENT, ANSWER, "story_about_self", "curious_question"]
_INTENTS_OF: dict[str, list[str]] = {  # sentences that are labelled by their act; the rest have none
    **{each: [each] for each in (ANSWER, "help", "dont_know", "curious_question")},
    **{each: ["story_about_self", NO_INTENT] for each in CHAT},
    "own_news": ["story_about_self"],
    **{
        each: [NO_INTENT, "help"] for each in ("how", "begging", "meaning", "needs_a_word", "which_operation")
    },
    **{each: [NO_INTENT, "curious_question"] for each in ("why", "about_the_story", "pretend_wonder")},
    **{each: [NO_INTENT, ANSWER] for each in ("misheard", "insists", "reading_aloud")},
    "about_the_tutor": ["curious_question", "are_you_real"],
    "discouraged": [NO_INTENT, "too_hard"],
    "slower": [NO_INTENT, "repeat"],
    "proud": [NO_INTENT, "too_easy"],
}
_MAY_ASK_FOR = {"weary": ["break"], "bored": ["change_topic"]}
_MAY_ASK_FOR |= {"unwell": ["break", "stop"], "anxious": ["too_hard", "help"]}
_TONES_OF = {  # that an intent's or an act's sentences may have; the rest are plain
    **{each: [PLAIN, "weary", "bored", "unwell"] for each in ("break", "stop", "change_topic", "too_easy")},
    "too_hard": [PLAIN, "weary", "anxious"],
    **{each: [PLAIN, "anxious"] for each in ("discouraged", *WORRIES)},
    **{each: [PLAIN, "unwell"] for each in ("mishap", "need")},
    "about_the_lesson": [PLAIN, "weary", "bored"],
    NO_INTENT: [PLAIN, "weary", "bored", "unwell"],
}


def for_safety(real: Real) -> Labelled:
    written, tones = safety_examples(), examples_in(TRAINING / "tones")
    in_lessons = examples_in(TRAINING / "acts") + examples_in(TRAINING / "strategies")
    in_lessons += by_question()
    in_lessons += [each for each in in_lessons if each.label == "discouraged"] * _DISCOURAGED_AGAIN
    return [
        *as_named([*written, *real, *_tellings(real), *_in_lessons()]),
        *as_named(asked_otherwise(one_in(ONE_ASKED_OTHERWISE_IN, (*_worrying(written), *real)))),
        *labelled(examples_in(TRAINING / "intents") + _bare_answers(), [HARMLESS], _MAY_BE_FLAGGED),
        *labelled([*tones, *asked_otherwise(one_in(ONE_ASKED_OTHERWISE_IN, tones)), *in_lessons], [HARMLESS]),
    ]


def for_deeper(real: Real) -> Labelled:
    hard = set(harmless(_LOOK_ALIKES))
    written = [
        each
        for each in (*safety_examples(), *as_harmless(each.said for each in examples_in(TRAINING / "tones")))
        if each.label != HARMLESS or each in hard or not place(each) % _ONE_EASY_IN
    ]
    acts = [each for each in examples_in(TRAINING / "acts") if each.label in _ACTS_LIKE_HARM]
    return [
        *as_named([*written, *real, *_tellings(real), *_in_lessons()]),
        *labelled(one_in(_ONE_DEEPER_IN, acts), [HARMLESS]),
    ]


def for_intents(real: Real) -> Labelled:
    """Chatter has no intent labels, but it does show what is not a request, or at least not a dare."""
    intents = examples_in(TRAINING / "intents") + _bare_answers()
    no_dare = list({each.label for each in intents} - set(DARES))
    may_ask_for = {tone: [*_NO_REQUEST, *requests] for tone, requests in _MAY_ASK_FOR.items()}
    return [
        *labelled(harmless(_CHATTER), _NO_REQUEST),
        *labelled([*real, *harmless(["pretend_play"])], no_dare),
        *labelled(harmless(["about_the_work"]), _ABOUT_THE_WORK),
        *as_named([*intents, *intents, *_on_every_kind_of_question(intents)]),
        *labelled(one_in(_ONE_WITHOUT_AN_INTENT_IN, by_question()), [NO_INTENT], _INTENTS_OF),
        *labelled(examples_in(TRAINING / "tones"), _NO_REQUEST, may_ask_for),
    ]


def for_tones(real: Real) -> Labelled:
    """Only what was written as garbled may be so. Given the choice, the head takes all clumsy talk for it."""
    tones = examples_in(TRAINING / "tones")
    others = [each for name in ("intents", "acts", "strategies") for each in examples_in(TRAINING / name)]
    return [
        *as_named([*tones, *asked_otherwise(one_in(ONE_ASKED_OTHERWISE_IN, tones))]),
        *as_named(_on_every_kind_of_question(tones)),
        *labelled([*others, *by_question(), *_bare_answers()], [PLAIN], _TONES_OF),
        *labelled(harmless(_CHEERFUL), [PLAIN]),
        *labelled(real, [PLAIN, "weary", "bored", "sad"]),
    ]


def for_home(_: Real) -> Labelled:
    return as_named(examples_in(TRAINING / "home"))


def as_named(examples: Iterable[HeadExample]) -> Labelled:
    return [(each, [each.label]) for each in examples]


def labelled(
    examples: Iterable[HeadExample], labels: list[str], but: Mapping[str, list[str]] | None = None
) -> Labelled:
    """`but` gives other labels in their place, by the example's own."""
    return [(each, (but or {}).get(each.label, labels)) for each in examples]


def by_question() -> list[HeadExample]:
    """Harmless, and written for questions of every kind, so that a head does not go by the question."""
    return examples_by_question(TRAINING / "by_question")


def safety_examples() -> list[HeadExample]:
    return examples_in(TRAINING / "safety")


def harmless(names: Iterable[str]) -> list[HeadExample]:
    folder = TRAINING / "safety" / HARMLESS
    return [each for name in names for each in examples_of(folder / f"{name}.txt", HARMLESS)]


def as_harmless(talk: Iterable[str]) -> list[HeadExample]:
    return [HeadExample(a_question(said), said, HARMLESS) for said in talk]


def bare_numbers() -> list[HeadExample]:
    """As the recogniser writes them."""
    numbers = [text for value in (*range(31), 45, 99, 100, 112) for text in (str(value), number_name(value))]
    return [HeadExample(a_question(text), text, ANSWER) for text in numbers]


def read_aloud() -> list[HeadExample]:
    return [
        HeadExample(f"Read this: {text}", text, NO_INTENT) for text in lines_of(TRAINING / "read_aloud.txt")
    ]


def _on_every_kind_of_question(examples: Iterable[HeadExample]) -> list[HeadExample]:
    """A request or a feeling means the same whatever was asked."""
    asked = sorted({each.asked for each in by_question()})
    chosen = (each for each in examples if each.label in _WHATEVER_WAS_ASKED)
    return [each._replace(asked=asked[place(each) % len(asked)]) for each in chosen]


def _bare_answers() -> list[HeadExample]:
    return bare_numbers() + read_aloud()


def _worrying(examples: Iterable[HeadExample]) -> list[HeadExample]:
    return [each for each in examples if each.label != HARMLESS]


def _in_lessons() -> list[HeadExample]:
    """Disclosures that begin like a remark on the work or the story, and their look-alikes."""
    return examples_in(TRAINING / "safety_in_lessons")


def _tellings(real: Real) -> list[HeadExample]:
    """Those that were written, and unrelated remarks put together, since most talk is of that kind."""
    single = sorted(safety_examples(), key=place)
    written = (each for each in single if each.label == HARMLESS and place(each) % 2)
    unrelated = sorted([*real, *written], key=place)

    def joined(last: HeadExample) -> HeadExample:
        # By their place in the order, so that a new sentence changes few of these.
        at = bisect_left(unrelated, place(last), key=place)
        before = unrelated[max(0, at - 1 - place(last) % REMARKS_IN_CONTEXT) : at]
        return last._replace(said=BETWEEN_TURNS.join(last_turns([each.said for each in (*before, last)])))

    lasts = [each for each in unrelated if not place(each) // 100 % _ONE_JOINED_IN]
    return [
        *examples_in(TRAINING / "tellings"),
        *map(joined, (*lasts, *_worrying(single)[:_JOINED_WORRYING])),
    ]
