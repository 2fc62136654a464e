"""Compiles the matrix product and attention for AVX2 processors. All else is in pyproject.toml."""

import sysconfig

from setuptools import Extension, setup

FOLDER = "harness/models/native"
KERNEL = Extension(
    "factlint.harness.models._kernel",
    [f"{FOLDER}/linear.c", f"{FOLDER}/attention.c"],
    depends=[f"{FOLDER}/vectors.h"],
    extra_compile_args=["-O3", "-mavx2", "-mfma", "-mf16c", "-fopenmp"],
    extra_link_args=["-fopenmp"],
    # Without a compiler, the install goes on and PyTorch does that work.
    optional=True,
)

setup(ext_modules=[KERNEL] if sysconfig.get_platform() == "linux-x86_64" else [])
