"""`deixis wyoming`."""

from __future__ import annotations

import asyncio
import sys
from argparse import Namespace

from deixis.api.model import Model, load
from deixis.recognition.speech.extras import require


def run(arguments: Namespace) -> int:
    require("wyoming", "`deixis wyoming`", "wyoming")
    asyncio.run(_serve(load(arguments.model, speech=arguments.engine), arguments))
    return 0


async def _serve(model: Model, arguments: Namespace) -> None:
    from deixis.server.wyoming import serving

    async with serving(model, arguments.host, arguments.port) as port:
        print(
            f"Listening on {arguments.host}, port {port}. Wyoming has no authentication and no "
            "encryption: whoever can reach this port can use it.",
            file=sys.stderr,
            flush=True,
        )
        await asyncio.Event().wait()
