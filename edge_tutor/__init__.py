"""Edge Tutor: an offline voice tutor for maths and reading."""

import os
from pathlib import Path

# The native libraries read these once, as they load.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# Long enough to spin from one layer to the next; short enough that an idle engine gives its cores back.
os.environ.setdefault("GOMP_SPINCOUNT", "20000")
# numpy's products here are too small for a pool.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# CTranslate2 has kernels for AVX-512, but takes them only when told to, and fails where they cannot run.
_AVX_512 = {"avx512f", "avx512cd", "avx512vl", "avx512dq", "avx512bw"}
if _AVX_512.issubset(Path("/proc/cpuinfo").read_text().split()):
    os.environ.setdefault("CT2_FORCE_CPU_ISA", "AVX512")
