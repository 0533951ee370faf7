"""Prefixes and suffixes: what they mean, and the words that they build."""

from typing import NamedTuple

from edge_tutor.screen.pieces import Builder
from edge_tutor.screen.view import Board, Tile
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import pick_one, rows, shuffled
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, showing

# No root changes its spelling. The last cell shows the meaning without saying it.
_TABLE = """
un- | un | not | not _ | kind fair safe lucky well able true wise tidy afraid |
    unhappy | An unhappy child feels sad.
re- | ree | again | _ again | fill paint play tell build use heat count pack write |
    reread | When you reread a book, you read it a second time.
dis- | diss | not | to not _ | agree obey trust respect approve believe |
    dislike | If you dislike peas, you push them away.
mis- | miss | wrongly | to _ wrongly | count place use judge match print copy understand |
    misspell | If you misspell a word, you need to fix it.
pre- | pree | before | to _ before | heat pay wash cook pack cut plan view |
    preschool | First you go to preschool, and later you go to school.
-ful | full | full of | full of _ | hope care pain fear power cheer wonder peace thought respect |
    joyful | A joyful child has lots and lots of joy.
-less | less | without | without _ | hope care pain fear power end sleep spot thought harm |
    toothless | A toothless baby has no teeth at all.
-ly | lee | in that way | in a _ way | quick soft loud kind brave quiet safe neat polite sweet wise fair |
    slowly | Slowly tells how a snail moves.
-er | er | more | more _ | quick soft loud kind smooth quiet bright neat calm sweet |
    taller | A horse is tall, but a giraffe is taller.
-est | essed | most | the most _ | quick soft loud kind smooth quiet bright neat calm sweet |
    tallest | The tallest tree beats all the other trees.
-ness | ness | being | being _ | kind soft loud fair sick bright neat calm sweet weak |
    sadness | Sadness is what you feel when you are sad.
-able | uh-bull | can be | can be _ed | wash enjoy play fold lock pack count paint |
    bendable | You are able to bend a bendable straw.
"""
_EASIEST = ("un", "re", "ful", "less")
_TOO_CLOSE = {"not", "without", "wrongly"}  # each undoes its root


class Affix(NamedTuple):
    letters: str
    is_prefix: bool
    said: str  # spelt for the voice
    means: str
    pattern: str
    roots: list[str]
    example: str
    in_use: str

    @property
    def end(self) -> str:
        return "start" if self.is_prefix else "end"

    def parts(self, root: str) -> tuple[str, str]:
        return (self.letters, root) if self.is_prefix else (root, self.letters)

    def word(self, root: str) -> str:
        return "".join(self.parts(root))

    def meaning(self, root: str) -> str:
        return self.pattern.replace("_", root)

    def split(self, root: str) -> Board:
        tiles = tuple(Tile(letters=part) for part in self.parts(root))
        return Board(tiles=tiles, pointed=f"tile:{int(not self.is_prefix)}")

    @property
    def example_split(self) -> Board:
        strip = self.example.removeprefix if self.is_prefix else self.example.removesuffix
        return self.split(strip(self.letters))

    def worked(self, root: str) -> tuple[Line, ...]:
        whole = Board(words=as_words(self.word(root), "right"), sounds_out=True)
        return (
            Line(f"The main word is {root}.", Board(words=as_words(root))),
            Line(f"The part at the {self.end} says {self.said}. It means: {self.means}.", self.split(root)),
            Line(f"So {self.word(root)} means {self.meaning(root)}.", whole),
        )


_AFFIXES = {
    name.strip("-"): Affix(
        name.strip("-"), name.endswith("-"), said, means, pattern, roots.split(), example, use
    )
    for name, said, means, pattern, roots, example, use in rows(_TABLE)
}


@maker(
    "word parts",
    ("find the word with a meaning", "build the word", "say what the part means"),
    focuses=tuple(_AFFIXES),
)
def word_parts(draw: Draw) -> Question:
    affix = _AFFIXES[draw.dice.choice(draw.focus or (_EASIEST if draw.level == 1 else tuple(_AFFIXES)))]
    others = [
        other
        for other in shuffled(draw.dice, _AFFIXES.values())
        if other != affix and not {affix.means, other.means} <= _TOO_CLOSE
    ]
    others = list({other.means: other for other in others}.values())
    others.sort(key=lambda other: (other.letters not in draw.focus, other.is_prefix != affix.is_prefix))
    # Where a rival word has the same root, only the affix can tell them apart.
    shared = [root for root in affix.roots if any(root in other.roots for other in others)]
    root = draw.dice.choice(shared if draw.level == 1 and shared else affix.roots)
    return draw.by_level(_finding, _building, _explaining)(draw, affix, root, others)


def _finding(draw: Draw, affix: Affix, root: str, others: list[Affix]) -> Question:
    rival = max(others, key=lambda other: root in other.roots)
    rival_root = root if root in rival.roots else draw.dice.choice(rival.roots)
    rival_word = rival.word(rival_root)
    return pick_one(
        draw.dice,
        f"Read the words. Which means: {affix.meaning(root)}?",
        affix.word(root),
        {
            rival_word: Tip(
                f"{rival_word.title()} means {rival.meaning(rival_root)}.", cause="mixed up the parts"
            ),
            root: Tip(f"{root.title()} is the main word. It needs a part added.", cause="left off the part"),
        },
        skill="words",
        pictured=False,
        board=Board(sounds_out=True),
        nudge=hint_from(f"look at the {affix.end} of each word"),
        hints=(Tip(f"Find {root}, with an extra part at the {affix.end}."), Tip(affix.in_use)),
        shows=showing(
            "split", Line(f"Look at {affix.example}. This part means: {affix.means}.", affix.example_split)
        ),
        worked=affix.worked(root),
        solved=f"The part at the {affix.end} means: {affix.means}.",
    )


def _building(draw: Draw, affix: Affix, root: str, others: list[Affix]) -> Question:
    tray = shuffled(draw.dice, [root, *(each.letters for each in (affix, *others[:2]))])
    builder = Builder(boxes=("", ""), tray=tuple(tray), is_task=True)
    boxes = tuple(part if part == root else "" for part in affix.parts(root))
    begun = Board(
        piece=builder.but(boxes=boxes, tray=tuple(t for t in tray if t != root), lit=boxes.index(""))
    )
    spoken = f"Build the word that means: {affix.meaning(root)}."
    mistakes = {
        word: Tip(
            f"The part you added means: {other.means}. Find the part that means: {affix.means}.",
            cause="mixed up the parts",
        )
        for other in others[:2]
        for word in (other.letters + root, root + other.letters)
    }
    mistakes["".join(reversed(affix.parts(root)))] = Tip(
        f"Those are the right parts. The small part goes at the {affix.end}.", cause="swapped the parts"
    )
    return (
        _finding(draw, affix, root, others)
        .asked_as(spoken)
        .but(
            by_touch=True,
            board=Board(piece=builder),
            nudge=hint_from("find the main word first"),
            mistakes=mistakes,
            shows=showing("build", Line(f"I put in {root}. Which part means: {affix.means}?", begun)),
            scaffold=(
                Line(f"Look at {affix.example}. This part means: {affix.means}.", affix.example_split),
                Line(f"Add the same part to {root}.", begun),
            ),
        )
    )


def _explaining(draw: Draw, affix: Affix, root: str, others: list[Affix]) -> Question:
    word = affix.word(root)
    first = others[0]
    second = next(other for other in others[1:] if not {first.means, other.means} <= _TOO_CLOSE)
    return pick_one(
        draw.dice,
        f"This word is {word}. What does the part at the {affix.end} mean?",
        affix.means,
        {
            other.means: Tip(
                f"That meaning goes with {other.said}, as in {other.example}.", cause="mixed up the parts"
            )
            for other in (first, second)
        },
        skill="words",
        pictured=False,
        secrets=[{"full of": "full", "in that way": "way", "can be": "can"}.get(affix.means, affix.means)],
        board=affix.split(root).but(words=as_words(word), sounds_out=True),
        nudge=hint_from("think of other words with that part"),
        hints=(Tip(f"How is {word} different from {root}?"), Tip(f"Try {word} in a sentence of your own.")),
        shows=showing(
            "split", Line(affix.in_use, affix.example_split), Line(f"{word.title()} has the same part.")
        ),
        worked=affix.worked(root),
        solved=f"{word.title()} means {affix.meaning(root)}.",
    )
