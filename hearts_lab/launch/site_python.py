"""Python as the static site starts it: compiled already, and with only what a first table needs.

Left to itself, JupyterLite has pip find one package after another, and the browser compiles every
file that it imports. This gives the site its own copies of those packages and of the standard
library, and a lock file that has them fetched all at once. The rest stays where it was.
"""

import hashlib
import json
import marshal
import re
import sys
import warnings
from collections.abc import Iterator
from importlib.metadata import distribution
from importlib.util import MAGIC_NUMBER, source_hash
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.request import urlopen
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = dict[str, bytes]  # by their places in an archive

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_FROM_THE_KERNEL = ("ipykernel", "piplite", "pyodide-kernel")
# The widgets' Python must match the JavaScript that the site takes from this environment.
_FROM_THIS_ENVIRONMENT = ("anywidget", "comm", "ipywidgets", "psygnal", "tomli-w")
_FROM_PYODIDE = ("ipython", "jinja2", "micropip", "platformdirs", "typing-extensions")
_ONLY_FOR_A_TERMINAL = {"prompt-toolkit", "wcwidth"}
# These are large, and hardly any of their files is ever imported.
_NOT_WORTH_COMPILING = re.compile(
    r"pygments/lexers/(?!_mapping|python|__init__)|pygments/styles/(?!_)|IPython/terminal/"
    r"|encodings/(cp|iso|mac)|(pydoc_data|multiprocessing|xml|xmlrpc|wsgiref)/"
)
_STARTUP = Path(__file__).parent / "site_startup"


def pack_python(site: Path, settings: dict[str, Any], public_pyodide: str, python: str) -> None:
    """Adds the files to a site that has been built, and names them in its `settings`.

    `python` is the browser's version, such as "3.14". Only the same version can compile for it.
    """
    local_pyodide = site / "static" / "pyodide"
    source = local_pyodide.as_uri() if local_pyodide.exists() else public_pyodide
    source_from_the_lock = "../pyodide" if local_pyodide.exists() else public_pyodide
    installed_in = f"/lib/python{python}/site-packages"

    lock = json.loads(_download(f"{source}/pyodide-lock.json"))
    entries = lock["packages"]
    library = _unzip(_download(f"{source}/python_stdlib.zip"))
    library |= {file.name: file.read_bytes() for file in _STARTUP.glob("*.py")}
    packages = _packages_at_hand(site)
    for name in with_what_they_need(_FROM_PYODIDE, entries) - _ONLY_FOR_A_TERMINAL:
        packages[name] = _unzip(_download(f"{source}/{entries[name]['file_name']}"))
    if can_compile_for(python):
        # In a zip file, Python looks for the compiled file beside its source.
        library_is_in = f"/lib/python{python.replace('.', '')}.zip"
        library |= {f"{path}c": code for path, code in _compiled(library, library_is_in)}
        for files in packages.values():
            files |= {_cached(path): code for path, code in _compiled(files, installed_in)}

    folder = site / "static" / "python"
    folder.mkdir(parents=True)
    (folder / "python_stdlib.zip").write_bytes(_zip(library))
    for entry in entries.values():
        entry["file_name"] = f"{source_from_the_lock}/{entry['file_name']}"
    for name, files in packages.items():
        entries[name] = entries.get(name, _new_entry(name)) | _write_wheel(folder, name, files)
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    kernel = settings.setdefault("litePluginSettings", {}).setdefault(f"{_KERNEL}:kernel", {})
    kernel["loadPyodideOptions"] = {
        "stdLibURL": "./static/python/python_stdlib.zip",
        "lockFileURL": "./static/python/pyodide-lock.json",
        "packages": sorted(packages),
        "env": {"PYTHONSTARTUP": f"{installed_in}/run_startup.py"},
    }


def can_compile_for(python: str) -> bool:
    return python == f"{sys.version_info.major}.{sys.version_info.minor}"


def with_what_they_need(names: tuple[str, ...], entries: dict[str, Any]) -> set[str]:
    """`entries` are the packages of a Pyodide lock file."""
    wanted, found = list(names), set()
    while wanted:
        name = wanted.pop().lower().replace("_", "-")
        if name not in found:
            found.add(name)
            wanted += entries[name]["depends"]
    return found


def _packages_at_hand(site: Path) -> dict[str, Files]:
    packages = {name: _installed_files(name) for name in _FROM_THIS_ENVIRONMENT}
    for name in _FROM_THE_KERNEL:
        packages[name] = _wheel_in(site / "extensions" / _KERNEL / "static" / "pypi", name)
    packages["hearts-lab"] = _wheel_in(site / "pypi", "hearts-lab")
    # IPython runs this among the notebook's own names, and it adds none to them.
    packages["hearts-lab"]["run_startup.py"] = b'__import__("hearts_lab_startup")'
    # The kernel insists on jedi, which is slow to load. IPython completes names without it.
    packages["jedi"] = {"jedi-0.dist-info/METADATA": b"Name: jedi\nVersion: 0\n"}
    return packages


def _installed_files(name: str) -> Files:
    """Without any part that was compiled for this computer, or that is installed elsewhere."""
    return {
        file.as_posix(): file.read_binary()
        for file in distribution(name).files or []
        if file.suffix not in (".pyc", ".so", ".pyd") and ".." not in file.parts
    }


def _wheel_in(folder: Path, name: str) -> Files:
    [wheel] = folder.glob(f"{name.replace('-', '_')}-*.whl")
    return _unzip(wheel.read_bytes())


def _compiled(files: Files, folder: str) -> Iterator[tuple[str, bytes]]:
    """As `.pyc` files that Python trusts without reading their sources, which PEP 552 describes."""
    unchecked = (1).to_bytes(4, "little")
    for path, source in files.items():
        if path.endswith(".py") and not _NOT_WORTH_COMPILING.match(path):
            with warnings.catch_warnings(action="ignore"):  # They are about other people's code.
                code = compile(source, f"{folder}/{path}", "exec", dont_inherit=True, optimize=0)
            yield path, MAGIC_NUMBER + unchecked + source_hash(source) + marshal.dumps(code)


def _cached(path: str) -> str:
    source = PurePosixPath(path)
    return str(source.parent / "__pycache__" / f"{source.stem}.{sys.implementation.cache_tag}.pyc")


def _new_entry(name: str) -> dict[str, Any]:
    return {"name": name, "version": "0", "install_dir": "site", "package_type": "package"}


def _write_wheel(folder: Path, name: str, files: Files) -> dict[str, Any]:
    """Gives what a lock file must say of it. Its name changes with it, so no cache can be stale."""
    wheel = _zip(files)
    digest = hashlib.sha256(wheel).hexdigest()
    file_name = f"{name.replace('-', '_')}-0+{digest[:12]}-py3-none-any.whl"
    (folder / file_name).write_bytes(wheel)
    return {"file_name": file_name, "sha256": digest, "depends": [], "imports": []}


def _download(address: str) -> bytes:
    with urlopen(address, timeout=60) as answer:
        return bytes(answer.read())


def _unzip(archive: bytes) -> Files:
    with ZipFile(BytesIO(archive)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def _zip(files: Files) -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, content in files.items():
            entry = ZipInfo(name)  # It has a fixed date, so the same files make the same archive.
            entry.external_attr = 0o755 << 16
            zipped.writestr(entry, content, ZIP_DEFLATED)
    return archive.getvalue()
