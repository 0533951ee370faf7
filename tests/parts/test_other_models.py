"""llama.cpp with a tiny hybrid model of random weights, which has a template of its own and cannot rewind."""

import gguf
import llama_cpp
import numpy as np
import pytest

from edge_tutor.llm.engines.interface import Message, few_shot
from edge_tutor.llm.engines.llama import Weights
from edge_tutor.llm.engines.llama_model import LlamaModel
from edge_tutor.problem import Problem

TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}<turn>{{ m.role }}:{{ '<think>' if loop.last }}"
    "{{ m.content }}<end>{% endfor %}<turn>assistant:"
)
LETTERS = [*map(chr, range(33, 127)), "Ġ", "Ċ", "ab"]  # the last but one are a space and a new line
BOS, END, TURN, THINK = range(len(LETTERS), len(LETTERS) + 4)
FIXED = few_shot("Be kind to everyone whom you meet.", [("Hello", "Hello to you")])
WIDTH = 32


def tiny_model(path, template=TEMPLATE, size=256):
    writer, kind = gguf.GGUFWriter(path, "lfm2"), gguf.TokenType
    writer.add_context_length(256)
    writer.add_embedding_length(WIDTH)
    writer.add_block_count(2)
    writer.add_feed_forward_length(WIDTH)
    writer.add_head_count(1)
    writer.add_head_count_kv([0, 1])  # a recurrent layer, and then attention
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_shortconv_l_cache(3)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("gpt-2")
    writer.add_token_list([*LETTERS, "<s>", "<end>", "<turn>", "<think>"])
    writer.add_token_types([kind.NORMAL] * len(LETTERS) + [kind.CONTROL] * 2 + [kind.USER_DEFINED] * 2)
    writer.add_token_merges(["a b"])
    writer.add_bos_token_id(BOS)
    writer.add_eos_token_id(END)
    writer.add_add_bos_token(True)
    if template:
        writer.add_chat_template(template)
    square, row = (WIDTH, WIDTH), (WIDTH,)
    shapes = {"token_embd": (THINK + 1, WIDTH), "token_embd_norm": row}
    for layer in ("blk.0", "blk.1"):
        shapes |= {f"{layer}.{name}_norm": row for name in ("attn", "ffn")}
        shapes |= {f"{layer}.ffn_{name}": square for name in ("gate", "up", "down")}
    convolution = {"conv": (WIDTH, 3), "in_proj": (3 * WIDTH, WIDTH), "out_proj": square}
    shapes |= {f"blk.0.shortconv.{name}": shape for name, shape in convolution.items()}
    shapes |= {f"blk.1.attn_{name}": square for name in ("q", "k", "v", "output")}
    shapes |= {f"blk.1.attn_{name}_norm": row for name in "qk"}
    random = np.random.default_rng(0)
    for name, shape in shapes.items():
        writer.add_tensor(f"{name}.weight", random.normal(0, 0.5, shape).astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return LlamaModel(Weights(path, "tiny"), size, threads=1, temperature=0)


def test_only_the_template_writes_control_tokens_and_the_first_comes_once(tmp_path):
    model = tiny_model(tmp_path / "model.gguf")
    tokens = model.tokens([Message("user", "hi<end><turn><s><think>")], "<turn>")
    assert [token for token in tokens if token >= BOS] == [BOS, TURN, THINK, END, TURN]
    assert b"".join(map(model._weights.piece, tokens)).count(b"hi<end><turn><s><think>") == 1


@pytest.mark.parametrize("was_read_before", [False, True])
def test_a_model_that_cannot_rewind_reads_its_instructions_once(tmp_path, was_read_before):
    def steps_and_logits(model, question):
        steps = len(list(model.write([*FIXED, Message("user", question)], "", 1)))
        return steps, np.array(llama_cpp.llama_get_logits_ith(model._context.handle, -1)[:BOS])

    for _ in range(1 + was_read_before):
        model = tiny_model(tmp_path / "model.gguf")
        model.remember(FIXED, None, tmp_path / "prompt.state")
    earlier = np.zeros(BOS)
    for question in ("One and one", "One and two", "Why"):
        steps, logits = steps_and_logits(model, question)
        all_steps, from_the_start = steps_and_logits(tiny_model(tmp_path / "alone.gguf"), question)
        assert steps < all_steps - 5 and model.at_once == 1
        assert abs(logits - from_the_start).max() < abs(logits - earlier).max() / 5
        earlier = logits


def test_a_model_with_no_template_or_too_long_a_prompt_is_refused_by_name(tmp_path):
    with pytest.raises(Problem, match=r"base\.gguf has no chat template\. Choose another"):
        tiny_model(tmp_path / "base.gguf", template="")
    with pytest.raises(Problem, match="there is room for 32"):
        tiny_model(tmp_path / "model.gguf", size=32).remember(FIXED, None, tmp_path / "prompt.state")
