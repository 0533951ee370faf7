"""See a spelling, and say its sound."""

from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.makers.reading.letter_tiles import a_spelling, usual_sound
from edge_tutor.teaching.makers.reading.phonics_scope import phonics_maker
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.saying_sounds import sound_question


@phonics_maker("say the sound", ("say it, or tap a picture that has it", "without pictures"))
def say_the_sound(draw: Draw) -> Question:
    letters = a_spelling(draw)
    return sound_question(letters, usual_sound(letters) or letters, draw.dice, with_pictures=draw.level == 1)
