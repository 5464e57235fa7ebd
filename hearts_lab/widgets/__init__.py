"""What notebook cells show: the live table, the controls around it, and the functions to call."""
