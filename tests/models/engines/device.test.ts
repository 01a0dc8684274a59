import { afterEach, expect, test, vi } from 'vitest';
import { gpuForGguf, probeDevice } from '../../../src/models/engines/device';

afterEach(() => vi.unstubAllGlobals());

const limits = {
  maxComputeWorkgroupStorageSize: 32_768,
  maxStorageBuffersPerShaderStage: 10,
  maxBufferSize: 2 ** 31,
  maxStorageBufferBindingSize: 2 ** 31,
};
const laptop = {
  info: { vendor: 'apple', architecture: 'metal-3' },
  features: new Set(['shader-f16']),
  limits,
};
const offering = (adapter: object | null) => ({ gpu: { requestAdapter: async () => adapter } });

function inBrowser(navigator: object, isSecureContext = true): void {
  vi.stubGlobal('navigator', navigator);
  vi.stubGlobal('isSecureContext', isSecureContext);
}

test('describes a laptop', async () => {
  inBrowser({ ...offering(laptop), deviceMemory: 16 });
  vi.stubGlobal('crossOriginIsolated', true);
  expect(await probeDevice()).toEqual({
    gpu: { usable: true, name: 'apple metal-3', shaderF16: true },
    memoryMb: 8192,
    threads: true,
  });
});

test('allows a phone less than half its memory', async () => {
  inBrowser(offering({ ...laptop, limits: { ...limits, maxStorageBufferBindingSize: 2 ** 27 } }));
  expect(await probeDevice()).toMatchObject({ gpu: { usable: true }, memoryMb: 1100, threads: false });
});

test.each([
  ['https://', {}, false],
  ['has no WebGPU', {}, true],
  ['no graphics card', offering(null), true],
  ['no graphics card', { gpu: { requestAdapter: () => Promise.reject(new Error('blocked')) } }, true],
  ['in software', offering({ ...laptop, info: { isFallbackAdapter: true } }), true],
  ['in software', offering({ ...laptop, isFallbackAdapter: true }), true],
  [
    '8 storage buffers',
    offering({ ...laptop, limits: { ...limits, maxStorageBuffersPerShaderStage: 8 } }),
    true,
  ],
  [
    'needs 32,768',
    offering({ ...laptop, limits: { ...limits, maxComputeWorkgroupStorageSize: 16_384 } }),
    true,
  ],
])('says why WebLLM cannot run: %s', async (reason, navigator, secure) => {
  inBrowser(navigator, secure);
  expect((await probeDevice()).gpu).toEqual({ usable: false, reason: expect.stringContaining(reason) });
});

test("a GGUF needs 16-bit shaders, but not WebLLM's limits", async () => {
  inBrowser(offering({ ...laptop, limits: { ...limits, maxStorageBuffersPerShaderStage: 8 } }));
  expect(await gpuForGguf()).toBe('apple metal-3');
  inBrowser(offering({ ...laptop, features: new Set() }));
  expect(await gpuForGguf()).toBeNull();
});
