import { Fault } from '../../core/fault';
import type { EngineChoice } from '../../core/run/model-choice';
import { keepInUse, partsOfEngine } from '../../offline/open-site';
import { packBeside } from '../../offline/pack';
import type { OpenModel, Opening } from '../open-model';
import { probeDevice } from './device';
import { findGguf } from './find-gguf';
import { fingerprintOf } from './gguf-file';
import { superviseEngine, type EnginePlan } from './supervise';
import type { WebllmSetup } from './webllm';
import { keepPackedWebllm } from './webllm-pack';
import type { WllamaSetup } from './wllama';

type ChoiceOf<Kind> = Extract<EngineChoice, { kind: Kind }>;

/** Downloads what is missing, and loads the model in a worker of its own. */
export async function openEngine(choice: EngineChoice, opening: Opening): Promise<OpenModel> {
  opening.signal.throwIfAborted();
  const plan =
    choice.kind === 'webllm' ? await planWebllm(choice, opening) : await planWllama(choice, opening);
  opening.onProgress({ label: `Loading ${choice.name}` });
  const model = await superviseEngine(plan, opening);
  void keepInUse(partsOfEngine(choice.kind), opening.pageUrl);
  return model;
}

async function planWebllm({ name }: ChoiceOf<'webllm'>, opening: Opening): Promise<EnginePlan> {
  const { gpu } = await probeDevice();
  if (!gpu.usable) {
    throw new Fault(
      `WebLLM cannot run here. ${gpu.reason} Choose a GGUF model, which needs no GPU, or a server.`,
    );
  }
  // Most f16 models do not declare this need, and would fail only after the whole download.
  if (/q\df16/.test(name) && !gpu.shaderF16) {
    const twin = name.replace(/(q\d)f16/, '$1f32');
    throw new Fault(`${name} needs 16-bit shaders, which this GPU lacks. Choose ${twin} instead.`);
  }
  const packed = (await packBeside(opening.pageUrl)).models.find((model) => model.name === name);
  if (packed?.kind === 'webllm') {
    await keepPackedWebllm(packed, (path) => new URL(path, opening.pageUrl).href, opening);
  }
  return {
    id: `webllm:${name}`,
    name,
    setup: { name, gpuName: gpu.name } satisfies WebllmSetup,
    spawn: () => new Worker(new URL('../../../workers/webllm.ts', import.meta.url), { type: 'module' }),
  };
}

async function planWllama(choice: ChoiceOf<'wllama'>, opening: Opening): Promise<EnginePlan> {
  const { name, url, contextTokens } = choice;
  const file = await findGguf(name, url, opening);
  return {
    id: `gguf:${await fingerprintOf(file)}`,
    name,
    setup: { name, file, contextTokens, concurrency: opening.concurrency } satisfies WllamaSetup,
    spawn: () => new Worker(new URL('../../../workers/wllama.ts', import.meta.url), { type: 'module' }),
  };
}
