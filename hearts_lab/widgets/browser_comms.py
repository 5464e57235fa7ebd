"""In JupyterLite, None and null must mean the same thing, as they do in any other Jupyter.

Pyodide turns None into JavaScript's `undefined`, so its key is dropped from a message, and turns
`null` into an object of its own. A frame removes a key with None, and a bookmark has several.
"""

from typing import Any


def carry_none_as_null(comm_class: Any, null: object) -> None:
    """Mends the class by which the kernel's widgets talk to the page. `null` is Pyodide's."""
    publish, handle = comm_class.publish_msg, comm_class.handle_msg

    def publish_msg(comm: Any, msg_type: str, data: Any = None, *rest: Any, **named: Any) -> None:
        publish(comm, msg_type, _swapped(data or {}, None, null), *rest, **named)

    def handle_msg(comm: Any, message: Any) -> None:
        handle(comm, _swapped(message, null, None))

    comm_class.publish_msg, comm_class.handle_msg = publish_msg, handle_msg


def _swapped(value: Any, old: object, new: object) -> Any:
    if isinstance(value, dict):
        return {key: _swapped(part, old, new) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_swapped(part, old, new) for part in value]
    return new if value is old else value
