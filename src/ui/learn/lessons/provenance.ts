import type { Slug } from '../../state/lesson-contents';

/** What a run file cannot say of itself. A test holds `runId` to the file, so a new recording needs new words. */
export interface Provenance {
  path: string;
  runId: string;
  model: string;
  served: string;
  choice: string;
  /** The same run with one thing taken out. */
  control?: Pick<Provenance, 'path' | 'runId'>;
}

export const RECORDINGS = {
  main: {
    path: 'recordings/starter-run.json.gz',
    runId: 'dddc58cdcc',
    model: 'SmolLM2-1.7B-Instruct',
    served: 'in 7 bits, through a local server',
    choice:
      'It is the default search. It was not chosen from several: no other search was recorded with this model.',
  },
  memory: {
    path: 'recordings/memory-run.json.gz',
    runId: '3eb0383937',
    model: 'SmolLM2-1.7B-Instruct',
    served: 'in 7 bits, through a local server',
    choice:
      'No search found this workflow. It was written for the lesson, from operators that the main recording extracted, and tested once with memory and once without. No other was tried.',
    control: { path: 'recordings/no-memory-run.json.gz', runId: 'f9347b1383' },
  },
  luck: {
    path: 'recordings/lucky-run.json.gz',
    runId: '18abe068d8',
    model: 'SmolLM2-360M-Instruct',
    served: 'in 8 bits, through Ollama',
    choice:
      'It is a small run with earlier prompts, kept for this lesson because its winner looks better and the test cannot tell it from luck.',
  },
} satisfies Record<string, Provenance>;

export function provenanceOf(lesson: Slug): Provenance {
  return lesson === 'memory' || lesson === 'luck' ? RECORDINGS[lesson] : RECORDINGS.main;
}
