"""`deixis check`."""

from __future__ import annotations

import sys
from argparse import Namespace

from deixis.api.coverage import check
from deixis.cli.display import print_json, printable


def run(arguments: Namespace) -> int:
    findings = check(arguments.sources, arguments.values, arguments.language)
    for finding in findings:
        if arguments.json:
            print_json(finding._asdict())
        else:
            print(printable(f"{finding.language}: {finding.kind}: {finding.text}"))
    faults = sum(finding.is_fault for finding in findings)
    print(f"Faults: {faults}. Notes: {len(findings) - faults}.", file=sys.stderr)
    return 1 if faults else 0
