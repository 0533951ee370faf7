from edge_tutor.english.text import words
from tests.support.sounds_of_words import the_only

_KNOWN_FOR = """
duck:quack cow:moo banana:sweet bee:honey train:tracks snail:legs sock:shoe moon:night frog:tadpole
carrot:ground zebra:stripes spoon:soup octopus:arms penguin:waddle violin:strings helicopter:hover
cactus:spines kangaroo:pouch butterfly:caterpillar camera:photographs crocodile:jaws squirrel:acorns
umbrella:handle spider:silk clock:hands piano:keys chair:step candle:shorter egg:crack saw:teeth shoe:tongue
snowman:puddle book:stories cloud:sky
"""
KNOWN_FOR = dict(pair.split(":") for pair in _KNOWN_FOR.split())


def riddles(seen):
    return the_only(seen, lambda name: KNOWN_FOR.get(name) in words(seen.written))


ORACLES = {"riddles": riddles}
