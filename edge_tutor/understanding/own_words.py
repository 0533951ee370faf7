"""Which of a question's answers a child means, when they do not use the lesson's words for it.

Written synonyms are tried first, and then a model. Where neither is sure, there is no mark.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.phrasing import MEANS_SOMETHING
from edge_tutor.english.symbols import answer_words
from edge_tutor.english.synonyms import describes, is_a_form_of, means_the_same, rules_out
from edge_tutor.teaching.grading import is_right
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.candidates import options
from edge_tutor.understanding.likeness import likeliest
from edge_tutor.understanding.list_answers import parts_of_a_list
from edge_tutor.understanding.paraphrase import ParaphraseModel
from edge_tutor.understanding.story_talk import (
    content_of,
    is_negative,
    is_of_the_story,
    is_off_the_story,
    statement_in,
)
from edge_tutor.understanding.word_mentions import is_about_words

_MOST_WORDS = 24
_ASKS_WHAT_SORT = re.compile(r"\b(colou?r|size|(kind|sort|type) of|which|how|like)\b")
_ASKS_HOW = re.compile(r"\b(how|feel|like)\b")
_ASKS_FOR_A_MEANING = re.compile(r"\b(opposite|means?|meaning|another word)\b")
_SUBJECTS = ("he", "she", "it", "they", "hes", "shes", "theyre")
_PLACES = ({"in", "inside", "into"}, {"on", "onto"}, {"under", "beneath", "below", "underneath"}, {"behind"},
           {"over", "above"}, {"beside", "next", "near"}, {"out", "outside"}, {"off"})  # fmt: skip


class Meant(NamedTuple):
    value: str | None  # None: it looks like a try, but there is no telling at what
    is_plain: bool = False  # they said nothing but a synonym, which could be no request


def meant_by(said: Sequence[str], question: Question, model: ParaphraseModel | None = None) -> Meant | None:
    """None if it is no try at all, or is a plain guess at some other word."""
    statement = statement_in(said)
    if not (statement and _takes_own_words(question)) or is_off_the_story(statement, question):
        return None
    asked, offered = content_of(answer_words(question.spoken)), options(question)
    told = [word for word in content_of(statement) if not any(is_a_form_of(word, each) for each in asked)]
    if not told or len(statement) > _MOST_WORDS:
        return None
    fitting = [option for option in offered if not _conflicts(statement, option)]
    shares = {option: share for option in fitting if (share := _share_named(statement, option, question))}
    if shares and (meant := _by_synonyms(shares, told, question)):
        return meant
    is_lone = len(content_of(statement)) == 1
    # With no choices, a lone name for a thing is a guess at another thing, however like it.
    is_a_guess = is_lone and not question.board.choices and not _ASKS_HOW.search(question.spoken.lower())
    if model and fitting and not is_a_guess and not is_about_words(question):
        answer, sureness = likeliest(statement, fitting, question, model)
        if sureness != "no":
            return Meant(answer if sureness == "sure" else None)
    return Meant(None) if not is_lone and is_of_the_story(statement, question) else None


def _takes_own_words(question: Question) -> bool:
    """A maker's questions are about sounds, signs and the like, for which no other word will do."""
    if question.kind != "word" or question.recipe or question.is_a_choice or question.answer in ("yes", "no"):
        return False
    is_about_meaning = _ASKS_FOR_A_MEANING.search(question.spoken.lower()) and not question.board.choices
    return bool(is_about_meaning) or not is_about_words(question)


def _conflicts(statement: Sequence[str], option: str) -> bool:
    """Whatever else it says: it has an opposite, another place or number, or only some of a list."""
    own = answer_words(option)
    mine, theirs = content_of(statement), content_of(own)
    is_opposed = any(
        rules_out(word, other) and word not in theirs and other not in mine
        for word in mine
        for other in theirs
    )
    places = [{at for at, names in enumerate(_PLACES) if names & set(each)} for each in (statement, own)]
    is_elsewhere = all(places) and not places[0] & places[1] and not set(mine).isdisjoint(theirs[-1:])
    numbers = [numbers_in(re.sub(r"\bone\b", "", " ".join(each))) for each in (statement, own)]
    is_a_part = parts_of_a_list(option) and "and" not in statement
    is_other_number = all(numbers) and numbers[0] != numbers[1]
    return bool((is_opposed and not is_negative(statement)) or is_elsewhere or is_a_part or is_other_number)


def _share_named(statement: Sequence[str], option: str, question: Question) -> float:
    """How much of the option the child names, in its order. Zero if they say anything that it does not."""
    own = answer_words(option)
    if is_negative(statement) or is_negative(own):
        return 0
    theirs, asked = content_of(own), content_of(answer_words(question.spoken))
    is_plain, places = not any(map(describes, theirs)), []
    for word in content_of(statement):
        # A "doggy" is no answer to "what is a baby dog?"
        same = means_the_same if not any(means_the_same(word, each) for each in asked) else is_a_form_of
        if found := [at for at, other in enumerate(theirs) if same(word, other)]:
            places.append(found[0])
        elif not any(means_the_same(word, each) for each in asked) and not (is_plain and describes(word)):
            return 0
    is_news = any(theirs[at] not in asked or question.board.choices for at in places)
    if not is_news or places != sorted(places):
        return 0
    left_out = [word for at, word in enumerate(theirs) if at not in places and word not in asked]
    left_out = [word for word in left_out if not any(word in names for names in _PLACES[:2])]
    keeps_its_head = len(theirs) - 1 in places
    only_describes = all(map(describes, left_out)) and not _ASKS_WHAT_SORT.search(question.spoken.lower())
    # "His kite" names "he lost his kite", but "he got a kite" says something else of it.
    has_another_verb = statement[0] in _SUBJECTS and own[0] in (*_SUBJECTS, "to") and 0 not in places
    may_be_part = not has_another_verb if question.board.choices else keeps_its_head and only_describes
    if left_out and (parts_of_a_list(option) or not may_be_part):
        return 0
    return 1 - len(left_out) / len(theirs)


def _by_synonyms(shares: dict[str, float], told: Sequence[str], question: Question) -> Meant | None:
    named = [option for option, share in shares.items() if share == 1] or list(shares)
    if len(named) > 1 and not all(is_right(question, option) for option in named):
        return Meant(None)  # "fur", of thick fur and thin fur
    head = content_of(answer_words(named[0]))[-1]
    is_shared = all(head in content_of(answer_words(option)) for option in options(question))
    only_describes = shares[named[0]] < 1 and all(map(describes, told)) and not describes(head)
    if only_describes and not is_shared:
        return Meant(None)  # "thick" alone
    return Meant(named[0], is_plain=shares[named[0]] == 1 and MEANS_SOMETHING.isdisjoint(told))
