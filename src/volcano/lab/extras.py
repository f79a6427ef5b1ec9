"""Optional dependencies."""

from importlib import import_module
from types import ModuleType

from volcano.core.errors import VolcanoError


class MissingExtra(VolcanoError, ImportError):
    """A part of the lab needs a package that is not installed."""


def require(module: str, extra: str) -> ModuleType:
    """Imports a module that one of the project's extras provides, or says what to install."""
    try:
        return import_module(module)
    except ImportError as problem:
        raise MissingExtra(
            f"This needs {module.partition('.')[0]}: "
            f'in the Volcano Games checkout, run pip install ".[{extra}]"',
            name=module,
        ) from problem
