"""Calls `solution` in solution.py once for each request. See protocol.rs.

Every page that this process touches makes each fork slower, so it imports little.
"""

from __future__ import annotations

import _thread
import builtins
import faulthandler
import gc
import io
import os
import site
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from types import CodeType
    from typing import Any, NoReturn

    Solution = Callable[..., object]

FILE = "solution.py"
LONGEST_REPLY = 1000
MOST_FRAMES = 100

# Exit statuses of a forked child that a solution is unlikely to use.
HANDED_ON = 211
NO_MORE_REQUESTS = 212


class Printer(io.TextIOWrapper):
    """Passes printing on at once, until there is more than the report shows."""

    def __init__(self, room: int) -> None:
        super().__init__(io.FileIO(1, "w", closefd=False), "utf-8", "replace", write_through=True)
        self.room = room

    def write(self, text: str) -> int:
        written = super().write(text[: self.room + 1])
        self.room -= written
        if self.room < 0:
            # A built-in in place of this method makes a flood nearly free.
            vars(self)["write"] = str.__len__
        return len(text)


class InstalledPackages:
    """Sets up site-packages when the file first needs one. Their start-up hooks slow every fork."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in read_source():
            return None
        from importlib.machinery import PathFinder

        sys.meta_path.remove(self)
        site.main()
        return PathFinder.find_spec(name, path)


class Runner:
    """The private ends of the pipes. The solution gets an empty standard input."""

    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.dup(1)
        self.marker = "\x01" + os.environ["SUREFOOT_TAG"]
        self.print_limit = int(os.environ["SUREFOOT_PRINT_LIMIT"])
        self.nothing = os.open(os.devnull, os.O_RDONLY)
        if sys.platform == "win32":
            import msvcrt

            msvcrt.setmode(self.replies, os.O_BINARY)

    def reply(self, text: str) -> None:
        line = self.marker + text[:LONGEST_REPLY].replace("\n", " ") + "\n"
        os.write(self.replies, line.encode("utf-8", "replace"))

    def reset_streams(self) -> None:
        """The file may have closed or replaced them."""
        os.dup2(self.nothing, 0)
        sys.stdin = open(0, closefd=False)
        sys.stdout = Printer(self.print_limit)
        sys.stderr = Printer(self.print_limit)

    def attempt(self, action: Callable[[], object]) -> None:
        """Runs `action`, and reports anything that it raises."""
        try:
            action()
        except BaseException as error:  # noqa: BLE001
            self.reply(describe(error))

    def call(self, solution: Solution, request: bytes) -> None:
        arguments = [parse_argument(text) for text in request.rstrip().split(b"|")]
        self.reply("start")
        self.reply("result " + show(solution(*arguments)))


def parse_argument(text: bytes) -> object:
    if text and not text.endswith(b";"):
        return list(map(int, text.split(b",")))
    return [parse_argument(row) for row in text.split(b";")[:-1]]


def show(result: Any) -> str:
    """NumPy's scalars are shown as the plain numbers that they equal."""
    if type(result).__module__ != "numpy" or result.shape != ():
        return repr(result)
    return ("numpy " if type(result.item()) is int else "") + repr(result.item())


def blame(kind: str, lines: list[int]) -> str:
    """Picks the innermost of `lines`, which is the first; or for a stack overflow, the call that repeats."""
    nearest = lines[: MOST_FRAMES if kind == "stack" else 1]
    return f"crash {kind} {max(nearest, key=nearest.count, default=0)}"


def describe(error: BaseException) -> str:
    lines = []
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            lines.append(trace.tb_lineno)
        trace = trace.tb_next
    lines.reverse()
    if isinstance(error, SystemExit):
        return f"{blame('exit', lines)} exit({'' if error.code is None else repr(error.code)})"
    name = type(error).__name__
    kind = {"RecursionError": "stack", "MemoryError": "memory"}.get(name, "exception")
    return f"{blame(kind, lines)} {name}: {error}".rstrip(": ")


def describe_dump(dump: str) -> str:
    """Reads what `faulthandler` wrote. It ends a stack of over 100 calls with dots."""
    numbers = [frame.partition(" ")[0] for frame in dump.split(f'"{FILE}", line ')[1:]]
    return blame("stack" if "  ..." in dump else "signal", [int(text) for text in numbers if text.isdigit()])


def read_source() -> str:
    with open(FILE, encoding="utf-8") as file:
        return file.read()


def compile_source(source: Any) -> CodeType:
    code: CodeType = compile(source, FILE, "exec", dont_inherit=True)
    return code


def execute_without_own_calls(names: dict[str, Any]) -> None:
    """Abandons each top-level statement that calls `solution`, or needs the result of one."""
    import ast
    import contextlib

    def refuse(*_arguments: object) -> NoReturn:
        raise RuntimeError

    solution = None
    module = ast.parse(read_source())
    for statement in list(module.body):
        module.body = [statement]
        with contextlib.suppress(Exception):
            exec(compile_source(module), names)
        if names.get("solution", refuse) is not refuse:
            solution, names["solution"] = names["solution"], refuse
    names["solution"] = solution


def load(code: CodeType) -> Solution:
    """Imports the file anew, so its `if __name__ == "__main__"` block doesn't run."""
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = FILE
    if os.environ.get("SUREFOOT_SKIP_OWN_CALLS"):
        execute_without_own_calls(vars(module))
    else:
        exec(code, vars(module))
    solution: Solution = module.solution
    return solution


def serve_by_forking(runner: Runner, code: CodeType) -> None:
    """Each child serves one request and hands a baton to the next, which is already waiting.

    So forking and clearing away, which take longer than most cases, happen beside them.
    """
    if sys.platform == "win32":
        raise NotImplementedError
    runner.reset_streams()
    solution = load(code)
    if _thread._count():
        # A fork has none of the threads that loading started, and would wait for them for ever.
        serve_by_reloading(runner, code)
        return
    runner.reset_streams()
    baton, baton_sink = os.pipe()
    dumps, dump_sink = os.pipe()
    faulthandler.enable(dump_sink, all_threads=False)
    gc.freeze()  # A collection in a child would copy every page that holds an object.

    def serve_one() -> NoReturn:
        os.read(baton, 1)
        request = runner.requests.readline()
        if not request:
            os._exit(NO_MORE_REQUESTS)
        runner.attempt(lambda: runner.call(solution, request))
        runner.reply("end")
        os.write(baton_sink, b".")
        os._exit(HANDED_ON)

    children: set[int] = set()
    os.write(baton_sink, b".")
    while True:
        while len(children) < 2:
            children.add(os.fork() or serve_one())
        child, status = os.wait()
        if child not in children:
            continue
        children.remove(child)
        if os.WIFSIGNALED(status):
            os.write(dump_sink, b" ")  # Some signals leave no dump, and reading must not block.
            runner.reply(describe_dump(os.read(dumps, 1 << 16).decode("latin-1")))
            runner.reply(f"end signal {os.WTERMSIG(status)}")
        elif os.WEXITSTATUS(status) == HANDED_ON:
            continue
        elif os.WEXITSTATUS(status) == NO_MORE_REQUESTS:
            return
        else:
            runner.reply(f"end exit {os.WEXITSTATUS(status)}")
        os.write(baton_sink, b".")


def serve_by_reloading(runner: Runner, code: CodeType) -> None:
    """Where a fork won't do. After a crash it returns, and a new process takes over."""
    recursion_limit = sys.getrecursionlimit()
    built_ins = vars(builtins)
    original_built_ins = built_ins.copy()
    for request in runner.requests:
        runner.reset_streams()
        solution = load(code)
        runner.reset_streams()
        runner.call(solution, request)
        built_ins.update(original_built_ins)
        for name in built_ins.keys() - original_built_ins.keys():
            del built_ins[name]
        sys.setrecursionlimit(recursion_limit)
        # The module's functions and globals form a cycle, which would wait for a collection.
        vars(sys.modules["solution"]).clear()
        runner.reply("end")


def serve() -> None:
    runner = Runner()
    site.setquit()
    sys.meta_path.append(InstalledPackages())
    strategy = serve_by_forking if os.environ.get("SUREFOOT_FORK") else serve_by_reloading
    try:
        runner.attempt(lambda: strategy(runner, compile_source(read_source())))
    finally:
        os._exit(0)


def check_syntax() -> None:
    try:
        compile_source(read_source())
    except SyntaxError as error:
        sys.exit(f"{FILE}:{error.lineno}: {type(error).__name__}: {error.msg}")


def enlarge_stack() -> None:
    """Only Linux lets the main thread's stack grow, and only the main thread may set signal handlers."""
    if sys.platform == "linux":
        import resource

        wanted = int(os.environ["SUREFOOT_STACK_MEGABYTES"]) << 20
        most = resource.getrlimit(resource.RLIMIT_STACK)[1]
        resource.setrlimit(resource.RLIMIT_STACK, (wanted if most < 0 else min(wanted, most), most))


def main() -> None:
    if sys.argv[1:] == ["check"]:
        check_syntax()
    else:
        enlarge_stack()
        serve()


if __name__ == "__main__":
    main()
