import type { LabService } from '../lab/service-api';

const DOWNLOAD_START_MS = 60_000;

/** Hands the run file to the browser as a download. */
export async function saveRun(service: LabService, id: string, task: string): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await service.exportRun(id));
  link.download = `${task}-${id}.a2flow.json.gz`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
}
