"""A child's questions and remarks about a story, and open questions."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edge_tutor.dialogue import moves, open_talk, story_talk
from edge_tutor.english import story_lines
from edge_tutor.english.text import words
from edge_tutor.log import events as log
from edge_tutor.reports.dry_run import DryRun
from edge_tutor.teaching.comprehension.ideas import ideas_in
from edge_tutor.teaching.comprehension.terms import root
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.open_questions import NEXT

REASONS = ["She wanted to cheer him up.", "Leo could not come to the park.", "Rosa is kind."]
EVENTS = [
    "Rosa went to the park.",
    "Her boot got stuck in the mud.",
    "A man pulled it out.",
    "She took Leo a flower.",
]
ITEMS = [
    {"say": "Rosa had new red boots. She wanted to splash, so she ran to the park."},
    {"read": "Her brother Leo stayed at home because he had a cold."},
    {"read": "Rosa jumped in six puddles. One boot got stuck in the mud."},
    {
        "talk": "Rosa began to cry. What will happen next?",
        "ideas": ["A man might pull it out.", "She might hop home."],
    },
    {
        "read": "A man with a brown dog pulled it out.",
        "if_asked": {"Why did the man help? Why did he pull it out?": "He heard Rosa crying."},
    },
    {"read": "Rosa picked a flower for Leo."},
    {"ask": "Where did the boot get stuck?", "answer": "in the mud"},
    {"talk": "Why do you think Rosa picked the flower?", "ideas": REASONS},
    {"talk": "How would you feel if you lost a boot?", "ideas": ["Rosa felt sad."]},
    {"talk": "Tell me the story in your own words.", "ideas": EVENTS},
]
PREDICT, LAST_PAGE, ASKED, WHY, FEEL, RETELL = 3, 5, 6, 7, 8, 9


def at(position, items=ITEMS):
    run = DryRun(Lesson(title="Boots", items=items))
    while run.context.progress.item < position:
        is_open_ended = run.context.question.is_open_ended
        run.perform(
            open_talk.pass_over(run.context)
            if is_open_ended
            else moves.answer(run.context, run.right_answer())
        )
    return run


def reply(run, to, said):
    return " ".join(segment.text for segment, _ in run.perform(to(run.context, said)) if segment.text)


def has_one_of(options, text):
    return any(option in text for option in options)


@pytest.mark.parametrize(
    "forms", ["hid hiding buried", "hope hoping hoped", "hop hopped leaps", "cry cried sobbing"]
)
def test_forms_and_synonyms_have_one_root(forms):
    assert len(set(map(root, forms.split()))) == 1


@pytest.mark.parametrize(("one", "other"), [("hop", "hope"), ("pin", "pine"), ("bed", "be"), ("king", "kin")])
def test_words_that_only_look_alike_have_two(one, other):
    assert root(one) != root(other)


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ("why did she run to the park", "She wanted to splash, so she ran to the park."),
        ("um why did her brother stay home", "because he had a cold."),
        ("what colour is the dog", "a brown dog"),
        ("how many puddles did she hop in", "six puddles"),
        ("what's her brother's name", "Her brother Leo"),
        ("where did the boot get stuck", "One boot got stuck in the mud."),
        ("why was she crying", "One boot got stuck in the mud. Rosa began to cry."),
        ("how come he helped her", "He heard Rosa crying."),
        ("why did he do that", "He heard Rosa crying."),
    ],
)
def test_a_question_is_answered_from_the_pages_read_and_the_page_is_asked_again(asked, told):
    run = at(LAST_PAGE)
    said = reply(run, story_talk.about_the_story, asked)
    assert told in said and said.endswith(run.context.question.spoken)
    assert (run.context.progress.item, run.context.progress.rung) == (LAST_PAGE, 0)


@pytest.mark.parametrize(
    "asked",
    [
        "what's the dog's name",
        "how old is Rosa",
        "where is her mum",
        "what colour is the mud",
        "why are they red",
    ],
)
def test_what_the_story_does_not_tell_is_kept_for_the_teacher(asked):
    run = at(LAST_PAGE)
    assert has_one_of(
        story_lines.IMAGINE + story_lines.WATCH_FOR_CLUES, reply(run, story_talk.about_the_story, asked)
    )
    assert log.QuestionKept() in run.events


@pytest.mark.parametrize("asked", ["who pulled the boot out", "will she get it back", "why did the man help"])
def test_a_later_page_is_not_spoilt(asked):
    said = reply(at(2), story_talk.about_the_story, asked)
    assert has_one_of(story_lines.AHEAD, said) and "man" not in said


def test_the_childs_own_page_is_not_read_for_them():
    said = reply(at(LAST_PAGE), story_talk.about_the_story, "what did Rosa pick")
    assert has_one_of(story_lines.ON_THIS_PAGE, said) and "flower" not in said


@pytest.mark.parametrize("asked", ["where did it get stuck", "what got stuck", "why did Rosa cry"])
def test_the_open_answer_is_not_given_away(asked):
    said = reply(at(ASKED), story_talk.about_the_story, asked)
    assert has_one_of(story_lines.MY_QUESTION + story_lines.AFTER_MY_QUESTION, said) and "mud" not in said


def test_another_question_is_answered_while_one_is_open():
    assert "red boots" in reply(at(ASKED), story_talk.about_the_story, "what colour are her boots")


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ("how many did she give away", "She gives 3 to Sam."),
        ("how many apples did Mia have at first", "Mia has 8 apples."),
        ("how many does she have left", story_lines.MY_QUESTION),
        ("are they red", story_lines.UNTOLD_IN_A_PROBLEM),
        ("why did she give them to Sam", "imagine that part"),
    ],
)
def test_a_word_problem_is_a_story_too(asked, told):
    items = [
        {"ask": "Mia has 8 apples. She gives 3 to Sam. How many apples does Mia have left?", "answer": "5"}
    ]
    said = reply(at(0, items), story_talk.about_the_story, asked)
    assert has_one_of([told] if isinstance(told, str) else told, said.removesuffix(items[0]["ask"]))


def test_a_lesson_of_sums_has_no_story():
    items = [{"say": "Adding puts two groups together."}, {"ask": "What is 2 plus 3?", "answer": "5"}]
    assert story_talk.about_the_story(at(1, items).context, "why did she do that") is None


@pytest.mark.parametrize(
    ("said", "options"),
    [
        ("I think she's going to fall in", story_lines.PREDICTED),
        ("that dog is so silly", story_lines.REACTIONS["funny laugh haha"]),
        ("I have red boots too", ["The boots made you think of your own life!"]),
        ("my grandpa has a dog and it's going to be six", ["The dog made you think of your grandpa!"]),
        ("I went swimming", story_lines.REMINDED),
        ("my dog died", story_lines.SORRY_TO_HEAR),
        ("I bet Leo will smile", ["about Leo"]),
        ("I don't like this story", story_lines.NOT_ENJOYING),
        ("her boot got stuck", story_lines.NOTICED),
        ("that's not funny", story_lines.THINKING_ABOUT_IT),
    ],
)
def test_a_remark_gets_a_reply_that_fits_it(said, options):
    told = reply(at(LAST_PAGE), story_talk.comment, said)
    assert has_one_of(options, told) and told.endswith("Read this out loud.")


@pytest.mark.parametrize(
    ("said", "had"),
    [
        ("to cheer him up", [0]),
        ("cos she's nice and he couldn't come to the park", [1, 2]),
        ("she isn't kind", []),
        ("she's mean", []),
        ("she didn't want to cheer him up", []),
        ("Leo came to the park", []),
        ("Rosa picked the flower", []),
    ],
)
def test_ideas_are_matched_by_meaning_and_never_by_their_denial(said, had):
    assert ideas_in(said, REASONS, ITEMS[WHY]["talk"]) == had


def test_a_wish_that_is_denied_is_matched_by_what_was_not_wanted():
    ideas = ["She did not want Rex to take it."]
    assert ideas_in("so Rex wouldn't steal it", ideas) == [0]
    assert ideas_in("Rex didn't bark", ideas) == ideas_in("she wanted Rex to take it", ideas) == []


def test_an_idea_is_said_back_and_another_is_added_with_no_mark():
    run = at(WHY)
    before = len(run.events)
    said = reply(run, open_talk.open_reply, "because she is nice")
    assert has_one_of(story_lines.SAME_IDEA, said) and said.index(REASONS[2]) < said.index(REASONS[0])
    assert log.QuestionClosed(how="passed") in run.events[before:] and run.context.progress.item == FEEL
    assert not {"graded", "help_given"} & {event.type for event in run.events[before:]}


def test_an_idea_of_their_own_is_welcomed():
    assert has_one_of(story_lines.OWN_IDEA, reply(at(WHY), open_talk.open_reply, "it smelled lovely"))
    assert reply(at(FEEL), open_talk.open_reply, "I'd be really angry").startswith("Angry. ")


@pytest.mark.parametrize("position", [PREDICT, WHY, FEEL, RETELL])
@pytest.mark.parametrize("nothing", [None, "um", "I can't remember"])
def test_a_child_with_nothing_to_say_gets_one_easier_prompt(position, nothing):
    run = at(position)
    reply(run, open_talk.open_reply, nothing)
    assert run.context.progress.on_step and not run.context.progress.rung
    reply(run, open_talk.open_reply, nothing)
    assert run.context.progress.item > position or run.context.progress.phase == "finished"


def test_the_tutors_own_guess_is_not_what_happens():
    run = at(PREDICT)
    said = reply(run, open_talk.open_reply, None) + reply(run, open_talk.open_reply, None)
    assert "hop home" in said and "pull" not in said


def test_a_retelling_that_stops_early_is_asked_to_go_on_once():
    run = at(RETELL)
    said = reply(run, open_talk.open_reply, "she went to the park and her boot got all stuck")
    assert said.endswith(f"{EVENTS[1]} {story_lines.AND_THEN}")
    said = reply(run, open_talk.open_reply, "the man tugged it")
    assert EVENTS[2] in said and EVENTS[3] in said and run.context.progress.phase == "finished"


def test_a_whole_retelling_needs_no_more():
    told = "she ran to the park and got stuck in the mud and a man pulled her out and she gave Leo a flower"
    assert has_one_of(story_lines.REMEMBERED_ALL, reply(at(RETELL), open_talk.open_reply, told))


def test_the_arrow_goes_on_at_once():
    run = at(WHY)
    assert [choice.value for choice in run.board.choices] == [NEXT]
    run.perform(open_talk.pass_over(run.context))
    assert run.context.progress.item == FEEL


SAYINGS = st.lists(
    st.sampled_from(
        [
            "why",
            "who",
            "where",
            "how",
            "many",
            "name",
            "feel",
            "she",
            "he",
            "it",
            "them",
            "not",
            "Rosa",
            "dog",
            "boot",
            "mud",
            "6",
            "'",
            '"',
            "?",
            "é",
            "will",
        ]
    )
    | st.text(max_size=5),
    max_size=8,
).map(" ".join)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(SAYINGS)
def test_whatever_is_said_gets_a_reply_that_keeps_the_answer(said):
    context = at(ASKED).context
    for move in (story_talk.about_the_story(context, said), story_talk.comment(context, said)):
        lines = [segment.text for segment in (*move.opening, *move.closing)]
        assert lines[-1] == ITEMS[ASKED]["ask"] and "mud" not in " ".join(lines)
    assert open_talk.open_reply(at(RETELL).context, said).closing


@pytest.mark.parametrize(
    "asked",
    ["why did he help if he doesn't even know her", "my dad has a dog but why did the man help it was muddy"],
)
def test_a_written_reply_is_found_among_other_remarks(asked):
    assert "He heard Rosa crying." in reply(at(LAST_PAGE), story_talk.about_the_story, asked)


def test_a_why_about_the_page_in_sight_is_answered_before_it_is_read_aloud():
    assert "He heard Rosa crying." in reply(at(LAST_PAGE - 1), story_talk.about_the_story, "why did he help")


def test_a_remark_on_a_sum_is_not_taken_for_one_on_a_story():
    run = at(0, [{"ask": "What is 2 plus 3?", "answer": "5"}])
    for said in ("he's gonna eat the worm", "that frog is silly", "I have stickers", "he is green"):
        assert not {"story", "stories", "readers"} & set(words(reply(run, story_talk.comment, said)))
