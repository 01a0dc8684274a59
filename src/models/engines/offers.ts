import type { EngineChoice } from '../../core/run/model-choice';
import { GGUF_MODELS, WEBLLM_MODELS, webllmId } from './catalogue';
import type { Device } from './device';
import { keptGguf } from './gguf-store';
import { hasWeights, weightsUrl } from './webllm-cache';

export interface Offer {
  choice: EngineChoice;
  /** Both engines offer some titles: `choice.kind` tells them apart. */
  title: string;
  note: string;
  /** The weights, roughly. Downloaded once. */
  downloadMb: number;
  /** What the loaded model takes, roughly. */
  memoryMb: number;
  /** True for exactly one offer. */
  recommended: boolean;
}

type Candidate = Omit<Offer, 'recommended'>;

/** A guess at what llama.cpp adds to the weights: the window's cache and the working buffers. */
const GGUF_OVERHEAD_MB = 400;

/** The models that fit, WebLLM's first and each engine's from small to large. Never empty. */
export function offersFor(device: Device): Offer[] {
  const fits = ({ memoryMb }: Candidate): boolean => memoryMb <= device.memoryMb;
  const webllm = webllmCandidates(device).filter(fits);
  const ggufs = ggufCandidates();
  // The allowance is only a guess, so the smallest model is always worth a try.
  const wllama = ggufs.some(fits) ? ggufs.filter(fits) : bySize(ggufs).slice(0, 1);
  const best = webllm[0] ?? wllama[0];
  return [...bySize(webllm), ...bySize(wllama)].map((offer) => ({ ...offer, recommended: offer === best }));
}

/** Whether this browser holds the weights. Never rejects. */
export async function isDownloaded(choice: EngineChoice, pageUrl: string = location.href): Promise<boolean> {
  return choice.kind === 'webllm'
    ? hasWeights(weightsUrl(choice.name))
    : URL.canParse(choice.url, pageUrl) && (await keptGguf(new URL(choice.url, pageUrl).href)) !== null;
}

function webllmCandidates({ gpu }: Device): Candidate[] {
  if (!gpu.usable) return [];
  const precision = gpu.shaderF16 ? 'f16' : 'f32';
  return WEBLLM_MODELS.map((model) => ({
    choice: { kind: 'webllm', name: webllmId(model, precision) },
    title: model.title,
    note: model.note,
    downloadMb: model.downloadMb,
    memoryMb: model.memoryMb[precision],
  }));
}

function ggufCandidates(): Candidate[] {
  return GGUF_MODELS.map(({ title, note, url, downloadMb }) => ({
    choice: { kind: 'wllama', name: title, url },
    title,
    note,
    downloadMb,
    memoryMb: downloadMb + GGUF_OVERHEAD_MB,
  }));
}

function bySize(candidates: Candidate[]): Candidate[] {
  return candidates.toSorted((a, b) => a.memoryMb - b.memoryMb);
}
