import type { Report } from '../experiments/report';
import type { ExperimentCaps } from '../experiments/spec';
import type { Experimenter } from './experimenter';
import type { Keys } from './service-api';

/** The part of the search worker's service that runs experiments. */
export interface ExperimentService {
  /** Fetches the data, checks every run and stores the plan. Calls no model. */
  planExperiment(spec: unknown): Promise<Report>;
  /** Sets it going, unless it already is. `caps` replaces those that it names. */
  startExperiment(id: string, keys: Keys, caps?: ExperimentCaps): Promise<void>;
  /** Resolves when this tab is no longer running it. */
  experimentSettled(id: string): Promise<Report>;
  pauseExperiment(id: string): Promise<Report>;
  readExperiment(id: string): Promise<Report>;
  /** Newest first. */
  experiments(): Promise<Report[]>;
  removeExperiment(id: string, withRuns: boolean): Promise<void>;
}

/** `ready` waits for the database, and gives the signal that ends downloads. */
export function experimentService(
  ready: () => Promise<{ experimenter: Experimenter; signal: AbortSignal }>,
): ExperimentService {
  const experimenter = async () => (await ready()).experimenter;
  return {
    planExperiment: async (spec) => (await experimenter()).plan(spec, (await ready()).signal),
    startExperiment: async (id, keys, caps) => (await experimenter()).start(id, keys, caps),
    experimentSettled: async (id) => (await experimenter()).settled(id),
    pauseExperiment: async (id) => (await experimenter()).pause(id),
    readExperiment: async (id) => (await experimenter()).report(id),
    experiments: async () => (await experimenter()).reports(),
    removeExperiment: async (id, withRuns) => (await experimenter()).remove(id, withRuns),
  };
}
