"""A game of reading clues. Only the last clue leaves a single picture."""

from edge_tutor.english.text import sentences
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import passage, pick_one, rows
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing

# The answer, a picture that the second clue rules out, one that the third does, and the clues.
_PLAIN = """
duck | fish | swan | I can swim. I have wings. I say quack.
cow | hen | horse | I live on a farm. I have four legs. I say moo.
banana | apple | lemon | I am a fruit. I am yellow. I am long and sweet.
bee | owl | fly | I have wings. I have six legs. I make honey.
train | boat | bus | You can ride in me. I have wheels. I run on tracks.
snail | rabbit | turtle | I am an animal. I have a shell. I have no legs.
sock | hat | boot | You can wear me. I go on your foot. I fit inside a shoe.
moon | kite | sun | You see me in the sky. I am out in space. I light up the night.
frog | snake | rabbit | I am an animal. I can hop. I was once a tadpole.
carrot | cheese | corn | You can eat me. I am a plant. I grow under the ground.
zebra | pig | tiger | I have four legs. I have stripes. I eat grass.
spoon | bed | bowl | You have me at home. I help you eat soup. I go in your mouth.
"""
_RICHER = """
octopus | camel | shark | I am a living creature. My home is the ocean. I explore with eight flexible arms.
penguin | seal | parrot | I am an animal. I am covered in feathers. I waddle across the ice.
violin | hammer | trumpet | People hold me carefully. I am a musical instrument. A bow plays my strings.
helicopter | tractor | rocket | I am a powerful machine. I lift off the ground. My long blades let me hover.
cactus | camel | tree | I am alive. I have roots underground. My leaves are sharp spines.
kangaroo | dolphin | giraffe | I am a mammal. I live on dry land. My baby travels in a pouch.
butterfly | spider | bee | I am a tiny creature. I fly between flowers. I used to be a caterpillar.
camera | ladder | clock | I am a useful invention. I often need a battery. I capture photographs.
crocodile | wolf | turtle | I am a wild animal. I am a reptile. My enormous jaws are full of teeth.
squirrel | snake | koala | I can climb trees. I am covered in fur. I bury acorns for the winter.
umbrella | key | jacket | People take me outdoors. I protect them from rain. They hold me by my handle.
spider | worm | ant | I am a small creature. I have several legs. I trap insects in sticky silk.
"""
_TRICKY = """
clock | spoon | girl | You may find me in a kitchen. I have a face. I have hands, but I cannot clap.
piano | chair | door | I am often made of wood. I have keys. My keys cannot open a lock.
chair | ball | dog | You may find me at home. I have four legs. I never take a step.
candle | coin | tree | You can touch me. I stand up tall. The older I get, the shorter I am.
egg | banana | turtle | You can hold me. I have a shell. You crack me to make breakfast.
saw | drum | lion | I can be noisy. I have many teeth. I never eat a thing.
shoe | hat | cat | You may find me at home. I have a tongue. I cannot taste anything.
snowman | rock | grandpa | You may see me outdoors. I have a nose. Sunshine turns me into a puddle.
book | cup | fish | You can find me in a house. I have a spine. I tell stories without a voice.
cloud | whale | bird | I am often on the move. I travel across the sky. I have no wings.
"""


@maker(
    "riddles",
    ("plain words", "longer words", "clues that play tricks"),
    rules="Let's play Riddles! Something is in disguise. Read all its clues, and work out what it is.",
)
def riddles(draw: Draw) -> Question:
    answer, early, late, text = draw.dice.choice(rows(draw.by_level(_PLAIN, _RICHER, _TRICKY)))
    first, second, third = sentences(text)
    return pick_one(
        draw.dice,
        "Read the clues. What am I?",
        answer,
        {
            name: Tip(f"Check this clue. {clue} That does not fit the {name}.", cause="skipped a clue")
            for name, clue in ((early, second), (late, third))
        },
        skill="story",
        board=passage(text),
        nudge=hint_from("read every clue before you pick"),
        hints=(hint_from("try each clue on each picture"), hint_from("read the last clue slowly")),
        shows=showing(
            "reread",
            Line(first, passage(text, first)),
            Line("Now you read on. Every clue must fit.", passage(text, f"{second} {third}")),
        ),
        worked=(
            Line(f"{first} That fits lots of things, so I read on.", passage(text, first)),
            Line(f"{second} That rules out the {early}.", passage(text, second)),
            Line(f"{third} That rules out the {late}.", passage(text, third)),
            Line(f"Only the {answer} fits every clue!", passage(text).but(picture=PICTURES[answer])),
        ),
        solved=f"The {answer} fits every clue.",
    )
