"""An answer is marked by what the child meant."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from edge_tutor.english.symbols import answer_terms
from edge_tutor.teaching.answers import aloud
from edge_tutor.teaching.grading import grade, tapped
from edge_tutor.teaching.mistakes import cause_of
from edge_tutor.understanding.answers import guess_in
from edge_tutor.understanding.endpointing import endpointing_delay_s
from edge_tutor.understanding.hearing import typed
from edge_tutor.understanding.paraphrase import Likeness
from tests.support.fakes import hearing_of, recording
from tests.support.questions import asking

SIX = asking(6, "What is 4 plus 2?")
LOG = asking("log", "What did the frog sit on?")
ROCK = asking("rock", "What did Jen throw?", choices="rock, stick, shoe")

# A question, its answer and any choices. Then replies that are right (+), wrong (-) and get no mark (?).
CASES = """
What is 4 plus 2? | 6
+ six; 6.0; six point zero; half a dozen; six ones; about six; isn't it six?; not five, six; six apples
+ six because four and two is six; seis; es seis; creo que es seis; Son seis.; no es cinco, es seis
- six and a half; 6½; 6 1/2; 6.5; six point five; point six; .6; 0.6; six and a bit; six and three quarters
- negative six; -6; \N{MINUS SIGN}6; it's minus six; six below zero; six million; 6,000,000; six gazillion
- six hundred; six tens; six dozen; six tenths; six thousand; siete; seis y medio; a million; six, and a half
? not six; it isn't six; anything but six; any number but six; it can't be six; it's not quite six; no es seis
? I don't think it's six; nearly six; at least six; six or more; six or seven; minus two; six sixes; twice six
? six squared; neither five nor six; it doesn't make six; once; I went there once; wait a minute; half of six
What is 6 plus 5? | 11
+ once; es once; one ten and one one; ten and one is eleven
? I did that once; my son once
What is 30 plus 10? | 40
+ four tens; cuarenta; 4 tens and 0 ones
- four; four ones; four hundreds
What is 4 times 10? | 40
? four tens
How many tens are in 47? | 4
+ four tens; four; four tens and seven ones; four tens and seven
- forty; seven; four ones; four hundreds
How many ones are in 47? | 7
+ four tens and seven ones; seven ones
- seven tens
What is 100 plus 24? | 124
+ one hundred, two tens and four ones; 1 hundred 2 tens 4 ones; twelve tens and four; ciento veinticuatro
What is 10 plus 4? | 14
+ one ten and four ones; one ten and four; one ten four ones; catorce; a dozen and two ones
How many eggs are in a dozen? | 12
+ twelve; twelve eggs; doce
? a dozen
How many socks do 3 children wear? | 6
+ three pairs
How many fives are in 15? | 3
+ three fives
How many halves make a whole? | 2
+ two halves; two
How many quarters make a dollar? | 4
+ four quarters
- four dollars; four dimes
How many legs has an ant? | 6
+ six feet; six legs
What is 3000 plus 412? | 3412
+ three thousand, four hundred and twelve; three thousand four twelve; thirty four twelve; 3,412; 3 412
+ thirty four hundred and twelve; three four one two
- three thousand; four hundred and twelve
How many minutes are in half an hour? | 30
+ thirty; thirty minutes; 30 mins; 1800 seconds; treinta minutos
- thirty seconds; thirty hours; thirty dollars; thirty and a half minutes; an hour
? half an hour; wait a minute
A film has two parts of 45 minutes. How many minutes is it? | 90
+ an hour and a half; one and a half hours; one hour thirty; 1 hour and 30 minutes
How long is half of an hour? | 30 minutes
+ thirty; thirty minutes; 30 min; it's 30 minutes
- thirty seconds; 30 hours; twenty minutes; thirty and a half minutes; negative thirty; one hundred thirty
? half an hour
How long is the rope? | 2 metres
+ two meters; 2m; 200 cm; two hundred centimetres; two
- two centimetres; two feet; 2 km; twenty two metres
Which is the weight of a cat? | 4 kg | 4 g, 4 kg
+ four kilos; 4kg; 4000 grams
- four grams; four pounds
? four
A ribbon is 5 cm and another is 3 cm. How long are they together? | 8
+ eight centimeters; 8cm; 80 mm
- eight metres; eight inches
You have 75 cents and get 50 more. How many cents now? | 125
+ $1.25; a dollar twenty five; one dollar and twenty five cents; a dollar and a quarter; 125¢; one twenty five
+ five quarters; a buck twenty five; 1.25 dollars
- 125 dollars; $125; a dollar; $12.50
You have 2 dimes and 1 nickel. How much money is that? | 25
+ 25 cents; a quarter; $0.25; $.25
- 25 dollars
? two dimes and one nickel
A bun is 80p and a roll is 70p. How many pence is that? | 150
+ one pound fifty; £1.50; 150p; a pound and fifty pence
- £150
A toy costs $4 and a ball costs $3. How much do they cost? | $7
+ seven dollars; $7.00; seven bucks; 700 cents
- seven cents; $7.50; seven dollars fifty
What is a nickel worth? | 5 cents
+ 5¢; five pennies; cinco
- five dollars
What is in the bag? | 5 apples
+ five; five apples
? five pears
What day of the month comes after the 20th? | 21
+ the 21st; twenty first; twenty one
- the twenty second
In which place is Bo? | second
+ 2nd; he came second; number two; second place
? twenty second; 22nd
Which place is last of ten? | tenth
- one tenth
Which place comes before second? | 1st
+ first; 1st
Which place is Cy in? | second | third, first, second
+ the second one
- 3rd
What time is it? | 7:30
+ half seven; half past 7; seven thirty; 7:30 p.m.; 7.30am; nineteen thirty; 19:30; thirty minutes past seven
+ half past seven o'clock; seven thirty in the morning
- half six; half past eight; seven; seven thirteen
? not half seven; half past; nearly half seven
School starts in the morning. What time is it? | 8:00
+ eight; 8 a.m.; eight o'clock in the morning
- eight pm; 8:00 p.m.; eight o'clock at night; quarter to eight; ten of eight; five past 8:00; half eight
? eight minutes; eight hours; eight past; just after eight
What time is it? | 11:45
+ quarter to twelve; a quarter to noon; quarter of twelve; fifteen minutes until midnight; quarter till 12:00
What fraction is red? | 3/4
+ ¾; three quarters; three slices out of four; 3 out of 4; 0.75; seventy five percent; six eighths
- one and three quarters; 1 3/4; 1¾; negative three quarters; a whole; four thirds
? not three quarters
What fraction is red? | 4/4
+ a whole; one whole; the whole thing; all of it; one
What fraction is left? | 1/2
+ a half; half; ½; point five
- two and a half; half a million
What did the frog sit on? | log
+ a log; logs; on the log; he sat on a big log; not a rock, a log; no, a log; isn't it a log?; a brown log
+ I'm not sure, a log?; I don't know, log?; a log or something
? not a log; it wasn't the log; he didn't sit on a log; anything but a log; never a log; there was no log
? no log; a log or a rock; a rock or a log; rock, leaf, log; rock leaf log; log, no, rock; a log and a rock
Which shape has three sides? | triangle | square, circle, triangle
+ a triangle; not the square, the triangle; square, no, triangle; tryangle; the last one
- square; triangle, no, circle
? square, circle, triangle; square circle triangle; circle or triangle; circle and triangle; circle, triangle
Which is biggest? | 9 | 4, 9, 6
? four, six, nine
Who lost a sock? | Zoë
+ Zoe; ZOE; Zoey; Zoe\N{COMBINING DIAERESIS}
Who has the van? | Mrs. Hill | Mr. Hill, Mrs. Hill
+ mrs hill; it's Mrs. Hill; missus Hill
- Mister Hill
? Hill
What has a trunk? | an elephant
+ elefant; elifunt; the elephants
What purrs? | cat
? cot; cut; cats don't
What is cold and sweet? | ice cream
+ icecream; ice-cream; ice creams
? cream; ice
What do you watch? | TV
+ T.V.; t v; the telly; television
What is the short way to say do not? | don't
+ don\N{LEFT SINGLE QUOTATION MARK}t; dont; don`t
? do not
What colour is the sky? | grey
+ gray
? red, blue, grey
Which is right? | an apple | a apple, an apple
+ an apple
- a apple
What is the word for more than one mouse? | mice
+ mice
? mouses; mouse
What is the word for just one grown-up boy? | man
- men
Which word means the opposite of hot? | cold
+ freezing
? not cold; warm; not hot
What is a baby dog? | puppy
? dog; a doggy
Which two colours make green? | blue and yellow
+ yellow and blue; yellow, blue; yellow & blue; blue yellow; it's yellow and also blue
- blue; yellow; blue and red
? blue, yellow and red; blue or yellow; not blue and yellow
Name the colours of the flag. | red, white, blue
+ blue, red and white; red white and blue
- red and blue
What did she wear? | a red hat and a blue coat
+ a blue coat and a red hat
? a blue hat and a red coat
Count on in twos. | 2, 4, 6
+ two four six; 2, 4 and 6
? six four two; two four six eight
Put them in order. | seed and flower
- flower and seed
Who went up the hill? | Kit and Jo | Kit and Jo, Max and Al
+ Jo & Kit
- Kit; Al and Max
What did she find? | cat or kitten
+ a cat; kitten; cat or kitten
What size was it? | small/little
+ small; little; tiny
? big
What do you say at Halloween? | trick or treat
+ trick or treat
? treat
What keeps an otter warm? | thick fur | blubber, thick fur, hot sand
+ fur; her fur; its hair
- sand
? thin fur; thick; my cat has fur; not fur
What keeps an otter warm? | thick fur | thin fur, thick fur
+ the thick one
? fur
What keeps an otter warm? | thick fur
+ fur
? thin fur
Where was the cat? | under the bed | under the bed, in the garden
+ beneath the bed; under a bed; the bed
- the yard
? on the bed
What happened? | the dog chased the cat
? the cat chased the dog
Why did Daisy giggle? | she was ticklish | a funny joke, she was ticklish
+ because she's ticklish
? she wasn't ticklish; I'm ticklish
How did Ana feel? | happy | happy, angry, sleepy
+ glad; she felt really cheerful; she wasn't angry, she was glad
- she was really mad; tired
? unhappy; sad; not very happy; she was not glad; I am glad
How much is a quarter worth? | 25¢
+ 25 cents; 25¢; twenty five
- 25 dollars
What is half of 100%? | 50%
+ fifty per cent; 50%
What is 2 plus 3? | 5
- five percent; five hundredths; five over two; 5k; negative, five; five pairs; five apples and a half
? half past five
What is 6 plus 6? | 12
+ dozen; a ten and two ones; two ones and 1 tens; a dozen
How many cents are two quarters worth? | 50
+ 0.50; half a dollar; five dimes
? two quarters
What is 5000 plus 5000? | 10000
+ 10 000; 10k
Where is Ohio? | U.S.A.
+ USA; the U.S.A.
When is the party? | July 4th
+ the fourth of July; July 4
? July 5th; June 4th
How long did it take? | an hour
+ one hour; sixty minutes
- two hours
? one
Who came? | Søren
+ Soren
Which is the bird? | goose
- geese
Jo has 8 pens and Al has 6. How many more has Jo? | 2
+ she has got two more than he has because he only has six
Why was Ali sad? | he lost his kite | he lost his kite, he was hungry
+ his kite
? he got a new kite; he has a kite; he found his kite
Is six even? | yes
+ yeah; of course
- not true; of course not; not really
Is six even? | true | true, false
+ yes
- no; not true
"""


def cases():
    for line in CASES.strip().splitlines():
        if "|" in line:
            ask, answer, *choices = line.split(" | ")
        else:
            yield from ((ask, answer, "".join(choices), said, line[0]) for said in line[2:].split("; "))


def mark(hearing, question):
    """Without the classifier, which settles the doubtful ones."""
    if not hearing.attempt or hearing.rival or hearing.doubt >= 0.5:
        return "?"
    return "+" if grade(question, hearing.attempt).right else "-"


@pytest.mark.parametrize(("ask", "answer", "choices", "said", "expected"), list(cases()))
def test_an_answer_gets_the_mark_that_a_teacher_would_give(ask, answer, choices, said, expected):
    question = asking(answer, ask, choices=choices or ())
    assert mark(typed(said, question), question) == expected


@pytest.mark.parametrize(
    ("question", "said", "value", "differs_by"),
    [
        (SIX, "6½", "six and a half", "part"),
        (SIX, "6.5", "six point five", "part"),
        (SIX, "-6", "negative six", "sign"),
        (SIX, "six million", "six million", "size"),
        (SIX, "six tens", "60", "size"),
        (SIX, "nine and a half", "nine and a half", ""),
        (SIX, "two dozen", "24", ""),
        (asking("30 minutes"), "30 seconds", "thirty seconds", "unit"),
        (asking("blue and yellow"), "yellow", "yellow", "missing"),
        (asking("man", "What is the singular?"), "men", "men", "plural"),
    ],
)
def test_a_near_miss_says_how_it_differs_and_can_be_said_back(question, said, value, differs_by):
    hearing = typed(said, question)
    assert (hearing.attempt.value, hearing.attempt.differs_by) == (value, differs_by)
    assert aloud(value) and cause_of(question, value) and endpointing_delay_s(hearing, question)


@pytest.mark.parametrize(
    ("question", "said", "denied"),
    [
        (SIX, "it's not twelve", "12"),
        (SIX, "anything but six", "6"),
        (SIX, "did you say four", None),
        (LOG, "not a log", "log"),
        (LOG, "it's not a rock", "rock"),
    ],
)
def test_a_bare_denial_is_no_attempt_and_no_guess(question, said, denied):
    hearing = typed(said, question)
    assert (hearing.attempt, guess_in(said, question), hearing.denied) == (None, None, denied)


@pytest.mark.parametrize(
    ("said", "is_a_try"),
    [("rock, stick, shoe", True), ("she threw something heavy", True), ("my dad can throw far", False)],
)
def test_a_try_that_cannot_be_marked_is_told_from_talk(said, is_a_try):
    hearing = typed(said, ROCK)
    assert not hearing.attempt and hearing.is_an_unsure_try == is_a_try


def test_a_lesson_can_accept_other_answers_said_or_tapped():
    even = asking(2, "Name an even number below 5.", accept=["4", "a couple"], choices="2, 3, 4")
    assert [mark(typed(said, even), even) for said in ("two", "four", "a couple", "three")] == list("+++-")
    assert typed("four", even).attempt.value == "4" and grade(even, tapped(even, "4")).right


@given(st.integers(0, 1000), st.sampled_from(["{}", "es {}", "creo que son {}", "um, it's {}"]))
def test_every_spanish_number_counts(number, frame):
    attempt = typed(frame.format(num2words(number, lang="es")), asking(number)).attempt
    assert (attempt.value, attempt.in_spanish) == (str(number), True)


def test_a_spanish_number_is_heard_but_a_look_alike_gives_way_to_english():
    assert hearing_of(recording("Seis."), SIX, 1).attempt.in_spanish
    assert hearing_of(recording("Once.", one=0.3), asking(11), 1).attempt.value == "1"


def test_own_words_count_only_if_they_were_clearly_heard():
    assert hearing_of(recording("She threw a stone."), ROCK, 2).attempt.in_own_words
    assert not hearing_of(recording("She threw a stone.", confidence=0.1), ROCK, 2).attempt


class FixedModel:
    def __init__(self, **likenesses):
        self.likenesses, self.asked = likenesses, []

    def compare(self, said, answers):
        self.asked.append(said)
        return [
            Likeness(*self.likenesses.get(answer) or self.likenesses.get(said, (0.1, 0, 0.5)))
            for answer in answers
        ]


@pytest.mark.parametrize(
    ("likenesses", "value"),
    [
        ({"rock": (0.5, 0.9, 0)}, "rock"),
        ({"shoe": (0.5, 0.9, 0)}, "shoe"),
        ({"rock": (0.8, 0, 0.9)}, None),
        ({"rock": (0.5, 0.9, 0), "stick": (0.5, 0.8, 0)}, None),
    ],
)
def test_the_model_marks_only_what_is_sure_and_well_ahead(likenesses, value):
    hearing = typed("a lump of granite", ROCK, FixedModel(**likenesses))
    assert (hearing.attempt and hearing.attempt.value, hearing.is_an_unsure_try) == (value, not value)


def test_another_thing_of_the_same_sort_is_never_credited():
    shape = asking("triangle", "Which has three sides?", choices="triangle, circle")
    assert not typed("a pyramid", shape, FixedModel(triangle=(0.9, 1, 0))).attempt


def test_a_list_with_a_part_in_other_words_goes_to_the_model():
    growing = asking("rain and heat", "What helped?", choices="rain and heat, soap")
    attempt = typed("sun and rain", growing, FixedModel(**{"rain and heat": (0.7, 0.9, 0)})).attempt
    assert attempt.value == "rain and heat"


def test_the_model_is_not_asked_about_numbers_sounds_or_the_child():
    model, rhyme = FixedModel(), asking("cat", "Which word rhymes with hat?", choices="cat, dog")
    for said, question in (("a big heap", SIX), ("a furry pet", rhyme), ("I have a pet snake", ROCK)):
        assert not typed(said, question, model).attempt
    assert not model.asked


PIECES = (
    "0 1 6 7.5 1/0 3/4 0/4 ½ -3 .5 $ £ % & , a an and of half quarter point minus million ten tens ones "
    "dozen hour minutes dollar cents 21st first past to pm not or no es once y mil log blue 1000000"
)
ANSWERS = (6, 4000, "3/4", "7:30", "30 minutes", "blue and yellow", "log", "b", "2nd", "the")


@given(
    st.lists(st.sampled_from(PIECES.split()), max_size=7),
    st.sampled_from(ANSWERS),
    st.sampled_from([" ", ""]),
)
def test_any_run_of_terms_can_be_marked_said_back_and_waited_on(pieces, answer, space):
    text, question = space.join(pieces), asking(answer, "How many minutes or cents is it?")
    assert all(0 <= term.start < term.end <= len(text) for term in answer_terms(text))
    for hearing in (typed(text, question), hearing_of(recording(text), question, 1)):
        assert endpointing_delay_s(hearing, question) > 0
        if hearing.attempt:
            assert aloud(grade(question, hearing.attempt).answer)
