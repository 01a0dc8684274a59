import type { DataFile } from './data-source';
import type { TaskEntry } from './task-entry';
import { WORD_PROBLEMS } from './word-problems';

const GITHUB = 'https://raw.githubusercontent.com';

function published(name: string, bytes: number, sha256: string): DataFile {
  return {
    file: `gsm8k/${name}`,
    bytes,
    sha256,
    url: `${GITHUB}/FoundationAgents/MetaGPT/2d1d7ca219aa77d41bc69c38931cc05577dcdea9/examples/aflow/data/${name}`,
    mirrors: [
      `${GITHUB}/LINs-lab/MASArena/f829784fee47d2338fbe3003e51c812fa199e4d9/data/${name}`,
      `${GITHUB}/oooyc/AFLOW/20f5a12c4273b6543cfb24594916b3a0d06f9ec9/data/datasets/${name}`,
    ],
  };
}

const FILES = [
  published(
    'gsm8k_validate.jsonl',
    160_064,
    '0502dcec3263f5172e450141ff79da1f84401ed0c7e5d51016b3f773fb7ee869',
  ),
  published('gsm8k_test.jsonl', 626_010, '2b8372f7b81d842fea01efb66193152b42506e2b23c890c3d90d2aef228dd788'),
];

export const gsm8k: TaskEntry = {
  ...WORD_PROBLEMS,
  id: 'gsm8k',
  name: 'GSM8K',
  summary: 'School maths word problems of several steps, in the split that AFlow published.',
  example:
    'A ferry makes 6 crossings a day with 45 seats on each. On Monday a third of the seats stayed empty. A ticket costs $4. How many dollars did the ferry take on Monday?',
  credit:
    'Cobbe et al. 2021, Training Verifiers to Solve Math Word Problems (OpenAI). Split and formatting: Zhang et al. 2024, AFlow (arXiv 2410.10762).',
  licence: 'MIT',
  downloadBytes: FILES.reduce((sum, { bytes }) => sum + bytes, 0),
  files: FILES,
  sizes: { validation: 264, test: 1055 },
  async load(source) {
    const [files, { parseGsm8k }] = await Promise.all([source.read('GSM8K', FILES), import('./gsm8k-rows')]);
    const [validation = [], test = []] = files.map(parseGsm8k);
    return { validation, test };
  },
};
