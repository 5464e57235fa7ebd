"""The text of a saved e-mail, in which a student may have pasted a hand-in or attached one."""

import email.policy
import re
from contextlib import suppress
from email.message import MIMEPart
from html import unescape

from hearts_lab.formats.files import decode


def text_of_mail(data: bytes) -> str:
    mail = email.message_from_bytes(data, policy=email.policy.default)
    attached = [part for part in mail.walk() if (part.get_filename() or "").lower()[-4:] == ".txt"]
    body = mail.get_body(["plain", "html"])
    return "\n".join(_text_of(part) for part in [body, *attached] if part is not None)


def _text_of(part: MIMEPart) -> str:
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes):
        return ""
    text = decode(data)
    with suppress(LookupError, ValueError):  # Its character set may be missing, unknown or wrong.
        text = data.decode(part.get_content_charset(""))
    if part.get_content_subtype() != "html":
        return text
    lines = re.sub(r"(?i)<(br|/?p|/?div)\b[^<>]*>", "\n", text)
    return unescape(re.sub(r"<[^<>]*>", "", lines))
