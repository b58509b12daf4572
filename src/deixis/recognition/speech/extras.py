"""The optional packages that speech needs."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from deixis.data.errors import DeixisError


def require(package: str, purpose: str, extra: str) -> Any:
    try:
        return import_module(package)
    except ImportError:
        problem = f"{purpose} needs the package {package}, which is not installed"
        raise DeixisError(problem, f'Run pip install "deixis[{extra}]"') from None
