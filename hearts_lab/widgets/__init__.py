"""The live card table, and the ipywidgets controls that go with it."""
