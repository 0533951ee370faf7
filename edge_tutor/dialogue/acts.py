"""The move for each act: the questions, needs and feelings that come up while a child works."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from edge_tutor.dialogue import chatting, explaining, ladder, protests, steps, story_talk, unheard
from edge_tutor.dialogue.briefs import brief_for
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.foreseen_replies import things_counted
from edge_tutor.dialogue.leading import Break, performed
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.telling import then_ask
from edge_tutor.dialogue.work_talk import is_in_the_tasks_words, written_answer
from edge_tutor.english import aside_lines
from edge_tutor.english import conversation_lines as lines
from edge_tutor.english.asking import asks_leave, asks_of_the_listener, is_a_question, is_plainly_a_question
from edge_tutor.english.lines import AGAIN
from edge_tutor.english.text import capitalised, words
from edge_tutor.log.events import WORRIES, Act, Intent, Paused, QuestionKept, SlowedDown, Worry
from edge_tutor.safety.topic import mentions_home
from edge_tutor.screen.describing import in_words
from edge_tutor.teaching.comprehension.terms import LIGHT, roots_in
from edge_tutor.teaching.mastery import RIGHT

MOST_SLOWINGS = 2

_A_FEW = 3
_LINES_IN_MIND = 6
_NEARNESS = frozenset(words("close closer near nearly almost warm warmer far track"))
_POINTS_BACK = frozenset(words("it it's that that's he she"))
_OF_THEMSELVES = frozenset(words("i i'm i've me my we our you you're your"))
_OFFERS_AN_ANSWER = re.compile(r"^(um |uh |so )?(maybe|is it( the)?)( \w+){1,2}$|\bis that (it|right)$")
_SOMEBODY = frozenset(
    words("he she they him her them his their he's she's they're it it's poor hurt sad okay")
)
_GONE = frozenset(words("where where's no see gone"))
_GREETINGS = {"hello": "hello|hi|hey|hiya|morning", "thanks": "thanks?", "sorry": "sorry"}


def reply(context: LessonContext, act: Act, said: str) -> Move | None:
    """None leaves the remark to its intent. `said` is empty unless the words are safe."""
    is_too_late = act in _ABOUT_THE_OPEN_QUESTION and not context.progress.is_open
    if is_too_late or act not in _REPLIES or (act in _NEEDS_THE_WORDS and not said):
        return None
    return (act in _MAY_HIDE_A_WORD and word_asked_about(context, said)) or _REPLIES[act](context, said)


def word_asked_about(context: LessonContext, said: str) -> Move | None:
    return explaining.meaning(context, said) if said and explaining.asks_about(context, said) else None


def curious(context: LessonContext, said: str) -> Move:
    """A small model's facts cannot be trusted, so only what is written down is answered."""
    if move := word_asked_about(context, said):
        return move
    if asks_of_the_listener(said):
        return then_ask(context, lines.NOT_A_PERSON)
    is_on_a_page = context.question.skill in ("story", "sentence")
    answerers = [explaining.about_the_work]
    if context.lesson.is_a_story:
        answerers.insert(0 if is_on_a_page else 1, story_talk.about_the_story)
    if said and (move := next(filter(None, (answer(context, said) for answer in answerers)), None)):
        return move
    if asks_leave(said) and "again" in words(said):
        return Move([], [context.say(AGAIN), *context.ask_again()])
    if asks_leave(said):
        return then_ask(context, lines.UP_TO_A_GROWN_UP)
    is_in_general = story_talk.OF_THINGS_IN_GENERAL.search(said.lower())
    if not (is_in_general or things_counted(context).isdisjoint(words(said))):
        is_of_the_screen = not _GONE.isdisjoint(words(said))
        return (chatting.about_the_screen if is_of_the_screen else chatting.pretend_wonder)(context, said)
    if said and context.progress.is_open and _OFFERS_AN_ANSWER.search(" ".join(words(said))):
        return unheard.undecided(context, is_a_denial=False)
    if said and context.progress.is_open and _shares_its_words(context, said):
        return ladder.asked_for_help(context, "stuck", said, aside_lines.LOOK_AND_SEE)
    if said and context.progress.is_open and not is_plainly_a_question(said):
        return steps.still_working(context, said)
    return not_known(context, said)


def _pretend_worry(context: LessonContext, said: str) -> Move:
    """It needs somebody to worry about, unlike "what if there aren't enough boxes?"."""
    somebody = _SOMEBODY | things_counted(context)
    is_for_somebody = not said or context.lesson.is_a_story or not somebody.isdisjoint(words(said))
    return (chatting.pretend_worry if is_for_somebody else curious)(context, said)


def _about_the_story(context: LessonContext, said: str) -> Move:
    if context.lesson.is_a_story:
        return curious(context, said)
    move = word_asked_about(context, said) or explaining.about_the_work(context, said)
    if not move and (context.question.kind == "number" or context.question.skill in ("story", "sentence")):
        move = story_talk.about_the_story(context, said)
    return move or then_ask(context, aside_lines.MAKE_IT_UP)


def is_of_the_task(context: LessonContext, said: str, intent: Intent | None, act: Act | None) -> bool:
    """A statement that no head could place is thinking aloud if it is about the question, and not them."""
    if intent or act:
        return (
            intent in (None, "story_about_self")
            and act in ("fact", "noticing")
            and _shares_its_words(context, said)
        )
    is_of_their_life = mentions_home(said) or not _OF_THEMSELVES.isdisjoint(words(said))
    asked = roots_in(" ".join([context.question.spoken, *in_words(context.asking.board)])) - LIGHT
    is_on_its_topic = context.question.kind != "read" and bool(asked & roots_in(said))
    return (is_on_its_topic and not is_of_their_life) or _shares_its_words(context, said)


def _shares_its_words(context: LessonContext, said: str) -> bool:
    spoken = words(said)
    lately = {word for line in context.tutor_said[:_LINES_IN_MIND] for word in words(line) if len(word) > 3}
    is_linked = not _POINTS_BACK.isdisjoint(spoken[:2]) or not lately.isdisjoint(spoken)
    return (
        context.progress.is_open and is_linked and "my" not in spoken and is_in_the_tasks_words(context, said)
    )


def of_the_task(context: LessonContext) -> Move:
    """The way to begin is of use whatever they meant."""
    if context.asking.kind == "word" and context.question.skill == "story":
        return unheard.undecided(context, is_a_denial=False)
    if not (way := explaining.how(context, "how do I start")):
        return steps.still_working(context, "")
    return replace(way, opening=[context.say(lines.LOOK_TOGETHER), *way.opening])


def not_known(context: LessonContext, said: str) -> Move:
    kept = [context.say(lines.KEPT_FOR[context.mode])] if said else []
    opening = [context.say(lines.GOOD_QUESTION), context.say(lines.I_DO_NOT_KNOW), *kept]
    return Move([QuestionKept()] if said else [], opening, closing=context.ask_briefly())


def _or_not_known(
    explain: Callable[[LessonContext, str], Move | None],
) -> Callable[[LessonContext, str], Move]:
    def reply(context: LessonContext, said: str) -> Move:
        is_musing = context.progress.is_open and not is_a_question(said)
        return explain(context, said) or (steps.still_working if is_musing else curious)(context, said)

    return reply


def _or_help(explain: Callable[[LessonContext, str], Move | None]) -> Callable[[LessonContext, str], Move]:
    """The tutor always knows something about its own question."""

    def reply(context: LessonContext, said: str) -> Move:
        if move := explain(context, said):
            return move
        is_of_a_story = context.lesson.is_a_story and context.question.skill in ("story", "sentence")
        if not context.progress.is_open or (is_of_a_story and re.search(r"(?i)\b(why|how come)\b", said)):
            return curious(context, said)
        return ladder.asked_for_help(context, "stuck", said, aside_lines.LOOK_AND_SEE)

    return reply


def _checking(context: LessonContext, said: str) -> Move:
    is_of_nearness = not _NEARNESS.isdisjoint(words(said))
    if is_of_nearness or not is_a_question(said):
        return steps.am_i_close(context)
    return _or_help(explaining.how)(context, said)


def _begging(context: LessonContext, said: str) -> Move:
    wants_only_help = "help" in words(said) and "answer" not in words(said)
    return ladder.asked_for_help(context, "stuck", openings=() if wants_only_help else lines.FOR_YOU_TO_FIND)


def _needs_a_word(context: LessonContext, said: str) -> Move:
    """Every choice is named, unless to read them is the task."""
    asking = context.asking
    taps = asking.board.choices or asking.taps
    if not taps or asking.kind == "read":
        return ladder.asked_for_help(context, "stuck", said)
    line = context.pick(aside_lines.TAP_WITHOUT_THE_NAME)
    if asking.kind == "word" and not asking.recipe:
        names = ". ".join(capitalised(choice.value) for choice in taps)
        line = context.pick(aside_lines.NAMES_ARE, names, secret=False)
    return Move([], [ReplySegment(line, draw=lambda board: board.but(choices=taps))])


def _other_answer(context: LessonContext, said: str) -> Move:
    if not context.asking.board.choices:
        return unheard.undecided(context, is_a_denial=False)
    return written_answer(context, said) or then_ask(context, aside_lines.PICK_FROM_THESE)


def _saying(*replies: Sequence[str]) -> Callable[[LessonContext, str], Move]:
    """And then leaving the child to think."""
    return lambda context, _: Move([], [*map(context.say, replies)])


def _slower(context: LessonContext, _: str) -> Move:
    can_slow = context.learner.slowings < MOST_SLOWINGS
    line = context.say(lines.SLOWER if can_slow else lines.SLOWEST)
    return Move([SlowedDown()] if can_slow else [], [line], closing=context.ask_again())


def _home_language(context: LessonContext, _: str) -> Move:
    asking = context.asking
    ways = (
        [lines.SPANISH_NUMBERS]
        if asking.kind == "number" and context.learner.acts.get("home_language")
        else []
    )
    ways = ways or ([lines.YOU_CAN_TAP] if asking.board.choices else [])
    closing = [*context.ask_again(), *map(context.say, ways)]
    return Move(
        [] if context.learner.slowings else [SlowedDown()], [context.say(lines.ONLY_ENGLISH)], None, closing
    )


def _need(context: LessonContext, _: str) -> Move:
    return Move([Paused()], performed(Break(line=context.pick(lines.OFF_YOU_GO)), context.question))


def _discouraged(context: LessonContext, said: str) -> Move:
    has_succeeded = any(each.outcome == RIGHT for each in context.learner.tries)
    facts = ["they have got some right today"] if has_succeeded else []
    brief = brief_for(context, "feeling", context.pick(lines.NOT_YET), facts, said)
    then = lines.ALREADY_DONE_SOME if has_succeeded and not context.learner.acts.get("discouraged") else ()
    return Move([], [], brief, [context.say(then or lines.DO_IT_TOGETHER), *context.ask_briefly()])


def _worry(kind: Worry, context: LessonContext, _: str) -> Move:
    return chatting.worry(context, kind)


def _about_the_lesson(context: LessonContext, said: str) -> Move:
    if "why" in words(said) or "point" in words(said):
        return then_ask(context, lines.WHY_PRACTISE[context.lesson.about])
    items = context.lesson.items
    left = sum(not item.is_the_tutors for item in items[context.progress.item + 1 :])
    if left <= _A_FEW:
        return then_ask(context, lines.NEARLY_DONE if left else lines.LAST_ONE)
    return then_ask(
        context, lines.PAST_HALF_WAY if 2 * context.progress.item > len(items) else lines.MORE_TO_DO
    )


def _small_talk(context: LessonContext, said: str) -> Move:
    kind = next((kind for kind, cue in _GREETINGS.items() if re.search(rf"\b({cue})\b", said.lower())), "")
    return then_ask(context, lines.FRIENDLY[kind])


_ABOUT_THE_OPEN_QUESTION: tuple[Act, ...] = (
    "working", "ruling_out", "rereading", "checking", "how", "which_operation", "begging", "needs_a_word",
    "other_answer",
)  # fmt: skip
_NEEDS_THE_WORDS: tuple[Act, ...] = ("meaning", "why", "may_use", "about_the_story", "story_comment")
_MAY_HIDE_A_WORD: tuple[Act, ...] = (
    "working",
    "rereading",
    "checking",
    "story_comment",
    "home_language",
    "pretend_wonder",
)
_REPLIES: dict[Act, Callable[[LessonContext, str], Move | None]] = {
    "working": steps.still_working,
    "rereading": _saying(lines.READ_BACK, lines.TELL_ME_WHEN),
    "ruling_out": lambda context, _: then_ask(context, aside_lines.RULING_OUT),
    "connection": steps.connection,
    "checking": _checking,
    "meaning": _or_not_known(explaining.meaning),
    "how": _or_help(explaining.how),
    "which_operation": _or_help(explaining.which_operation),
    "why": _or_help(explaining.why),
    "needs_a_word": _needs_a_word,
    "other_answer": _other_answer,
    "may_use": explaining.may_use,
    "was_it_right": lambda context, _: protests.was_it_right(context),
    "misheard": lambda context, _: protests.misheard(context, None),
    "not_listening": lambda context, _: protests.not_listened_to(context),
    "insists": lambda context, _: protests.insists(context),
    "thinking": _saying(lines.WILL_WAIT),
    "slower": _slower,
    "need": _need,
    "discouraged": _discouraged,
    "proud": lambda context, _: then_ask(context, lines.PROUD),
    "begging": _begging,
    "about_the_story": _about_the_story,
    "story_comment": story_talk.comment,
    "about_the_lesson": _about_the_lesson,
    "home_language": _home_language,
    "small_talk": _small_talk,
    "why_you_ask": chatting.why_you_ask,
    "about_the_screen": chatting.about_the_screen,
    "about_the_tutor": lambda context, _: then_ask(context, lines.NOT_A_PERSON),
    "pretend_worry": _pretend_worry,
    "pretend_wonder": chatting.pretend_wonder,
    **{kind: partial(_worry, kind) for kind in WORRIES},
}
