import { MLCEngine, ModelType, prebuiltAppConfig } from '@mlc-ai/web-llm';
import { Fault, messageOf } from '../../core/fault';
import type { Engine, EngineListener } from './engine';
import { diskFull, isDiskFull } from './room';
import { keepWeights } from './webllm-cache';
import { generateWithWebllm } from './webllm-generate';

export interface WebllmSetup {
  name: string;
  gpuName: string;
}

const DEFAULT_CONTEXT_TOKENS = 4096;

export async function loadWebllm({ name, gpuName }: WebllmSetup, listener: EngineListener): Promise<Engine> {
  const record = prebuiltAppConfig.model_list.find(({ model_id }) => model_id === name);
  if (!record || record.model_type === ModelType.embedding) {
    throw new Fault(`WebLLM has no chat model called ${name}. Choose one from the list.`);
  }
  // A packaged model says for itself where its weights are, so WebLLM has to fetch those.
  if (!record.model_manifest) {
    await keepWeights(name, `${record.model.replace(/\/$/, '')}/resolve/main/`, listener.onProgress);
  }

  reportLostDevices(listener);
  const label = `Loading ${name} onto the GPU`;
  listener.onProgress({ label });
  const engine = new MLCEngine({
    initProgressCallback: ({ progress }) => listener.onProgress({ label, fraction: progress }),
  });
  await engine.reload(name).catch((error: unknown) => {
    throw explained(error, name, new URL(record.model_lib).host);
  });

  const windowTokens = record.overrides?.context_window_size ?? -1;
  return {
    facts: {
      runsOn: `WebGPU (${gpuName})`,
      contextTokens: windowTokens > 0 ? windowTokens : DEFAULT_CONTEXT_TOKENS,
      slots: 1,
      recycleAfterTokens: Infinity,
    },
    generate: (request, signal) => generateWithWebllm(engine, name, request, signal, listener.onAlive),
  };
}

/** WebLLM keeps its device to itself, and only logs the loss of it. */
function reportLostDevices({ onLost }: EngineListener): void {
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (this: GPUAdapter, descriptor) {
    const device = await requestDevice.call(this, descriptor);
    void device.lost.then(({ message }) => onLost(`the GPU was lost${message && `: ${message}`}`));
    // A failed allocation throws nothing, and the model goes on to write nonsense.
    device.addEventListener('uncapturederror', ({ error }) => {
      if (error instanceof GPUOutOfMemoryError) onLost('the GPU ran out of memory');
    });
    return device;
  };
}

function explained(error: unknown, name: string, libraryHost: string): unknown {
  if (isDiskFull(error)) return diskFull(name);
  if (!/fetch|network|load failed|'Cache'|Cache\.add/i.test(messageOf(error))) return error;
  return new Fault(
    `A part of ${name} could not be downloaded (${messageOf(error)}). What has come so far is kept. ` +
      `Check that huggingface.co and ${libraryHost} can be reached and try again, or choose a GGUF model.`,
  );
}
