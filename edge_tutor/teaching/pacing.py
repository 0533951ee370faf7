"""What may follow a question. Mastery sets the bounds; a plan or else these rules choose within them."""

from dataclasses import dataclass

from edge_tutor.log.events import Pace
from edge_tutor.teaching.harder import MOST_STEPS, harder, size_of
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.mastery import RIGHT, band
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.variants import EASIER, Variant

_MOST_EXTRAS_IN_A_ROW = 2
_QUESTIONS_BETWEEN_GAMES = 4
_QUESTIONS_BEFORE_STOPPING = 6


@dataclass(frozen=True)
class Pacing:
    lesson: Lesson
    progress: Progress
    learner: Learner

    @property
    def skill(self) -> str:
        """Of the lesson's item, whatever was made from it."""
        position = max(self.progress.item, 0)
        return question_for(self.lesson.items[position], position).skill

    @property
    def level(self) -> int:
        """Questions stay harder for as long as the child needs no help with them."""
        if self.progress.item < 0:
            return self.learner.level if self.lesson.adapt else 0
        stretch = self.progress.stretch
        return stretch - 1 if self.progress.rung and stretch > 0 else stretch

    def variant(self, pace: Pace) -> Variant:
        likes = self.learner.knowledge.likes if self.lesson.adapt else ""
        if pace in ("move", "challenge"):
            return Variant(pace, max(self.level, 0) + (pace == "challenge"), things=likes)
        return Variant(pace, self.level - (pace == "easy"), self.learner.extras + 1, likes)

    def next_to_stretch(self) -> int | None:
        """The item to make a harder question from: the next one, or else this one once more."""
        items, steps, here = self.lesson.items, max(self.progress.stretch, 0) + 1, self.progress.item
        size = size_of(self.progress.question(self.lesson))
        for position in (here + 1, here):
            stretched = harder(items[position], steps) if position < len(items) else None
            if stretched and steps <= MOST_STEPS and size_of(question_for(stretched, 0)) > size:
                return position
        return None

    def allowed(self) -> list[Pace]:
        """A lesson that does not adapt is asked as it is listed."""
        if not self.lesson.adapt or self.progress.item < 0:
            return ["move"]
        learner, is_unaided = self.learner, not self.progress.rung
        mastery = band(learner.skill(self.skill))
        is_ready = is_unaided and mastery in ("learning", "nearly", "mastered") and self.level >= 0
        struggles = mastery in ("shaky", "stuck") or not (is_unaided or mastery == "mastered")
        is_late = learner.asked >= _QUESTIONS_BEFORE_STOPPING
        bounds: dict[Pace, bool] = {
            "move": True,
            "challenge": is_ready and self.next_to_stretch() == self.progress.item + 1,
            "stay": not (is_unaided and mastery == "mastered") and self._can_add("stay"),
            "easy": struggles and self.level > EASIER and self._can_add("easy"),
            "game": learner.asked - learner.last_game >= _QUESTIONS_BETWEEN_GAMES and self._can_add("game"),
            "stop": is_late and (mastery == "stuck" or learner.mood == "tired"),
        }
        return [pace for pace, holds in bounds.items() if holds]

    def by_the_rules(self) -> Pace:
        skill, allowed = self.learner.skill(self.skill), self.allowed()
        wanted: dict[Pace, bool] = {
            "challenge": band(skill) == "mastered",
            "easy": len(skill.last) > 1 and RIGHT not in skill.last[-2:],
            "stay": bool(self.progress.rung),
        }
        return next((pace for pace, holds in wanted.items() if holds and pace in allowed), "move")

    def _can_add(self, pace: Pace) -> bool:
        """A lesson at most doubles in length."""
        learner, items = self.learner, self.lesson.items
        has_room = learner.extras < len(items) and learner.extras_in_a_row < _MOST_EXTRAS_IN_A_ROW
        return has_room and self.variant(pace).of(items[self.progress.item]) is not None
