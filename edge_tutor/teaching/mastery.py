"""Bayesian knowledge tracing: the chance that a skill is known, from first tries at its questions."""

from collections import Counter

from edge_tutor.log.events import Skill

MASTERED_FROM = 0.95
RIGHT, HELPED, WRONG = "right", "helped", "wrong"

_LEARNT_ON_A_TRY = 0.1
_SLIP = 0.1
_GUESS_WITHOUT_CHOICES = 0.1
_MOST_SURE = 0.99  # so that a bad day still shows
_RUN = 3
_STUCK_AFTER = 10  # tries without a run
_REMEMBERED = 5
_LONGEST_REST = 128  # days
_BANDS = (("mastered", MASTERED_FROM), ("nearly", 0.8), ("learning", 0.5), ("shaky", 0.0))


def after_a_try(skill: Skill, outcome: str, choices: int) -> Skill:
    """A try that had help says nothing of what is known, but it does end a run."""
    last, known = (*skill.last, outcome)[-_REMEMBERED:], skill.known
    if outcome != HELPED:
        guess = 1 / choices if choices > 1 else _GUESS_WITHOUT_CHOICES
        if_known, if_not = (1 - _SLIP, guess) if outcome == RIGHT else (_SLIP, 1 - guess)
        known = known * if_known / (known * if_known + (1 - known) * if_not)
        known = min(known + (1 - known) * _LEARNT_ON_A_TRY, _MOST_SURE)
    tries = 0 if last[-_RUN:] == (RIGHT,) * _RUN else skill.tries + 1
    return skill.but(known=round(known, 4), last=last, tries=tries)


def with_next_review(skill: Skill, day: int) -> Skill:
    """From mastery on, the rest doubles with each review that goes well, and starts over with a miss."""
    if not skill.rest and skill.known < MASTERED_FROM:
        return skill
    if skill.last[-1] != RIGHT or not skill.rest:
        return skill.but(rest=1, due=day + 1)
    rest = min(2 * skill.rest, _LONGEST_REST)
    return skill.but(rest=rest, due=day + rest) if day >= skill.due else skill


def band(skill: Skill) -> str:
    if not skill.last:
        return "new"
    name = next(name for name, least in _BANDS if skill.known >= least)
    return "stuck" if skill.tries >= _STUCK_AFTER and name != "mastered" else name


def mistakes(skill: Skill) -> list[str]:
    """Those of a known cause, the latest first."""
    return [outcome for outcome in reversed(skill.last) if outcome not in (RIGHT, HELPED, WRONG)]


def recurring_mistake(skill: Skill) -> str:
    """The commonest among its latest tries, if it came more than once."""
    return next((name for name, times in Counter(mistakes(skill)).most_common(1) if times > 1), "")
