"""The page for players who have no notebook. It is one file, with nothing to fetch."""

import base64
import hashlib
from functools import cache

from hearts_lab.widgets import assets as bundle


@cache
def page() -> tuple[str, str]:
    """The HTML, and a content security policy under which only its own script runs."""
    script = bundle.script("page.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    html = (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Hearts</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><style>{bundle.styles()}</style>'
        f'<body class="hl-page"><main></main><script type="module">{script}</script></html>'
    )
    allowed = f"script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data:"
    return html, f"default-src 'none'; {allowed}; connect-src 'self'; frame-ancestors 'none'"
