"""Put the built client in every wheel and sdist, so that installing one needs no Node."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, so its neighbours cannot be imported.
bundle = runpy.run_path(str(Path(__file__).with_name("bundle.py")))
IN_SDIST = (bundle["ROOT"] / "PKG-INFO").exists()


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if IN_SDIST or bundle["has_node"]() else [bundle["NODE_PACKAGE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not IN_SDIST:
            bundle["build"]()
