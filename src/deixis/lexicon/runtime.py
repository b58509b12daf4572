"""Sessions of onnxruntime that stay on one thread and report to nobody."""

from __future__ import annotations

import os
from typing import Any


def open_session(model: bytes | str) -> Any:
    # Official builds upload usage events unless this is set before they load.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
