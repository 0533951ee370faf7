"""What may be said in answer to a child's question about a story, from where they are in it."""

from typing import Literal, NamedTuple

from edge_tutor.english.text import words
from edge_tutor.teaching.comprehension.cast import BEINGS
from edge_tutor.teaching.comprehension.evidence import evidence
from edge_tutor.teaching.comprehension.passage import Passage, WrittenReply
from edge_tutor.teaching.comprehension.queries import likeness, query_from, wordings_of
from edge_tutor.teaching.comprehension.terms import roots_in

_ALIKE = 0.6
_THE_SAME = 0.8
_PAGES_JUST_READ = 2
_BEYOND_THE_PAGE = ("reason", "manner", "yes or no", "number", "age", "kind", "name", "time")


class StoryAnswer(NamedTuple):
    source: Literal["quoted", "written", "this page", "ahead", "untold"]
    text: str = ""


def look_up(said: str, passage: Passage, page: int, *, is_in_sight: bool = False) -> StoryAnswer:
    """`page` is the first that the child has not yet read aloud or heard. It may be in sight already."""
    query, has_more = query_from(said, passage), page <= passage.last_page
    written = next(filter(None, (_written(each, passage, page) for each in wordings_of(said))), None)
    if query.looks_ahead and has_more and not (written and query_from(written.asked, passage).looks_ahead):
        return StoryAnswer("ahead")
    if written:
        # Who or what it is would be their own page, read for them. To ask why, they must have read it.
        has_been_read = is_in_sight and query_from(written.asked, passage).sought in _BEYOND_THE_PAGE
        if written.page < page + has_been_read:
            return StoryAnswer("written", written.reply)
        return StoryAnswer("this page" if written.page == page else "ahead")
    known = {each for sentence in passage.sentences if sentence.page < page for each in sentence.characters}
    if query.sought == "name" and (
        plain := sorted(query.characters & known & BEINGS & passage.cast.names.keys())
    ):
        return StoryAnswer("written", f"The story just uses the name {passage.cast.names[plain[0]]}.")
    if query.looks_ahead and not query.topic:
        return StoryAnswer("untold")
    if found := evidence(query, [each for each in passage.sentences if each.page < page], passage):
        return StoryAnswer("quoted", " ".join(each.text for each in found))
    if not (query.roots or query.characters):  # it can only be about what they have just read
        return StoryAnswer("untold")
    if evidence(query, [each for each in passage.sentences if each.page <= page], passage):
        return StoryAnswer("this page")
    return StoryAnswer("ahead" if evidence(query, passage.sentences, passage) else "untold")


def asks_the_same(said: str, question: str, passage: Passage) -> bool:
    return likeness(query_from(said, passage), query_from(question, passage), passage) >= _THE_SAME


def _written(said: str, passage: Passage, page: int) -> WrittenReply | None:
    """Of two that fit as well, one that has been reached, then the closer in wording, then the latest."""
    query, heard = query_from(said, passage), set(words(said))

    def shared(written: WrittenReply) -> float:
        asked = set(words(written.asked))
        return len(asked & heard) / len(asked | heard) if query.roots else 0

    def fit(written: WrittenReply) -> float:
        other = query_from(written.asked, passage)
        if query.sought == other.sought == "reason" and not query.roots:  # "Why did she do that?"
            is_fresh = min(page, passage.last_page + 1) - _PAGES_JUST_READ <= written.page < page
            is_theirs = query.characters <= other.characters and (
                not query.pronoun
                or any(passage.cast.may_be(each, query.pronoun) for each in other.characters)
            )
            return float(is_fresh and is_theirs)
        on_the_page = (each.roots for each in passage.sentences if each.page == written.page)
        return round(likeness(query, other, passage, roots_in(written.reply).union(*on_the_page)), 2)

    ranked = [
        (fit(each), each.page <= page, shared(each), each.page < page, -abs(each.page - page), -at)
        for at, each in enumerate(passage.written)
    ]
    best = max(ranked, default=None)
    return passage.written[-best[-1]] if best and best[0] >= _ALIKE else None
