"""Longer sentences, to be read aloud in phrases."""

from edge_tutor.english.text import capitalised
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import passage, rows
from edge_tutor.teaching.question import Line, Question
from edge_tutor.teaching.reading import reading_question

# Bars divide the phrases.
_PLAIN = """
The little brown rabbit | hopped under the gate.
My best friend | has a bright green kite.
A flock of birds | landed on our roof.
We ate warm pancakes | in the kitchen.
The sleepy kitten | curled up in a basket.
Our class planted seeds | behind the school.
A shiny red truck | rolled down the street.
The children built a snowman | after lunch.
Grandpa keeps his tools | in the shed.
A hungry goat | was chewing my sleeve.
The moon was shining | over the lake.
My sister found a shell | on the beach.
"""
_WITH_PAUSES = """
When the rain stopped, | we ran outside | to jump in the puddles.
Have you ever seen | a spider spinning | its silver web?
Look out, | the puppy is running away | with your sandwich!
After a long climb, | the hikers rested | beside a stream.
We packed apples, | cheese, | and a bottle of water.
Why do owls | stay awake all night | and sleep all day?
The turtle was slow, | but she never stopped | for a moment.
If you listen closely, | you can hear the frogs | down by the pond.
It was such a surprise | to find a duck | in the bathtub!
Before the sun came up, | the baker was busy | making bread.
Would you rather | ride a camel | or sail a ship?
The wind blew so hard | that my hat flew | over the fence!
"""
_TWO_SENTENCES = """
The dragon opened | one enormous eye. | Who had dared | to wake her up?
Penguins cannot fly, | but they are wonderful swimmers. | Their wings work | like paddles.
Suddenly, | the lights went out. | Where had we left | the candles?
The inventor pressed the button | and held her breath. | At last, | the robot moved!
Although the cave was dark, | the explorers kept going. | Would they find treasure?
A cactus stores water | inside its stem. | That helps it survive | in the desert.
Everyone searched | for the missing hamster. | He was asleep | inside a slipper!
The captain studied the map | very carefully. | Could this be | the famous island?
Bees visit hundreds of flowers | every day. | Back at the hive, | they make honey.
Thunder rumbled | in the distance. | Quickly, | we gathered our things | and hurried home.
The audience | was completely silent. | Then the magician | lifted his hat!
Have you noticed | how shadows change? | In the evening, | they stretch | across the ground.
"""
_TIPS = (
    "I read words in groups, so that it sounds like talking.",
    "I pause at a comma, and let the end mark guide my voice.",
    "I take a breath between sentences, and show the feeling.",
)


@maker("smooth reading", ("two phrases", "commas, questions and surprises", "two sentences"))
def smooth_reading(draw: Draw) -> Question:
    phrases = draw.dice.choice(rows(draw.by_level(_PLAIN, _WITH_PAUSES, _TWO_SENTENCES)))
    text = " ".join(phrases)
    question = reading_question(text)
    in_phrases = (
        Line(capitalised(phrase.rstrip(",")) + ("" if phrase[-1] in ".!?" else "."), passage(text, phrase))
        for phrase in phrases
    )
    return question.but(
        spoken="Read this out loud, as if you were talking.",
        worked=(
            Line(_TIPS[draw.level - 1], passage(text)),
            *in_phrases,
            Line(f"Now all together. {text}", question.solved.board),
        ),
    )
