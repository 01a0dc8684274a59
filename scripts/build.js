import { build } from 'vite';
import { licenceNotices } from './licence-notices.js';
import { PROJECT_DIR } from './project.js';

const notices = licenceNotices();
await build({ root: PROJECT_DIR, plugins: [notices.page], worker: { plugins: () => [notices.worker()] } });
