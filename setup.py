"""Compiles the matrix product for AVX2 processors. All else is in pyproject.toml."""

import sysconfig

from setuptools import Extension, setup

KERNEL = Extension(
    "factlint.harness.inference._kernel",
    ["harness/inference/kernel.c"],
    extra_compile_args=["-O3", "-mavx2", "-mfma", "-mf16c", "-fopenmp"],
    extra_link_args=["-fopenmp"],
    # Without a compiler, the install goes on and PyTorch's products are used.
    optional=True,
)

setup(ext_modules=[KERNEL] if sysconfig.get_platform() == "linux-x86_64" else [])
