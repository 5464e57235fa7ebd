"""The static site's kernel runs this in the browser, when it has started and before any cell."""

import hashlib
import importlib
import sys
import sysconfig
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from zipfile import ZipFile

import js
import pyodide_js
from IPython import get_ipython
from pyodide.ffi import JsException
from traitlets.config import Config

# What a first table doesn't need: each module, and its package's name in Pyodide's lock file.
FETCHED_LATER = {
    "bs4": "beautifulsoup4",
    "numpy": "numpy",
    "prompt_toolkit": "prompt-toolkit",
    "soupsieve": "soupsieve",
    "threadpoolctl": "threadpoolctl",
    "tqdm": "tqdm",
    "wcwidth": "wcwidth",
}


class FetchWhenImported:
    """Python asks this last, about a module that it hasn't found.

    The coach and the stronger bots first import NumPy in the middle of a click, where nothing can
    be awaited. So Pyodide's own way of fetching a package is no use.
    """

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in FETCHED_LATER:
            return None
        entry = getattr(pyodide_js.lockfile.packages, FETCHED_LATER[name])
        wheel = download(js.URL.new(entry.file_name, pyodide_js.lockfileBaseUrl).href)
        if hashlib.sha256(wheel).hexdigest() != entry.sha256:
            raise ImportError(f"{name} couldn't be fetched. Check your connection, and try again.")
        ZipFile(BytesIO(wheel)).extractall(sysconfig.get_path("purelib"))
        setattr(pyodide_js.loadedPackages, entry.name, "default channel")
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)


def download(address: str) -> bytes:
    """It is empty if there was no answer."""
    request = js.XMLHttpRequest.new()
    request.open("GET", address, False)
    request.responseType = "arraybuffer"
    try:
        request.send()
    except JsException:
        return b""
    return bytes(request.response.to_bytes())


del sys.path_importer_cache["/drive"]
sys.meta_path.append(FetchWhenImported())
get_ipython().Completer.use_jedi = False
# tqdm knows a notebook by this section. Its bar for a terminal would leave an empty red band.
get_ipython().config["IPKernelApp"] = Config()
