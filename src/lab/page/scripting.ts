// `window.lab`. docs/reference/api.md is its contract: add to it, and never change what is here.
import type { Again, AgainChanges } from '../../core/methods/again';
import { parseSettings } from '../../core/methods/catalogue';
import type { Apart } from '../../core/results/between-runs';
import { unflawed } from '../../core/rollout/flaw';
import type { ModelChoice } from '../../core/settings/model-choice';
import { modelFor, rolesOf, type Caps, type Settings } from '../../core/settings/settings';
import type { Summary } from '../../core/summary/summary';
import type { Format, Layout } from '../../experiments/formats';
import type { Report } from '../../experiments/report';
import type { ExperimentCaps } from '../../experiments/spec';
import type { ExportFormat } from '../../export/formats';
import type { GivenProblem } from '../../tasks/own/rows';
import type { Changes, Edit, LabService } from '../api';
import { keptKeys, lendKey } from './keys';
import { predict } from './trial';

/** These are the search worker's own methods, as they are. */
const DIRECT = [
  'plan',
  'runs',
  'exportRun',
  'importRun',
  'renameRun',
  'deleteRun',
  'score',
  'play',
  'readDataset',
  'importDataset',
  'importTest',
  'compare',
  'datasets',
  'deleteDataset',
  'operatorSets',
  'exportOperatorSet',
  'importOperatorSet',
  'deleteOperatorSet',
  'experiments',
  'readExperiment',
  'pauseExperiment',
  'deleteExperiment',
] as const;

export interface Secrets {
  /** For the executor's endpoint, and so for every role that shares it. */
  apiKey?: string;
  optimizerApiKey?: string;
  extractorApiKey?: string;
  fallbackApiKey?: string;
  judgeApiKey?: string;
}

export interface ResumeChanges {
  caps?: Caps;
  concurrency?: number;
  /** A server's address or a provider's kind, for the executor and every role that shares its endpoint. */
  endpoint?: string;
  optimizerEndpoint?: string;
  extractorEndpoint?: string;
  fallbackEndpoint?: string;
  judgeEndpoint?: string;
}

export type Lab = Pick<LabService, (typeof DIRECT)[number]> &
  ReturnType<typeof runCalls> &
  ReturnType<typeof experimentCalls>;

declare global {
  interface Window {
    lab: Lab;
  }
}

/** The first choice wins where two share an endpoint. */
function lendKeysOf(choices: (ModelChoice | undefined)[]): void {
  for (const choice of choices.toReversed()) if (choice && 'apiKey' in choice) lendKey(choice, choice.apiKey);
}

/** These add the page's keys, and wait until the run has settled. */
function runCalls(service: LabService) {
  async function goOn(id: string, changes?: Changes): Promise<Summary> {
    await service.checkConsent(id);
    await service.resume(id, keptKeys(), changes);
    return service.settled(id);
  }

  async function search(input: Settings): Promise<Summary> {
    const settings = parseSettings(input);
    lendKeysOf([settings.model, settings.optimizer, settings.extractor, settings.fallback, settings.judge]);
    return service.settled(await service.start(settings, keptKeys()));
  }

  async function again(id: string, what: Again, changes: AgainChanges = {}): Promise<Summary> {
    if (!changes.model) await service.checkConsent(id);
    return search(await service.again(id, what, changes));
  }

  return {
    search,
    async retest(id: string, changes?: AgainChanges): Promise<Summary & { against: Apart | null }> {
      const summary = await again(id, 'retest', changes);
      return { ...summary, against: await service.compare(id, summary.id) };
    },
    searchOn: (id: string, changes?: AgainChanges) => again(id, 'search-on', changes),
    async resume(
      id: string,
      secrets: Secrets = {},
      { caps, concurrency, ...named }: ResumeChanges = {},
    ): Promise<Summary> {
      const endpoints = {
        executor: named.endpoint,
        optimizer: named.optimizerEndpoint,
        extractor: named.extractorEndpoint,
        fallback: named.fallbackEndpoint,
        judge: named.judgeEndpoint,
      };
      await service.redirect(id, { endpoints, concurrency });
      const { run } = await service.readHead(id);
      try {
        await service.checkConsent(id);
      } catch (error) {
        // With nothing left to do, nothing would be sent.
        if (run.status === 'finished') return service.settled(id);
        throw error;
      }
      const keys = {
        executor: secrets.apiKey,
        optimizer: secrets.optimizerApiKey,
        extractor: secrets.extractorApiKey,
        fallback: secrets.fallbackApiKey,
        judge: secrets.judgeApiKey,
      };
      for (const role of rolesOf(run.settings).toReversed())
        lendKey(modelFor(run.settings, role), keys[role]);
      return goOn(id, { caps });
    },
    pause: (id: string) => service.halt(id, 'paused'),
    stop: (id: string) => service.halt(id, 'stopped'),
    finishNow: (id: string) => goOn(id, { finish: true }),
    testMore: (id: string, testSize: number) => goOn(id, { testSize }),
    async enter(id: string, edit: Edit): Promise<Summary & { candidate: number }> {
      await service.checkConsent(id);
      const { candidate } = unflawed(await service.enter(id, edit, keptKeys()));
      return { ...(await service.settled(id)), candidate };
    },
    async addRounds(id: string, rounds: number): Promise<Summary> {
      await service.checkConsent(id);
      await service.addRounds(id, rounds, keptKeys());
      return service.settled(id);
    },
    async pick(id: string, candidate: number): Promise<Summary> {
      await service.checkConsent(id);
      await service.pick(id, candidate, keptKeys());
      return service.settled(id);
    },
    predict: (runId: string, parent: number, inputs: GivenProblem[], { tokens }: { tokens?: number } = {}) =>
      predict(service, { runId, edit: { parent }, keys: keptKeys(), tokens }, inputs),
    async exportWorkflow(
      id: string,
      candidate?: number,
      { format = 'node' }: { format?: ExportFormat } = {},
    ): Promise<string> {
      const [parcel, { exported }] = await Promise.all([
        service.parcel(id, candidate),
        import('../../export/formats'),
      ]);
      return exported(parcel, format);
    },
  };
}

/** A `spec` is what an experiment file holds. */
function experimentCalls(service: LabService) {
  async function planExperiment(input: object): Promise<Report> {
    const { modelsIn, parseSpec } = await import('../../experiments/spec');
    const spec = parseSpec(input);
    lendKeysOf(modelsIn(spec));
    return service.planExperiment(spec);
  }

  async function resumeExperiment(id: string, { caps }: { caps?: ExperimentCaps } = {}): Promise<Report> {
    await service.startExperiment(id, keptKeys(), caps);
    return service.experimentSettled(id);
  }

  return {
    planExperiment,
    resumeExperiment,
    experiment: async (spec: object) => resumeExperiment((await planExperiment(spec)).id),
    readyExperiments: async () => structuredClone((await import('../../experiments/ready-made')).READY_MADE),
    async exportExperiment(
      id: string,
      format: Format = 'markdown',
      { layout = 'full' }: { layout?: Layout } = {},
    ): Promise<string> {
      const { FORMATS, LAYOUTS } = await import('../../experiments/formats');
      if (!Object.hasOwn(FORMATS, format))
        throw new Error(`There is no format "${format}". Choose one of: ${Object.keys(FORMATS).join(', ')}.`);
      if (!Object.hasOwn(LAYOUTS, layout))
        throw new Error(`There is no layout "${layout}". Choose one of: ${Object.keys(LAYOUTS).join(', ')}.`);
      return FORMATS[format].write((await service.readExperiment(id)).rows, layout);
    },
  };
}

export function scriptingApi(service: LabService): Lab {
  const direct = Object.fromEntries(DIRECT.map((name) => [name, service[name]]));
  return {
    ...(direct as Pick<LabService, (typeof DIRECT)[number]>),
    ...runCalls(service),
    ...experimentCalls(service),
  };
}
