"""A link that opens the Homework notebook with a hand-out, which rides in its fragment.

launch/extension/js/homework_link.js hands the fragment to the notebook's cell.
"""

import base64
import re
from urllib.parse import SplitResult, quote, urlsplit

from hearts_lab.classroom.assignments import VERSION, Assignment
from hearts_lab.words.user_input import quoted

LONGEST_LINK = 8000  # Web servers commonly refuse more, and Binder's is sent all of it.
_SAFE_IN_A_MESSAGE = 2000
_NOTEBOOK = "homework.ipynb"
_FRAGMENT = re.compile(r"hand-out(?:=|%3D)(?P<version>\d{1,9})-(?P<packed>[\w-]*)", re.ASCII)
_BINDER = re.compile(r"(/[^/]+)?/v2/(gh|gl|git|gist|zenodo|figshare|hydroshare|dataverse|ckan)/.+")
_PAGE_OF_THE_SITE = re.compile(r"/((start|index)\.html|lab/index\.html|lab/?)?$")
_WHAT_WORKS = (
    "Give the address of the class's site, such as https://OWNER.github.io/REPOSITORY/, "
    f"its Binder link, such as https://mybinder.org/v2/gh/OWNER/REPOSITORY/HEAD, "
    f"or the address of {_NOTEBOOK} on a hub."
)


def link_to(assignment: Assignment, site: str) -> str:
    address = read_site(site)
    packed = base64.urlsafe_b64encode(assignment.packed()).decode().rstrip("=")
    # The closing slash is for chats, which leave a final - or _ out of a link.
    fragment = f"#hand-out={VERSION}-{packed}/"
    host = f"{address.scheme}://{address.netloc}"
    path = quote(address.path, safe="/%@:+")
    if _BINDER.fullmatch(path):
        # Binder drops its own link's fragment, but keeps that of the page which it is to open.
        page = quote(f"lab/tree/notebooks/{_NOTEBOOK}{fragment}", safe="")
        link = f"{host}{path}?urlpath={page}"
    elif path.endswith(f"/{_NOTEBOOK}"):
        link = f"{host}{path}{fragment}"
    else:
        link = f"{host}{_PAGE_OF_THE_SITE.sub('', path)}/lab/index.html?path={_NOTEBOOK}{fragment}"
    if len(link) > LONGEST_LINK:
        raise ValueError(
            f"Its link would have {len(link):,} characters, and the limit is {LONGEST_LINK:,}. "
            "Split the assignment in two, or leave the site out and hand out its text."
        )
    return link


def advice_on(link: str) -> str:
    if len(link) <= _SAFE_IN_A_MESSAGE:
        return ""
    return (
        f"The link has {len(link):,} characters, and some chats and mail cut one at about "
        f"{_SAFE_IN_A_MESSAGE:,}. Try it from where you post it."
    )


def as_a_hand_out(text: str) -> str:
    """Of a link, or of its fragment. Any other text stays as it is."""

    def hand_out(found: re.Match[str]) -> str:
        packed = found["packed"].replace("-", "+").replace("_", "/")
        return f"hearts-lab hand-out {found['version']}:{packed}."

    return _FRAGMENT.sub(hand_out, text)


def read_site(site: object) -> SplitResult:
    try:
        address = urlsplit(site.strip() if isinstance(site, str) else "")
        host, _ = address.hostname or "", address.port  # A bad port raises an error.
    except ValueError:
        raise ValueError(f"{quoted(site)} isn't a web address. {_WHAT_WORKS}") from None
    if address.scheme not in ("http", "https") or not re.fullmatch(r"[\w.:-]+", host):
        raise ValueError(f"{quoted(site)} isn't an address that starts https://. {_WHAT_WORKS}")
    if cause := _why_it_is_no_site(address, host):
        raise ValueError(f"{cause} {_WHAT_WORKS}")
    return address


def _why_it_is_no_site(address: SplitResult, host: str) -> str:
    path = address.path
    if "@" in address.netloc or "token=" in address.query:
        return "That address has a password or a token in it, which students mustn't be given."
    if host in ("github.com", "www.github.com", "gitlab.com"):
        return "That is a repository's address, where nothing runs."
    if _BINDER.fullmatch(path):
        return ""
    if re.match(r"(/[^/]+)?/user/[^/]+/(lab|doc|tree|notebooks)\b", path):
        return "That is your own Jupyter, which students can't open."
    if host == "mybinder.org" or host.endswith(".mybinder.org"):
        return "That Binder address names no repository."
    is_in_jupyter = "/tree/" in path or path.endswith(".ipynb") or "/user-redirect" in path
    if is_in_jupyter and not path.endswith(f"/{_NOTEBOOK}"):
        return f"That is a page in Jupyter, but not {_NOTEBOOK}."
    return ""
