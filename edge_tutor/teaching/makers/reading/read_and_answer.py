"""Who, what, where, when and why, about two sentences that the child reads."""

from typing import NamedTuple

from edge_tutor.english.text import capitalised, words
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import passage, pick_one, rows
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing

_ANIMALS = words("fox owl bear rabbit frog mouse goat duck pig monkey tiger panda")
_PLACES = (
    "by the pond", "in the garden", "on the hill", "near the barn", "under the bridge", "at the park",
    "beside the gate", "in the forest",
)  # fmt: skip
_TIMES = ("on Monday", "after lunch", "at sunset", "before breakfast", "on Friday", "at noon", "last night")
# Each deed has two good reasons, so that only reading can tell which it was.
_DEEDS = """
built a hut | build a hut | a storm was coming | winter was near
dug a hole | dig a hole | a seed needed planting | gold was underground
sang a song | sing a song | the baby was crying | the band was playing
lit a fire | light a fire | the air was cold | the soup needed cooking
painted a sign | paint a sign | visitors kept getting lost | a shop was opening
took a nap | take a nap | the walk was tiring | the grass was soft
rang a bell | ring a bell | dinner was ready | school was starting
picked some plums | pick some plums | the plums were ripe | friends were hungry
fixed a bike | fix a bike | a pedal was loose | a wheel was bent
wrote a letter | write a letter | Grandma was sick | a gift had arrived
swept the path | sweep the path | leaves had fallen | guests were coming
hid a box | hide a box | a birthday was coming | pirates were nearby
"""
_SMALL_WORDS = frozenset(words("a an the was were had it in on at by some there near after before last"))
_TELLS = {"who": "a character", "what": "an action", "where": "a place", "when": "a time", "why": "a reason"}


class StoryEvent(NamedTuple):
    who: str
    what: str
    to_do: str
    where: str
    when: str
    why: str
    other_reason: str

    def told(self, level: int) -> str:
        forms = (
            f"the {self.who} {self.what} {self.where}.",
            f"{self.when}, the {self.who} {self.what} {self.where}.",
            f"the {self.who} {self.what} because {self.why}.",
            f"{self.why}, so the {self.who} {self.what}.",
        )
        return capitalised(forms[level - 1])

    def asking(self, asked: str) -> str:
        if asked in ("who", "what"):
            return f"Who {self.what}?" if asked == "who" else f"What did the {self.who} do?"
        return f"{asked.title()} did the {self.who} {self.to_do}?"


def _events(draw: Draw) -> list[StoryEvent]:
    animals, places, times = (draw.dice.sample(each, 3) for each in (_ANIMALS, _PLACES, _TIMES))
    deeds = draw.dice.sample(rows(_DEEDS), 3)
    return [
        StoryEvent(who, what, to_do, where, when, *draw.dice.sample(reasons, 2))
        for who, (what, to_do, *reasons), where, when in zip(animals, deeds, places, times, strict=True)
    ]


@maker("read and answer", ("who and what", "where and when", "why, with because", "why, with so"))
def read_and_answer(draw: Draw) -> Question:
    asked = draw.dice.choice({1: ("who", "what"), 2: ("where", "when")}.get(draw.level, ("why",)))
    event, other, untold = _events(draw)
    sentence = event.told(draw.level)
    text = " ".join(draw.dice.sample([sentence, other.told(draw.level)], 2))
    answer, mixed_up = getattr(event, asked), getattr(other, asked)
    made_up = event.other_reason if asked == "why" else getattr(untold, asked)
    key = event.what if asked == "who" else f"the {event.who}"
    method = {
        3: "The reason comes right after the word because.",
        4: "The reason comes just before the word so.",
    }.get(draw.level, f"This question asks for {_TELLS[asked]}.")
    return pick_one(
        draw.dice,
        f"Read this to yourself. {event.asking(asked)}",
        answer,
        {
            made_up: Tip("That could be, but the story does not say it.", cause="did not use the text"),
            mixed_up: Tip(
                f"That is from the other sentence. Find the words: {key}.", cause="used the wrong sentence"
            ),
        },
        skill="story",
        pictured=asked == "who",
        secrets=[word for word in words(answer) if word not in {*_SMALL_WORDS, *words(event.asking(asked))}],
        board=passage(text),
        nudge=hint_from("look back at the story"),
        hints=(Tip(method), Tip(f"Find the words: {key}. Read that whole sentence.")),
        shows=showing("reread", Line("This sentence tells us. Read it again.", passage(text, sentence))),
        worked=(
            Line(f"I look back, and find the words: {key}.", passage(text)),
            Line(sentence, passage(text, sentence)),
            Line(f"{method} Here it is: {answer}.", passage(text, sentence)),
        ),
        solved=sentence,
    )
