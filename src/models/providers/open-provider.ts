import { Fault, messageOf } from '../../core/fault';
import type { ModelRequest, Pay, Reply } from '../../core/model/model';
import { contextTokensOf, endpointOf, type ProviderChoice } from '../../core/settings/model-choice';
import { Disconnected } from '../disconnected';
import type { Opening, OpenModel } from '../open-model';
import { faultFor, keyFault, placeOf } from './advice';
import { CallQueue } from './call-queue';
import { deadlines, HOSTED_PACE, OWN_SERVER_PACE } from './deadline';
import { cameFromOllama, findOllama } from './dialects/ollama';
import { withEffort } from './effort';
import { loadDialect } from './load-dialect';
import { negotiator } from './negotiate';
import { roomToThink } from './thinking';
import { callOptions, type Dialect } from './wire/dialect';
import { Failure } from './wire/failure';
import { readFailure, readResult, type Generated, type Habits, type Reading } from './wire/read-reply';

const unmetered: Pay = (_, attempt) => attempt();

/** Calls no model, but asks a server whether it is Ollama. Rejects with a `Fault` when a key is missing or malformed. */
export async function openProvider(choice: ProviderChoice, opening: Opening): Promise<OpenModel> {
  const badKey = keyFault(choice);
  if (badKey) throw badKey;
  const ownServer = choice.kind === 'openai-compatible';
  const contextTokens = contextTokensOf(choice);
  const server = {
    baseUrl: endpointOf(choice),
    name: choice.name,
    apiKey: choice.apiKey ?? '',
    contextTokens,
  };
  const ollama = ownServer ? await findOllama(server, opening.signal) : null;
  const dialect = withEffort(ollama ?? (await loadDialect(choice)), choice);
  opening.signal.throwIfAborted();

  const queue = new CallQueue(opening.concurrency);
  const withDeadline = deadlines(ownServer ? OWN_SERVER_PACE : HOSTED_PACE, opening.concurrency);
  const withRoom = roomToThink(contextTokens, dialect.alwaysThinks ?? false);
  const closing = new AbortController();
  const habits: Habits = { finishReason: false, usage: false };
  let generate = generatorFor(dialect);
  let secondLook: Promise<Dialect | null> | undefined;

  function generatorFor(spoken: Dialect): (request: ModelRequest, signal: AbortSignal) => Promise<Generated> {
    const negotiate = negotiator(spoken.wordings);
    return (request, signal) =>
      negotiate(request, (terms) =>
        withDeadline(request, signal, (abortSignal) =>
          spoken.model.doGenerate({ ...callOptions(spoken, terms, request), abortSignal }),
        ),
      );
  }

  /** An Ollama that was not up when the model was opened gives itself away by its reply. */
  async function generateWhole(request: ModelRequest, signal: AbortSignal): Promise<Generated> {
    const used = generate;
    const result = await used(request, signal);
    if (!cameFromOllama(result)) return result;
    const found = await (secondLook ??= findOllama(server, closing.signal));
    if (found && generate === used) generate = generatorFor(withEffort(found, choice));
    return found ? generate(request, signal) : result;
  }

  async function send(request: ModelRequest, signal: AbortSignal): Promise<Reading> {
    try {
      return readResult(await generateWhole(request, signal), request, habits);
    } catch (error) {
      signal.throwIfAborted();
      // Anything else comes from the SDK, which could not read the response. Once one has been read, the address is right.
      const unread = habits.finishReason || habits.usage ? 'broke-off' : 'wrong-address';
      const failure = error instanceof Failure ? error : new Failure(unread, { said: messageOf(error) });
      const reading = readFailure(failure, request);
      if (!reading) throw failure;
      return reading;
    }
  }

  async function completePaying(request: ModelRequest, callerSignal: AbortSignal, pay: Pay): Promise<Reply> {
    const signal = AbortSignal.any([callerSignal, closing.signal]);
    signal.throwIfAborted();
    try {
      return await withRoom(request, (sent) => queue.run(() => send(sent, signal), signal), pay);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const fault = faultFor(error, choice, opening.pageUrl);
      const overloaded = error.kind === 'busy' || error.kind === 'rate-limit';
      throw overloaded || error.kind === 'unreachable'
        ? new Disconnected(fault.message, choice, request, overloaded)
        : fault;
    }
  }

  return {
    id: [endpointOf(choice), choice.name, choice.reasoningEffort ?? []].flat().join(' '),
    fingerprint: dialect.fingerprint,
    runsOn: placeOf(choice),
    contextTokens,
    complete: (request, signal) => completePaying(request, signal, unmetered),
    completePaying,
    async close() {
      closing.abort(
        new Fault(`The connection to ${placeOf(choice)} was closed. Resume the run to open it again.`),
      );
    },
  };
}
