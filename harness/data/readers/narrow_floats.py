"""Floats of 16 and 32 bits, with the digits that they were given: merely widened, 0.1 is 0.10000000149."""

from typing import Any


def widened_array(value: Any) -> Any:
    """For NumPy's arrays and scalars."""
    dtype = getattr(value, "dtype", None)
    is_narrow = dtype is not None and getattr(dtype, "kind", None) == "f" and dtype.itemsize < 8
    return value.astype(str).astype(float) if is_narrow else value


def widened_arrow(value: Any, arrow_type: Any) -> Any:
    """For a value that Arrow has made a Python object, and the type that it had."""
    import numpy
    from pyarrow import types

    if types.is_dictionary(arrow_type):
        return widened_arrow(value, arrow_type.value_type)
    if isinstance(value, float) and (types.is_float32(arrow_type) or types.is_float16(arrow_type)):
        return float(str((numpy.float32 if types.is_float32(arrow_type) else numpy.float16)(value)))
    if isinstance(value, list) and types.is_map(arrow_type):
        return [(key, widened_arrow(item, arrow_type.item_type)) for key, item in value]
    if isinstance(value, list) and hasattr(arrow_type, "value_type"):
        item_type = arrow_type.value_type
        return [widened_arrow(item, item_type) for item in value]
    if isinstance(value, dict) and types.is_struct(arrow_type):
        return {field.name: widened_arrow(value[field.name], field.type) for field in arrow_type}
    return value
