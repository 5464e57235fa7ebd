"""The hook through which Jupyter draws the engine's objects."""


class Drawn:
    """Shows as a picture of cards in a notebook."""

    def _repr_html_(self) -> str:
        # Imported late, because drawing is built on the engine.
        from hearts_lab.draw.pictures import as_html

        return as_html(self)
