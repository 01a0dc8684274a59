import { z } from 'zod';
import { keyOf } from '../core/run/event-key';
import { runEventSchema } from '../core/run/events';
import { withoutKey } from '../core/run/model-choice';
import { runSchema } from '../core/run/run';
import { replySchema, traceSchema } from '../core/run/trace';
import { datasetSchema, idOfDataset } from '../tasks/own/dataset';

const FORMAT = 'a2flow-lab-run';
const VERSION = 1;
/** Just under the longest string that a browser can hold. */
const MAX_MEGABYTES = 500;

const contentSchema = z.object({
  run: runSchema,
  /** The run's task, if the user imported it. */
  dataset: datasetSchema.optional(),
  events: z.array(runEventSchema),
  /** By event key. */
  traces: z.array(z.tuple([z.string(), traceSchema])),
  /** By journal key. */
  calls: z.array(z.tuple([z.string(), replySchema])),
});
export type RunFile = z.infer<typeof contentSchema>;

/** Gzipped JSON, written an item at a time so that no one string has to hold it. */
export async function writeRunFile({ run, dataset, ...lists }: RunFile): Promise<Blob> {
  const parts = [
    JSON.stringify({ format: FORMAT, version: VERSION, run, dataset }).slice(0, -1),
    ...Object.entries(lists).flatMap(([name, items]) => [
      `,\n"${name}":[`,
      ...items.map((item, i) => `${i > 0 ? ',' : ''}\n${JSON.stringify(item)}`),
      ']',
    ]),
    '}\n',
  ];
  const gzipped = new Blob(parts).stream().pipeThrough(new CompressionStream('gzip'));
  return new Response(gzipped, { headers: { 'Content-Type': 'application/gzip' } }).blob();
}

class Unreadable extends Error {
  constructor(why: string, next = 'Choose a file that the lab exported, or export it again.') {
    super(`This file cannot be opened: ${why}. Nothing stored was changed. ${next}`);
  }
}

async function textOf(file: Blob): Promise<string> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const gzipped = first === 0x1f && second === 0x8b;
  const encoding =
    first === 0xff && second === 0xfe ? 'utf-16le' : first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
  const bytes = gzipped ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file.stream();
  const reader = bytes.pipeThrough(new TextDecoderStream(encoding)).getReader();
  const next = () => reader.read().catch(() => Promise.reject(new Unreadable('it is damaged or cut short')));
  let text = '';
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    text += chunk.value;
    if (text.length > MAX_MEGABYTES * 1e6) {
      await reader.cancel();
      throw new Unreadable(`it holds more than ${MAX_MEGABYTES} MB`, 'Choose a smaller run.');
    }
  }
  return text;
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.trim()) throw new Unreadable('it is empty');
    throw new Unreadable(
      text.slice(0, 200).includes(FORMAT) ? 'it is damaged or cut short' : 'it is not a run file',
    );
  }
}

/** Takes the file gzipped or plain. Rejects with a message for the user. */
export async function readRunFile(file: Blob): Promise<RunFile> {
  if (!(file instanceof Blob)) throw new Unreadable('it is not a File or a Blob');
  const json = jsonOf(await textOf(file));
  const version = z.object({ format: z.literal(FORMAT), version: z.int().min(1) }).safeParse(json)
    .data?.version;
  if (version === undefined) throw new Unreadable('it is not a run file');
  if (version > VERSION) {
    throw new Unreadable(
      `it has format version ${version}, and this lab reads up to ${VERSION}`,
      'Open it in a newer lab.',
    );
  }
  const { data, error } = contentSchema.safeParse(json);
  if (!data) throw new Unreadable(`it is damaged at ${error.issues[0]?.path.join('.')}`);
  const rounds = data.events.filter((event) => event.type === 'proposed');
  if (
    new Set(data.events.map(keyOf)).size < data.events.length ||
    rounds.some(({ round }, i) => round !== i)
  ) {
    throw new Unreadable('its events are repeated or out of order');
  }
  const { settings } = data.run;
  if (data.dataset && idOfDataset(data.dataset) !== settings.task)
    throw new Unreadable('its data set is not the one that the run used');
  for (const role of ['model', 'optimizer', 'extractor'] as const)
    settings[role] = withoutKey(settings[role]);
  return data;
}
