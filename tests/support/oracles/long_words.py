from edge_tutor.english.text import words
from edge_tutor.teaching.pictures import PICTURES
from tests.support.sounds_of_words import the_only, vowels_at

_ABOUT = """
adventure:trip addition:numbers attention:listening invention:thought instrument:music interrupt:speak
furniture:chairs fantastic:wonderful forgetful:remembering enormous:big equipment:tools eruption:volcano
collection:gathered confusion:mixed continent:land dangerous:safe direction:going discover:find
photograph:camera pollution:dirt portable:carry information:facts invitation:card invisible:seen
celebration:party caterpillar:butterfly calculator:numbers conversation:talk competition:contest
community:live experiment:scientist explanation:why expedition:explore television:screen thermometer:hot
transportation:place decoration:pretty disagreement:quarrel discovery:found
"""
ABOUT = dict(pair.split(":") for pair in _ABOUT.split())


def long_words(seen):
    if seen.written:
        (word,) = [choice.value for choice in seen.board.choices if choice.picture == PICTURES[seen.written]]
    else:
        word = the_only(seen, lambda choice: ABOUT[choice] in words(seen.spoken))
    assert 2 <= len(vowels_at(word)) <= 4
    return word


ORACLES = {"long words": long_words}
