"""The order in which spellings are taught. A text at one stage may use those of every stage up to it."""

from typing import NamedTuple


class PhonicsStage(NamedTuple):
    spellings: str  # or the kinds of word that it opens up
    tricky: str  # words that are learnt by heart from here on


STAGES = {
    "first letters": PhonicsStage("s a t p i n m d", "a i the is"),
    "more letters": PhonicsStage("g o c k ck e u r", "to no go and"),
    "most letters": PhonicsStage("h b f l ff ll ss", "has his as into of"),
    "all letters": PhonicsStage("j v w x y z zz qu", "he she we me be was my you"),
    "digraphs": PhonicsStage("ch sh th ng nk wh", "they are all her said for"),
    "blends": PhonicsStage("", "have like so do some come were there little one out what from"),
    "endings": PhonicsStage("-s -es -ing -ed tch", "put pull here says oh look"),
    "final e": PhonicsStage("a_e e_e i_e o_e u_e", "love give live where who your two"),
    "vowel teams": PhonicsStage("ai ay ee ea oa", "could would should their people want don't by"),
    "vowels with r": PhonicsStage("ar or er ir ur air ear ore are", "water work again any many"),
    "more teams": PhonicsStage(
        "oo ou ow oi oy igh ie _y aw au ew ue all old ind kn wr", "friend does once because"
    ),
    "two syllables": PhonicsStage("-y -le ce ge dge", "laugh eye through thought whole done gone"),
    "affixes": PhonicsStage("un- re- dis- mis- pre- -ful -less -ly -er -est -ness", "enough busy beautiful"),
    "longer words": PhonicsStage("-tion -sion -ture -ous -able -ment ph", "island answer"),
}


def tricky_words(stage: str) -> list[str]:
    so_far = list(STAGES.values())[: list(STAGES).index(stage) + 1]
    return [word for each in so_far for word in each.tricky.split()]
