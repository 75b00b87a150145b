"""Runs the terminal's driver in Pyodide, which has no processes and no threads."""

import builtins
import errno
import os
import sys

import driver
from js import compiled, lack, reply  # type: ignore[import-not-found]

# What the site's Python or a learner's own may have, and this one lacks.
PACKAGES = {"numpy", "scipy", "pandas", "sympy", "networkx", "sortedcontainers", *sys.stdlib_module_names}

RECURSION_LIMIT = 1000
BUILT_INS = vars(builtins).copy()
NOTHING = os.open(os.devnull, os.O_RDONLY)


class Runner(driver.Runner):
    """Replies go straight to the worker, not through a pipe."""

    def __init__(self, print_limit: int) -> None:
        self.print_limit = print_limit
        self.nothing = NOTHING
        version = sys.version.split()[0]
        try:
            driver.check_syntax()
        except SystemExit as error:
            compiled(version, str(error))
        else:
            self.code = driver.compile_source(driver.read_source())
            compiled(version)

    def reply(self, text: str) -> None:
        reply(text[: driver.LONGEST_REPLY])

    def serve(self, request: str, skip_own_calls: bool) -> None:
        os.environ["SUREFOOT_SKIP_OWN_CALLS"] = "1" if skip_own_calls else ""
        try:
            self.reset_streams()
            solution = driver.load(self.code)
            self.reset_streams()
            self.call(solution, request.encode())
        except BaseException as error:  # noqa: BLE001
            if is_lacking(error):
                lack(str(error))
            else:
                self.reply(driver.describe(error))
        built_ins = builtins.__dict__
        built_ins.update(BUILT_INS)
        for name in built_ins.keys() - BUILT_INS.keys():
            del built_ins[name]
        sys.setrecursionlimit(RECURSION_LIMIT)
        vars(sys.modules["solution"]).clear()


def is_lacking(error: BaseException) -> bool:
    """Whether the error comes of running in a browser."""
    if isinstance(error, ImportError):
        return isinstance(error, ModuleNotFoundError) and error.name in PACKAGES
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSYS, errno.ENOTSUP)
    return isinstance(error, RuntimeError) and "can't start new thread" in str(error)
