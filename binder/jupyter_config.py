from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager


class FewKernels(AsyncMappingKernelManager):
    """Each open notebook holds a kernel, and the whole course's would not fit in 1 GB."""

    MOST = 5

    async def start_kernel(self, **options):
        by_use = sorted(self.list_kernels(), key=lambda kernel: kernel["last_activity"])
        for kernel in by_use[: 1 - self.MOST]:
            await self.shutdown_kernel(kernel["id"], now=True)
        return await super().start_kernel(**options)


c = get_config()  # noqa: F821  # Jupyter provides it
c.LabApp.default_url = "/lab/tree/notebooks/00_start_here.ipynb"
c.ServerApp.kernel_manager_class = FewKernels
