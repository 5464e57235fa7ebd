"""`python -m tools.installs.site` tries the real thing, in a browser."""

import hashlib
import json
import subprocess
import sys
from zipfile import ZipFile

from hearts_lab.launch.site_python import pack_python

THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
NEEDS = {
    "ipython": ["Stack_Data"],
    "stack-data": [],
    "jinja2": [],
    "micropip": [],
    "platformdirs": [],
    "typing-extensions": [],
    "numpy": [],
}


def write_archive(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w") as archive:
        archive.writestr("sample.py", "print('As it was packed')")


def packed(tmp_path, python):
    """The folder that a small site gets, the packages in its lock, and those it starts with."""
    site, public = tmp_path / "site", tmp_path / "public"
    kernel = site / "extensions/@jupyterlite/pyodide-kernel-extension/static/pypi"
    for name in ("ipykernel", "piplite", "pyodide_kernel"):
        write_archive(kernel / f"{name}-1.whl")
    write_archive(site / "pypi" / "hearts_lab-1.whl")
    for name in ["python_stdlib.zip", *NEEDS]:
        write_archive(public / name)
    entries = {name: {"file_name": name, "depends": needs} for name, needs in NEEDS.items()}
    (public / "pyodide-lock.json").write_text(json.dumps({"packages": entries}))
    settings = {}
    pack_python(site, settings, public.as_uri(), python)
    [kernel_settings] = settings["litePluginSettings"].values()
    options = kernel_settings["loadPyodideOptions"]
    lock = site / options["lockFileURL"]
    return lock.parent, json.loads(lock.read_bytes())["packages"], options["packages"]


def test_a_site_starts_with_its_own_compiled_packages_and_leaves_numpy_for_later(tmp_path):
    folder, entries, at_the_start = packed(tmp_path, THIS_PYTHON)
    assert {"hearts-lab", "ipython", "stack-data", "anywidget"} <= set(at_the_start)
    for name in at_the_start:
        wheel = (folder / entries[name]["file_name"]).read_bytes()
        assert hashlib.sha256(wheel).hexdigest() == entries[name]["sha256"]
    assert "numpy" not in at_the_start
    assert entries["numpy"]["file_name"] == (tmp_path / "public" / "numpy").as_uri()

    with ZipFile(folder / entries["hearts-lab"]["file_name"]) as wheel:
        wheel.extractall(tmp_path)
    (tmp_path / "sample.py").write_text("print('Compiled again')")
    said = subprocess.check_output([sys.executable, "-c", "import sample"], cwd=tmp_path, text=True)
    assert said == "As it was packed\n"


def test_nothing_is_compiled_for_another_python(tmp_path):
    folder, entries, _ = packed(tmp_path, "3.99")
    for name in ("python_stdlib.zip", entries["hearts-lab"]["file_name"]):
        with ZipFile(folder / name) as archive:
            assert "sample.py" in archive.namelist()
            assert not [path for path in archive.namelist() if path.endswith(".pyc")]
