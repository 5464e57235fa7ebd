"""Python runs this as it starts, if this folder is on PYTHONPATH.

As on Windows, the names of files are then still Unicode, but their text is cp1252 by default.
"""

import locale

locale.setlocale(locale.LC_CTYPE, "en_US.CP1252")
