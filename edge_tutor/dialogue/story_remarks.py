"""What is said to a child's remark about a story, or about the things in a question."""

import re

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.story_so_far import next_page
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.english import story_lines
from edge_tutor.english.text import words
from edge_tutor.teaching.comprehension.cast import BEINGS
from edge_tutor.teaching.comprehension.ideas import ideas_in
from edge_tutor.teaching.comprehension.passage import Passage, story_in
from edge_tutor.teaching.comprehension.terms import concepts, denies, is_content, root, roots, roots_in
from edge_tutor.teaching.comprehension.word_lists import COLOURS
from edge_tutor.teaching.glossary.entries import senses_of

_PREDICTS = re.compile(r"\b(will|won't|gonna|going to|\w+'ll|might|maybe|i bet|i hope|about to)\b")
_OF_THEMSELVES = re.compile(
    r"\b(my (?!favou?rite)|(i|we)('ve| have| had| got| saw| went| did| can| was| found)\b|me too|me and)"
)
_STARTS_WITH_THEMSELVES = re.compile(r"(\w+ )?(my|me|i'm|we|i (?!think|bet|hope|know|guess|reckon))")
_A_LOSS = re.compile(r"\b(died|dead|passed away|in (the )?hospital|i miss)\b")
_THEIRS = re.compile(r"\bmy (?:(?:big|little|baby|best|pet) )?(\w+)")
_RELATIVES = roots("cousin friend family auntie aunty neighbour grandad")


def reaction(context: LessonContext, said: str) -> str:
    """It takes no side on whether a guess is right, since that would tell what happens."""
    text, story = " ".join(words(said)), story_in(context.lesson)
    if _OF_THEMSELVES.search(text) and _A_LOSS.search(text):
        return context.pick(story_lines.SORRY_TO_HEAR)
    if line := next((lines for cue, lines in story_lines.BY_WORDING.items() if re.search(cue, text)), None):
        return context.pick(line)
    is_their_news = _OF_THEMSELVES.search(text) and _STARTS_WITH_THEMSELVES.match(text)
    if _PREDICTS.search(text) and not is_their_news:
        return _to_a_prediction(context, said, story)
    heard = list(concepts(said))
    if any(each.root == root("like") and each.is_denied for each in heard) and text.startswith("i "):
        is_of_the_story = story and re.search(r"\b(this|that|it|story|part|book|him|her)\b", text)
        return context.pick(story_lines.NOT_ENJOYING if is_of_the_story else story_lines.OWN_TASTES)
    if _OF_THEMSELVES.search(text):
        return _to_their_own_life(context, text, story)
    meant = {each.root for each in heard if not each.is_denied}
    if not re.search(r"\bi (really |so |just )?(like|love)", text):  # "he likes mud" is no praise
        meant.discard(root("like"))
    reactions = story_lines.REACTIONS if story else story_lines.REACTIONS_TO_A_QUESTION
    if options := next((lines for cues, lines in reactions.items() if meant & roots(cues)), None):
        return context.pick(options)
    if not story:
        return context.pick(story_lines.PICTURING_IT)
    # While a question about the story is open, "you noticed" would tell them that they have its answer.
    is_reading = context.question.kind == "read"
    told = [each.text for each in story.before(next_page(context))] if is_reading else []
    if not denies(said) and any(roots_in(said) <= roots_in(each) and ideas_in(said, [each]) for each in told):
        return context.pick(story_lines.NOTICED)
    if name := _name_in(context, said, story):
        return context.pick(story_lines.THINKING_ABOUT, name)
    return context.pick(story_lines.THINKING_ABOUT_IT)


def _to_a_prediction(context: LessonContext, said: str, story: Passage | None) -> str:
    if not story:
        return context.pick(story_lines.PICTURING_WHAT_COMES)
    if next_page(context) > story.last_page:
        return context.pick(story_lines.IMAGINED)
    name = _name_in(context, said, story)
    return context.pick(story_lines.PREDICTED_OF if name else story_lines.PREDICTED, name)


def _to_their_own_life(context: LessonContext, text: str, story: Passage | None) -> str:
    """It names the thing that reminded them, and whom it reminded them of."""
    pages = [each.text for each in story.before(context.progress.item + 1)] if story else []
    shown = set(words(" ".join([context.question.spoken, *pages])))
    owned = (word.removesuffix("'s") for word in _THEIRS.findall(text))
    whom = next((word for word in owned if root(word) in BEINGS | _RELATIVES), "")
    things = (word for word in text.split() if word != whom and word in shown and _is_a_thing(word))
    thing = next(things, "")
    if context.question.kind != "read" and gives_away(f"{thing} {whom}", context.question):
        thing = whom = ""
    if thing:
        return f"The {thing} made you think of your {whom or 'own life'}! {context.pick(story_lines.THANKS)}"
    if whom:
        return f"That made you think of your {whom}! {context.pick(story_lines.THANKS)}"
    return context.pick(story_lines.REMINDED if story else story_lines.REMINDED_BY_A_QUESTION)


def _is_a_thing(word: str) -> bool:
    senses = senses_of(word) if is_content(word) and word not in COLOURS.split() else []
    return any(
        each.word_class == "noun" and each.source == "words" and not each.is_a_name for each in senses[:1]
    )


def _name_in(context: LessonContext, said: str, story: Passage) -> str:
    names = (story.cast.names.get(each, "") for each in sorted(story.cast.among(roots_in(said))))
    met = " ".join(each.text for each in story.before(context.progress.item + 1))
    is_reading = context.question.kind == "read"
    safe = (name for name in names if name and name in met)
    return next((name for name in safe if is_reading or not gives_away(name, context.question)), "")
