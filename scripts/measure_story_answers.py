"""Scores the answers to bench/story_questions.yaml. With -v, prints each that is not right."""

import sys
from collections import Counter, defaultdict

import yaml

from edge_tutor.classroom.library import find_lesson
from edge_tutor.config import bundled
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.teaching.comprehension.lookup import StoryAnswer, look_up
from edge_tutor.teaching.comprehension.passage import story_in
from edge_tutor.teaching.lesson import Item, Lesson


def outcome(found: StoryAnswer, expected: list[str]) -> str:
    phrases = [each for each in expected if each not in ("untold", "later")]
    if found.text:
        return "answered rightly" if any(each in found.text for each in phrases) else "answered wrongly"
    return "rightly gave no answer" if len(phrases) < len(expected) else "missed the answer"


def main() -> None:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for case in yaml.safe_load((bundled.BENCH / "story_questions.yaml").read_text()):
        if "lesson" in case:
            group, lesson = "Bundled stories", checked_lesson(find_lesson(case["lesson"]))
        else:
            items = (*(Item(read=page) for page in case["pages"]), Item(talk="What did you like?"))
            group, lesson = "Stories with no written replies", Lesson(title=case["title"], items=items)
        story = story_in(lesson)
        assert story
        for asked, expected in case["asked"].items():
            found = look_up(asked, story, case["at"])
            tallies[group][result := outcome(found, expected.split("|"))] += 1
            if "-v" in sys.argv and "rightly" not in result:
                print(f"{lesson.title}: {asked} -> {found.text or found.source}")
    for group, tally in tallies.items():
        print(
            f"{group}, {tally.total()} questions:",
            ", ".join(f"{n} {name}" for name, n in tally.most_common()),
        )


if __name__ == "__main__":
    main()
