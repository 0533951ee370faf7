"""Edge Tutor: an offline voice tutor for maths and reading."""

import os

# The native libraries read these once, as they load.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# Long enough to spin from one layer to the next; short enough that an idle engine gives its cores back.
os.environ.setdefault("GOMP_SPINCOUNT", "20000")
# numpy's products here are too small for a pool.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
