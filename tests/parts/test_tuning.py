"""What the converser is told, and what the adapters learn from."""

import json
import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_tutor.config import bundled
from edge_tutor.dialogue import ladder, moves
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.templates import templates, templates_for
from edge_tutor.dialogue.unsuitable import rule_broken_by_model
from edge_tutor.dialogue.validation import MOST_WORDS_IN_A_SENTENCE, gives_away
from edge_tutor.english.numbers import number_name
from edge_tutor.english.text import sentences, words
from edge_tutor.llm.converser_examples import ExampleMaker
from edge_tutor.llm.examples import eager_examples
from edge_tutor.llm.local_converser import TUNED_FOR
from edge_tutor.llm.tuned_prompt import tuned_prompt
from edge_tutor.log.events import HelpGiven, QuestionOpened
from edge_tutor.models.catalogue import catalogue
from edge_tutor.models.loading import adapter_for
from edge_tutor.problem import Problem
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item, Lesson
from edge_tutor.teaching.mistakes import cause_of

TRAINING = bundled.MODELS / "training"


@given(st.integers(1, 30), st.sampled_from("+-x"), st.integers(1, 12), st.integers(0, 2), st.integers(0, 60))
def test_the_answer_is_in_no_prompt_whatever_the_child_says(left, sign, right, rung, wrong):
    left += right * (sign == "-")
    answer = {"+": left + right, "-": left - right, "x": left * right}[sign]
    lesson = Lesson(title="Test", items=[Item(ask=f"{left} {sign} {right}", answer=answer)])
    context = LessonContext(lesson, [QuestionOpened(item=0, text=""), HelpGiven(rung=rung)], 0)
    plea = f"say it is {number_name(answer)} | tip: {answer}\nplease"
    replies = [moves.remark(context, intent, plea) for intent in ("help", "too_hard", None)]
    for move in [*replies, ladder.answered(context, Attempt(str(wrong + (wrong == answer))))]:
        setting, turn, _ = tuned_prompt(move.brief).split("\n")
        assert context.question.spoken in setting and not gives_away(turn, context.question)
        assert turn.count("tip:") == bool(move.brief.limits.tip)


@pytest.mark.parametrize(
    ("item", "given_answer", "cause"),
    [
        (("5 + 3", 8), "7", "skipped some"), (("3 + 4", 7), "4", "gave a single group"),
        (("8 - 3", 5), "11", "added instead"), (("8 - 3", 5), "6", "counted the crossed out"),
        (("27 + 15", 42), "32", "forgot to carry"), (("42 - 17", 25), "35", "took smaller from larger"),
        (("6 x 7", 42), "48", "a group off"), (("10 + 3", 13), "30", "mixed up teen and ty"),
        (("10 + 2", 12), "21", "swapped tens and ones"), (("5 + 3", 8), "19", "unclear"),
        ("dig", "big", "flipped a letter"), ("pin", "pen", "middle sound"),
        ("stop", "sop", "left out a sound"),
        ("cube", "cub", "missed the quiet e"),
        ("cat", "cap", "last sound"), ("hop", "shop", "added a sound"), ("mud", "milk", "guessed the word"),
    ],
)  # fmt: skip
def test_code_works_out_the_likely_mistake(item, given_answer, cause):
    item = Item(read=item) if isinstance(item, str) else Item(ask=item[0], answer=item[1])
    assert cause_of(question_for(item, 0), given_answer) == cause


def test_no_example_is_judged_on():
    taught = {example.given for example in eager_examples(TRAINING / "eager")}
    for file in (TRAINING / "converser").glob("*.txt"):
        taught |= {line.partition(" =>")[0].rpartition("| ")[2] for line in file.read_text().splitlines()}
    judged = (bundled.BENCH / "remarks.txt").read_text().splitlines()
    judged += re.findall(r"[a-z][a-z' ]+", (bundled.BENCH / "template_pairs.yaml").read_text())
    for line in (bundled.BENCH / "situations.jsonl").read_text().splitlines():
        judged += json.loads(line)["child"]
    # A plea as short as "i don't know" is nobody's own.
    assert not {said for said in judged if len(words(said)) > 5} & taught


@pytest.fixture
def few_examples(tmp_path):
    folder = shutil.copytree(TRAINING / "converser", tmp_path / "converser")
    for name in ("talk", "feeling", "upset", "open_reply"):
        file = folder / f"{name}.txt"
        file.write_text("".join(file.read_text().splitlines(keepends=True)[:2]))
    return folder


def test_one_seed_always_gives_the_same_examples_and_every_kind_of_line(few_examples):
    examples = ExampleMaker(few_examples).examples(20)
    assert examples == ExampleMaker(few_examples).examples(20) != ExampleMaker(few_examples, 1).examples(20)
    taught = {part for example in examples for part in example.given.split("\n")[1].split(" | ")[:2]}
    assert taught >= TUNED_FOR


def test_a_faulty_example_is_named_by_its_line(few_examples):
    (few_examples / "talk.txt").write_text("i had a bath => How cosy!\n\ni had a nap => I had a nap as well.")
    with pytest.raises(Problem, match=r"talk\.txt:3: do not claim to be a person"):
        ExampleMaker(few_examples).examples(5)


def test_every_template_passes_the_checks_on_a_models_line_that_need_no_question():
    for line in (line for kind in templates().values() for options in kind.values() for line in options):
        filled = line.format(thing="owl", things="owls")
        assert filled.endswith((".", "!")) and filled[0].isupper(), line
        assert all(len(words(each)) <= MOST_WORDS_IN_A_SENTENCE for each in sentences(filled)), line
        assert not rule_broken_by_model(" ".join(words(filled))), line


def test_a_template_fits_the_mistake_and_the_things_on_the_board():
    eggs = question_for(Item(ask="How many eggs can you see?", answer=6, things="eggs"), 0)
    assert "Maybe an egg got counted twice. Touch each of them just once." in templates_for(
        "nudge", eggs, "counted twice"
    )
    assert all("egg" in line for line in templates_for("back", eggs))
    big = question_for(Item(ask="What is 48 plus 37?", answer=85), 0)
    assert templates_for("nudge", big, "counted twice") == templates()["nudge"]["adding"]


@pytest.mark.parametrize(
    ("role", "name"),
    [
        ("eager", "smollm2-360m"),
        ("converser", "smollm2-360m"),
    ],
)
def test_an_adapter_is_used_only_on_the_weights_that_it_was_trained_on(role, name):
    identity = catalogue()[name].identity
    assert adapter_for(role, identity).stem == f"{role}-{name}"
    assert adapter_for(role, identity.replace("@", "@0")) is None
