"""Every word that the bundled lessons and the makers put before a child."""

from edge_tutor.classroom.library import lesson_files
from edge_tutor.english.speech_sounds import LONE_SOUND
from edge_tutor.english.text import words
from edge_tutor.log.events import Recipe
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import load_lesson
from edge_tutor.teaching.makers.catalogue import catalogue, made

_DRAWS = {"maths": 3, "reading": 15}  # each has a twin too


def texts_of(question):
    tips = (question.nudge, *question.hints, *question.mistakes.values())
    shown = (line for lines in question.shows.values() for line in lines)
    lines = (question.solved, *question.scaffold, *question.worked, *question.relation, *shown)
    yield from (question.spoken, question.written, question.answer, question.after_step)
    yield " ".join(word.text for word in question.board.words)
    yield from (choice.value for choice in question.board.choices)
    yield from (tip.line for tip in tips if tip)
    yield from (line.text for line in lines)
    for other in filter(None, (question.step, question.twin)):
        yield from texts_of(other)


def words_of(texts):
    return {word for text in texts if text for word in words(LONE_SOUND.sub("", text))}


def made_questions():
    for name, maker in catalogue().items():
        for level in range(1, len(maker.levels) + 1):
            for draw in range(_DRAWS[maker.subject]):
                yield made(Recipe(make=name, level=level), draw)


def bundled_lessons():
    return {name: load_lesson(path)[0] for name, path in lesson_files().items()}


def written_questions(lesson):
    return [question_for(item, position) for position, item in enumerate(lesson.items) if not item.make]
