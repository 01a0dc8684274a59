import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** An interpreter with openai, numpy and quickjs-ng. */
export const PYTHON = process.env.A2FLOW_PYTHON;

const DRIVER = `import dataclasses, importlib, json, sys
results = {}
for name, problems in json.load(sys.stdin).items():
    solve = importlib.import_module(name).solve
    results[name] = [dataclasses.asdict(solve(problem)) for problem in problems]
print(json.dumps(results))`;

/** Calls `solve` of each module in the folder, in one process, since the openai package is slow to load. */
export async function solveInPython(folder: string, problems: Record<string, unknown[]>) {
  const running = promisify(execFile)(PYTHON!, ['-c', DRIVER], { cwd: folder, env: {} });
  running.child.stdin!.end(JSON.stringify(problems));
  return JSON.parse((await running).stdout);
}
