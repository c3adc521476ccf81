"""The command in a new process, without the second or two of importing it again."""

import multiprocessing
import os
import sys
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

_FORKING = multiprocessing.get_context("forkserver")
_FORKING.set_forkserver_preload(["tests.support.drivers.preload", __name__])


def run(arguments):
    with TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        child = _FORKING.Process(target=_command, args=(arguments, dict(os.environ), outputs))
        child.start()
        child.join(120)
        child.kill()
        return CompletedProcess(arguments, child.exitcode, *(each.read_text() for each in outputs))


def _command(arguments, environment, outputs):
    from appliance.cli.main import main

    for number, file in enumerate(outputs, 1):
        os.dup2(os.open(file, os.O_WRONLY | os.O_CREAT), number)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["trickbox", *arguments]
    main()
