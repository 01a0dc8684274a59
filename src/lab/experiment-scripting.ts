import type { Format } from '../experiments/formats';
import type { ReadyMade, ReadyMadeId } from '../experiments/ready-made';
import type { Report } from '../experiments/report';
import type { ExperimentCaps } from '../experiments/spec';
import type { ExperimentService } from './experiment-service';
import { keptKeys, lendKey } from './keys';

/** The part of `window.lab` that docs/experiments.md describes. A `spec` is what an experiment file holds. */
export interface ExperimentLab {
  experiment(spec: object): Promise<Report>;
  planExperiment(spec: object): Promise<Report>;
  resumeExperiment(id: string, changes?: { caps?: ExperimentCaps }): Promise<Report>;
  pauseExperiment(id: string): Promise<Report>;
  readExperiment(id: string): Promise<Report>;
  experiments(): Promise<Report[]>;
  readyExperiments(): Promise<Record<ReadyMadeId, ReadyMade>>;
  exportExperiment(id: string, format?: Format): Promise<string>;
  deleteExperiment(id: string, options?: { runs?: boolean }): Promise<void>;
}

export function experimentScripting(service: ExperimentService): ExperimentLab {
  async function planExperiment(input: object): Promise<Report> {
    const { modelsIn, parseSpec } = await import('../experiments/spec');
    const spec = parseSpec(input);
    for (const choice of modelsIn(spec).toReversed()) if ('apiKey' in choice) lendKey(choice, choice.apiKey);
    return service.planExperiment(spec);
  }

  async function resumeExperiment(id: string, { caps }: { caps?: ExperimentCaps } = {}): Promise<Report> {
    await service.startExperiment(id, keptKeys(), caps);
    return service.experimentSettled(id);
  }

  return {
    planExperiment,
    resumeExperiment,
    experiment: async (spec) => resumeExperiment((await planExperiment(spec)).id),
    pauseExperiment: (id) => service.pauseExperiment(id),
    readExperiment: (id) => service.readExperiment(id),
    experiments: () => service.experiments(),
    readyExperiments: async () => structuredClone((await import('../experiments/ready-made')).READY_MADE),
    async exportExperiment(id, format = 'markdown') {
      const { FORMATS } = await import('../experiments/formats');
      if (!Object.hasOwn(FORMATS, format))
        throw new Error(`There is no format "${format}". Choose one of: ${Object.keys(FORMATS).join(', ')}.`);
      return FORMATS[format].write((await service.readExperiment(id)).rows);
    },
    deleteExperiment: (id, { runs = false } = {}) => service.removeExperiment(id, runs),
  };
}
