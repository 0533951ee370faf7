"""Reading a long word in chunks. It always has rivals, as a long word by itself is easily misheard."""

from collections.abc import Callable, Sequence

from edge_tutor.screen.view import Board, Choice, Tile
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import pick_one, rows, shuffled
from edge_tutor.teaching.makers.reading.spoken_words import LONG_NAMES, Chunked, chunked
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, showing

# Each run of three words begins alike, so that a guess from the first letters will not do.
_THREE_CHUNKS = """
ad-ven-ture ad-ven-chur | an exciting trip
ad-di-tion ad-dish-un | putting numbers together
at-ten-tion at-ten-shun | careful looking and listening
in-ven-tion in-ven-shun | a new thing that someone thought up
in-stru-ment in-struh-munt | a thing that makes music
in-ter-rupt in-tur-rupt | to speak while someone else is speaking
fur-ni-ture fur-nih-chur | tables, chairs and beds
fan-tas-tic fan-tass-tick | really wonderful
for-get-ful for-get-full | often not remembering
e-nor-mous ee-nor-muss | very, very big
e-quip-ment ee-quip-munt | the tools for a job
e-rup-tion ee-rup-shun | lava bursting from a volcano
col-lec-tion cuh-leck-shun | a set of things that you have gathered
con-fu-sion cun-few-zhun | a mixed-up feeling
con-ti-nent con-tih-nunt | a huge piece of land, like Africa
dan-ger-ous dane-jur-uss | not safe
di-rec-tion dih-wreck-shun | the way that something is going
dis-cov-er diss-cuv-er | to find something new
pho-to-graph foe-toe-graff | a picture from a camera
pol-lu-tion puh-loo-shun | dirt in the air or water
por-ta-ble pore-tuh-bull | easy to carry
"""
_FOUR_CHUNKS = """
in-for-ma-tion in-fur-may-shun | facts about something
in-vi-ta-tion in-vih-tay-shun | a card that asks you to a party
in-vis-i-ble in-viz-uh-bull | not able to be seen
cel-e-bra-tion sell-uh-bray-shun | a party for a special day
cat-er-pil-lar cat-er-pill-er | a young butterfly
cal-cu-la-tor cal-cue-lay-tur | a machine that works with numbers
con-ver-sa-tion con-vur-say-shun | a talk between people
com-pe-ti-tion com-puh-tish-un | a contest
com-mu-ni-ty cuh-mew-nih-tee | the people who live in a place
ex-per-i-ment ex-pair-uh-munt | a test that a scientist does
ex-pla-na-tion ex-pluh-nay-shun | words that tell how or why
ex-pe-di-tion ex-puh-dish-un | a long trip to explore
tel-e-vi-sion tell-uh-vizh-un | a screen for watching shows
ther-mom-e-ter thur-mom-uh-tur | a tool that shows how hot it is
trans-por-ta-tion trans-pur-tay-shun | ways of getting from place to place
dec-o-ra-tion deck-uh-ray-shun | something that makes a room pretty
dis-a-gree-ment diss-uh-gree-munt | a quarrel
dis-cov-er-y diss-cuv-er-ee | something newly found
"""
_MEANINGS = {
    level: [(chunked(entry), meaning) for entry, meaning in rows(table)]
    for level, table in ((3, _THREE_CHUNKS), (4, _FOUR_CHUNKS))
}
_HINTS = (
    Tip("Every chunk has a vowel sound. Read each chunk, then join them."),
    Tip("If it does not sound like a real word, try another vowel sound."),
)


def _tiles(word: Chunked, shown: int) -> Board:
    """The chunks after these are covered."""
    tiles = tuple(Tile(letters=letters) for letters in word.written[:shown])
    return Board(tiles=tiles, pointed=f"tile:{shown - 1}")


def _chunk_by_chunk(word: Chunked, choices: tuple[Choice, ...] = ()) -> list[Line]:
    return [
        Line(f"{said.title()}.", _tiles(word, at).but(choices=choices))
        for at, said in enumerate(word.said, 1)
    ]


def _worked(word: Chunked, ending: str) -> tuple[Line, ...]:
    picture = PICTURES.get(word.word)
    return (
        Line("I cover the word, and uncover it a chunk at a time.", Board(words=as_words(word.word))),
        *_chunk_by_chunk(word),
        Line(f"Then I join the chunks. {ending}", Board(words=as_words(word.word, "right"), picture=picture)),
    )


@maker("long words", ("two chunks", "three chunks", "three chunks, among look-alikes", "four chunks"))
def long_words(draw: Draw) -> Question:
    return _with_pictures(draw) if draw.level <= 2 else _among_look_alikes(draw)


def _with_pictures(draw: Draw) -> Question:
    word = draw.dice.choice([each for each in LONG_NAMES.values() if len(each.written) == draw.level + 1])
    name = word.word
    others = [other for other in shuffled(draw.dice, LONG_NAMES) if other != name]
    others.sort(key=lambda other: other[0] != name[0])
    board = Board(words=as_words(name), sounds_out=True)
    question = pick_one(
        draw.dice,
        "Read this word. Say it, or tap its picture.",
        name,
        {
            other: Tip(
                f"{other.title()} starts with the same letter. Read to the end.",
                cause="guessed from the start",
            )
            if other[0] == name[0]
            else Tip(
                f"{other.title()} starts another way. Look at the first chunk.", cause="guessed the word"
            )
            for other in others[:2]
        },
        skill="words",
        board=board,
        nudge=hint_from("look for the chunks in the word"),
        hints=_HINTS,
        shows=showing(
            "cover",
            Line(f"I covered all but the first chunk. It says: {word.said[0]}.", _tiles(word, 1)),
            Line("Now read on.", board.but(tiles=_tiles(word, len(word.written)).tiles)),
        ),
        worked=_worked(word, f"{name.title()}!"),
        solved="",
    )
    chunks = _chunk_by_chunk(word, question.board.choices)
    return question.but(
        scaffold=(Line("Say each chunk after me."), *chunks, Line("Join them. What is the word?"))
    )


def _among_look_alikes(draw: Draw) -> Question:
    start = 3 * draw.dice.randrange(len(_MEANINGS[draw.level]) // 3)
    (word, meaning), *others = draw.dice.sample(_MEANINGS[draw.level][start : start + 3], 3)
    question = pick_one(
        draw.dice,
        f"Read all three words. Which means: {meaning}?",
        word.word,
        {
            other.word: Tip(f"That word is {other.word}. It means: {means}.", cause="guessed from the start")
            for other, means in others
        },
        skill="words",
        pictured=False,
        board=Board(sounds_out=True),
        nudge=hint_from("read each word right to the end"),
        hints=_HINTS,
        shows=showing("cover"),
        worked=_worked(word, f"{word.word.title()}! It means: {meaning}."),
        solved=f"It means: {meaning}.",
    )
    chunks = {each.word: each.written for each in (word, *(other for other, _ in others))}

    def labelled(part: Callable[[list[str]], Sequence[str]]) -> Board:
        choices = (each.but(label="-".join(part(chunks[each.value]))) for each in question.board.choices)
        return question.board.but(choices=tuple(choices))

    covering = (
        Line(
            "I covered the ends. Read the first two chunks of each word.",
            labelled(lambda all_: [*all_[:2], ""]),
        ),
        Line("Now read on, chunk by chunk.", labelled(list)),
    )
    return question.but(shows={"cover": covering})
