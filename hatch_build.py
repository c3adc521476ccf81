"""Builds the web client into the wheel, so that whoever installs the wheel needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # the Makefile builds the client of a working copy
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError(
                "Building Trickbox from source needs Node.js 20.19 or later with npm, and npm "
                "was not found. Install it, or install a Trickbox wheel instead."
            )
        client = Path(self.root, "webclient")
        if not (client / "node_modules").is_dir():
            subprocess.run([npm, "ci", "--omit=dev"], cwd=client, check=True)
        subprocess.run([npm, "run", "build"], cwd=client, check=True)
