"""Saying a letter's sound, reading a made-up word, and being told which sound of a word went wrong."""

from itertools import takewhile

import pytest

from edge_tutor.classroom.library import all_lessons
from edge_tutor.dialogue import explaining, moves, protests, steps, unheard
from edge_tutor.dialogue.branches import branches
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.english import lines, sound_lines
from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.english.speech_sounds import LONE_SOUND, SOUNDS
from edge_tutor.log import events as log
from edge_tutor.problem import Problem
from edge_tutor.reports.dry_run import DryRun
from edge_tutor.teaching.decoding import RANK, spelt_with
from edge_tutor.teaching.grading import Attempt, SoundSlip
from edge_tutor.teaching.harder import harder
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item, Lesson
from edge_tutor.teaching.makers.catalogue import made
from edge_tutor.teaching.makers.reading.made_up_words import MADE_UP_WORDS, sounds_by_the_rules
from edge_tutor.teaching.phonics_order import STAGES
from edge_tutor.teaching.spellings import SPELLINGS
from edge_tutor.teaching.variants import Variant
from tests.support.fakes import recording
from tests.support.rig import lesson
from tests.support.sounds_of_words import phones
from tests.support.virtual_time import in_virtual_time

M = {"read": "m", "sounds": "m"}
ZOP = {"read": "zop", "sounds": "z o p"}
MUD = {"read": "The pig is in the mud."}
NEXT = {"read": "hen"}


def run_of(*items, **keys):
    return DryRun(Lesson(title="Test", items=[*items, NEXT | {"grade": "K"}], **keys).in_full())


def said(run, move):
    return " ".join(segment.text for segment, _ in run.perform(move) if segment.text)


def reply(run, value, slip=None, at=0):
    return said(run, moves.answer(run.context, Attempt(value, (at,), slip=slip)))


def tap(run, control, value=""):
    return said(run, moves.tap(run.context, log.ChildTapped(control=control, value=value)))


def last_reply(rig):
    """From the log, since the fake speaker cannot name a line that holds a sound."""
    since = takewhile(lambda event: not isinstance(event, log.ChildSpoke), reversed(rig.log))
    return [event.text for event in since if isinstance(event, log.TutorSpoke) and event.text][::-1]


def marks(events):
    return [event.right or event.mistake for event in events if isinstance(event, log.Graded)]


def pointed_at(board):
    return board.tiles[int(board.pointed.removeprefix("tile:"))].letters


@pytest.mark.parametrize("answer", [recording("Mmm.", sounds="M"), recording("Muh.", sounds="M AH")])
@in_virtual_time
async def test_a_right_sound_is_said_back_as_the_sound(answer):
    async with lesson([M, NEXT]) as rig:
        assert last_reply(rig)[-2:] == ["What sound does this letter make?", sound_lines.SAY_OR_TAP]
        await rig.say(answer)
        assert (
            marks(rig.log) == [True] and "/m/" in last_reply(rig)[0] and last_reply(rig)[1] == "As in moon."
        )


@in_virtual_time
async def test_a_child_who_says_the_letters_name_is_asked_for_its_sound():
    async with lesson([M, NEXT]) as rig:
        await rig.say(recording("Em.", sounds="EH M"))
        assert last_reply(rig) == ["That's its name. We need its sound.", "What sound does this letter make?"]
        await rig.say(recording("Mmm.", sounds="M"))
        assert marks(rig.log) == ["said the letter's name", True]


@in_virtual_time
async def test_a_sound_that_is_easily_mixed_up_gets_its_own_tip():
    async with lesson([{"read": "b", "sounds": "b"}, NEXT]) as rig:
        await rig.say(recording("Duh.", sounds="D AH"))
        assert marks(rig.log) == ["flipped a letter"] and "which way" in last_reply(rig)[1]
        assert LONE_SOUND.findall(" ".join(last_reply(rig))) == ["d"]


@in_virtual_time
async def test_another_sound_that_the_letters_make_is_right_too():
    async with lesson([{"read": "c", "sounds": "k"}, NEXT]) as rig:
        await rig.say(recording("Sss.", sounds="S"))
        assert marks(rig.log) == [True]


@pytest.mark.parametrize(
    ("letters", "sound", "heard", "cause"),
    [
        ("a", "a", "ai", "said the letter's name"), ("sh", "sh", "s", "split a letter team"),
        ("e", "e", "i", "mixed up the vowels"), ("f", "f", "v", "mixed up two sounds"), ("m", "m", "k", ""),
        ("Mm", "m", "letter m", "said the letter's name"), ("a_e", "ai", "a", "split a letter team"),
    ],
)  # fmt: skip
def test_a_wrong_sound_is_recorded_with_its_cause(letters, sound, heard, cause):
    run = run_of({"read": letters, "sounds": sound})
    assert f"/{sound}/" not in reply(run, heard) and marks(run.events) == [cause]


def test_help_goes_by_the_picture_and_only_the_last_rung_says_the_sound():
    run = run_of({"make": "say the sound", "level": 2, "focus": "m"})
    assert not run.board.choices and not run.board.tiles
    nudge, hint = tap(run, "help"), tap(run, "help")
    assert "moon" not in nudge and "start of moon" in hint and run.board.tiles[0].picture
    step = tap(run, "help")
    assert len(run.board.choices) == 3 and all(choice.value in step for choice in run.board.choices)
    assert "/m/" not in nudge + hint + step and "/m/, as in moon" in tap(run, "help")


def test_every_spelling_has_just_one_picture_to_tap_and_keeps_its_sound_back():
    places = set()
    for letters, sound in {each[:2] for each in SPELLINGS if each.sound}:
        question = question_for(Item(read=letters, sounds=sound), 0)
        names = [choice.value for choice in question.board.choices]
        has_it = [name for name in names if f" {SOUNDS[sound].phones} " in f" {' '.join(phones(name))} "]
        assert has_it == [question.pictured], letters
        places.add(names.index(question.pictured))
        early = [tip.line for tip in (question.nudge, *question.hints, *question.mistakes.values())]
        early += [line.text for line in (*question.shows["stretch"], *question.scaffold)]
        assert [text for text in (question.spoken, *early) if gives_away(text, question)] == [], letters
    assert places == {0, 1, 2}


@pytest.mark.parametrize("text", ["It says /m/.", "Say mmm.", "It goes muh."])
def test_a_line_that_holds_the_sound_gives_it_away(text):
    assert gives_away(text, question_for(Item(**M), 0))


def test_a_sound_can_be_given_by_touch():
    run = run_of(M)
    wrong = next(choice.value for choice in run.board.choices if choice.value != "mouse")
    assert "does not have our sound" in tap(run, "choice", wrong)
    assert "/m/" in tap(run, "choice", "mouse") and marks(run.events) == ["", True]


def test_a_word_with_the_sound_gets_no_mark_unless_it_names_the_right_picture():
    run = run_of(M)
    assert reply(run, "moon") in sound_lines.JUST_THE_SOUND and not marks(run.events)
    assert "/m/" in reply(run, "mouse") and marks(run.events) == [True]


def test_a_child_who_cannot_be_heard_is_told_what_the_pictures_are():
    run = run_of({"make": "say the sound", "level": 2})
    told = [said(run, unheard.not_heard(run.context)) for _ in range(2)][-1]
    assert len(run.board.choices) == 3 and all(choice.value in told for choice in run.board.choices)


def test_nothing_else_that_is_said_of_a_sound_tells_it_or_calls_it_a_word_to_read():
    run = run_of(M)
    assert "moon" in (tapped := tap(run, "word", "m")) and "/m/" not in tapped
    for move in (steps.still_working(run.context, "um"), protests.not_listened_to(run.context)):
        assert "the sound" in (text := said(run, move)) and "read" not in text.lower()
    assert "push" not in said(run, explaining.how(run.context, "how do I do it"))
    assert all(branch.move.opening for branch in branches(run.context))


@in_virtual_time
async def test_a_made_up_word_is_judged_and_mended_by_its_own_sounds():
    async with lesson([{"read": "zake", "sounds": "z ai k"}, NEXT]) as rig:
        assert last_reply(rig)[-1] == "Read this made-up word."
        await rig.say(recording("Zack.", sounds="Z AE K"))
        assert (
            LONE_SOUND.findall(" ".join(last_reply(rig))) == ["a", "ai"]
            and last_reply(rig)[3] in sound_lines.QUIET_E
        )
        await rig.say(recording("Zake.", sounds="Z EY K"))
        assert marks(rig.log) == ["middle sound", True]


def test_a_made_up_word_is_sounded_out_and_can_be_got_through_by_touch():
    run = run_of({"make": "read a made-up word", "phonics": "final e", "level": 2})
    question = run.context.question
    assert not run.board.tiles and run.board.picture
    assert tuple(LONE_SOUND.findall(tap(run, "word", question.answer))) == question.says
    *early, last = (tap(run, "help") for _ in range(4))
    assert not gives_away(" ".join(early), question) and f"It says: {question.answer}." in last


@pytest.mark.parametrize("asked", ["what does that mean", "what's a zop"])
def test_a_made_up_word_is_given_no_meaning(asked):
    run = run_of(ZOP)
    assert said(run, explaining.meaning(run.context, asked)).startswith(sound_lines.MEANS_NOTHING)
    assert "made up" not in said(run, explaining.meaning(run.context, "what does otter mean"))


@pytest.mark.parametrize("stage", MADE_UP_WORDS)
def test_each_stage_has_twelve_made_up_words_that_keep_to_it(stage):
    assert len(set(MADE_UP_WORDS[stage])) >= 12
    for word in MADE_UP_WORDS[stage]:
        parts = spelt_with(word, sounds_by_the_rules(word))
        assert not pronunciations(word) and max(RANK[part.stage] for part in parts) <= RANK[stage], word


@pytest.mark.parametrize(
    ("word", "sounds"),
    [
        ("tas", "t a s"), ("vogs", "v o g z"), ("zocked", "z o k t"), ("yemmed", "y e m d"),
        ("zopping", "z o p i ng"), ("smice", "s m igh s"), ("fubby", "f u b ee"), ("zadge", "z a j"),
        ("jite", "j igh t"),
    ],
)  # fmt: skip
def test_a_made_up_word_is_said_by_the_rules(word, sounds):
    assert sounds_by_the_rules(word) == tuple(sounds.split())


@pytest.mark.parametrize("stage", STAGES)
def test_both_makers_keep_to_every_stage_and_focus(stage):
    so_far = " ".join(each.spellings for each in list(STAGES.values())[: RANK[stage] + 1]).split()
    words = {word for each, listed in MADE_UP_WORDS.items() if RANK[each] <= RANK[stage] for word in listed}
    for draw, focus in enumerate([(), *((each,) for each in STAGES[stage].spellings.split())]):
        recipe = log.Recipe(make="say the sound", focus=focus, phonics=stage)
        assert made(recipe, draw).answer in so_far
        assert made(recipe.but(make="read a made-up word"), draw).answer in words


def test_a_bundled_lesson_that_has_sounds_picked_has_them_said_and_no_placement_does():
    for each in all_lessons(pytest.fail).values():
        makers = [item.make for item in each.items]
        if each.placement:
            assert not {"say the sound", "read a made-up word"} & set(makers)
        elif "letter sounds" in makers and not each.is_a_story:
            assert makers.index("letter sounds") < makers.index("say the sound"), each.title


@in_virtual_time
async def test_the_sound_that_went_wrong_in_a_sentence_is_named_and_pointed_at():
    async with lesson([MUD | {"scene": "farm, pig"}, NEXT]) as rig:
        mad = recording("The pig is in the mad.", sounds="DH AH P IH G IH Z IH N DH AH M AE D", mud=1e-5)
        await rig.say(mad)
        opening, heard, says, asked = last_reply(rig)
        assert opening in lines.WRONG_SENTENCE and asked == "What does this word say?"
        assert LONE_SOUND.findall(heard + " " + says) == ["a", "u"] and pointed_at(rig.view.board) == "u"
        assert [event.rung for event in rig.events(log.HelpGiven)] == [1]
        await rig.say(recording("Mud.", sounds="M AH D"))
        assert marks(rig.log) == ["middle sound", True]


@pytest.mark.parametrize(
    ("word", "slip", "cause", "letters", "sounds"),
    [
        ("ship", SoundSlip(0, "CH"), "first sound", "sh", "ch sh"),
        ("dog", SoundSlip(1, "IH"), "middle sound", "o", "i o"),
        ("cake", SoundSlip(2, "P"), "last sound", "k", "p k"),
        ("fox", SoundSlip(3, ""), "last sound", "x", "k x"),
        ("farm", SoundSlip(1, "AO"), "middle sound", "ar", "or ar"),
        ("quick", SoundSlip(2, "AE"), "middle sound", "i", "a i"),
        ("stop", SoundSlip(1, ""), "left out a sound", "t", "t"),
        ("fog", SoundSlip(1, "R", is_added=True), "added a sound", "o", "r"),
        ("cat", SoundSlip(3, "S", is_added=True), "added a sound", "t", "s"),
        ("rabbit", SoundSlip(2, "P"), "middle sound", "bb", "p b"),
    ],
)
def test_a_slip_is_placed_among_the_letters(word, slip, cause, letters, sounds):
    run = run_of({"read": word})
    text = reply(run, "something", slip)
    assert LONE_SOUND.findall(text) == sounds.split() and not gives_away(text, run.context.question)
    assert marks(run.events) == [cause] and pointed_at(run.board) == letters


@pytest.mark.parametrize(
    ("item", "slip"),
    [
        ({"read": "said"}, SoundSlip(1, "AE")),  # learnt by heart
        ({"read": "ship"}, SoundSlip(0, "ZH")),  # a sound with no name
        ({"read": "ship"}, SoundSlip(3, "T")),
        ({"read": "farm"}, SoundSlip(1, "IY")),
        ({"read": "fox"}, SoundSlip(3, "T", is_added=True)),  # inside a spelling
        ({"read": "candle"}, SoundSlip(1, "EH")),  # its letters have fewer sounds than the dictionary gives
        ({"read": "zundle", "sounds": "z u n d u l"}, SoundSlip(4, "IY")),
        ({"read": "up"}, SoundSlip(0, "P")),  # both of its sounds would be said
        ({"read": "heard"}, SoundSlip(0, "B")),
    ],
)
def test_the_usual_help_comes_where_a_slip_cannot_be_told(item, slip):
    with_it, without = run_of(item), run_of(item)
    assert reply(with_it, "something", slip) == reply(without, "something")


def test_a_slip_takes_the_place_of_only_the_first_two_rungs():
    run = run_of({"read": "mud"})
    first, second, third = (reply(run, "mad", SoundSlip(1, "AE")) for _ in range(3))
    assert "/u/." in first and "/u/, as in umbrella" in second and "First, /m/" in third
    assert run.context.progress.rung == 3 and marks(run.events) == ["middle sound"] * 3


def test_a_teachers_hint_is_still_said_on_the_second_rung():
    run = run_of({"read": "mud", "hints": "Think of a puddle."})
    first, second = (reply(run, "mad", SoundSlip(1, "AE")) for _ in range(2))
    assert "/u/" in first and "puddle" in second and "/u/" not in second


def test_a_placement_says_nothing_of_a_slip():
    run = run_of({"read": "mud", "grade": "K"}, placement=True)
    assert not LONE_SOUND.search(reply(run, "mad", SoundSlip(1, "AE")))


@pytest.mark.parametrize("typed", ["z o p", "Z, O, P", "/z/ /o/ /p/", "z/o/p", "[z, /o/, P]"])
def test_a_teacher_can_type_the_sounds_in_several_ways(typed, tmp_path):
    (path := tmp_path / "own.yaml").write_text(f"title: Own\nitems:\n  - read: Zop\n    sounds: {typed}\n")
    assert question_for(checked_lesson(path).items[0], 0).says == ("z", "o", "p")


def test_a_sheet_can_hold_sounds_and_a_teachers_own_column_of_them_is_passed_over(tmp_path):
    path = tmp_path / "own.csv"
    path.write_text('Read,Sounds to say,Sounds\nsh,sh,week 3\nzop,"z, o, p",\ncat,,short a\n')
    assert [item.sounds for item in checked_lesson(path).items] == [("sh",), ("z", "o", "p"), ()]


@pytest.mark.parametrize(
    ("item", "fault"),
    [
        ("{read: cap, sounds: c a p}", "no sound 'c'. Did you mean 'k'"),
        ("{read: zop, sounds: zop}", "no sound 'zop'. Put a space between sounds, and use only these: a, ai"),
        ("{read: zop, sounds: z a p}", "'zop' does not spell 'z a p'"),
        ("{read: sh, sounds: ch}", "'sh' does not spell 'ch'"),
        ("{read: zop, sounds: '//'}", "no sounds here"),
        ("{read: st, sounds: s t}", "needs a vowel"),
        ("{read: a zop, sounds: z o p}", "one word, letter or team"),
        ("{read: m, sounds: m, picture: moon}", "could give the sound away"),
        ("{read: m, sounds: m, hints: It says /m/.}", "gives the answer away"),
        ("{read: sh, sounds: sh, phonics: first letters}", "until the stage 'digraphs'"),
        ("{read: zake, sounds: z ai k, phonics: blends}", "until the stage 'final e'"),
        ("{say: Hello., sounds: m}", "'sounds' goes with 'read'"),
    ],
)
def test_a_fault_in_the_sounds_is_explained(item, fault, tmp_path):
    (path := tmp_path / "own.yaml").write_text(f"title: Own\nitems:\n  - {item}\n")
    with pytest.raises(Problem, match=f"own.yaml:3: .*{fault}"):
        checked_lesson(path)


def test_a_teachers_sound_or_made_up_word_is_never_swapped_for_a_real_word():
    for item in (Item(**M), Item(**ZOP)):
        assert not harder(item, 1) and not Variant("stay", draw=1).of(item)
