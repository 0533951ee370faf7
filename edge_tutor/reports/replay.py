"""A stored lesson, turn by turn, with what was behind each action."""

from collections import Counter
from collections.abc import Iterator, Sequence

from edge_tutor.english.text import words
from edge_tutor.log import events as log
from edge_tutor.log.doubts import doubted_marks
from edge_tutor.log.trajectory import standing
from edge_tutor.reports.thinking import NOT_COUNTED, note_on
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.mastery import RIGHT, band

_WRITTEN = {"now": "written then", "ahead": "written ahead", "earlier": "from the cache"}


def turns_in(events: Sequence[log.Event]) -> list[range]:
    """The positions of each turn's events. The tutor's opening is turn 0."""
    starts = [at for at, event in enumerate(events) if _begins_a_turn(event)]
    return [range(start, end) for start, end in zip([0, *starts], [*starts, len(events)], strict=True)]


def _begins_a_turn(event: log.Event) -> bool:
    is_a_tap = isinstance(event, log.ChildTapped) and event.control != "thing"
    return is_a_tap or isinstance(event, log.ChildSpoke | log.Nudged)


def told(events: Sequence[log.Event], *, in_full: bool) -> Iterator[str]:
    """`in_full` adds the model and the prompt behind each action and plan."""
    for event in events:
        if text := _told(event):
            yield f"  {text}"
        if in_full and isinstance(event, log.Acted | log.Planned) and event.model:
            yield f"        model:  {event.model}"
            yield from ([f"        prompt: {event.prompt!r}"] if event.prompt else [])


def _told(event: log.Event) -> str:
    match event:
        case log.ChildSpoke():
            read_as = ", ".join(filter(None, (event.intent, event.act, event.tone))).replace("_", " ")
            return f"Child: {event.text or '(words not kept)'}" + f"  [{read_as}]" * bool(
                event.text and read_as
            )
        case log.ChildTapped() if _begins_a_turn(event):
            return f"Child taps: {event.value or event.control}"
        case log.Nudged():
            return "Child is silent"
        case log.NotHeard():
            return "    not heard"
        case log.Graded():
            return f"    {'right' if event.right else 'wrong'}" + f": {event.mistake}" * bool(event.mistake)
        case log.TutorSpoke() if event.text:
            return _spoken(event)
        case log.MarkDoubted():
            return f"    a wrong mark is {NOT_COUNTED}"
        case log.TurnReopened():
            return "    the child went on, so that reply is void"
        case log.ActionRejected():
            return f"    refused {event.line!r}: {event.reason}"
        case log.Acted():
            chosen = "chosen by a model" if event.model else "by rule"
            by = _WRITTEN[event.written] if event.prompt else chosen
            name = event.line if event.line.startswith(("then", "show")) else event.line.split()[0]
            return f"    [{name}: {by}{f', under plan {event.plan}' * bool(event.plan)}]"
        case log.Planned():
            parts = {"watch": event.watch, "show": event.show, "likes": event.likes}
            more = "".join(f", {name} {part}" for name, part in parts.items() if part)
            return f"    plan {event.number}: expect {event.expects}, then {event.then}{more}"
        case log.PlanSetAside():
            return f"    plan {event.number} is set aside"
    return f"    {note[0].lower()}{note[1:]}" if (note := note_on(event)) else ""


def _spoken(line: log.TutorSpoke) -> str:
    """A line from before words were counted is known only as a model's or not."""
    is_a_models = line.by == "model" if line.model_words is None else line.model_words > 0
    share = f"  [{line.model_words} of {len(words(line.text))} words]" if line.model_words else ""
    return f"Tutor{'*' * is_a_models}: {line.text}{' (cut short)' * line.interrupted}{share}"


def _credit(events: Sequence[log.Event]) -> str:
    lines = [event for event in events if isinstance(event, log.TutorSpoke) and event.text]
    if any(line.by == "model" and line.model_words is None for line in lines):
        return "Words that a model chose: not counted."
    chosen, spoken = (
        sum(line.model_words or 0 for line in lines),
        sum(len(words(line.text)) for line in lines),
    )
    return f"Words that a model chose: {chosen} of the {spoken} spoken."


def easy_wins(events: Sequence[log.Event]) -> tuple[int, int]:
    """Of the times that a child was ready for more, how many brought a question that was no harder.

    Ready is a skill mastered, and its last question right at the first try, where a harder one could follow.
    """
    learner, before, needless, ready = Learner(), None, 0, 0
    for event in reversed(list(standing(events))):
        if isinstance(event, log.QuestionOpened):
            skill = learner.skill(before.skill if before else "")
            was_right = skill.last[-1:] == (RIGHT,) and not learner.is_in_doubt
            if before and band(skill) == "mastered" and was_right and event.had_harder:
                ready += 1
                needless += event.stretch <= before.stretch
            before = event
        learner = learner.after(event)
    return needless, ready


def summary(events: Sequence[log.Event]) -> Iterator[str]:
    kinds = Counter(event.type for event in events)
    timings = [event for event in events if isinstance(event, log.TurnTimed)]
    used = sum((Counter(timing.used) for timing in timings), Counter[str]())
    needless, ready = easy_wins(events)
    yield "* marks a line in which a model chose some words."
    yield _credit(events)
    if doubted := set(doubted_marks(dict(enumerate(reversed(list(standing(events)))))).values()):
        yield f"Marks that the child disputed: {len(doubted)}."
    yield f"Plans: {kinds['planned']}, of which {kinds['plan_set_aside']} were set aside."
    yield f"Needless easy wins: {needless} of the {ready} times that the child was ready for more."
    played = sum("branch" in timing.stages_ms for timing in timings)
    yield f"Branches: {used['branches']} foreseen, {played} played."
    yield f"Tokens: {used['local_tokens']} written here, and at most {used['remote_tokens']} used remotely."
    for name, skill in Learner.of(events).knowledge.skills.items():
        yield f"Mastery of {name}: {skill.known:.2f} ({band(skill)})."
