"""A Pyodide for the static site that needs no network.

npm's Pyodide comes without its packages, so they are taken from PyPI. That has no Matplotlib for a
browser, so a stand-in shows that it is fetched and that its picture arrives, but not that it draws.
"""

import hashlib
import json
import sys
import tarfile
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

from hearts_lab.launch.site_python import with_what_they_need
from tools.installs.steps import run

IN_THE_LOCK = (
    "micropip",
    "ipython",
    "jedi",
    "jinja2",
    "numpy",
    "platformdirs",
    "tqdm",
    "threadpoolctl",
    "beautifulsoup4",
    "matplotlib",
)
WIDGETS = ("anywidget", "ipywidgets", "psygnal", "comm", "jupyterlab_widgets", "typing-extensions")
STAND_IN_NEEDS = ["cycler", "numpy"]  # two of those that the real one needs
STAND_IN_PYPLOT = """import base64, unittest.mock
import cycler, numpy
ONE_PIXEL = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
def subplots(**_):
    figure = unittest.mock.MagicMock()
    figure.savefig = lambda file, **_: file.write(base64.b64decode(ONE_PIXEL))
    return figure, unittest.mock.MagicMock()
def close(figure): pass"""


def download(folder: Path, *names: str) -> None:
    pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:"]
    python = f"--python-version={PYODIDE_PYTHON_VERSION}"
    run(*pip, python, "--platform=pyemscripten_2026_0_wasm32", "--dest", folder, *names)


def pack_markupsafe(folder: Path) -> None:
    """PyPI has no build of it for a browser. The one installed here works without its C part."""
    installed = distribution("markupsafe")
    with ZipFile(folder / f"markupsafe-{installed.version}-py3-none-any.whl", "w") as wheel:
        for file in installed.files or []:
            if file.suffix == ".py" or file.name in ("METADATA", "WHEEL"):
                wheel.writestr(str(file), file.read_binary())


def pack_a_stand_in_for_matplotlib(folder: Path, version: str) -> None:
    with ZipFile(folder / f"matplotlib-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("matplotlib/__init__.py", "")
        wheel.writestr("matplotlib/pyplot.py", STAND_IN_PYPLOT)
        metadata = f"Name: matplotlib\nVersion: {version}\n"
        wheel.writestr(f"matplotlib-{version}.dist-info/METADATA", metadata)


def local_pyodide(extras: Path) -> None:
    run("npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}", cwd=extras)
    with tarfile.open(archive := next(extras.glob("*.tgz"))) as package:
        package.extractall(extras / "static", filter="data")
    archive.unlink()
    pyodide = (extras / "static" / "package").rename(extras / "static" / "pyodide")
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    lock["packages"]["matplotlib"]["depends"] = STAND_IN_NEEDS
    needed = with_what_they_need(IN_THE_LOCK, lock["packages"])
    found = {name: lock["packages"][name] for name in needed}
    pure = found.keys() - {"numpy", "markupsafe", "matplotlib"}
    download(pyodide, *(f"{name}=={found[name]['version']}" for name in pure), "numpy>=2.0.0rc1")
    pack_markupsafe(pyodide)
    pack_a_stand_in_for_matplotlib(pyodide, found["matplotlib"]["version"])
    for name, entry in found.items():
        stem = f"{name.replace('-', '_')}-"
        wheel = next(path for path in pyodide.glob("*.whl") if path.name.lower().startswith(stem))
        entry |= {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": found}))
    download(extras / "pypi", *WIDGETS, "tomli-w")
    settings = {"jupyter-config-data": {"exposeAppInBrowser": True}}
    (extras / "jupyter-lite.json").write_text(json.dumps(settings))
