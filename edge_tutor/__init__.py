"""Edge Tutor: an offline voice tutor for maths and reading."""

import os

# The native libraries read these once, as they load.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# An idle engine must give its cores back, and numpy's products here are too small for a pool.
os.environ.setdefault("OMP_WAIT_POLICY", "passive")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
