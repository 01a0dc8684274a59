import { PACK_LIST, packSchema, type Pack } from '../../offline/pack';

/** A real list is a few kilobytes. What is cut off here is refused as damaged. */
const MAX_LIST_BYTES = 5e6;

export interface PackFolder {
  pack: Pack;
  /** By path from the pack's own folder. */
  files: Map<string, File>;
}

/** Reads a folder that the user picked: the pack itself, or one that holds it. Rejects if a model is not whole. */
export async function readPackFolder(picked: readonly File[]): Promise<PackFolder> {
  const [list] = picked
    .filter(({ name }) => name === PACK_LIST)
    .sort((a, b) => a.webkitRelativePath.length - b.webkitRelativePath.length);
  if (!list) throw new Error(`This folder is not a pack. Choose the folder that holds ${PACK_LIST}.`);
  const { data: pack } = packSchema.safeParse(
    await new Response(list.slice(0, MAX_LIST_BYTES)).json().catch(() => null),
  );
  if (!pack) throw new Error(`${PACK_LIST} is damaged, or from another version. Make the pack again.`);
  if (pack.tasks.length + pack.models.length === 0) {
    throw new Error('This folder holds the site alone, with no data and no model. Choose a pack.');
  }

  const root = list.webkitRelativePath.slice(0, -PACK_LIST.length);
  const inside = picked.filter(({ webkitRelativePath }) => webkitRelativePath.startsWith(root));
  const files = new Map(inside.map((file) => [file.webkitRelativePath.slice(root.length), file]));
  for (const model of pack.models) {
    for (const { path, bytes } of model.kind === 'webllm' ? model.files : [model]) {
      if (files.get(path)?.size === bytes) continue;
      throw new Error(`${path} is ${files.has(path) ? 'not whole' : 'missing'}. Copy the pack again.`);
    }
  }
  return { pack, files };
}
