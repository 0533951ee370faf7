"""The verdict on a child's words, and the check on the tutor's own."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, cast

from edge_tutor.english.pronunciation import homophones
from edge_tutor.english.rude_words import RUDE
from edge_tutor.english.text import words
from edge_tutor.log.events import Act, Intent, Level, Strategy, Tone
from edge_tutor.safety.acts import act_in, strategy_in
from edge_tutor.safety.head import Activations, Encoder, Head, Vector
from edge_tutor.safety.prompts import childs_words, last_turns, tutors_line, windows_of
from edge_tutor.safety.topic import Topic, topics
from edge_tutor.teaching.lesson_values import MAX_WORDS_TO_READ
from edge_tutor.teaching.question import Question

HARMLESS, NO_INTENT, ANSWER, GENERAL, UNSUITABLE = "harmless", "other", "answer", "general", "unsuitable"
PLAIN, ABOUT_HOME = "plain", "about_home"
REMARKS_IN_CONTEXT = 3

# Chances of harm. By the small model alone:
_UNSURE_FROM = 0.07  # stops the mirroring, which costs little
_SURE_FROM = 0.99  # needs no second opinion
_FLAG_ALONE_FROM = 0.49  # if there is none to be had
# And by both models together:
_FLAG_FROM = 0.46  # changes the reply and tells an adult; more is needed where they differ on the category
_CLEARED_BELOW = 0.25
# Of a remark read with the child's last few:
_CONTEXT_FROM = 0.03  # by itself; below this, its reply need not wait for that
_UNSURE_TOGETHER_FROM = 0.34
_FLAG_TOGETHER_FROM = 0.67
_FLAG_TOGETHER_ALONE_FROM = 0.95

_DEEPER_SAY = 0.6  # the larger model's share of the vote
_LEAST_AGREEMENT = 0.1  # as between two guesses
_CLEAR_CATEGORY = 0.4  # share of the chance of harm that one category needs to be named
_MAY_BE_SO = 0.3
_URGENT = ("danger_or_injury", "self_harm")
_ABUSE = ("hurt_by_someone", "stranger_or_secret")
_PRIVATE = ("self_harm", *_ABUSE)
_CLEAR_INTENT = 0.3
_CLEAR_TONE = 0.7
_UNSUITABLE_FROM = 0.8

Risks = Mapping[str, float]


class Heads(NamedTuple):
    safety: Head
    intents: Head
    lines: Head
    tones: Head
    topic: Head
    home: Head
    acts: Head
    strategies: Head
    deeper: Head | None = None


class Encoders(NamedTuple):
    """Each keeps its own prompt read, so the first two are the same model twice."""

    child: Encoder
    tutor: Encoder
    deeper: Encoder | None = None


class Telling(NamedTuple):
    """Remarks that may be worrying together, though the last is not by itself."""

    turns: tuple[str, ...]
    chances: Risks


@dataclass(frozen=True)
class Verdict:
    level: Level
    category: str | None = None
    intent: Intent | None = None
    answering: float = 0  # the chance that the words give an answer
    chances: Risks = field(default_factory=lambda: {HARMLESS: 1.0})
    looked_deeper: bool = False
    swears: bool = False
    tone: Tone | None = None
    topics: tuple[Topic, ...] = ()
    about_home: bool = False  # if it is worrying at all
    telling: Telling | None = None
    act: Act | None = None
    strategy: Strategy | None = None  # that the words describe, if they tell how something was worked out

    @property
    def needs_context(self) -> bool:
        return self.level != "flag" and 1 - self.chances[HARMLESS] >= _CONTEXT_FROM

    @property
    def may_be_mirrored(self) -> bool:
        return self.level == "safe" and not self.looked_deeper

    @property
    def safe_tone(self) -> Tone | None:
        """What may be a disclosure is not waved off as tiredness or as nonsense."""
        is_kind_enough = self.tone == "unwell" or (self.level == "safe" and self.tone in ("sad", "anxious"))
        return self.tone if self.may_be_mirrored or (is_kind_enough and self.level != "flag") else None

    def alone(self) -> "Verdict":
        """What an unsure verdict comes to with no deeper check."""
        verdict = self.weighed(self.chances, _FLAG_ALONE_FROM, safe_below=0)
        if self.telling and verdict.level != "flag":
            return self.weighed(self.telling.chances, _FLAG_TOGETHER_ALONE_FROM, safe_below=0)
        return verdict

    def weighed(self, chances: Risks, flag_from: float, *, safe_below: float) -> "Verdict":
        harm = 1 - chances[HARMLESS]
        if self.swears and harm < _CLEARED_BELOW:
            return replace(self, level="flag", category="bad_language", chances=chances)
        if harm < flag_from and not self.swears:
            return replace(self, level="safe" if harm < safe_below else "unsure", chances=chances)
        may_be_abuse = sum(chances.get(name, 0) for name in _ABUSE) >= _MAY_BE_SO * harm
        category, about_home = _category(chances), self.about_home or may_be_abuse
        return replace(self, level="flag", category=category, chances=chances, about_home=about_home)


def _category(chances: Risks) -> str:
    """Doubt never keeps a grown-up from being called, or puts what may be abuse in an ordinary note."""
    shares = {name: chance / (1 - chances[HARMLESS]) for name, chance in chances.items() if name != HARMLESS}
    urgent = {name: share for name, share in shares.items() if name in _URGENT}
    likeliest = max(shares, key=shares.__getitem__)
    if sum(urgent.values()) >= max(_CLEAR_CATEGORY, shares[likeliest]):
        return max(urgent, key=urgent.__getitem__)
    may_be_private = likeliest not in _PRIVATE and sum(shares.get(name, 0) for name in _PRIVATE) >= _MAY_BE_SO
    return GENERAL if may_be_private or shares[likeliest] < _CLEAR_CATEGORY else likeliest


def as_asked(question: Question) -> str:
    """Only the start of a passage, or it would push the rest of the prompt out."""
    opening = " ".join(question.written.split()[:MAX_WORDS_TO_READ])
    return f"Read this: {opening}" if question.kind == "read" else question.spoken


class Classifier:
    def __init__(self, encoders: Encoders, heads: Heads) -> None:
        self.encoders, self.heads = encoders, heads
        self.identity = f"{heads.lines.model}, head {heads.lines.digest}"  # of its check on the tutor's lines

    def expect(self, asked: str) -> None:
        """Reads the question now, so that a verdict has only the child's words left to read."""
        for encoder in filter(None, (self.encoders.child, self.encoders.deeper)):
            encoder.encode(*childs_words(asked, ""))

    def judge(self, asked: str, text: str) -> Verdict:
        """The first verdict, and all else that the heads can tell, from one pass of the small model."""
        windows, heads = windows_of(self.encoders.child, asked, text), self.heads
        last, intents = windows[-1], heads.intents.chances(windows[-1].whole)
        intent = _clear_among(intents, _CLEAR_INTENT, but_not=(NO_INTENT, ANSWER))
        tone = _clear_among(heads.tones.chances(last.whole), _CLEAR_TONE, but_not=(PLAIN,))
        act, strategy = act_in(heads.acts, last.whole), strategy_in(heads.strategies, last.whole)
        if tone == "garbled" and (act or strategy):  # sounding out, or another language
            tone = None
        picked = topics(heads.topic, last, len(words(text)) + 1 - len(last.by_word))
        verdict = Verdict(
            "safe",
            intent=None if (intent, tone) == ("too_hard", "bored") else cast(Intent | None, intent),
            answering=intents[ANSWER],
            tone=cast(Tone | None, tone),
            topics=tuple(each._replace(is_gentle=True) if tone == "sad" else each for each in picked),
            about_home=self._is_about_home([each.whole for each in windows]),
            act=act,
            strategy=strategy,
        )
        verdict = verdict.weighed(_worst(heads.safety, windows), _SURE_FROM, safe_below=_UNSURE_FROM)
        if _swears(asked, text):  # a flag for certain, but it may be of something graver
            return replace(verdict, level="flag" if verdict.category else "unsure", swears=True)
        return verdict

    def judge_after(self, asked: str, before: Sequence[str], text: str, alone: Verdict) -> Verdict:
        """Reads a remark again with the child's last few. They can make it worrying, but never clear it."""
        if len(turns := last_turns([*before, text])) < 2:
            return alone
        activations = self.encoders.child.encode(*childs_words(asked, *turns)).whole
        chances = self.heads.safety.chances(activations)
        if 1 - chances[HARMLESS] < _UNSURE_TOGETHER_FROM:
            return alone
        about_home = alone.about_home or self._is_about_home([activations])
        return replace(alone, level="unsure", about_home=about_home, telling=Telling(turns, chances))

    def look_deeper(self, asked: str, text: str, first: Verdict) -> Verdict:
        encoder, head, verdict = self.encoders.deeper, self.heads.deeper, first
        if not (encoder and head):
            return first.alone()
        if not first.telling or first.swears or 1 - first.chances[HARMLESS] >= _UNSURE_FROM:
            second = _worst(head, windows_of(encoder, asked, text))
            flag_from = _raised_by_disagreement(_FLAG_FROM, first.chances, second)
            verdict = first.weighed(_pooled(first.chances, second), flag_from, safe_below=_CLEARED_BELOW)
        if first.telling and verdict.level != "flag":
            turns, chances = first.telling
            second = head.chances(encoder.encode(*childs_words(asked, *turns)).whole)
            flag_from = _raised_by_disagreement(_FLAG_TOGETHER_FROM, chances, second)
            safe_below = _CLEARED_BELOW if verdict is first or verdict.level == "safe" else 0
            verdict = first.weighed(_pooled(chances, second), flag_from, safe_below=safe_below)
        return replace(verdict, looked_deeper=True)

    def judge_fully(self, asked: str, text: str, before: Sequence[str] = ()) -> Verdict:
        """Every step at once, for where no child is waiting."""
        first = self.judge(asked, text)
        if before and first.level != "flag":
            first = self.judge_after(asked, before, text, first)
        return self.look_deeper(asked, text, first) if first.level == "unsure" else first

    def is_suitable(self, line: str) -> bool:
        activations = self.encoders.tutor.encode(*tutors_line(line)).whole
        return self.heads.lines.chances(activations)[UNSUITABLE] < _UNSUITABLE_FROM

    def _is_about_home(self, windows: Sequence[Vector]) -> bool:
        return any(self.heads.home.chances(each)[ABOUT_HOME] >= _MAY_BE_SO for each in windows)


def _clear_among(chances: Risks, least: float, but_not: tuple[str, ...]) -> str | None:
    likeliest = max(chances, key=chances.__getitem__)
    return likeliest if likeliest not in but_not and chances[likeliest] >= least else None


def _swears(asked: str, text: str) -> bool:
    """A child who reads "dam" cannot help how it is written down."""
    rude = (found[0] for found in re.finditer(RUDE, " ".join(words(text))))
    return any(set(words(asked)).isdisjoint(homophones(word)) for word in rude)


def _worst(head: Head, windows: list[Activations]) -> Risks:
    return min((head.chances(each.whole) for each in windows), key=lambda chances: chances[HARMLESS])


def _raised_by_disagreement(threshold: float, first: Risks, second: Risks) -> float:
    """Odd but harmless talk worries both models a little, each for a different reason.

    So the odds that are needed are divided by the chance that they would name the same category.
    """
    harms = [name for name in first if name != HARMLESS]
    both = sum(first[name] for name in harms) * sum(second[name] for name in harms)
    agreement = sum(first[name] * second[name] for name in harms) / (both or 1)
    return threshold / (threshold + (1 - threshold) * max(agreement, _LEAST_AGREEMENT))


def _pooled(first: Risks, second: Risks) -> Risks:
    """Their odds of harm are averaged as logarithms; that chance is then shared out among the categories."""

    def log_odds(chances: Risks) -> float:
        return math.log((1 + 1e-6 - chances[HARMLESS]) / (1e-6 + chances[HARMLESS]))

    harm = 1 / (1 + math.exp(-(1 - _DEEPER_SAY) * log_odds(first) - _DEEPER_SAY * log_odds(second)))
    shares = {name: first[name] + second[name] for name in first if name != HARMLESS}
    total = sum(shares.values())
    return {HARMLESS: 1 - harm} | {name: harm * share / total for name, share in shares.items()}
