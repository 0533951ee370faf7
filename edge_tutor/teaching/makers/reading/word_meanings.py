"""What a word means: from the words around it, and beside its opposite and its twin."""

import re

from edge_tutor.english.text import capitalised, sentences
from edge_tutor.screen.view import Board, Word
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import passage, pick_one, rows
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, showing

# A star marks the new word and brackets mark the clue. Its meaning comes first, and then two that do not fit.
_NEXT_DOOR = """
The dog was *drenched. [Water dripped from his fur.] | wet | dry | angry
Mia felt *drowsy. [She yawned and shut her eyes.] | sleepy | hungry | angry
The pond was *frigid. [It had ice on top.] | cold | hot | deep
The fox was *famished. [He had not eaten for days.] | hungry | happy | fast
The cup is *fragile. [If it falls, it will crack.] | easy to break | very big | full of milk
Ben was *gloomy. [He sat alone and cried.] | sad | glad | tall
The whale was *immense. [It was longer than a bus.] | huge | tiny | wet
The kitten was *timid. [She hid when people came.] | shy | brave | soft
The horse was *swift. [It won every race.] | fast | slow | brown
His boots were *filthy. [They had mud all over them.] | dirty | clean | new
Dad will *mend the kite. [Then it will fly again.] | fix | drop | hide
The house was *vacant. [Nobody lived there.] | empty | crowded | pretty
"""
_FURTHER_OFF = """
[Unlike her noisy brother,] Ava was *hushed all through the show. | quiet | loud | late
Food was *scarce that winter, so [the deer had to search for hours.] | hard to find | everywhere | tasty
The path was *treacherous, [with loose rocks and a steep drop.] | dangerous | safe | short
Leo was *reluctant to dive, [but his sister could not wait.] | unwilling | excited | happy
[After a month with no rain,] the fields were *parched. | dry | muddy | green
The *generous baker [gave free rolls to everyone.] | kind | greedy | sleepy
The moth can *conceal itself on bark, [so birds never spot it.] | hide | wash | feed
Zara was *baffled, and [she read the puzzle again and again.] | confused | certain | proud
The castle is *ancient, but [the bridge beside it is new.] | old | modern | tall
[When her team won the cup,] Nina was *elated. | delighted | upset | bored
The snow began to *vanish [as the sun grew warmer.] | disappear | freeze | fall
[Most days the sea is rough,] but today it is *tranquil. | calm | stormy | salty
"""
# A word, its twin, its opposite, a word that is neither, and a sentence for them.
_EVERYDAY = """
big | large | small | furry | The bear is _.
fast | quick | slow | red | The train is _.
happy | glad | sad | tall | The boy is _.
cold | chilly | hot | dark | The night is _.
loud | noisy | quiet | round | The drum is _.
begin | start | finish | watch | We will _ the race.
shut | close | open | paint | Please _ the door.
tidy | neat | messy | blue | My room is _.
easy | simple | hard | new | The puzzle is _.
wet | damp | dry | green | My socks are _.
shout | yell | whisper | jump | Do not _ in here.
sick | ill | healthy | young | The puppy is _.
"""
_BOOKISH = """
brave | bold | fearful | clever | The knight is _.
ancient | old | modern | narrow | The bridge is _.
repair | fix | damage | borrow | They will _ the boat.
rare | unusual | common | purple | That bird is _.
polite | respectful | rude | hungry | The guest is _.
enormous | gigantic | tiny | frozen | The lake is _.
gather | collect | scatter | count | We _ the seeds.
weary | tired | lively | lost | The hikers are _.
permit | allow | forbid | enjoy | They _ swimming here.
wealthy | rich | poor | wise | The queen is _.
sturdy | strong | weak | wooden | The ladder is _.
depart | leave | arrive | whistle | The train will _ soon.
"""


@maker("context clues", ("the next sentence explains", "the clue is a cause or a contrast"))
def context_clues(draw: Draw) -> Question:
    marked, answer, *wrong = draw.dice.choice(rows(_NEXT_DOOR if draw.level == 1 else _FURTHER_OFF))
    text, word = re.sub(r"[][*]", "", marked), re.findall(r"\*(\w+)", marked)[0]
    clue = re.findall(r"\[(.*)\]", marked)[0]
    said_clue = f"{capitalised(clue).rstrip('.,')}."
    plain = passage(text)
    board = plain.but(
        words=tuple(Word(text=w.text, mark="focus") if word in w.text else w for w in plain.words)
    )
    tried = next(each for each in sentences(text) if word in each)
    return pick_one(
        draw.dice,
        f"Read this to yourself. What does {word} mean?",
        answer,
        {
            other: Tip(
                f"Try it. {tried.replace(word, other)} That does not fit the clue.", cause="missed the clue"
            )
            for other in wrong
        },
        skill="words",
        pictured=False,
        secrets=[max(answer.split(), key=len)],
        board=board,
        nudge=hint_from("read the words around it"),
        hints=(
            Tip(f"Try each answer in place of {word}. Which makes sense?"),
            hint_from("picture what is happening"),
        ),
        shows=showing("reread", Line(f"Here is the clue. {said_clue}", passage(text, clue))),
        worked=(
            Line(text, board),
            Line(f"I look around the new word for a clue. {said_clue}", passage(text, clue)),
            Line(f"I try a meaning in its place. {tried.replace(word, answer)}", board),
            Line(f"That fits the clue. So {word} means {answer}.", board),
        ),
        solved=f"The clue was: {said_clue}",
    )


def _related(draw: Draw, *, wants_opposite: bool) -> Question:
    word, twin, opposite, neither, frame = draw.dice.choice(rows(_EVERYDAY if draw.level == 1 else _BOOKISH))
    board, sentence = passage(word), frame.replace("_", word)
    if wants_opposite:
        answer, trap, link, aim = opposite, twin, "is the opposite of", "turns the meaning around"
        trapped = Tip(
            f"{twin.title()} means about the same as {word}. We need the opposite.", cause="picked a synonym"
        )
        unrelated = f"{neither.title()} is not the opposite of {word}."
        idea = "Opposites are as different as can be, like up and down."
    else:
        answer, trap, link, aim = twin, opposite, "means about the same as", "keeps the meaning"
        trapped = Tip(f"{opposite.title()} is the opposite of {word}.", cause="picked the opposite")
        unrelated = f"{neither.title()} does not mean {word}."
        idea = "Two words can share a meaning, like stone and rock."
    return pick_one(
        draw.dice,
        f"Which word {link} {word}?",
        answer,
        {neither: Tip(unrelated, cause="guessed"), trap: trapped},
        skill="words",
        pictured=False,
        board=board,
        nudge=hint_from("read all the words before you pick"),
        hints=(Tip(idea), Tip(f"Picture what {word} means. Then picture each of the others.")),
        shows=showing(
            "reread",
            Line(sentence, passage(sentence)),
            Line(f"Try each word in place of {word}. Which {aim}?", passage(sentence)),
        ),
        worked=(
            Line(idea, board),
            Line(f"I use the word. {sentence}", passage(sentence)),
            Line(f"I swap it. {frame.replace('_', answer)} That {aim}.", passage(frame.replace("_", answer))),
            Line(f"{answer.title()} {link} {word}.", Board(words=as_words(f"{word} {answer}", "right"))),
        ),
        solved=f"{answer.title()} {link} {word}.",
    )


@maker("opposites", ("everyday words", "words from books"))
def opposites(draw: Draw) -> Question:
    return _related(draw, wants_opposite=True)


@maker("synonyms", ("everyday words", "words from books"))
def synonyms(draw: Draw) -> Question:
    return _related(draw, wants_opposite=False)
