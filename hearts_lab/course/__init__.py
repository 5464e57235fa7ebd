"""The course as data: its table of contents, and the exercises of each topic in TOML."""
