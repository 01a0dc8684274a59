import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PROJECT_DIR } from '../../project/project.js';

/** Gives the JSON on the last line that the script prints. */
export async function runDspy<Result>(script: string, job: object): Promise<Result> {
  const running = promisify(execFile)('python3', [join(PROJECT_DIR, 'scripts/bench/dspy', script)], {
    env: { ...process.env, LITELLM_LOCAL_MODEL_COST_MAP: 'True' },
    maxBuffer: 2 ** 28,
  });
  running.child.stdin?.on('error', () => undefined).end(JSON.stringify(job));
  const { stdout } = await running.catch(({ stderr = '' }: { stderr?: string }) => {
    throw new Error(
      `DSPy did not run. This needs python3 with "dspy[optuna]" 3.5 installed.\n${stderr.slice(-1000)}`,
    );
  });
  return JSON.parse(stdout.trim().split('\n').at(-1) ?? '') as Result;
}
