import type { LabService } from '../lab/service-api';
import { download } from './parts/download';

/** Hands the run file to the browser as a download. */
export async function saveRun(service: LabService, id: string, task: string): Promise<void> {
  const file = await service.exportRun(id);
  download(`${task}-${id}.a2flow.json${file.type === 'application/gzip' ? '.gz' : ''}`, file);
}
