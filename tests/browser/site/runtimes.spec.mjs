// Whatever a solution does, it gets a verdict or a reason, and the next check works.

import { expect } from "../support.mjs";
import { sample, test } from "./checking.mjs";

const python = (body, top = "") => ({ source: `${top}\ndef solution(info, edges):\n    ${body}\n` });
const javascript = (body) => ({ source: `function solution(info, edges) {\n  ${body}\n}\n` });
const cpp = (body, top = "") => ({
  source: `#include <vector>\nusing namespace std;\n${top}\nint solution(vector<int> info, vector<vector<int>> edges) {\n${body}\n}\n`,
});

/** So few that only the official examples run. */
const FEW = { cases: 2 };
const BRIEF = { cases: 1, time_limit: 0.3 };

for (const [folder, extension] of Object.entries({ python: "py", javascript: "js", cpp: "cpp" })) {
  const fault = (name) => sample(`faults/${folder}/${name}.${extension}`);

  test(`${folder}: an endless flood of printing is too slow, and its start is shown`, async ({ check }) => {
    const { verdict, said } = await check({ ...fault("endless_output"), ...BRIEF });
    expect(verdict).toBe("too_slow");
    expect(said).toContain('"again","again"');
    expect(said).toContain("Times in a browser differ");
    expect(said.length).toBeLessThan(10_000);
  });

  test(`${folder}: endless recursion has its line`, async ({ check }) => {
    const { said } = await check({ ...fault("stack_overflow"), ...FEW });
    expect(said).toMatch(/overflowed the stack.*"code":"[^"]* here"/);
  });
}

test("Python outlives recursion that overflows the browser's own stack", async ({ check }) => {
  expect(await check(sample("faults/python/deep_recursion.py"))).toMatchObject({ line: 7 });
  expect((await check({ ...sample("correct/sheep_fast.py"), cases: 20 })).verdict).toBe("accepted");
});

test("Stop ends a loop that ignores interrupts, and the next check works", async ({ check }) => {
  const stubborn = python("while True:\n        try: sum(iter(int, 1))\n        except BaseException: pass");
  for (const [endless, wrong] of [
    [stubborn, python("return 0")],
    [javascript("for (;;);"), javascript("return 0;")],
  ]) {
    expect((await check({ ...endless, time_limit: 1e6 }, 200)).outcome).toBeUndefined();
    expect((await check(wrong)).verdict).toBe("wrong_answer");
  }
});

test("memory is refused at the limit", async ({ check }) => {
  for (const request of [
    python("kept = []\n    while True: kept.append(bytes((1 << 31) - 1000))"),
    cpp("for (;;) kept = new char[1 << 28];", "char* volatile kept;"),
  ]) {
    const { verdict, said } = await check({ ...request, ...FEW, time_limit: 150 });
    expect([verdict, said]).toEqual(["runtime_error", expect.stringContaining("ran out of memory")]);
  }
});

test("what a Python solution does to a module reaches no later case or check", async ({ check }) => {
  const right = Buffer.from(sample("correct/sheep_fast.py").bytes).toString();
  const spoiler = `${right}
import math
right = solution
def solution(info, edges):
    math.calls = getattr(math, "calls", 0) + 1
    return right(info, edges) * math.calls
`;
  expect((await check({ source: spoiler, cases: 20 })).verdict).toBe("accepted");
  expect((await check(python("return math.calls", "import math"))).said).toContain("AttributeError");
});

test("a right solution is called right before its speed is judged", async ({ check }) => {
  const { replies, verdict } = await check({ ...sample("slow/every_order.js"), cases: 100, time_limit: 0.3 });
  expect(replies.find(({ news }) => news).news).toMatchObject([{ tone: "good" }]);
  expect(verdict).toBe("too_slow");
});

test("what only a browser lacks is said, and is no verdict", async ({ check }) => {
  for (const [request, words] of [
    [cpp("try { return info.at(99); } catch (...) { return 1; }"), "has no exceptions"],
    [python("return 1", "import numpy"), "numpy"],
    [javascript('return require("os").cpus();'), 'require("os")'],
    [sample("correct/sheep_fast.java"), "Java can't run in a browser"],
  ]) {
    const { outcome, problem, elsewhere } = await check(request);
    expect([outcome, problem.cause, elsewhere]).toEqual([undefined, expect.stringContaining(words), true]);
  }
});

test("C++ is spared what differs in WebAssembly: a 32-bit long, and headers that bring in more", async ({
  check,
}) => {
  const { said } = await check({ ...cpp("return ((long)1 << 40) >> 33 | count;", "int count;"), ...FEW });
  expect(said).toContain('"128"');
});

test("a name that a header takes is the learner's fault only if they included it", async ({ check }) => {
  expect((await check(cpp("return size;", "int size;"))).problem.fix).toContain("my_size");
  const own = await check(cpp("return count;", "#include <algorithm>\nint count;"));
  expect(own).toMatchObject({ verdict: "compile_error", line: 6 });
});

test("the faulty line is looked for", async ({ check }) => {
  const { repair, said } = await check({ ...sample("slips/first/platforms_base.js"), locate: true });
  // The search has a time limit, which a busy machine may reach.
  expect(repair ? `line ${repair.lines}` : said).toMatch(/^line 4$|The search for the faulty line gave up/);
});

test("a write-up's code is checked by the name that is given", async ({ check }) => {
  const source = "# Notes\n\n```python\ndef solve(info, edges):\n    return info[99]\n```\n";
  const found = await check({ source, name: "notes.md", function: "solve" });
  expect(found).toMatchObject({ verdict: "runtime_error", line: 5 });
});

test("a C global may have the name of a function that the library itself calls", async ({ check }) => {
  const source = `#include <stdio.h>
int read;
int solution(int info[], size_t info_len, int** edges, size_t edges_rows, size_t edges_cols) {
    return scanf("%d", &read) + 6;
}`;
  expect((await check({ source, name: "solution.c", ...FEW })).verdict).toBe("accepted");
});
