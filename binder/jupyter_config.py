c = get_config()  # noqa: F821  # Jupyter provides it
c.LabApp.default_url = "/lab/tree/notebooks/00_start_here.ipynb"
# Every notebook left open holds a kernel, and the whole course would not fit in Binder's memory.
c.MappingKernelManager.cull_idle_timeout = 30 * 60
c.MappingKernelManager.cull_connected = True
