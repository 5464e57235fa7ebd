"""What release 0.1.0 did. The files in `released/` were made by it, and are never made again."""

import json
from pathlib import Path

RELEASED = Path(__file__).parent / "released"


def released(name):
    return json.loads((RELEASED / f"{name}.json").read_text(encoding="utf-8"))
