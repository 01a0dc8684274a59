import type { Spec } from '../../experiments/spec';
import { download, fileNameOf } from '../parts/download';
import { titleOfSpec } from './titles';

const MAX_MEGABYTES = 5;

/** The worker checks the shape. The parser's own message could quote the file, and with it a key. */
export async function readExperimentFile(file: File): Promise<unknown> {
  const refusal = new Error(
    `${file.name} is not an experiment file. Choose a JSON file that lists methods, tasks and models.`,
  );
  if (file.size > MAX_MEGABYTES * 1e6) throw refusal;
  const content: unknown = await new Response(file).json().catch(() => null);
  if (!Object.hasOwn(Object(content), 'methods')) throw refusal;
  return content;
}

export function saveExperimentFile(spec: Spec): void {
  const methods = spec.methods.map((entry) => (Object.keys(entry).length === 1 ? entry.method : entry));
  const text = `${JSON.stringify({ ...spec, methods }, null, 2)}\n`;
  download(fileNameOf(titleOfSpec(spec), 'experiment.json'), new Blob([text], { type: 'application/json' }));
}
