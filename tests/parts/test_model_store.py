"""Fetching and preparing models, against a publisher on loopback."""

import hashlib
import random
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import huggingface_hub
import pytest

from edge_tutor.config.settings import Settings
from edge_tutor.models.catalogue import CatalogueEntry
from edge_tutor.models.model_store import ModelStore
from edge_tutor.problem import Problem

FILES = {"v.onnx": random.Random(0).randbytes(50_000), "v.onnx.json": b"{}"}
VOICE = CatalogueEntry(
    name="tiny", roles=["voice"], source="maker/voices", revision="0" * 40, licence="MIT", recipe="piper",
    prepared_mb=1,
    files=[{"path": n, "size": len(d), "sha256": hashlib.sha256(d).hexdigest()} for n, d in FILES.items()],
)  # fmt: skip


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.lstrip("/")
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").split("-")[0])
        self.server.asked.append((name, start))
        if name not in self.server.files:
            return self.send_error(404)
        data = self.server.files[name]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", len(data) - start)
        self.send_header("Content-Range", f"bytes {start}-{len(data) - 1}/{len(data)}")
        self.end_headers()
        return self.wfile.write(data[start:])

    def log_message(self, *args):
        pass


@pytest.fixture
def publisher(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Publisher) as server:
        server.files, server.asked = dict(FILES), []
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(huggingface_hub, "hf_hub_url", lambda source, path, revision: f"{address}/{path}")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "models"


def test_a_model_is_fetched_once_and_its_download_is_cleared_away(publisher, folder):
    for _ in range(2):
        assert ModelStore(Settings(models=folder)).from_catalogue(VOICE).path.read_bytes() == FILES["v.onnx"]
    assert len(publisher.asked) == 2
    assert not list((folder / "downloads").iterdir())


def test_an_interrupted_download_carries_on_where_it_stopped(publisher, folder):
    (folder / "downloads" / "tiny").mkdir(parents=True)
    (folder / "downloads" / "tiny" / "v.onnx").write_bytes(FILES["v.onnx"][:20_000])
    assert ModelStore(Settings(models=folder)).from_catalogue(VOICE).path.read_bytes() == FILES["v.onnx"]
    assert publisher.asked[0] == ("v.onnx", 20_000)


@pytest.mark.parametrize(
    ("served", "cause"), [({}, "Could not download"), ({"v.onnx": b"x" * 50_000}, "damaged")]
)
def test_a_failed_download_is_explained_and_the_next_try_works(publisher, folder, served, cause):
    publisher.files = served
    with pytest.raises(Problem, match=cause):
        ModelStore(Settings(models=folder)).from_catalogue(VOICE)
    publisher.files = FILES
    assert ModelStore(Settings(models=folder)).from_catalogue(VOICE).path.read_bytes() == FILES["v.onnx"]


def test_an_interrupted_conversion_is_never_used(folder):
    def interrupted(target):
        (target / "half").touch()
        raise KeyboardInterrupt

    model_store = ModelStore(Settings(models=folder))
    with pytest.raises(KeyboardInterrupt):
        model_store.made("model", "one", interrupted)
    made = model_store.made("model", "one", lambda target: (target / "whole").touch())
    assert [file.name for file in made.iterdir()] == ["whole"]


def test_models_can_come_from_a_folder_with_no_network(publisher, folder, tmp_path):
    source = tmp_path / "stick" / "maker" / "voices"
    source.mkdir(parents=True)
    model_store = ModelStore(Settings(models=folder, model_sources=tmp_path / "stick"))
    with pytest.raises(Problem, match=r"v\.onnx is missing"):
        model_store.from_catalogue(VOICE)
    for name, data in FILES.items():
        (source / name).write_bytes(data)
    assert model_store.from_catalogue(VOICE).path.read_bytes() == FILES["v.onnx"]
    assert not publisher.asked and len(list(source.iterdir())) == 2


def test_any_file_can_be_put_in_a_role(home):
    (home / "settings.yaml").write_text("mode: home\nconverser: mine.gguf\n")
    with pytest.raises(Problem, match=r"settings\.yaml:2: there is no file .*smollm2-1\.7b"):
        ModelStore(Settings.load()).for_role("converser")
    (home / "mine.gguf").touch()
    assert ModelStore(Settings.load()).for_role("converser").path == home / "mine.gguf"
