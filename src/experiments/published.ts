import type { Entry } from './spec';
import type { VariantId } from './variants';

export interface Published {
  /** In per cent. */
  score: number;
  /** The executor. */
  model: string;
}

type Scores = Partial<Record<VariantId, readonly number[]>>;

/** From the A2Flow paper (arXiv 2511.20693), except the two-node port's, which is AgentDescent's. */
const TABLES: { model: string; tasks: readonly string[]; scores: Scores }[] = [
  {
    model: 'GPT-4o-mini',
    tasks: ['hotpotqa', 'drop', 'humaneval', 'mbpp', 'gsm8k', 'math'],
    scores: {
      io: [68.1, 68.3, 87.0, 71.8, 92.7, 48.6],
      cot: [67.9, 78.5, 88.6, 71.8, 92.4, 48.8],
      'cot-sc': [68.9, 78.8, 91.6, 73.6, 92.7, 50.4],
      multipersona: [69.2, 74.4, 89.3, 73.6, 92.8, 50.8],
      adas: [64.5, 76.6, 82.4, 53.4, 90.8, 35.4],
      aflow: [73.5, 80.6, 90.9, 83.4, 93.5, 56.2],
      a2flow: [74.1, 85.1, 92.4, 85.0, 93.8, 58.5],
    },
  },
  {
    model: 'GPT-4o-mini',
    tasks: ['math'],
    scores: {
      'a2flow-no-memory': [53.9],
      'a2flow-no-cases': [49.6],
      'a2flow-no-clustering': [54.5],
      'a2flow-no-deep-extraction': [51.6],
    },
  },
  {
    model: 'DeepSeek-V3',
    tasks: ['alfworld-seen', 'alfworld', 'textcraft'],
    scores: { react: [22.0, 22.9, 33.0], aflow: [17.1, 26.6, 53.0], a2flow: [25.0, 31.3, 59.0] },
  },
  { model: 'deepseek-v4-flash', tasks: ['gsm8k'], scores: { 'aflow-two-node': [96.9] } },
];

/** An entry that sets anything else is no longer the published method. */
const SAME_METHOD: readonly string[] = [
  ...['method', 'label', 'rounds', 'validationSize', 'confirmSize', 'cases', 'passes', 'testPasses'],
  ...['overlap', 'concurrency', 'replyTokens', 'caps', 'optimizer', 'extractor'],
];

export function publishedFor(entry: Entry, task: string): Published | undefined {
  if (!Object.keys(entry).every((name) => SAME_METHOD.includes(name))) return undefined;
  for (const { model, tasks, scores } of TABLES) {
    const score = scores[entry.method]?.[tasks.indexOf(task)];
    if (score) return { score, model };
  }
  return undefined;
}
