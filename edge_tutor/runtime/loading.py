"""Prepares and loads the real models that the settings name."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

import numpy as np

from edge_tutor.agents import converser_prompt, eager
from edge_tutor.engines.llama_writer import LlamaWriter
from edge_tutor.engines.prepare.adapters import adapter_for
from edge_tutor.engines.prepare.catalogue import Role
from edge_tutor.engines.prepare.shelf import Prepared, Shelf
from edge_tutor.engines.protocols import Recogniser, Voice
from edge_tutor.pronunciation import homophones
from edge_tutor.runtime.judges import Judges
from edge_tutor.runtime.tutor import Engines
from edge_tutor.safety.classifier import Classifier
from edge_tutor.scheduler import Lane, Scheduler
from edge_tutor.settings import Settings
from edge_tutor.sound import HEARING_RATE

_CONVERSER_TOKENS, _EAGER_TOKENS = 1024, 512
_TUNED_TEMPERATURE, _PROMPTED_TEMPERATURE = 0.1, 0.6  # a tuned converser gets its variety from its leads
_EAGER_TEMPERATURE = 0.0  # it has only to pick words out
_FIXED_PROMPTS = {"eager": (eager.FIXED, eager.EXAMPLES), "converser": (converser_prompt.FIXED, None)}


async def load_engines(settings: Settings, *, spoken: bool = True) -> Engines:
    # On a thread that then ends, taking its OpenMP team with it: see the scheduler.
    loader = ThreadPoolExecutor(1)
    try:
        return await asyncio.wrap_future(loader.submit(_load, settings, spoken))
    finally:
        loader.shutdown(wait=False)


def load_recogniser(settings: Settings) -> Recogniser:
    from edge_tutor.engines.whisper import Whisper

    whisper = Whisper(Shelf(settings).for_role("listener").path, settings.threads)
    whisper.recognise(np.zeros(HEARING_RATE, np.float32)).chances_of(["one"])  # a first call is slow
    homophones("one")  # and so is reading the dictionary
    return whisper


def load_classifier(settings: Settings) -> Classifier:
    return Judges(settings).classifier()


def _load(settings: Settings, spoken: bool) -> Engines:
    judges, shelf, cores = Judges(settings), Shelf(settings), settings.threads
    classifier = judges.classifier()
    recogniser, voice = (load_recogniser(settings), _voice(shelf, settings)) if spoken else (None, None)

    def writer(role: Role, size: int, threads: int, temperatures: tuple[float, float]) -> LlamaWriter:
        model = shelf.for_role(role)
        adapter = adapter_for(role, model.identity) if settings.adapters else None
        weights, temperature = judges.weights(model), temperatures[not adapter]
        made = LlamaWriter(weights, size=size, threads=threads, temperature=temperature, adapter=adapter)
        if not adapter:
            made.remember(*_FIXED_PROMPTS[role], _prompt_cache(shelf, role, model))
        return made

    responder = writer("eager", _EAGER_TOKENS, Lane.EAGER.threads(cores), (_EAGER_TEMPERATURE,) * 2)
    converser = writer("converser", _CONVERSER_TOKENS, cores, (_TUNED_TEMPERATURE, _PROMPTED_TEMPERATURE))
    return Engines(Scheduler(cores), classifier, responder, converser, recogniser, voice)


def _voice(shelf: Shelf, settings: Settings) -> Voice:
    from edge_tutor.engines.piper_voice import Piper

    return Piper(shelf.for_role("voice").path, settings.threads, settings.voice_speed)


def _prompt_cache(shelf: Shelf, role: str, model: Prepared) -> Path:
    """Saved state does not name its model, so its folder does."""
    identity = f"{model.identity}, llama-cpp-python {version('llama-cpp-python')}"
    return shelf.made("prompts", identity, lambda folder: None) / f"{role}.state"
