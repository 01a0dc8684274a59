import { modelChoiceSchema, type ModelChoice } from '../../../core/settings/model-choice';
import type { Offer } from '../../../models/engines/choice/offers';
import { PROVIDERS } from '../../../models/providers/catalogue';
import type { ModelDraft } from './draft';

export function idOfOffer({ choice }: Offer): string {
  return `${choice.kind}/${choice.name}`;
}

/** The offer in use: none for the user's own model, or while the device is still being probed. */
export function offerOf(model: ModelDraft, offers: readonly Offer[]): Offer | undefined {
  if (model.source !== 'device' || ['file', 'address', 'mlc'].includes(model.onDevice)) return undefined;
  return (
    offers.find((offer) => idOfOffer(offer) === model.onDevice) ??
    offers.find(({ recommended }) => recommended)
  );
}

export function hostedNameOf({ provider, hostedName }: ModelDraft): string {
  return hostedName ?? PROVIDERS.find(({ kind }) => kind === provider)?.suggestedModel ?? '';
}

/** What the form describes, which may be incomplete: `faultsOfChoice` tells. */
export function choiceOf(model: ModelDraft, offers: readonly Offer[]): ModelChoice {
  const window = model.contextTokens === undefined ? {} : { contextTokens: model.contextTokens };
  const effort = model.reasoningEffort && { reasoningEffort: model.reasoningEffort };
  if (model.source === 'key') return { kind: model.provider, name: hostedNameOf(model).trim(), ...effort };
  if (model.source === 'server') {
    const [baseUrl, name] = [model.baseUrl.trim(), model.serverName.trim()];
    return { kind: 'openai-compatible', baseUrl, name, ...window, ...effort };
  }
  if (model.onDevice === 'address') {
    const url = model.ggufUrl.trim();
    return { kind: 'wllama', name: /([^/]+)\.gguf/i.exec(url)?.[1] ?? 'GGUF model', url };
  }
  if (model.onDevice === 'mlc') {
    const [url, library] = [model.mlcUrl.trim(), model.mlcLibrary.trim()];
    const folder = url.replace(/\/(resolve|tree|blob)\/.*|\/[^/]*\.json$/, '');
    return {
      kind: 'webllm',
      name: /([^/]+)\/*$/.exec(folder)?.[1] ?? 'MLC model',
      url,
      ...(library && { library }),
    };
  }
  const file = (model.onDevice === 'file' && model.ggufFile) || { name: 'GGUF model', url: '' };
  return offerOf(model, offers)?.choice ?? { kind: 'wllama', ...file };
}

export type ModelFaults = Partial<
  Record<'name' | 'baseUrl' | 'url' | 'library' | 'contextTokens' | 'apiKey', string>
>;

const ADVICE: Record<string, string> = {
  name: 'Give the name of the model.',
  baseUrl: 'Give an address that starts with http:// or https://, with no user name or password in it.',
  url: 'Choose a GGUF file, or give its address.',
  library: 'Give the address of the .wasm file, with no user name or password in it.',
  contextTokens: 'Give a context window of at least 512 tokens, as a whole number.',
};

const MLC_ADVICE: typeof ADVICE = {
  ...ADVICE,
  url: 'Give the address of the MLC model’s folder, with no user name or password in it.',
};

export function faultsOfChoice(choice: ModelChoice, hasKey: boolean): ModelFaults {
  const issues = modelChoiceSchema.safeParse(choice).error?.issues ?? [];
  const hosted = PROVIDERS.find(({ kind }) => kind === choice.kind);
  const advice = choice.kind === 'webllm' ? MLC_ADVICE : ADVICE;
  return {
    ...Object.fromEntries(issues.map(({ path, message }) => [path[0], advice[String(path[0])] ?? message])),
    ...(hosted && !hasKey && { apiKey: `Paste your ${hosted.title} API key.` }),
  };
}
