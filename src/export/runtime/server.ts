import { z } from 'zod';
import { Fault, isFault } from '../../core/fault';
import type { Model } from '../../core/model/model';
import type { ProviderChoice } from '../../core/settings/model-choice';
import { openProvider } from '../../models/providers/open-provider';
import { Failure } from '../../models/providers/wire/failure';
import type { Contents } from '../parcel';

type Choice = Extract<ProviderChoice, { kind: 'openai-compatible' }>;

export const serverOptions = {
  baseUrl: z.string().optional(),
  model: z.string().optional(),
  apiKey: z.string().optional(),
  contextTokens: z.int().optional(),
};

/** The variables have names of their own, so that a key meant for one provider is never sent to another unasked. */
export function choiceOf(
  server: Contents['server'],
  given: z.infer<z.ZodObject<typeof serverOptions>>,
): Choice {
  const { A2FLOW_BASE_URL, A2FLOW_MODEL, A2FLOW_API_KEY } = process.env;
  const baseUrl = given.baseUrl || A2FLOW_BASE_URL || server.baseUrl;
  if (!baseUrl) {
    throw new Error(
      'No server is named. Set A2FLOW_BASE_URL to its address, such as http://localhost:11434/v1.',
    );
  }
  const unslashed = (url: string): string => url.replace(/\/+$/, '');
  const keyIsForIt = !A2FLOW_BASE_URL || unslashed(A2FLOW_BASE_URL) === unslashed(baseUrl);
  return {
    kind: 'openai-compatible',
    baseUrl,
    name: given.model || A2FLOW_MODEL || server.model,
    apiKey: (given.apiKey ?? (keyIsForIt ? A2FLOW_API_KEY : undefined))?.trim(),
    contextTokens: given.contextTokens ?? server.contextTokens,
    reasoningEffort: server.reasoningEffort,
  };
}

/** At the executor's own server it has the executor's key. Anywhere else it has only its own. */
export function fallbackOf({ server }: Pick<Contents, 'server'>, executor: Choice): Choice | undefined {
  if (!server.fallback) return undefined;
  const { A2FLOW_FALLBACK_BASE_URL, A2FLOW_FALLBACK_MODEL, A2FLOW_FALLBACK_API_KEY } = process.env;
  const shared = server.fallback.baseUrl === server.baseUrl;
  const baseUrl = A2FLOW_FALLBACK_BASE_URL || (!shared && server.fallback.baseUrl) || executor.baseUrl;
  return {
    ...executor,
    baseUrl,
    name: A2FLOW_FALLBACK_MODEL || server.fallback.model,
    apiKey: A2FLOW_FALLBACK_API_KEY?.trim() || (baseUrl === executor.baseUrl ? executor.apiKey : undefined),
    contextTokens: server.fallback.contextTokens,
    reasoningEffort: server.fallback.reasoningEffort,
  };
}

/** In place of the advice that speaks of a web page. */
function advised(error: unknown, { baseUrl }: Choice): unknown {
  const kind = isFault(error) && error.cause instanceof Failure ? error.cause.kind : null;
  const { host } = new URL(baseUrl);
  if (kind === 'unreachable')
    return new Fault(`Could not reach ${host}. Start the server, or correct A2FLOW_BASE_URL.`);
  if (kind === 'bad-key') return new Fault(`${host} wants a valid API key. Put one in A2FLOW_API_KEY.`);
  return error;
}

async function open(choice: Choice, concurrency: number): Promise<Model> {
  const signal = new AbortController().signal;
  const model = await openProvider(choice, { concurrency, signal, pageUrl: choice.baseUrl, onProgress() {} });
  return {
    ...model,
    complete: (request, signal) =>
      model.complete(request, signal).catch((error: unknown) => Promise.reject(advised(error, choice))),
  };
}

const models = new Map<string, Promise<Model>>();

/** Calls to one server share its queue, and so its back-off. */
export function modelAt(choice: Choice, concurrency: number): Promise<Model> {
  const name = JSON.stringify(choice);
  const model = models.get(name) ?? open(choice, concurrency);
  models.set(name, model);
  return model;
}
