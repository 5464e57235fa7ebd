"""Getting the course in front of a learner: in JupyterLab, or as a static site."""
