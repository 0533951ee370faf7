"""Asks the paraphrase model which answer a child's words come to, and how sure that is."""

import re
from collections.abc import Sequence
from typing import Literal

from edge_tutor.english.symbols import answer_words
from edge_tutor.english.synonyms import is_a_form_of, means_the_same
from edge_tutor.teaching.grading import is_right
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.candidates import options
from edge_tutor.understanding.paraphrase import Likeness, ParaphraseModel
from edge_tutor.understanding.story_talk import content_of, is_negative

Sureness = Literal["sure", "maybe", "no"]

# Of `_strength`. They were set on bench/own_words/tuning.yaml.
_SURE_AMONG_CHOICES = 0.45
_SURE_ALONE = 0.9  # with no choices, any near thing would look like the answer
_LEAD_OVER_THE_NEXT = 0.15
_MAYBE = 0.35
_FOLLOWS_PLAINLY = 0.5
_FOLLOWS_BOTH_WAYS = 0.95

_MOST_COMPARED = 4
_CONTRACTION = re.compile(r"\b(is|was|are|were|do|does|did|has|have|had|could|would|ca|wo)nt\b")


def likeliest(
    statement: Sequence[str], answers: Sequence[str], question: Question, model: ParaphraseModel
) -> tuple[str, Sureness]:
    """`answers` are those that the statement does not plainly conflict with."""
    said, compared = _reworded(statement, options(question)), answers[:_MOST_COMPARED]
    found = dict(zip(compared, model.compare(said, compared), strict=True))
    best, *others = sorted(found, key=lambda answer: -_strength(found[answer]))
    rivals = [each for each in others if not (is_right(question, each) and is_right(question, best))]
    if (forward := _strength(found[best])) < 0:
        return best, "no"
    if rivals and forward - _strength(found[rivals[0]]) < _LEAD_OVER_THE_NEXT:
        return best, "maybe" if forward >= _MAYBE else "no"
    # A child may be vaguer than the lesson as well as more exact, so it is read both ways.
    backward, is_lone = model.compare(best, [said])[0], len(content_of(statement)) == 1
    both = Likeness(*map(max, found[best], backward))
    if is_lone and not question.board.choices:  # a word with a wider meaning is another answer
        is_the_same = min(found[best].follows, backward.follows) >= _FOLLOWS_BOTH_WAYS
        if is_the_same and forward >= _SURE_ALONE:
            return best, "sure"
        return best, "maybe" if forward >= _SURE_AMONG_CHOICES else "no"
    is_sure = _strength(both) >= (_SURE_AMONG_CHOICES if question.board.choices else _SURE_ALONE)
    # For these, it is not enough to be on the same subject.
    must_follow = is_lone or len(answers) < len(options(question))
    must_follow |= is_negative(statement) != is_negative(answer_words(best))
    if is_sure and (both.follows >= _FOLLOWS_PLAINLY or not must_follow):
        return best, "sure"
    return best, "maybe" if forward >= _MAYBE else "no"


def _reworded(statement: Sequence[str], offered: Sequence[str]) -> str:
    """With the lesson's word for each of the child's synonyms, since the model knows few children's words."""
    theirs = [word for option in offered for word in content_of(answer_words(option))]

    def reworded(word: str) -> str:
        same = [other for other in theirs if content_of([word]) and means_the_same(word, other)]
        return same[0] if len(same) == 1 and not is_a_form_of(word, same[0]) else word

    return _CONTRACTION.sub(r"\1n't", " ".join(map(reworded, statement)))


def _strength(likeness: Likeness) -> float:
    return likeness.similarity + likeness.follows / 2 - likeness.contradicts
