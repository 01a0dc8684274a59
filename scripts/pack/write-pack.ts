import { existsSync } from 'node:fs';
import { cp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { PACK_LIST, packSchema, type Pack } from '../../src/offline/pack';
import { FILE_LIST } from '../../src/offline/site-cache';
import { packData, tasksNamed } from './pack-data';
import { planModel } from './pack-model';

export interface PackOrder {
  /** The built site. */
  site: string;
  out: string;
  tasks: string[];
  models: string[];
  data?: string;
  say(line: string): void;
}

const README = `A2Flow Lab: a classroom pack

This folder is the whole site, with the data sets and models that ${PACK_LIST} lists.
A browser cannot open it from the disk. Use it in one of two ways:

1. Serve it with any static server. For example, in this folder:
       python3 -m http.server 8000 --bind 127.0.0.1
   and open http://127.0.0.1:8000/ on the same machine.
   Other machines get the GPU and offline use only from an https:// address.

2. Open A2Flow Lab anywhere else, go to Use offline, and choose this folder under "Install a classroom pack".

Each data set's folder has its LICENCE.txt. The site's libraries are in third-party-licences.txt.
A model stays under its maker's licence.
`;

/** Everything is checked before anything is written. After a failure, the same order goes on from what is there. */
export async function writePack({ site, out, data, say, ...order }: PackOrder): Promise<Pack> {
  const tasks = tasksNamed(order.tasks);
  const plans = await Promise.all(order.models.map(planModel));
  const twice = plans.find(({ name }, i) => plans.findIndex((plan) => plan.name === name) !== i);
  if (twice) throw new Error(`Two of the models are called ${twice.name}. Rename one.`);
  if (data && !(await stat(data).catch(() => null))?.isDirectory()) {
    throw new Error(`--data must name a folder, and there is none at ${resolve(data)}.`);
  }
  await refuseOthersFolder(out, site);

  await rm(join(out, 'assets'), { recursive: true, force: true });
  // An earlier pack keeps its list until the new one is complete.
  const isKept = (to: string): boolean => resolve(to) === resolve(out, PACK_LIST) && existsSync(to);
  await cp(site, out, { recursive: true, filter: (_, to) => !isKept(to) });
  await writeFile(join(out, 'README.txt'), README);
  for (const task of tasks) {
    say(`Adding ${task.name} (${task.licence})`);
    await packData(task, join(out, 'data'), data);
  }
  const models = [];
  for (const plan of plans) {
    say(`Adding ${plan.name}`);
    models.push(await plan.write(out, say));
  }
  const pack = packSchema.parse({ tasks: tasks.map(({ id }) => id), models });
  await writeFile(join(out, PACK_LIST), `${JSON.stringify(pack, null, 2)}\n`);
  return pack;
}

async function refuseOthersFolder(out: string, site: string): Promise<void> {
  if ((resolve(out) + sep).startsWith(resolve(site) + sep)) {
    throw new Error('A build would erase a pack in that folder. Choose another with --out.');
  }
  const names = existsSync(out) ? await readdir(out).catch(() => null) : [];
  if (names && (names.length === 0 || (names.includes(PACK_LIST) && names.includes(FILE_LIST)))) return;
  throw new Error(`${resolve(out)} is neither an empty folder nor a pack. Choose another with --out.`);
}
