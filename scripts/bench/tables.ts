import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { archiveOf } from '../../src/core/log/archive';
import { keyOf } from '../../src/core/log/event-key';
import { rolloutsOf } from '../../src/core/log/view';
import { drawOf, type Draw, type Table } from '../../src/core/search/measuring/table';
import { rowKeyOf } from '../../src/core/settings/shaping';
import { PROJECT_DIR } from '../project/project.js';
import type { Benchmark } from './benchmark';
import { searchWith, type Searched } from './search-with';

const FOLDER = 'scripts/bench/draws';

/** A search's table, with a hash in place of each row. */
export interface Stored extends Table {
  task: string;
  model: string;
  rows: string[];
  /** What each arm is. The first is the starting workflow. */
  names: string[];
}

/** A wrong answer of several words may echo its row, so only its hash is kept. One that was held to the labels cannot. */
export function unquoted(draw: Draw): Draw {
  const { answer, score, chances } = draw;
  return answer?.includes(' ') && score === 0 && !chances
    ? { ...draw, answer: rowKeyOf({ input: answer }) }
    : draw;
}

/** Gives the file's path. */
async function writeDraws({ run: { settings }, view, traces }: Searched): Promise<string> {
  const arms = archiveOf(view).filter(({ id, arm }) => id === 0 || arm);
  const places = [...Array(settings.validationSize).keys()];
  const byKey = new Map(traces);
  const problems = places.map(
    (problem) =>
      byKey.get(keyOf({ type: 'rolled-out', part: 'search', entrant: 0, problem, pass: 0 }))?.rollout,
  );
  const stored: Stored = {
    task: settings.task,
    model: settings.model.name,
    rows: problems.map((row) => rowKeyOf({ input: row?.problem ?? '' })),
    ...(arms.some(({ arm }) => arm === 'classifier') && {
      labels: problems.map((row) => row?.expected ?? ''),
    }),
    names: arms.map(({ change }) => change),
    arms: arms.map(({ id, arm = 'prose' }) => {
      const all = [
        ...rolloutsOf(view, 'search', id).filter(({ pass }) => pass === 0),
        ...rolloutsOf(view, 'draw', id),
      ].sort((a, b) => a.pass - b.pass);
      return {
        kind: arm,
        draws: places.map((place) =>
          all
            .filter(({ problem }) => problem === place)
            .map(drawOf)
            .map(unquoted),
        ),
      };
    }),
  };
  const path = `${FOLDER}/${`${stored.task}-${stored.model}`.toLowerCase().replace(/[^\w.]+/g, '-')}.json`;
  await mkdir(join(PROJECT_DIR, FOLDER), { recursive: true });
  await writeFile(join(PROJECT_DIR, path), `${JSON.stringify(stored)}\n`);
  return path;
}

/** Draws every arm on validation problems, and drops none. A run must have a test, so it has one problem, which is not read. */
export const table: Benchmark = async (options) => {
  const sizes = { validationSize: options.size ?? 32, confirmSize: 0, testSize: 1, rounds: 2 };
  const searched = await searchWith(options, { ...sizes, racing: false, controls: false });
  return [`The table is in ${await writeDraws(searched)}`];
};

export async function storedTables(): Promise<Stored[]> {
  const files = (await readdir(join(PROJECT_DIR, FOLDER))).sort();
  return Promise.all(
    files.map(async (file) => JSON.parse(await readFile(join(PROJECT_DIR, FOLDER, file), 'utf8')) as Stored),
  );
}

export function partOf({ arms, labels }: Table, places: readonly number[]): Table {
  const picked = <T>(all: readonly T[]): T[] => places.flatMap((place) => all.slice(place, place + 1));
  return {
    arms: arms.map(({ kind, draws }) => ({ kind, draws: picked(draws) })),
    labels: labels && picked(labels),
  };
}
