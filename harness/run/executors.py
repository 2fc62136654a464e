"""Where the cases of a run are measured."""

from functools import partial

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.extras import require_extra
from factlint.harness.run.ray_workers import on_ray_workers
from factlint.harness.run.runner import Executor, in_this_process


def executor_named(name: str, address: str | None) -> Executor:
    if name == "local":
        if address:
            raise FactlintError("--address names a Ray cluster. Add --executor ray, or leave it out.")
        return in_this_process
    require_extra("ray", "ray", "--executor ray")
    return partial(on_ray_workers, address=address)
