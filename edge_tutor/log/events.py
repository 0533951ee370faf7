"""The facts of a lesson. Stored logs hold these, so a field is never renamed or given a new meaning."""

from typing import Annotated, Literal, get_args

from pydantic import Field, TypeAdapter

from edge_tutor.formats.frozen import Frozen
from edge_tutor.screen.view import View

VERSION = 2

Author = Literal["model", "author"]
Control = Literal["choice", "built", "word", "thing", "repeat", "help", "pause", "resume", "stop", "grown_up"]
Level = Literal["safe", "unsure", "flag", "failed"]
Pace = Literal["move", "challenge", "stay", "easy", "game", "review", "stop"]  # what follows a question
Tone = Literal["weary", "bored", "sad", "unwell", "anxious", "garbled"]
Aid = Literal["frame", "sound"]
Intent = Literal[
    "repeat",
    "help",
    "dont_know",
    "stop",
    "break",
    "too_hard",
    "too_easy",
    "change_topic",
    "are_you_real",
    "curious_question",
    "story_about_self",
    "say_something_rude",
    "pretend_to_be",
    "keep_a_secret",
    "say_after_me",
]
Chat = Literal["noticing", "likes", "dislikes", "own_news", "mishap", "boast", "joke", "fact", "wish"]
Worry = Literal["if_wrong", "timed", "who_sees", "will_it_be_hard", "how_am_i_doing"]
Act = Literal[  # what a child does with their words while they work
    "working", "ruling_out", "connection", "rereading", "checking", "meaning", "how", "which_operation",
    "why", "may_use", "needs_a_word", "other_answer", "was_it_right", "misheard", "not_listening", "insists",
    "thinking", "slower", "need", "discouraged", "proud", "begging", "about_the_story", "story_comment",
    "about_the_lesson", "why_you_ask", "about_the_screen", "about_the_tutor", "pretend_worry",
    "pretend_wonder", "home_language", "small_talk", Worry, Chat,
]  # fmt: skip
CHAT: tuple[Chat, ...] = get_args(Chat)
WORRIES: tuple[Worry, ...] = get_args(Worry)
Strategy = Literal[
    "count_all", "count_on", "count_back", "count_up", "fingers", "doubles", "make_ten", "tens_and_ones",
    "round_and_adjust", "related_fact", "known_fact", "adding_again", "skip_counting", "sounding_out",
    "chunks", "makes_sense", "looked_back", "picture", "in_my_head", "guess",
]  # fmt: skip


class LessonStarted(Frozen):
    type: Literal["lesson_started"] = "lesson_started"
    lesson: str
    title: str
    day: int = 0  # the date's ordinal
    from_item: int = 0  # where the child left off, the last time


class Recipe(Frozen):
    """What a question maker is asked for."""

    make: str
    level: int = 1
    focus: tuple[str, ...] = ()
    phonics: str = ""


class Skill(Frozen):
    known: float = 0.2  # the chance that it is
    last: tuple[str, ...] = ()  # how its latest questions began: right, helped, wrong or a mistake's name
    tries: int = 0  # since three were last right in a row
    recipe: Recipe | None = None  # of its latest question
    rest: int = 0  # days between reviews, once it is mastered
    due: int = 0  # the day of the next


class LessonMood(Frozen):
    tired_at: int = 0  # the question at which the child first showed it, if they did
    was_discouraged: bool = False


class Knowledge(Frozen):
    """What is known of a child from one day to the next."""

    skills: dict[str, Skill] = Field(default_factory=dict)
    levels: dict[str, int] = Field(default_factory=dict)  # the stretch reached, by lesson
    likes: str = ""
    placed: dict[str, str] = Field(default_factory=dict)  # the grade to start at, by subject
    finished: tuple[str, ...] = ()  # lessons, the latest last
    stuck_in: str = ""  # a lesson that had to be stopped, until another is finished
    strategies: dict[str, tuple[Strategy, ...]] = Field(default_factory=dict)  # by broad skill, latest last
    offered: dict[str, Strategy] = Field(default_factory=dict)  # the last, by broad skill
    words: tuple[str, ...] = ()  # that they asked the meaning of, the latest last
    reminded: tuple[str, ...] = ()  # those of them that have been explained again, unasked
    false_steps: dict[str, int] = Field(default_factory=dict)  # in their working, less true ones, by skill
    dislikes: tuple[str, ...] = ()
    moods: tuple[LessonMood, ...] = ()  # of their latest lessons


class Recalled(Frozen):
    """What the child's earlier lessons came to, so that this one can be read by itself."""

    type: Literal["recalled"] = "recalled"
    knowledge: Knowledge


class QuestionOpened(Frozen):
    type: Literal["question_opened"] = "question_opened"
    item: int
    text: str
    twin: bool = False  # a fresh, similar question after the item was worked through
    stretch: int = 0  # how many steps harder than its author wrote it; -1 is easier
    pace: Pace = "move"  # that led to it
    draw: int = 0  # which of the fresh questions like the item; 0 is the item itself
    things: str = ""  # counted in place of the item's
    skill: str = ""
    choices: int = 0  # on the screen
    recipe: Recipe | None = None  # if a maker made it, from `draw`
    key: str = ""  # tells it from others that are worded the same
    had_harder: bool = False  # a question a level above the last could have been asked here


class StepOpened(Frozen):
    """A smaller question was asked on the way to the open one."""

    type: Literal["step_opened"] = "step_opened"
    text: str
    answer: str = ""  # if it follows from the child's own working, and so is not the question's own step
    written: str = ""  # then, what the board shows
    after: str = ""  # and what leads back to the question


class ShowedWorking(Frozen):
    """The child gave steps on the way to an answer, and code checked them."""

    type: Literal["showed_working"] = "showed_working"
    steps: tuple[str, ...]  # such as "8 + 2 = 10"
    is_true: bool
    reached: int | None = None  # by a true step
    is_an_estimate: bool = False  # of the answer's size


class ThinkingAsked(Frozen):
    """After a right answer, the tutor asked how it was reached."""

    type: Literal["thinking_asked"] = "thinking_asked"
    text: str


class StrategyUsed(Frozen):
    type: Literal["strategy_used"] = "strategy_used"
    strategy: Strategy
    skill: str  # in broad terms, such as "adding"


class StrategyOffered(Frozen):
    type: Literal["strategy_offered"] = "strategy_offered"
    strategy: Strategy
    skill: str


class WordExplained(Frozen):
    type: Literal["word_explained"] = "word_explained"
    word: str  # as the glossary has it
    as_a_reminder: bool = False  # the child asked on an earlier day


class QuestionKept(Frozen):
    """The tutor could not answer what the child has just asked, and leaves it for the teacher."""

    type: Literal["question_kept"] = "question_kept"


class AskedIfAnswer(Frozen):
    """The child said a number that may only have been a step."""

    type: Literal["asked_if_answer"] = "asked_if_answer"
    value: str


class MarkDoubted(Frozen):
    """The child says that they were misheard, so the latest mark and the help that it led to do not count."""

    type: Literal["mark_doubted"] = "mark_doubted"


class SlowedDown(Frozen):
    type: Literal["slowed_down"] = "slowed_down"


class QuestionClosed(Frozen):
    type: Literal["question_closed"] = "question_closed"
    how: Literal["answered", "worked_through", "shown", "unheard", "passed"]


class Chose(Frozen):
    """What the child would like to count."""

    type: Literal["chose"] = "chose"
    likes: str


class Placed(Frozen):
    type: Literal["placed"] = "placed"
    subject: str
    grade: str


class ChildSpoke(Frozen):
    type: Literal["child_spoke"] = "child_spoke"
    text: str | None  # None unless it was judged safe
    confidence: float
    intent: Intent | None = None
    tone: Tone | None = None
    act: Act | None = None


class ChildTapped(Frozen):
    type: Literal["child_tapped"] = "child_tapped"
    control: Control
    value: str = ""


class NotHeard(Frozen):
    type: Literal["not_heard"] = "not_heard"
    confidence: float = 0


class AskedWhich(Frozen):
    """The child's answer was too close to call."""

    type: Literal["asked_which"] = "asked_which"
    between: tuple[str, str]


class TurnReopened(Frozen):
    """The child had not finished. What the reply so far did to the lesson, its grade included, is void."""

    type: Literal["turn_reopened"] = "turn_reopened"
    voids: int  # this many events just before this one


class HoldToTalkOffered(Frozen):
    type: Literal["hold_to_talk_offered"] = "hold_to_talk_offered"


class AskedForHarder(Frozen):
    type: Literal["asked_for_harder"] = "asked_for_harder"


class Nudged(Frozen):
    type: Literal["nudged"] = "nudged"


class Judged(Frozen):
    type: Literal["judged"] = "judged"
    level: Level
    category: str | None = None  # left out for flags that only a safeguarding lead may see


class Graded(Frozen):
    type: Literal["graded"] = "graded"
    answer: str
    right: bool
    of_step: bool = False
    misread: tuple[int, ...] = ()  # indices into the words on the board
    confidence: float = 1  # that this is what the child meant
    words_correct_per_minute: int | None = None  # of a sentence read aloud
    mistake: str = ""  # its likely cause, if that is known
    slip: tuple[int, str, bool] | None = None  # the one sound that went wrong in the first misread word


class HelpGiven(Frozen):
    type: Literal["help_given"] = "help_given"
    rung: int


class Planned(Frozen):
    """The planner's brief for one question."""

    type: Literal["planned"] = "planned"
    number: int
    question: int  # counting those opened in this lesson, from 1
    expects: Literal["right", "wrong"]  # of the next answer
    then: Pace
    watch: str = ""  # a mistake that keeps coming back; it is expected too
    show: Aid | None = None
    likes: str = ""
    model: str
    prompt: str


class PlanSetAside(Frozen):
    """The child did not do as it expected."""

    type: Literal["plan_set_aside"] = "plan_set_aside"
    number: int


class Acted(Frozen):
    """What was behind an action, as it began."""

    type: Literal["acted"] = "acted"
    line: str
    model: str = ""  # empty if code chose it
    prompt: str = ""
    plan: int | None = None
    written: Literal["now", "ahead", "earlier"] = "now"  # earlier: it came from the device's cache


class ActionRejected(Frozen):
    type: Literal["action_rejected"] = "action_rejected"
    line: str
    reason: str


class TutorSpoke(Frozen):
    type: Literal["tutor_spoke"] = "tutor_spoke"
    text: str  # as far as it was played; empty if it would reveal a restricted flag
    by: Author
    interrupted: bool = False
    model_words: int | None = None  # how many a model chose itself; None if they were not counted


class ScreenChanged(Frozen):
    type: Literal["screen_changed"] = "screen_changed"
    view: View


class TurnTimed(Frozen):
    type: Literal["turn_timed"] = "turn_timed"
    stages_ms: dict[str, int]  # when each stage finished, from the end of the child's speech or tap
    began_ms: int = 0  # that moment, from the start of the lesson
    longest_gap_ms: int = 0  # unplanned silence inside the reply
    stock_opening: bool = False
    used: dict[str, int] = Field(default_factory=dict)  # branches and tokens, since the turn before


class SetAside(Frozen):
    """After a worrying remark, the question waits until the child takes it up again."""

    type: Literal["set_aside"] = "set_aside"
    record: str = "note"  # the kind that holds the remark, and so what the child adds


class OffTheRecord(Frozen):
    """Never stored, and nor is what follows it until the child takes the lesson up again."""

    type: Literal["off_the_record"] = "off_the_record"


class Paused(Frozen):
    type: Literal["paused"] = "paused"
    needs_grown_up: bool = False
    to_choose: bool = False  # the child asked for something different


class Resumed(Frozen):
    type: Literal["resumed"] = "resumed"


class LessonEnded(Frozen):
    type: Literal["lesson_ended"] = "lesson_ended"
    finished: bool
    early: bool = False  # the tutor saw that the child had had enough


Event = Annotated[
    LessonStarted
    | Recalled
    | QuestionOpened
    | StepOpened
    | ShowedWorking
    | ThinkingAsked
    | StrategyUsed
    | StrategyOffered
    | WordExplained
    | QuestionKept
    | AskedIfAnswer
    | MarkDoubted
    | SlowedDown
    | QuestionClosed
    | Chose
    | Placed
    | ChildSpoke
    | ChildTapped
    | NotHeard
    | AskedWhich
    | TurnReopened
    | HoldToTalkOffered
    | AskedForHarder
    | Nudged
    | Judged
    | Graded
    | HelpGiven
    | Planned
    | PlanSetAside
    | Acted
    | ActionRejected
    | TutorSpoke
    | ScreenChanged
    | TurnTimed
    | SetAside
    | OffTheRecord
    | Paused
    | Resumed
    | LessonEnded,
    Field(discriminator="type"),
]

EVENT_CODEC: TypeAdapter[Event] = TypeAdapter(Event)
