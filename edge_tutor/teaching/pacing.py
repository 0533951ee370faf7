"""What may follow a question. Mastery sets the bounds; a plan or else these rules choose within them."""

from dataclasses import dataclass

from edge_tutor.log.events import Pace
from edge_tutor.teaching.harder import MOST_STEPS, harder, size_of
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.mastery import RIGHT, band
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.variants import EASIER, EXTRAS, Variant

TOP_LEVEL = 2  # about a school year on from the lesson; only the child can ask for more

_DRAWS = 7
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
            return max(min(self.learner.level, TOP_LEVEL) - 1, 0) if self.lesson.adapt else 0  # to warm up
        stretch = self.progress.stretch
        return stretch - 1 if self.progress.rung and stretch > 0 and not self._is_a_game else stretch

    @property
    def has_harder(self) -> bool:
        return 0 <= self.level < TOP_LEVEL and self.next_to_stretch() == self.progress.item + 1

    def variant(self, pace: Pace, position: int) -> Variant | None:
        """A question that has not just been asked, and for an easy win a smaller one, if there is any."""
        likes, item = self.learner.knowledge.likes if self.lesson.adapt else "", self.lesson.items[position]
        is_extra, latest = pace in EXTRAS, self.progress.question(self.lesson)
        level = self.level - (pace == "easy") if is_extra else max(self.level, 0) + (pace == "challenge")
        if not (is_extra or level):
            return Variant(pace)
        for draw in range(is_extra, _DRAWS):
            if made := (variant := Variant(pace, level, draw, likes)).of(item):
                question = question_for(made, position)
                is_fresh = question.written not in self.learner.recent and question.answer != latest.answer
                if is_fresh and (pace != "easy" or size_of(question) < size_of(latest)):
                    return variant
        return None if is_extra else Variant(pace, level, things=likes)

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
        is_ready = is_unaided and mastery in ("learning", "nearly", "mastered")
        struggles = mastery in ("shaky", "stuck") or not (is_unaided or mastery == "mastered")
        is_late = learner.asked >= _QUESTIONS_BEFORE_STOPPING
        bounds: dict[Pace, bool] = {
            "move": True,
            "challenge": is_ready and self.has_harder,
            "stay": not (is_unaided and mastery == "mastered") and self._can_add("stay"),
            "easy": struggles and self.level > EASIER and self._can_add("easy"),
            "game": learner.asked - learner.last_game >= _QUESTIONS_BETWEEN_GAMES and self._can_add("game"),
            "stop": is_late and (mastery == "stuck" or learner.mood == "tired"),
        }
        return [pace for pace, holds in bounds.items() if holds]

    def by_the_rules(self) -> Pace:
        skill, allowed = self.learner.skill(self.skill), self.allowed()
        wanted: dict[Pace, bool] = {
            "stop": band(skill) == "stuck",
            "challenge": band(skill) == "mastered",
            "easy": len(skill.last) > 1 and RIGHT not in skill.last[-2:],
            "stay": bool(self.progress.rung),
        }
        return next((pace for pace, holds in wanted.items() if holds and pace in allowed), "move")

    @property
    def _is_a_game(self) -> bool:
        return self.progress.variant.pace == "game"

    def _can_add(self, pace: Pace) -> bool:
        """No more than the lesson lists, none after a game, and no third go at what was worked through."""
        learner, progress = self.learner, self.progress
        has_room = learner.extras < len(self.lesson.items) and learner.extras_in_a_row < _MOST_EXTRAS_IN_A_ROW
        is_too_much = self._is_a_game or (progress.twin and pace == "stay")
        return has_room and not is_too_much and self.variant(pace, progress.item) is not None
