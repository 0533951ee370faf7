"""Draws questions from the makers, and the briefs that the tutor would really give on each.

They are what the converser is trained on, and with other seeds what it is judged on.
"""

import random
from collections.abc import Iterator
from dataclasses import replace

from edge_tutor.dialogue import ladder
from edge_tutor.dialogue.branches import wrong_answers
from edge_tutor.dialogue.briefs import brief_for
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Brief, Move
from edge_tutor.dialogue.situation import Happening
from edge_tutor.english.expressions import Expression
from edge_tutor.english.numbers import number_name
from edge_tutor.log.events import HelpGiven, QuestionOpened, Recipe
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.lesson import Item, Lesson
from edge_tutor.teaching.makers.catalogue import catalogue
from edge_tutor.teaching.sums import bare_sum

_PLEAS: tuple[Happening, ...] = ("stuck", "unsure", "stuck", "unsure", "too hard")
_DRAWS = 1_000_000


class DrawnQuestion:
    """One question, open, in a lesson of its own."""

    def __init__(self, dice: random.Random, item: Item | None = None, make: str = "") -> None:
        """With no item, it is a maker's."""
        self._dice, self._seed = dice, dice.randrange(_DRAWS)
        self._opened = QuestionOpened(item=0, text="")
        if not item:
            maker = catalogue()[make or dice.choice(sorted(catalogue()))]
            level = dice.randint(1, len(maker.levels))
            item = Item(make=maker.name, level=level)
            self._opened = self._opened.but(recipe=Recipe(make=maker.name, level=level), draw=self._seed)
        self._lesson = Lesson.model_construct(title="Drawn", items=(item,), adapt=False)
        self.question = self.context().question

    def context(self, rung: int = 0) -> LessonContext:
        return LessonContext(self._lesson, [self._opened, *[HelpGiven(rung=rung)] * bool(rung)], self._seed)

    def right(self, rung: int) -> Move:
        return ladder.answered(self.context(rung), Attempt(self.question.answer))

    def helped(self, rung: int, plea: str | None = None) -> Move:
        """The next help after this rung, for a wrong answer or for asking."""
        context = self.context(rung)
        if plea or self._dice.random() < 1 / 3:
            return ladder.asked_for_help(context, self._dice.choice(_PLEAS), plea)
        return ladder.answered(context, self._dice.choice(wrong_answers(context)))

    def remark(self, happening: Happening, said: str | None, line: str = "", *facts: str) -> Brief:
        brief = brief_for(self.context(), happening, line, facts, said)
        return (
            replace(brief, limits=replace(brief.limits, outcome="right"))
            if happening == "strategy"
            else brief
        )

    def steps(self) -> Iterator[Expression]:
        """Sums that a child might do on the way to this one."""
        if not (whole := bare_sum(self.question.spoken)) or whole.sign not in "+-":
            return
        left, right, sign = whole.left, whole.right, whole.sign
        to_ten = -left % 10 if sign == "+" else left % 10
        parts = {part for part in (to_ten, right // 10 * 10, right - 1, right // 2) if 0 < part < right}
        yield from (Expression((left, part), (sign,)) for part in sorted(parts))
        if sign == "+" and 0 < abs(left - right) <= 2:
            yield Expression((min(left, right),) * 2, ("+",))

    def working(self, step: Expression, result: int) -> str:
        """As a child might say it."""
        joined = step.spoken.replace("plus", self._dice.choice(("plus", "and", "add")))
        opening = self._dice.choice(("", "i know", "well", "so", "i did", "i think", "first"))
        return (
            f"{opening} {joined} {self._dice.choice(('is', 'makes', 'equals'))} {number_name(result)}".strip()
        )
