"""Templates with the habits of the real ones."""

import pytest

from edge_tutor.llm.engines.chat_template import ChatTemplate, TemplateFault

TURNS = "{% for m in messages %}<{{ m.role }}>{{ m.content | trim }}{{ eos_token }}{% endfor %}"
SHOWN_PAST_THINKING = TURNS.replace(">{{", ">{{ '<think></think>' if m.role == 'assistant' }}{{")


def prompt(source):
    frames = ChatTemplate(source, "<s>", "</s>").frames(("system", "user"))
    return "".join(frame + text for frame, text in zip(frames, ("Be kind.", "Hi", ""), strict=True))


@pytest.mark.parametrize(
    ("source", "opening"),
    [
        (TURNS + "{% if add_generation_prompt %}<assistant>{% endif %}", "<assistant>"),
        (
            TURNS + "<assistant><think>{{ '</think>' if enable_thinking is false }}",
            "<assistant><think></think>",
        ),
        (SHOWN_PAST_THINKING + "<assistant><think>", "<assistant><think></think>"),
        (
            "{%- generation -%}\n" + TURNS + "{% endgeneration %}{{ strftime_now('<assistant>') }}",
            "<assistant>",
        ),
    ],
)
def test_a_reply_opens_as_the_template_says_with_no_thinking(source, opening):
    assert prompt("{{ bos_token }}" + source) == f"<s><system>Be kind.</s><user>Hi</s>{opening}"


@pytest.mark.parametrize(
    "source",
    [
        "{{ raise_exception('System role not supported') if messages[0].role == 'system' }}" + TURNS,
        TURNS.replace("in messages", "in messages if m.role != 'system'"),
    ],
)
def test_without_a_system_role_the_instructions_open_the_first_question(source):
    assert prompt(f"{source}<assistant>") == "<user>Be kind.\n\nHi</s><assistant>"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "no chat template"),
        ("{% for %}", "cannot be read"),
        (TURNS + "{{ 1 / 0 }}", "fails"),
        (TURNS + "{{ messages.append(1) }}", "unsafe"),
        (TURNS + "{{ messages.__class__.__name__ }}", "unsafe"),
        (TURNS + "{% for n in range(99999) %}many words{% endfor %}", "over 100,000"),
        ("{{ messages[-1].content }}", "drops"),
        (TURNS + TURNS, "repeats"),
        (TURNS + "<assistant><think>\n", "always reasons"),
    ],
)
def test_one_that_cannot_be_followed_is_refused(source, cause):
    with pytest.raises(TemplateFault, match=cause):
        ChatTemplate(source, "<s>", "</s>")
