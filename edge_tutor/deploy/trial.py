"""Loads every native engine, and prints what llama.cpp was built for.

Run it as a process of its own: on too old a processor, loading an engine kills the process.
"""

from importlib import import_module

_ENGINES = ("faster_whisper", "onnxruntime", "piper", "pywebrtc_audio", "soundfile", "soxr", "webrtcvad")

if __name__ == "__main__":
    import llama_cpp

    for engine in _ENGINES:
        import_module(engine)
    print(llama_cpp.llama_print_system_info().decode())
