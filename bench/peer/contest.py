"""Tries every set-up of Pipecat on a few turns, and gives the rest to the quickest at each kind."""

import math
import random
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from figures import percentile
from llama_server import llama_server
from peer_environment import peer_python, peer_variables
from set_ups import SET_UPS
from tqdm import tqdm
from trial import KINDS, Kind, Outcome, Trial, TrialRig, TrialTurn

from edge_tutor.audio.samples import AUDIBLE, HEARING_RATE, to_pcm16
from edge_tutor.bench.speech import ChildSpeech, SpokenClip
from edge_tutor.config.settings import Settings
from edge_tutor.models.model_store import ModelStore
from edge_tutor.problem import Problem

_HEAT_TURNS = 3  # of each kind


def contest(
    settings: Settings, speech: ChildSpeech, each: int, names: Sequence[str]
) -> tuple[dict[str, list[Outcome]], dict[Kind, str]]:
    """Every set-up's turns, and the best set-up for each kind."""
    model_store = ModelStore(settings)
    rig, python, turns = _rig(model_store, settings), peer_python(), _turns(speech, each)
    heat, final = turns[: _HEAT_TURNS * len(KINDS)], turns[_HEAT_TURNS * len(KINDS) :]
    warm_up = _turn("talk", min(speech.talk, key=lambda clip: len(clip.samples)))
    outcomes: dict[str, list[Outcome]] = {name: [] for name in names}
    with (
        llama_server(python, model_store.for_role("converser").path, settings) as url,
        tqdm(total=len(heat) * len(names) + len(final), desc="Pipecat", unit="turn") as progress,
    ):

        def take(name: str, some: list[TrialTurn]) -> None:
            trial = Trial(rig=rig, set_up=SET_UPS[name], server_url=url, warm_up=warm_up, turns=some)
            for outcome in _run(python, trial):
                outcomes[name].append(outcome)
                progress.update()

        for name in names:
            take(name, heat)
        best = {kind: _quickest(outcomes, kind) for kind in KINDS}
        for name in names:
            if won := [turn for turn in final if best[turn.kind] == name]:
                take(name, won)
    return outcomes, best


def _rig(model_store: ModelStore, settings: Settings) -> TrialRig:
    voice = model_store.for_role("voice").path
    if voice.suffix != ".onnx":  # Pipecat would take it for a voice to download
        raise settings.problem("voice", "Pipecat needs the file's name to end in .onnx. Rename it.")
    whisper = model_store.for_role("listener").path
    return TrialRig(
        whisper=whisper, voice=voice, threads=settings.threads, hearing_rate=HEARING_RATE, audible=AUDIBLE
    )


def _turns(speech: ChildSpeech, each: int) -> list[TrialTurn]:
    """Alternates the kinds, and shuffles the talk as the tutor's benchmark does."""
    chance = random.Random(0)
    talk, answers = (chance.sample(clips, len(clips)) for clips in (speech.talk, speech.answers))
    return [
        _turn(kind, clips[number % len(clips)])
        for number in range(each)
        for kind, clips in zip(KINDS, (answers, talk), strict=True)
    ]


def _turn(kind: Kind, clip: SpokenClip) -> TrialTurn:
    return TrialTurn(kind=kind, pcm16=to_pcm16(clip.samples), speech_ends_s=clip.speech_ends_s)


def _quickest(outcomes: dict[str, list[Outcome]], kind: Kind) -> str:
    def median_wait(name: str) -> float:
        # A set-up must not win by dropping the hard turns.
        waits = (turn.latency_ms for turn in outcomes[name] if turn.kind == kind)
        return percentile([math.inf if wait is None or wait < 0 else wait for wait in waits], 50)

    return min(outcomes, key=median_wait)


def _run(python: Path, trial: Trial) -> Iterator[Outcome]:
    command = [python, Path(__file__).with_name("take_turns.py")]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=peer_variables(), stdin=pipe, stdout=pipe, encoding="utf-8") as peer:
        assert peer.stdin and peer.stdout
        try:
            print(trial.model_dump_json(), file=peer.stdin, flush=True)
            yield from map(Outcome.model_validate_json, peer.stdout)
            if peer.wait():
                raise Problem("Pipecat failed. See the lines above.")
        except BrokenPipeError:
            raise Problem("Pipecat did not start. See the lines above.") from None
        finally:
            peer.kill()
