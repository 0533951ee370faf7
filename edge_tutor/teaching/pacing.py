"""What may follow a question. Mastery sets the bounds; a plan or else these rules choose within them."""

import random
from dataclasses import dataclass
from itertools import takewhile

from edge_tutor.log.events import Pace, Recipe, Skill
from edge_tutor.teaching.harder import MOST_STEPS, harder, size_of
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.makers.catalogue import can_make, catalogue, made
from edge_tutor.teaching.mastery import RIGHT, band
from edge_tutor.teaching.needs import (
    has_had_enough,
    is_about_to_tire,
    is_disliked,
    is_low,
    needs_an_easy_start,
    thing_in_place_of,
)
from edge_tutor.teaching.pictures import thing_to_count
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.variants import EASIER, EXTRAS, Variant

TOP_LEVEL = 2  # about a school year on from the lesson; only the child can ask for more

_DRAWS = 7
_QUESTIONS_OF_A_RECIPE = 200  # few enough for the cache to fill over a year
_MOST_REVIEWS = 2
_MOST_EXTRAS_IN_A_ROW = 2
_QUESTIONS_BETWEEN_GAMES = 4
_QUESTIONS_BEFORE_STOPPING = 6


@dataclass(frozen=True)
class Pacing:
    lesson: Lesson
    progress: Progress
    learner: Learner
    seed: int = 0

    @property
    def listed(self) -> Question:
        """The lesson's item, whatever was made from it."""
        position = max(self.progress.item, 0)
        return question_for(self.lesson.items[position], position)

    @property
    def skill(self) -> Skill:
        return self.learner.skill(self.listed.goal)

    @property
    def level(self) -> int:
        """Questions stay harder for as long as the child needs no help with them."""
        if self.progress.item < 0:
            is_afresh = not self.lesson.adapt or needs_an_easy_start(self.learner)
            return 0 if is_afresh else max(min(self.learner.level, TOP_LEVEL) - 1, 0)  # to warm up
        stretch = self.progress.stretch
        return stretch - 1 if self.progress.rung and stretch > 0 and not self._is_a_game else stretch

    @property
    def has_harder(self) -> bool:
        return 0 <= self.level < TOP_LEVEL and self.next_to_stretch() == self.progress.item + 1

    def variant(self, pace: Pace, position: int) -> Variant | None:
        """A question that has not just been asked, and for an easy win a smaller one, if there is any."""
        if self.lesson.items[position].make or (pace == "game" and self._game):
            return self._from_a_maker(pace, position)
        if not self.lesson.items[position].is_a_test:
            return Variant(pace)
        item = self.lesson.items[position]
        likes = thing_in_place_of(self.learner.knowledge, item.things) if self.lesson.adapt else ""
        is_extra, latest = pace in EXTRAS, self.progress.question(self.lesson)
        level = self.level - (pace == "easy") if is_extra else max(self.level, 0) + (pace == "challenge")
        if not (is_extra or level):
            return Variant(pace)
        for draw in range(is_extra, _DRAWS):
            if changed := (variant := Variant(pace, level, draw, likes)).of(item):
                question = question_for(changed, position)
                is_fresh = question.written not in self.learner.recent and question.answer != latest.answer
                if is_fresh and (pace != "easy" or size_of(question) < size_of(latest)):
                    return variant
        return None if is_extra else Variant(pace, level, things=likes)

    def review(self) -> Variant | None:
        """Of the skills in this subject, the one that is longest overdue. For an easy start, none need be."""
        learner = self.learner
        is_any_day = needs_an_easy_start(learner) and not learner.asked
        if not self.lesson.adapt or learner.reviews >= _MOST_REVIEWS:
            return None
        due = [
            skill.recipe
            for name, skill in sorted(learner.knowledge.skills.items(), key=lambda each: each[1].due)
            if skill.recipe and skill.rest
            if skill.due <= learner.day or (is_any_day and band(skill) == "mastered")
            if not (learner.latest and learner.latest.skill == name)
        ]
        possible = [recipe for recipe in due if can_make(recipe, self.lesson.about)]
        return self._drawn("review", possible[0]) if possible else None

    def next_to_stretch(self) -> int | None:
        """The item to make a harder question from: the next one, or else this one once more."""
        items, steps, here = self.lesson.items, max(self.progress.stretch, 0) + 1, self.progress.item
        size = size_of(self.progress.question(self.lesson))
        for position in (here + 1, here) if here >= 0 else (0,):
            if position >= len(items) or not items[position].is_a_test:
                continue
            item = items[position]
            if item.make and item.make == items[max(here, 0)].make:
                if item.level + steps <= len(catalogue()[item.make].levels):
                    return position
                continue
            stretched = harder(item, steps)
            if stretched and steps <= MOST_STEPS and size_of(question_for(stretched, 0)) > size:
                return position
        return None

    def allowed(self) -> list[Pace]:
        """A lesson that does not adapt is asked as it is listed."""
        if self.progress.item < 0:
            return ["review" if self.review() else "move"]
        if not (self.lesson.adapt and self.lesson.items[self.progress.item].is_a_test) or self._is_a_game:
            return ["move"]
        learner, is_unaided = self.learner, not (self.progress.rung or self.learner.is_in_doubt)
        mastery = band(self.skill)
        is_ready = is_unaided and mastery in ("learning", "nearly", "mastered")
        # A plan is made before the answer that brings mastery, so the bounds must not let it hold them back.
        is_owed_more = is_unaided and mastery == "mastered" and self.has_harder
        struggles = self.progress.rung > 0 and (self._has_missed_twice or is_low(learner))
        flags = bool(learner.feelings) or is_about_to_tire(learner)
        is_game_time = flags and learner.asked - learner.last_game >= _QUESTIONS_BETWEEN_GAMES
        is_late = learner.asked >= _QUESTIONS_BEFORE_STOPPING
        bounds: dict[Pace, bool] = {
            "move": not is_owed_more,
            "challenge": is_ready and self.has_harder,
            "stay": not (is_unaided and mastery == "mastered") and self._can_add("stay"),
            "easy": struggles and self.level > EASIER and self._can_add("easy"),
            "game": is_game_time and self._can_add("game"),
            "stop": is_late and (mastery == "stuck" or "tired" in learner.feelings),
        }
        return [pace for pace, holds in bounds.items() if holds]

    def by_the_rules(self) -> Pace:
        skill, learner, allowed = self.skill, self.learner, self.allowed()
        is_tired, is_bored = "tired" in learner.feelings, "bored" in learner.feelings
        wanted: dict[Pace, bool] = {
            "stop": band(skill) == "stuck" or has_had_enough(learner),
            "game": is_tired or is_about_to_tire(learner) or (is_bored and "challenge" not in allowed),
            "challenge": band(skill) == "mastered" or is_bored,
            "easy": self._has_missed_twice or is_low(learner),
            "stay": bool(self.progress.rung),
        }
        return next((pace for pace, holds in wanted.items() if holds and pace in allowed), "move")

    @property
    def _has_missed_twice(self) -> bool:
        return len(last := self.skill.last) > 1 and RIGHT not in last[-2:]

    @property
    def _is_a_game(self) -> bool:
        recipe = self.progress.variant.recipe
        return self.progress.variant.pace == "game" or bool(recipe and catalogue()[recipe.make].rules)

    @property
    def _game(self) -> Recipe | None:
        """The lesson's own, once all that comes before it has been taught."""
        items, here = self.lesson.items, self.progress.item
        ahead = takewhile(lambda item: item.is_a_test, items[here + 2 :])
        return next((item.recipe for item in ahead if item.make and catalogue()[item.make].rules), None)

    def _from_a_maker(self, pace: Pace, position: int) -> Variant | None:
        items = self.lesson.items
        recipe = self._game if pace == "game" else items[position].recipe
        if not recipe:
            return None
        carries_on = items[position].is_a_test and recipe.make == items[max(self.progress.item, 0)].make
        stretch = (
            self.level - (pace == "easy") if pace in EXTRAS else max(self.level, 0) + (pace == "challenge")
        )
        level = min(recipe.level + stretch * carries_on, len(catalogue()[recipe.make].levels))
        if level < 1 and pace == "easy":
            return None
        fresh = self._drawn(pace, recipe.but(level=max(level, 1)))
        return fresh._replace(stretch=max(level, 1) - recipe.level)

    def _drawn(self, pace: Pace, recipe: Recipe) -> Variant:
        """What they liked on an earlier day comes up half the time."""
        learner, latest = self.learner, self.progress.question(self.lesson)
        draws = random.Random(f"{self.seed} {learner.asked}").sample(range(_QUESTIONS_OF_A_RECIPE), _DRAWS)
        likes = thing_to_count(learner.knowledge.likes) if learner.likes_it_today or draws[0] % 2 else None

        def staleness(draw: int) -> int:
            question = made(recipe, draw, likes or "")
            is_unwelcome = question.key in learner.recent or is_disliked(learner.knowledge, question.written)
            return 2 * is_unwelcome + (question.answer == latest.answer)

        draw = next((draw for draw in draws if not staleness(draw)), None)
        return Variant(pace, 0, min(draws, key=staleness) if draw is None else draw, likes or "", recipe)

    def _can_add(self, pace: Pace) -> bool:
        """No more than the lesson lists, and no third go at what was worked through."""
        learner, progress = self.learner, self.progress
        has_room = learner.extras < len(self.lesson.items) and learner.extras_in_a_row < _MOST_EXTRAS_IN_A_ROW
        is_too_much = progress.twin and pace == "stay"
        return has_room and not is_too_much and self.variant(pace, progress.item) is not None
