import type { Sandbox } from '../core/sandbox';

export function joinSandbox(
  javaScript: Omit<Sandbox, 'runPython'>,
  python: Pick<Sandbox, 'runPython'>,
): Sandbox {
  return {
    run: (program, call, signal) => javaScript.run(program, call, signal),
    runScript: (code, signal) => javaScript.runScript(code, signal),
    runPython: (source, input, signal) => python.runPython(source, input, signal),
  };
}
