"""Imports a function that a suite names, and takes the fingerprint of its code."""

from __future__ import annotations

import ast
import hashlib
import importlib
import importlib.util
import inspect
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from pathlib import Path
from types import ModuleType

# The modules that were imported from users' folders, each with the folder and the digest that it had.
_imported: dict[str, tuple[Path, str]] = {}
# Those of their modules that factlint caused to be imported. It may drop no others.
_ours: dict[str, ModuleType] = {}
# The others, which its caller imported: the spec, which a reload replaces, and the code when first seen.
_callers: dict[str, tuple[object, list[bytes]]] = {}


def import_named(module: str, attribute: str, folder: Path | None) -> tuple[object, str]:
    """The object, and a digest of the code behind it. `folder` is searched before installed packages."""
    package = module.partition(".")[0]
    local = _local_modules(package, folder) if folder else {}
    if folder and local:
        digest = _digest([code for name in sorted(local) for code in _code_in(local[name])])
        with _importing_from(folder, local, digest):
            return reduce(getattr, attribute.split("."), importlib.import_module(module)), digest
    found = reduce(getattr, attribute.split("."), importlib.import_module(module))
    code = [code for place in _places(sys.modules[package]) for code in _code_in(place)]
    if not code and inspect.isfunction(found):
        # A notebook's cell has no file.
        with suppress(OSError):
            code = [inspect.getsource(found).encode()]
    return found, _digest(code)


@contextmanager
def noting_imports() -> Iterator[None]:
    """Around users' code, so that what it imports can be imported anew after an edit."""
    before = set(sys.modules)
    # Bytecode is dated to the second, so it could outlive an edit.
    was_off, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = was_off
        for name in sys.modules.keys() - before:
            if name.partition(".")[0] in _imported:
                _ours[name] = sys.modules[name]


def _local_modules(package: str, folder: Path) -> dict[str, Path]:
    """The package if it is in the folder, and whatever else it imports from there."""
    found: dict[str, Path] = {}
    waiting = [package]
    while waiting:
        name = waiting.pop()
        file, directory = folder / f"{name}.py", folder / name
        is_package = (directory / "__init__.py").is_file() or (
            directory.is_dir() and not file.is_file() and (name == package or not _is_installed(name))
        )
        place = directory if is_package else file
        if name not in found and (codes := _code_in(place)):
            found[name] = place
            waiting += [imported for code in codes for imported in _imports(code)]
    return found


def _is_installed(name: str) -> bool:
    """If so, it comes before a folder with no __init__.py: `import json` does not mean ./json/."""
    try:
        spec = importlib.util.find_spec(name)
    except ValueError:
        return True
    return name not in _imported and spec is not None and spec.origin is not None


def _imports(code: bytes) -> Iterator[str]:
    # Importing a broken file will report it, with its name.
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.partition(".")[0]


@contextmanager
def _importing_from(folder: Path, modules: dict[str, Path], digest: str) -> Iterator[None]:
    for name, place in modules.items():
        # Edited since, or another suite's module of the same name.
        _make_way(name, place, is_stale=_imported.get(name) != (folder, digest))
        _imported[name] = (folder, digest)
    importlib.invalidate_caches()
    sys.path.insert(0, str(folder))
    try:
        with noting_imports():
            yield
    finally:
        sys.path.remove(str(folder))
        # Last, it serves imports inside functions and hides no installed package.
        if str(folder) not in sys.path:
            sys.path.append(str(folder))


def _make_way(package: str, place: Path, is_stale: bool) -> None:
    loaded = {name: module for name, module in sys.modules.items() if name.partition(".")[0] == package}
    callers = [f"{name}." for name, module in loaded.items() if _ours.get(name) is not module]
    # With the packages that they are in.
    kept = {name for name in loaded if any(each.startswith(f"{name}.") for each in callers)}
    if package in kept and place not in _places(loaded[package]):
        raise ImportError(f"{place} has the name of a module that is already in use; rename it")
    for name in kept:
        _refuse_if_edited(name, loaded[name])
    for name in loaded.keys() - kept if is_stale else ():
        del sys.modules[name], _ours[name]
        parent, _, child = name.rpartition(".")
        # Or `from parent import child` would still find it.
        if parent in kept and vars(loaded[parent]).get(child) is loaded[name]:
            delattr(loaded[parent], child)


def _refuse_if_edited(name: str, module: ModuleType) -> None:
    """Its old code would run, under the digest of the new."""
    file, spec = getattr(module, "__file__", None), getattr(module, "__spec__", None)
    code = _code_in(Path(file)) if file else []
    if name not in _callers or _callers[name][0] is not spec:
        _callers[name] = (spec, code)
    if _callers[name][1] != code:
        raise ImportError(f"{name} was edited after this program imported it; reload it, or start again")


def _places(module: ModuleType) -> list[Path]:
    names = getattr(module, "__path__", None) or [getattr(module, "__file__", None)]
    return [Path(name).resolve() for name in names if name]


def _code_in(place: Path) -> list[bytes]:
    files = sorted(place.rglob("*.py")) if place.is_dir() else [place]
    # Git may change line ends from one machine to the next.
    return [file.read_bytes().replace(b"\r\n", b"\n") for file in files if file.is_file()]


def _digest(code: list[bytes]) -> str:
    return hashlib.sha256(b"\0".join(code)).hexdigest()[:12]
