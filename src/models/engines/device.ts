export type Gpu =
  | { usable: true; name: string; shaderF16: boolean }
  /** `reason` is a whole sentence, in the user's words. */
  | { usable: false; reason: string };

export interface Device {
  /** Usable means that WebLLM can run on it. */
  gpu: Gpu;
  /** What a model may take. A guess: browsers do not tell how much graphics memory there is. */
  memoryMb: number;
  /** WebAssembly threads need a cross-origin isolated page. */
  threads: boolean;
}

/** WebLLM refuses to start below these. */
const NEEDED_LIMITS = [
  { name: 'maxComputeWorkgroupStorageSize', least: 32_768, what: 'bytes of workgroup storage' },
  { name: 'maxStorageBuffersPerShaderStage', least: 10, what: 'storage buffers per shader' },
  { name: 'maxBufferSize', least: 2 ** 28, what: 'bytes in a buffer' },
  { name: 'maxStorageBufferBindingSize', least: 2 ** 27, what: 'bytes in a storage binding' },
] as const;

const ASSUMED_MEMORY_GB = 8;
const PHONE_ALLOWANCE_MB = 1100;

/** Works on the page and in a worker, and never rejects. */
export async function probeDevice(): Promise<Device> {
  const adapter = await requestAdapter();
  const gpu = gpuOf(adapter);
  return {
    gpu,
    memoryMb: allowanceMb(gpu.usable ? adapter : null),
    threads: globalThis.crossOriginIsolated === true,
  };
}

/** The name of the GPU that llama.cpp can use, or null. It needs 16-bit shaders, but not WebLLM's limits. */
export async function gpuForGguf(): Promise<string | null> {
  const adapter = await requestAdapter();
  return adapter && !isFallback(adapter) && adapter.features.has('shader-f16') ? nameOf(adapter) : null;
}

/** Asks as WebLLM does, so that on a machine with two GPUs this is the one that it gets. */
async function requestAdapter(): Promise<GPUAdapter | null> {
  const request = navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  return (await request?.catch(() => null)) ?? null;
}

function gpuOf(adapter: GPUAdapter | null): Gpu {
  if (!globalThis.isSecureContext) {
    return unusable('Browsers give the GPU only to pages served over https:// or from localhost.');
  }
  if (!navigator.gpu) return unusable('This browser has no WebGPU.');
  if (!adapter) return unusable('This browser has WebGPU, but found no graphics card that it may use.');
  if (isFallback(adapter)) {
    return unusable('This browser only imitates a graphics card in software, which is too slow for a model.');
  }
  const short = NEEDED_LIMITS.find(({ name, least }) => adapter.limits[name] < least);
  if (short) {
    const has = adapter.limits[short.name].toLocaleString('en');
    const needs = short.least.toLocaleString('en');
    return unusable(`This browser allows the graphics card ${has} ${short.what}, and WebLLM needs ${needs}.`);
  }
  return { usable: true, name: nameOf(adapter), shaderF16: adapter.features.has('shader-f16') };
}

function unusable(reason: string): Gpu {
  return { usable: false, reason };
}

/** Older browsers have the flag on the adapter itself. */
function isFallback(adapter: GPUAdapter & { isFallbackAdapter?: boolean }): boolean {
  return Boolean(adapter.info?.isFallbackAdapter ?? adapter.isFallbackAdapter);
}

function nameOf({ info }: GPUAdapter): string {
  return info?.description || [info?.vendor, info?.architecture].filter(Boolean).join(' ') || 'unnamed GPU';
}

/** Half of the machine's memory, since most GPUs share it; less where small bindings give away a phone. */
function allowanceMb(adapter: GPUAdapter | null): number {
  const { deviceMemory = ASSUMED_MEMORY_GB } = navigator as Navigator & { deviceMemory?: number };
  const halfMb = deviceMemory * 512;
  const isSmall = adapter !== null && adapter.limits.maxStorageBufferBindingSize <= 2 ** 28;
  return isSmall ? Math.min(halfMb, PHONE_ALLOWANCE_MB) : halfMb;
}
