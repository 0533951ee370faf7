"""The class at a glance. The page and its CSV are both drawn from this, so their numbers agree."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import islice
from statistics import median
from typing import NamedTuple

from edge_tutor.log.events import Skill
from edge_tutor.storage.children.child import Child
from edge_tutor.storage.children.kept_questions import KeptQuestion, kept_questions
from edge_tutor.storage.children.knowledge import knowledge_of
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.children.summary import Summary, summaries
from edge_tutor.storage.store import Store
from edge_tutor.teaching.makers.catalogue import catalogue
from edge_tutor.teaching.mastery import band, mistakes
from edge_tutor.teaching.skills import LITERACY

DAYS_DRAWN = 14
WEEKS_DRAWN = 26
QUESTIONS_SHOWN = 30
_SAME_MISTAKE_TIMES = 2  # among the latest tries


class Mastery(NamedTuple):
    percent: int
    band: str


class Trouble(NamedTuple):
    skill: str
    mistake: str  # the commonest of late, if its cause is known
    is_stuck: bool

    def __str__(self) -> str:
        return f"{self.skill} ({self.mistake})" if self.mistake else self.skill


@dataclass(frozen=True)
class Standing:
    """One child. The counts are of the chosen period; mastery and troubles are as they now stand."""

    child: Child
    minutes: int
    lessons: int  # finished
    tries: int
    right: int
    practised: frozenset[str]
    mastery: dict[str, Mastery]
    troubles: list[Trouble]
    minutes_by_day: dict[date, int]
    rate_by_week: dict[date, int]  # the median of words correct per minute, by its Monday

    @property
    def reading_rate(self) -> int | None:
        return self.rate_by_week[max(self.rate_by_week)] if self.rate_by_week else None


@dataclass(frozen=True)
class Glance:
    standings: list[Standing]
    skills: dict[str, list[str]]  # those practised in the period, by subject
    days: list[date]
    weeks: list[date]
    questions: list[KeptQuestion]  # the newest of the period
    has_more_questions: bool

    @cached_property
    def most_minutes(self) -> int:
        """In a day. Every child is drawn to one scale."""
        return max([1, *(count for each in self.standings for count in each.minutes_by_day.values())])

    @cached_property
    def best_rate(self) -> int:
        return max([1, *(rate for each in self.standings for rate in each.rate_by_week.values())])

    @property
    def in_need(self) -> list[Standing]:
        """The stuck come first."""
        troubled = [each for each in self.standings if each.troubles]
        return sorted(troubled, key=lambda each: not each.troubles[0].is_stuck)


def glance(store: Store, period_days: int | None, children: list[Child] | None = None) -> Glance:
    """The period ends today. With none, it is all that is kept."""
    today = date.today()
    since = today - timedelta(period_days - 1) if period_days else date.min
    days = [today - timedelta(back) for back in reversed(range(DAYS_DRAWN))]
    weeks = [_monday(today) - timedelta(weeks=back) for back in reversed(range(WEEKS_DRAWN))]
    children = children or Roster(store).children()
    taken = {child.id: summaries(store, child.id) for child in children}
    standings = [_standing(store, child, taken[child.id], since, days, weeks) for child in children]
    lessons = ((child, each) for child in children for each in taken[child.id] if each.questions_kept)
    within = ((child, each) for child, each in lessons if date.fromtimestamp(each.begun) >= since)
    questions = list(islice(kept_questions(store, within), QUESTIONS_SHOWN + 1))
    skills: dict[str, list[str]] = {"maths": [], "reading": []}
    for skill in sorted(frozenset[str]().union(*(each.practised for each in standings))):
        skills[_subject_of(skill)].append(skill)
    first_read = min((week for each in standings for week in each.rate_by_week), default=weeks[-1])
    weeks = [week for week in weeks if week >= first_read]
    return Glance(
        standings, skills, days, weeks, questions[:QUESTIONS_SHOWN], len(questions) > QUESTIONS_SHOWN
    )


def _standing(
    store: Store, child: Child, taken: list[Summary], since: date, days: list[date], weeks: list[date]
) -> Standing:
    within: list[Summary] = []
    seconds, rates = dict.fromkeys(days, 0.0), defaultdict[date, list[int]](list)
    for summary in taken:
        day = date.fromtimestamp(summary.begun)
        if day >= since:
            within.append(summary)
        if day in seconds:
            seconds[day] += summary.seconds
        if summary.reading_rates and weeks[0] <= _monday(day) <= weeks[-1]:
            rates[_monday(day)] += summary.reading_rates
    skills = knowledge_of(store, child.id).skills
    practised = frozenset(skills if since == date.min else (name for each in within for name in each.skills))
    troubles = filter(None, (_trouble(name, skill) for name, skill in skills.items() if name in practised))
    return Standing(
        child,
        minutes=round(sum(each.seconds for each in within) / 60),
        lessons=sum(each.is_finished for each in within),
        tries=sum(each.tries for each in within),
        right=sum(each.right for each in within),
        practised=practised,
        mastery={name: Mastery(int(round(100 * each.known, 2)), band(each)) for name, each in skills.items()},
        troubles=sorted(troubles, key=lambda trouble: (not trouble.is_stuck, trouble.skill)),
        minutes_by_day={day: round(total / 60) for day, total in seconds.items()},
        rate_by_week={week: round(median(each)) for week, each in sorted(rates.items())},
    )


def _trouble(name: str, skill: Skill) -> Trouble | None:
    mistake, times = next(iter(Counter(mistakes(skill)).most_common(1)), ("", 0))
    is_stuck = band(skill) == "stuck"
    is_a_habit = times >= _SAME_MISTAKE_TIMES and band(skill) != "mastered"
    return Trouble(name, mistake, is_stuck) if is_stuck or is_a_habit else None


def _subject_of(skill: str) -> str:
    maker = catalogue().get(skill.partition(":")[0])
    return maker.subject if maker else "reading" if skill in LITERACY else "maths"


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())
