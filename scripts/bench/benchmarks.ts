import type { Benchmark, Options } from './benchmark';
import { draws } from './draws';
import { besideDspy } from './dspy/beside';
import { rivals } from './dspy/rivals';
import { batching, device, parity } from './engine/benchmarks';
import { memory } from './memory';
import { memoryRecording } from './memory-recording';
import { firstLoad, replay, slots } from './page-speed';
import { edits, quick, reuse } from './real-model';
import { recording } from './recording';
import { responsive } from './responsive';
import { scale } from './scale';
import { simulated } from './simulated';
import { tableWinner } from './table-winner';
import { table } from './tables';
import { heldOut, wins } from './wins';

const BENCHMARKS: Record<string, Benchmark> = {
  load: firstLoad,
  slots,
  replay,
  simulated,
  scale,
  memory,
  responsive,
  draws,
  table,
  'table-winner': tableWinner,
  recording,
  'memory-recording': memoryRecording,
  dspy: besideDspy,
  wins,
  rivals,
  quick,
  reuse,
  edits,
  'held-out': heldOut,
  device,
  batching,
  parity,
};

export async function runBenchmarks(names: string[], options: Options): Promise<void> {
  const chosen = (names.length > 0 ? names : ['load', 'slots', 'replay', 'device', 'draws', 'simulated']).map(
    (name) => {
      const benchmark = Object.hasOwn(BENCHMARKS, name) ? BENCHMARKS[name] : undefined;
      if (!benchmark)
        throw new Error(
          `There is no benchmark "${name}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`,
        );
      return { name, benchmark };
    },
  );
  for (const { name, benchmark } of chosen) {
    console.log([name, ...(await benchmark(options))].join('\n  '));
  }
}
