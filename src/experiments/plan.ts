import { messageOf } from '../core/fault';
import { METHODS } from '../core/methods/catalogue';
import { whyUnsuited } from '../core/methods/suits';
import { fittedSizes } from '../core/run/division';
import { expectedSpend } from '../core/run/estimate';
import { feasibleSettings } from '../core/run/feasibility';
import type { ModelChoice } from '../core/run/model-choice';
import { presetFor } from '../core/run/presets';
import { withDefaults, type Settings } from '../core/run/settings';
import type { Splits } from '../core/task';
import type { TaskEntry } from '../tasks/catalogue';
import { queued, type Cell } from './experiment';
import { leftOutOf } from './report';
import { labelOf, type Entry, type ExperimentCaps, type Spec } from './spec';
import { NO_USAGE, usageOf } from './usage';
import { VARIANTS, type Variant } from './variants';

/** With its splits, the problems are also held against each model's window. */
export interface PlannedTask {
  task: TaskEntry;
  splits?: Splits;
}

type Place = Pick<Settings, 'task' | 'model' | 'seed'>;
type Forecast = Pick<Cell, 'problems' | 'expected' | 'leftOut'>;

const leftOutFor = (leftOut: string): Forecast => ({ problems: 0, expected: NO_USAGE, leftOut });

function settingsFor({ settings: shared }: Spec, entry: Entry, place: Place): Settings {
  const own: Omit<Entry, 'method'> & Variant = { ...VARIANTS[entry.method], ...entry, method: VARIANTS[entry.method].method };
  for (const name of ['label', 'carry', 'suffix'] as const) Reflect.deleteProperty(own, name);
  // The controls are rows of their own here, and a method's own test size would spoil the pairing.
  const usual = { controls: false, testSize: presetFor(shared.preset ?? 'quick', place.task).testSize };
  const settings = { ...usual, ...shared, ...own, ...place, caps: { ...shared.caps, ...own.caps } };
  return METHODS[own.method].search === 'none' ? { testOnly: true, ...settings } : settings;
}

function forecastFor(settings: Settings, { task, splits }: PlannedTask): Forecast {
  try {
    const wanted = withDefaults(settings);
    const fitted = { ...wanted, ...fittedSizes(wanted, task.sizes) };
    const leftOut = whyUnsuited(fitted, task);
    if (leftOut) return leftOutFor(leftOut);
    const full = splits ? feasibleSettings(wanted, task, splits) : fitted;
    return { problems: full.testSize, expected: usageOf(expectedSpend(full), full) };
  } catch (error) {
    return leftOutFor(messageOf(error));
  }
}

/** Two servers may know their models by one name. */
function namesOf(models: readonly ModelChoice[]): string[] {
  return models.map(({ name }, i) =>
    models.some((other, j) => j !== i && other.name === name) ? `${name} (model ${i + 1})` : name,
  );
}

/**
 * The queue: model by model, so that each is loaded once, and within that seed by seed, so that a whole table comes
 * early. A run always follows the run that it takes from. `tasks` is in the spec's order, and run ids start with `stem`.
 */
export function cellsOf(spec: Spec, tasks: readonly PlannedTask[], stem: string): Cell[] {
  const cells: Cell[] = [];
  const runIds = new Map<string, string>();
  const names = namesOf(spec.models);

  function add(entry: Entry, planned: PlannedTask, model: ModelChoice, seed: number): void {
    const { id: task, name: taskName } = planned.task;
    const place = { entry: spec.methods.indexOf(entry), task, model: names[spec.models.indexOf(model)] ?? '', seed };
    const variant: Variant = VARIANTS[entry.method];
    const part = entry.carry ?? variant.carry;
    const stays = part === 'workflow' ? 'task' : 'model';
    const source = part && cells.find((cell) => (['entry', 'seed', stays] as const).every((name) => cell[name] === place[name]));
    const takes = source && { part, runId: source.runId, from: part === 'workflow' ? source.model : source.taskName };
    const settings = {
      ...settingsFor(spec, entry, { task, model, seed }),
      ...(takes?.part === 'workflow' && { testOnly: true }),
    };
    const key = JSON.stringify([Object.entries(settings).sort(), takes]);
    const runId = runIds.get(key) ?? `${stem}-${runIds.size + 1}`;
    runIds.set(key, runId);
    const forecast = source?.leftOut
      ? leftOutFor(`The run that it takes its ${part} from is left out.`)
      : forecastFor(takes?.part === 'operators' ? { ...settings, operators: [] } : settings, planned);
    cells.push({ ...place, runId, method: labelOf(entry), taskName, settings, ...(takes && { takes }), ...forecast });
  }

  for (const model of spec.models) {
    for (const seed of spec.seeds) {
      for (const planned of tasks) for (const entry of spec.methods) add(entry, planned, model, seed);
    }
  }
  return cells;
}

/** Why these cells cannot be run under these caps, or null. */
export function obstacleTo(cells: Cell[], caps: ExperimentCaps): string | null {
  const runs = queued(cells);
  if (runs.length === 0) return `Every run would be left out. ${leftOutOf({ cells }).join(' ')}`;
  return caps.dollars !== undefined && runs.some(({ expected }) => expected.dollars === null)
    ? 'A cap on money needs a price for every model. Enter the prices, or cap the tokens instead.'
    : null;
}
