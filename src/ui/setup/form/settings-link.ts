import { HOSTED_PROVIDERS } from '../../../core/settings/model-choice';
import type { RunSettings } from '../../../core/settings/settings';
import { findTask } from '../../../tasks/catalogue';
import { LAB_LINK } from '../../state/route';
import { SIZE_NAMES } from './advanced-fields';
import { hostedNameOf } from './choice';
import { draftFrom, type Draft, type ModelDraft } from './draft';

/** What a link asks of set-up. docs/reference/settings.md lists its parameters. */
export interface SettingsLink {
  query: string;
  /** Its models are the defaults: one that the link names is only ever a `suggestion`. */
  draft: Draft;
  suggestion?: ModelDraft;
  /** Each visitor draws a search seed. */
  ownSeed: boolean;
  /** Only the model is left to choose. */
  bare: boolean;
  /** The parameters that could not be used. */
  ignored: string[];
}

export interface LinkOptions {
  ownSeed: boolean;
  bare: boolean;
  withModel: boolean;
}

const CAP = 'cap.';
const OWN_SEED = 'each';
const MOST_SEED = 1_000_000;
const READ_ELSEWHERE = ['hide', 'present', 'model', 'server', 'provider', 'gguf', 'mlc', 'library', 'device'];

/** A key may be typed before an address's host or after its path. */
const withoutSecrets = (url: string): string =>
  url
    .trim()
    .replace(/\/\/[^/]*@/, '//')
    .replace(/[?#].*/s, '');

function paramsOfModel(model: ModelDraft): Record<string, string> {
  if (model.source === 'key') return { provider: model.provider, model: hostedNameOf(model) };
  if (model.source === 'server') return { server: withoutSecrets(model.baseUrl), model: model.serverName };
  if (model.onDevice === 'address') return { gguf: withoutSecrets(model.ggufUrl) };
  if (model.onDevice === 'mlc') {
    const library = withoutSecrets(model.mlcLibrary);
    return { mlc: withoutSecrets(model.mlcUrl), ...(library && { library }) };
  }
  return model.onDevice && model.onDevice !== 'file' ? { device: model.onDevice } : {};
}

function modelIn(params: URLSearchParams): ModelDraft | undefined {
  const {
    server,
    gguf,
    mlc,
    library = '',
    device,
    model: name,
    provider: named,
  } = Object.fromEntries(params);
  const provider = HOSTED_PROVIDERS.find((kind) => kind === named);
  const { model } = draftFrom({});
  if (server) return { ...model, source: 'server', baseUrl: withoutSecrets(server), serverName: name ?? '' };
  if (provider) return { ...model, source: 'key', provider, hostedName: name };
  if (gguf) return { ...model, onDevice: 'address', ggufUrl: withoutSecrets(gguf) };
  if (mlc)
    return { ...model, onDevice: 'mlc', mlcUrl: withoutSecrets(mlc), mlcLibrary: withoutSecrets(library) };
  return device ? { ...model, onDevice: device } : undefined;
}

/** What the form holds that is on this device alone, and so cannot go in a link. */
export function unlinkable(draft: Draft): string[] {
  return [
    !findTask(draft.task) && 'imported data',
    draft.operatorSet !== undefined && 'a stored set of operators',
    draft.startFrom !== undefined && 'your own starting workflow',
    draft.prompt?.on === true && 'your own prompt',
    draft.myTools?.[0] !== undefined && 'your own tools',
    (draft.optimizer ?? draft.extractor ?? draft.fallback) !== undefined && 'a model for each role',
  ].filter((part) => part !== false);
}

/** The sizes are written out from `full`, since a run sized to each device's speed would meet other problems. */
export function linkToSettings(
  draft: Draft,
  full: RunSettings,
  { ownSeed, bare, withModel }: LinkOptions,
): string {
  const fields = {
    task: draft.task,
    maxLevel: full.maxLevel,
    preset: draft.preset,
    ...draft.method,
    ...draft.advanced,
    ...Object.fromEntries(SIZE_NAMES.map((name) => [name, full[name]])),
    ...Object.fromEntries(Object.entries(draft.caps).map(([name, cap]) => [CAP + name, cap])),
    ...(ownSeed && { seed: OWN_SEED }),
    ...(withModel && paramsOfModel(draft.model)),
    ...(bare && { hide: 1 }),
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `${LAB_LINK}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

function valueOf(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Null when the query asks nothing of set-up. Never throws. */
export function readSettingsLink(query: string, random: () => number = Math.random): SettingsLink | null {
  const params = new URLSearchParams(query);
  const ownSeed = params.get('seed') === OWN_SEED;
  if (ownSeed) params.set('seed', String(1 + Math.floor(random() * MOST_SEED)));
  const suggestion = modelIn(params);
  const given = [...params].flatMap(([name, text]) =>
    READ_ELSEWHERE.includes(name) ? [] : [[name, valueOf(text)] as const],
  );
  if (given.length === 0 && !suggestion) return null;

  const fields = Object.fromEntries(given);
  const { maxLevel, preset } = fields;
  const task = findTask(String(fields.task))?.id;
  const caps = Object.fromEntries(
    given.filter(([name]) => name.startsWith(CAP)).map(([name, cap]) => [name.slice(CAP.length), cap]),
  );
  const draft = draftFrom({ task, maxLevel, preset, method: fields, advanced: fields, caps });
  const taken = new Map<string, unknown>([
    ...Object.entries({ task: draft.task, maxLevel: draft.maxLevel, preset: draft.preset }),
    ...Object.entries({ ...draft.method, ...draft.advanced }),
    ...Object.entries(draft.caps).map(([name, cap]) => [CAP + name, cap] as const),
  ]);
  const ignored = given.filter(([name, value]) => taken.get(name) !== value).map(([name]) => name);
  return { query, draft, suggestion, ownSeed, bare: params.has('hide'), ignored };
}
