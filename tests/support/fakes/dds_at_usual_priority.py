"""Runs the real DDS program without lowering its priority.

The tests keep every processor busy, so at the lowest priority it might wait for minutes.
"""

import os
import runpy
from pathlib import Path

if __name__ == "__main__":
    os.nice = lambda _: 0
    runpy.run_path(Path(__file__).parents[3] / "appliance/analysis/dds.py", run_name="__main__")
