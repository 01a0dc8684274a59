import { exported, type ExportFormat } from '../../export/formats';
import { fileNameOf, headOf, stemOf, usageOf } from '../../export/head';
import type { Parcel } from '../../export/parcel';
import { promptsOf } from '../../export/prompts';
import { poolNameOf, pythonNameOf, pythonOf, pythonUsageOf } from '../../export/python-file';
import { download } from '../parts/download';

export interface ExportForm {
  about: string;
  usage?: string;
  /** What there is to read of it. */
  preview: string;
  files: { name: string; format: ExportFormat }[];
}

/** Each throws a message for the user where the workflow cannot take that form. */
export const EXPORT_FORMS = {
  'Node.js': (parcel: Parcel): ExportForm => ({
    about:
      'One JavaScript module for Node.js 20.19 or later. It runs against any OpenAI-compatible server, with the same prompts, memory and retries as here, and keeps the code that a model wrote inside QuickJS.',
    usage: usageOf(parcel),
    preview: headOf(parcel),
    files: [{ name: fileNameOf(parcel), format: 'node' }],
  }),
  Python: (parcel: Parcel): ExportForm => ({
    about: `One typed file on the openai package, which sends the same requests as the lab.${parcel.contents.pool[0] ? ' Keep its pool of examples beside it.' : ''}`,
    usage: pythonUsageOf(parcel),
    preview: pythonOf(parcel),
    files: [
      { name: pythonNameOf(parcel), format: 'python' },
      ...(parcel.contents.pool[0] ? [{ name: poolNameOf(parcel), format: 'pool' } as const] : []),
    ],
  }),
  Prompts: (parcel: Parcel): ExportForm => ({
    about: 'The exact messages of each step, with placeholders, as JSON.',
    preview: promptsOf(parcel),
    files: [{ name: `${stemOf(parcel)}-prompts.json`, format: 'prompts' }],
  }),
};

export async function save(parcel: Parcel, { name, format }: ExportForm['files'][number]): Promise<void> {
  const text = await exported(parcel, format).catch(() => {
    throw new Error('A part of the lab could not be loaded. Check your connection, then reload the page.');
  });
  download(name, new Blob([text], { type: 'application/octet-stream' }));
}
