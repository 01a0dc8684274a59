import { expose } from 'comlink';
import { labService } from '../src/lab/service';
import { ModelPool } from '../src/models/model-pool';
import { openModel } from '../src/models/open-model';
import { openSandbox } from '../src/sandbox/open-sandbox';
import { openDatabase } from '../src/storage/database';

expose(labService({ openDatabase, models: new ModelPool(openModel), sandbox: openSandbox() }));
