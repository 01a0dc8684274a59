import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { divide, labelledRowsOf } from '../../../src/core/settings/division';
import { accuracyOf, pairedDifference, sum } from '../../../src/core/statistics';
import type { Problem } from '../../../src/core/task';
import { embedderFrom } from '../../../src/models/embedder';
import { findTask } from '../../../src/tasks/catalogue';
import { EMBEDDING_MODEL } from '../../../src/tasks/data/embedding-model';
import { splitsOf } from '../../../tests/support/problems';
import { percent, whole, type Benchmark } from '../benchmark';
import { countingProxy, type Counted } from '../counting-proxy';
import { searchWith } from '../search-with';
import { lead, testScoresOf } from '../wins';
import { runDspy } from './run-dspy';

const OPTIMIZERS = ['KNNFewShot', 'MIPROv2', 'GEPA'];

async function embeddingsOf(
  problems: readonly Problem[],
  data: string,
): Promise<Record<string, readonly number[]>> {
  const files = await Promise.all(EMBEDDING_MODEL.files.map(({ file }) => readFile(join(data, file))));
  const embed = await embedderFrom(
    await import('onnxruntime-web'),
    await import('@huggingface/tokenizers'),
    files,
  );
  return Object.fromEntries(
    await Promise.all(problems.map(async ({ input }) => [input, [...(await embed(input))]] as const)),
  );
}

function describe(scores: readonly number[], calls: readonly Counted[], test: readonly Problem[]): string {
  const tokensOf = (some: readonly Counted[]) => sum(some.map(({ tokens }) => tokens));
  const tested = tokensOf(
    calls.filter(({ asked }) => test.some(({ input }) => asked.includes(input.trim()))),
  );
  const { low, high } = accuracyOf(scores);
  return `${sum(scores)}/${test.length} (${percent(low)} to ${percent(high)}) at ${whole(tested / test.length)} tokens a problem, from a search of ${whole(tokensOf(calls) - tested)}`;
}

/** The lab's search beside DSPy's optimizers, with one real model, the same rows and embeddings, and one count of tokens. */
export const rivals: Benchmark = async (options) => {
  const { settings: given, data, size = 100 } = options;
  const task = findTask(given?.task ?? '');
  if (!task || !data || given?.model.kind !== 'openai-compatible')
    throw new Error('This benchmark needs --data, and --settings with a built-in task and a local server.');
  const proxy = await countingProxy(given.model.baseUrl);
  // A stored reply would not pass the proxy.
  const profile = await mkdtemp(join(tmpdir(), 'a2flow-bench-'));
  try {
    const model = { ...given.model, baseUrl: proxy.baseUrl };
    const { run, view } = await searchWith(
      { ...options, profile },
      { model, testSize: size, controls: false, nearness: 'embeddings' },
    );
    const { validation, test: all } = divide(await splitsOf(task.id, data), run.settings);
    const test = all.slice(0, size);
    const ours = testScoresOf(view);
    const lines = [
      `The lab, ${view.candidates[view.chosen?.winner ?? 0]?.proposal?.change}: ${describe(ours, proxy.take(), test)}`,
    ];
    const rows = labelledRowsOf(validation);
    const job = {
      ...{ model, test, description: task.description, labels: task.labels ?? null },
      ...{
        seed: run.settings.seed,
        replyTokens: run.settings.replyTokens,
        threads: run.settings.concurrency,
      },
      pool: validation.examples,
      search: [...validation.search, ...validation.confirm],
      embeddings: await embeddingsOf([...rows, ...test], data),
    };
    for (const optimizer of OPTIMIZERS) {
      console.error(lines.at(-1));
      const scores = await runDspy<number[]>('rival.py', { ...job, optimizer });
      lines.push(
        `${optimizer}: ${describe(scores, proxy.take(), test)}; ${lead(pairedDifference(ours, scores))}`,
      );
    }
    return lines;
  } finally {
    proxy.close();
    await rm(profile, { recursive: true, force: true });
  }
};
