"""Replies to an open question or a retelling. They give no grade and use no rung of help."""

import re
from collections.abc import Sequence

from edge_tutor.dialogue.briefs import brief_for
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.story_so_far import next_page, story_facts
from edge_tutor.english import story_lines
from edge_tutor.english.text import words
from edge_tutor.log.events import QuestionClosed, StepOpened
from edge_tutor.teaching.comprehension.ideas import contradicts, ideas_in
from edge_tutor.teaching.comprehension.passage import story_in
from edge_tutor.teaching.comprehension.terms import FEELINGS, LIGHT, concepts, root, roots_in
from edge_tutor.teaching.open_questions import NEXT, TalkKind, asking_part, kind_of_talk

_ENOUGH_WORDS_OF_A_RETELLING = 25  # where there are no ideas to tell by
_ENOUGH_WORDS_OF_A_REASON = 8
_IS_DONE = re.compile(r"\b(the end|that's (it|all)|that is (it|all)|finished|i'm done)$")
_SAYS_NOTHING = re.compile(
    r"(um |uh |er )*(i )?(can't|don't|dont|do not) (remember|know)\b.{0,12}|i forgot.{0,8}"
)


def open_reply(context: LessonContext, said: str | None) -> Move:
    """`said` is None if the child does not know, or wants help."""
    text, story = " ".join(words(said or "")), story_in(context.lesson)
    if text == NEXT:
        return pass_over(context)
    has_more_pages = bool(story and next_page(context) <= story.last_page)
    kind = kind_of_talk(context.question.spoken, has_more_pages=has_more_pages)
    if not said or not _has_a_thought(context, text):
        return _offering_its_own(context, kind) if context.progress.on_step else _easier(context, kind)
    if kind == "retelling":
        return _to_a_retelling(context, said)
    if kind == "prediction":
        return _to_a_prediction(context, said)
    return _to_an_opinion(context, said, kind)


def pass_over(context: LessonContext) -> Move:
    """For a tap on the arrow. A child with no microphone may well have answered in their head."""
    return _closing(context, None, [context.pick(story_lines.GO_ON)])


def _has_a_thought(context: LessonContext, text: str) -> bool:
    if _SAYS_NOTHING.fullmatch(text):
        return False
    asks_yes_or_no = re.match(
        r"(?i)(would|do|did|was|is|should|will)\b", asking_part(context.question.spoken)
    )
    return bool(roots_in(text) or (asks_yes_or_no and {"yes", "yeah", "no"} & set(text.split())))


def _to_a_prediction(context: LessonContext, said: str) -> Move:
    """It adds no idea, since that might be what happens."""
    ideas = context.question.ideas
    had = ideas_in(said, ideas, context.question.spoken)
    welcome = context.pick(story_lines.SAME_GUESS if had else story_lines.OWN_GUESS)
    return _closing(context, said, [welcome, context.pick(story_lines.FIND_OUT)])


def _to_an_opinion(context: LessonContext, said: str, kind: TalkKind) -> Move:
    ideas = context.question.ideas
    had = ideas_in(said, ideas, asking_part(context.question.spoken))
    others = [idea for at, idea in enumerate(ideas) if at not in had]
    if had:
        lines = [context.pick(story_lines.SAME_IDEA), ideas[had[0]]]
    elif kind == "feeling" and (feeling := _feeling_in(said)):
        lines = [context.pick(story_lines.OWN_FEELING, feeling)]
    else:
        is_explained = len(words(said)) >= _ENOUGH_WORDS_OF_A_REASON
        lines = [context.pick(story_lines.OWN_REASON if is_explained else story_lines.OWN_IDEA)]
    if others and len(words(said)) < _ENOUGH_WORDS_OF_A_REASON:  # a long answer may well have held it
        # One that goes against theirs would sound like a correction
        added = min(others, key=lambda idea: contradicts(said, idea))
        lines += [context.pick(story_lines.ANOTHER_IDEA), added]
    elif len(had) > 1 and not others:
        lines.append(context.pick(story_lines.EVERY_IDEA))
    return _closing(context, said, lines)


def _feeling_in(said: str) -> str | None:
    felt = {each.root for each in concepts(said) if not (each.is_denied or each.follows_denial)} & FEELINGS
    return next(
        (word for word in words(said) if root(word) in felt and not word.endswith(("s", "ing"))), None
    )


def _to_a_retelling(context: LessonContext, said: str) -> Move:
    ideas, was_asked = context.question.ideas, context.progress.on_step
    now = ideas_in(said, ideas)
    had = {*now, *(at for at, idea in enumerate(ideas) if was_asked and _was_covered(context, idea))}
    if now and len(had) == len(ideas):
        lines = [context.pick(story_lines.REMEMBERED_ALL)]
    elif now and len(words(said)) >= _ENOUGH_WORDS_OF_A_RETELLING:  # more than the ideas can be found in
        lines = [context.pick(story_lines.TOLD_A_LOT)]
    elif now:
        lines = [context.pick(story_lines.REMEMBERED_MUCH if len(now) > 2 else story_lines.REMEMBERED)]
        lines.append(ideas[now[-1]])
    else:
        lines = [context.pick(story_lines.OWN_TELLING)]
    has_ended = len(ideas) - 1 in had if ideas else len(words(said)) >= _ENOUGH_WORDS_OF_A_RETELLING
    if not (has_ended or was_asked or _IS_DONE.search(" ".join(words(said)))):
        return _following_up(context, said, lines, story_lines.AND_THEN)
    # What they told before "and then" may have held more than was said back, so nothing is added from there.
    missed = [at for at in range(max(had - set(now), default=0), len(ideas)) if at not in had]
    if missed and len(words(said)) < _ENOUGH_WORDS_OF_A_RETELLING:
        is_the_end = missed[-1] == len(ideas) - 1
        lines += [context.pick(story_lines.HOW_IT_ENDED if is_the_end else story_lines.ALSO_HAPPENED)]
        lines += [ideas[missed[-1]]]
    return _closing(context, said, lines)


def _was_covered(context: LessonContext, idea: str) -> bool:
    """Before the follow-up, by the child or in the tutor's last reply."""
    return bool(ideas_in(context.learner.remark, [idea])) or any(
        idea in line for line in context.tutor_said[:4]
    )


def _easier(context: LessonContext, kind: TalkKind) -> Move:
    ideas = context.question.ideas
    if kind == "retelling" and len(ideas) > 1:
        return _following_up(
            context, None, [context.pick(story_lines.ILL_START), ideas[0]], story_lines.AND_THEN
        )
    if kind == "prediction":
        return _following_up(
            context, None, [context.pick(story_lines.JUST_GUESS)], asking_part(context.question.spoken)
        )
    lines = [context.pick(story_lines.ANY_IDEA)]
    if kind == "opinion" and (part := _part_to_think_about(context)):
        lines += [context.pick(story_lines.THINK_ABOUT_THIS), part]
        return _following_up(context, None, lines, asking_part(context.question.spoken))
    return _following_up(context, None, lines, story_lines.EASIER[kind])


def _part_to_think_about(context: LessonContext) -> str | None:
    """The sentence of the story that has most to do with the question and its first idea."""
    if not (story := story_in(context.lesson)):
        return None
    about = roots_in(" ".join([context.question.spoken, *context.question.ideas[:1]])) - LIGHT
    topic = {name for name in about if not story.cast.character(name)}
    told = [
        each for each in story.before(next_page(context)) if each.roots & topic and not each.is_a_question
    ]
    best = max(told, key=lambda each: sum(map(story.weight, each.roots & about)), default=None)
    return best.text if best else None


def _offering_its_own(context: LessonContext, kind: TalkKind) -> Move:
    ideas, lines = context.question.ideas, [context.pick(story_lines.THATS_FINE)]
    if kind == "prediction":
        story = story_in(context.lesson)
        ahead = (
            " ".join(each.text for each in story.sentences if each.page >= next_page(context))
            if story
            else ""
        )
        guesses = [idea for idea in ideas if not ideas_in(ahead, [idea])]
        lines += [context.pick(story_lines.MY_GUESS), guesses[0]] if guesses else []
        lines.append(context.pick(story_lines.FIND_OUT))
    elif ideas and kind == "retelling":
        lines += [context.pick(story_lines.HOW_IT_ENDED), ideas[-1]]
    elif ideas:
        lines += [context.pick(story_lines.MY_IDEA), ideas[0]]
    return _closing(context, None, lines)


def _following_up(context: LessonContext, said: str | None, lines: Sequence[str], prompt: str) -> Move:
    return _move(context, said, lines, [], [ReplySegment(prompt, events=(StepOpened(text=prompt),))])


def _closing(context: LessonContext, said: str | None, lines: Sequence[str]) -> Move:
    closed = QuestionClosed(how="passed")
    return _move(context, said, lines, [closed], context.knowing(closed).go_on())


def _move(
    context: LessonContext,
    said: str | None,
    lines: Sequence[str],
    facts: Sequence[QuestionClosed],
    then: Sequence[ReplySegment],
) -> Move:
    """A converser may word the first line, which answers the child. Ideas are said as written."""
    first, *rest = lines
    if said is None:
        return Move(facts, [*map(ReplySegment, lines)], closing=then)
    brief = brief_for(context, "open reply", first, story_facts(context, said), said)
    return Move(facts, brief=brief, closing=[*map(ReplySegment, rest), *then])
