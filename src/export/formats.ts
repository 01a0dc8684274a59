import type { Parcel } from './parcel';

/** Each is loaded only when it is asked for, since the first is large. */
const FORMATS = {
  node: async (parcel: Parcel) => (await import('./module')).moduleOf(parcel),
  python: async (parcel: Parcel) => (await import('./python-file')).pythonOf(parcel),
  pool: async (parcel: Parcel) => (await import('./python-file')).poolOf(parcel),
  prompts: async (parcel: Parcel) => (await import('./prompts')).promptsOf(parcel),
};
export type ExportFormat = keyof typeof FORMATS;

export async function exported(parcel: Parcel, format: ExportFormat): Promise<string> {
  if (!Object.hasOwn(FORMATS, format))
    throw new Error(`There is no format "${format}". Choose one of: ${Object.keys(FORMATS).join(', ')}.`);
  return FORMATS[format](parcel);
}
