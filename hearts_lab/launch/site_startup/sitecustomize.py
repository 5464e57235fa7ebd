"""The static site's Python runs this first, in the browser, before the kernel is imported."""

import sys
from importlib.machinery import FileFinder
from types import ModuleType

# Every import would look among the notebooks first, and each look is a message to the page and
# back. `hearts_lab_startup` undoes this.
sys.path_importer_cache["/drive"] = FileFinder("/nowhere")

# IPython would import the whole of its terminal for this one function. A browser has no terminal.
terminal = ModuleType("IPython.terminal.embed")
vars(terminal)["embed"] = None
sys.modules[terminal.__name__] = terminal
