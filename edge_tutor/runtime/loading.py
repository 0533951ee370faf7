"""Prepares and loads the real models that the settings name."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

import numpy as np

from edge_tutor.agents import converser_prompt, eager, planner_prompt
from edge_tutor.engines.llama_writer import LlamaWriter
from edge_tutor.engines.prepare.adapters import adapter_for
from edge_tutor.engines.prepare.catalogue import Role
from edge_tutor.engines.prepare.shelf import Prepared, Shelf
from edge_tutor.engines.protocols import Message, Recogniser, Voice
from edge_tutor.log.cache import Cache
from edge_tutor.pronunciation import homophones
from edge_tutor.runtime.judges import Judges
from edge_tutor.runtime.remote_models import remote_models
from edge_tutor.runtime.tutor import Engines
from edge_tutor.safety.classifier import Classifier
from edge_tutor.scheduler import Scheduler
from edge_tutor.settings import Settings, home
from edge_tutor.sound import HEARING_RATE

# A context's tokens and a temperature, when tuned and when prompted; and the fixed part of the prompt.
_JOBS: dict[str, tuple[tuple[int, float], tuple[int, float], tuple[Sequence[Message], str | None]]] = {
    "eager": ((256, 0.0), (512, 0.0), (eager.FIXED, eager.EXAMPLES)),
    "converser": ((512, 0.1), (1024, 0.6), (converser_prompt.FIXED, None)),  # tuned, its leads give variety
    "planner": ((256, 0.0), (768, 0.0), (planner_prompt.FIXED, None)),
}


async def load_engines(settings: Settings, *, spoken: bool = True) -> Engines:
    # On a thread that then ends, taking its OpenMP team with it: see the scheduler.
    loader = ThreadPoolExecutor(1)
    try:
        return await asyncio.wrap_future(loader.submit(_load, settings, spoken))
    finally:
        loader.shutdown(wait=False)


def load_recogniser(settings: Settings) -> Recogniser:
    from edge_tutor.engines.whisper import Whisper

    whisper = Whisper(Shelf(settings).for_role("listener").path, settings.threads, settings.close_window_s)
    whisper.recognise(np.zeros(HEARING_RATE, np.float32)).chances_of(["one"])  # a first call is slow
    homophones("one")  # and so is reading the dictionary
    return whisper


def device_cache(settings: Settings) -> Cache:
    return Cache(home() / "cache.db", settings.cache_mb << 20)


def load_classifier(settings: Settings) -> Classifier:
    return Judges(settings).classifier()


def _load(settings: Settings, spoken: bool) -> Engines:
    remotes = remote_models(settings)
    judges, shelf = Judges(settings), Shelf(settings)
    with ThreadPoolExecutor(1) as beside:  # loading takes one core, so two things load at once
        judging = beside.submit(judges.classifier)
        recogniser, voice = (load_recogniser(settings), _voice(shelf, settings)) if spoken else (None, None)
    classifier = judging.result()

    def writer(job: Role) -> LlamaWriter:
        model, (tuned, prompted, fixed) = shelf.for_role(job), _JOBS[job]
        adapter = adapter_for(job, model.identity) if settings.adapters else None
        size, temperature = tuned if adapter else prompted
        made = LlamaWriter(
            judges.weights(model),
            size=size,
            threads=settings.threads,
            temperature=temperature,
            adapter=adapter,
        )
        if not adapter:
            made.remember(*fixed, _prompt_cache(shelf, job, model))
        return made

    responder, converser = writer("eager"), writer("converser")
    planner = writer("planner") if settings.uses("planner") else None
    stoppable = (converser, planner, voice, *classifier.encoders)
    brakes = [each.brake for each in stoppable if each and hasattr(each, "brake")]
    return Engines(Scheduler(brakes), classifier, responder, converser, planner, recogniser, voice, remotes)


def _voice(shelf: Shelf, settings: Settings) -> Voice:
    from edge_tutor.engines.piper_voice import Piper

    voice = shelf.for_role("voice")
    return Piper(voice.path, settings.threads, settings.voice_speed, voice.identity)


def _prompt_cache(shelf: Shelf, role: str, model: Prepared) -> Path:
    """Saved state does not name its model, so its folder does."""
    identity = f"{model.identity}, llama-cpp-python {version('llama-cpp-python')}"
    return shelf.made("prompts", identity, lambda folder: None) / f"{role}.state"
