// All that a page or a script can ask of the search worker. Every rejection has a message meant for the user.
import type { RunPlan } from '../core/forecast/plan';
import type { RunEvent } from '../core/log/events';
import type { Run } from '../core/log/run';
import type { Trace } from '../core/log/trace';
import type { Again, AgainChanges } from '../core/methods/again';
import type { Progress } from '../core/progress';
import type { Apart } from '../core/results/between-runs';
import type { Checked } from '../core/rollout/flaw';
import type { Solution } from '../core/rollout/solve-alone';
import type { Cost } from '../core/settings/cost';
import type { ModelChoice } from '../core/settings/model-choice';
import type { Caps, OwnWorkflow, Role, Settings } from '../core/settings/settings';
import type { Summary } from '../core/summary/summary';
import type { ScorerName } from '../core/task';
import type { Report } from '../experiments/report';
import type { ExperimentCaps } from '../experiments/spec';
import type { Parcel } from '../export/parcel';
import type { Reading, Table } from '../files/tables/table';
import type { ModelCheck } from '../models/pool/check-model';
import type { LibrarySet } from '../storage/operator-sets';
import type { Turn } from '../tasks/games/game';
import type { AnswerKey } from '../tasks/own/classification';
import type { DatasetCard, Layout } from '../tasks/own/dataset';
import type { ImportOptions } from '../tasks/own/importing';
import type { Review } from '../tasks/own/review';
import type { GivenProblem } from '../tasks/own/rows';

/** API keys by the endpoint that each was entered for. */
export type Keys = Record<string, string>;

export interface Changes {
  /** Replaces the run's caps that it names. */
  caps?: Caps;
  /** "Test on more problems": the new total, for the frozen winner and its controls. */
  testSize?: number;
  /** "Finish now": skip what is left of the search and test the leader. */
  finish?: boolean;
}

export interface StartOptions {
  /** The user has seen the forecast, so the run pauses rather than pass its top. */
  heldToForecast?: boolean;
}

/** What the search worker tells the page. */
export type News =
  /** `events` have been stored, and follow the first `first` events of the log. An `unstored` run paused because storage failed. */
  | { kind: 'run'; run: Run; first: number; events: RunEvent[]; unstored?: true }
  /** A run has been deleted. */
  | { kind: 'removed'; id: string }
  /** A download or a model load has moved on, or has ended (null). */
  | { kind: 'loading'; progress: Progress | null }
  /** This tab has taken on, or let go of, a run or an experiment. A `queued-run` is set going by its experiment. */
  | { kind: 'driving'; what: 'run' | 'queued-run' | 'experiment'; id: string; on: boolean };

/** Where each role's calls are to go, and how many at once. A role that shares the executor's endpoint follows it. */
export interface Redirection {
  endpoints?: Partial<Record<Role, string>>;
  concurrency?: number;
}

/** By run, why it paused when the database was too full or too broken to record that. */
export type UnstoredPauses = Record<string, string>;

export interface RunService {
  /** What `start` would do. It fetches the data, but calls no model and stores no run. */
  plan(settings: Settings): Promise<RunPlan>;
  /** Checks the settings, fetches the data, stores a new run and sets it going. Loading the models is part of the run. */
  start(settings: Settings, keys: Keys, options?: StartOptions): Promise<string>;
  /** Moves a run that is not running to other servers, or to another concurrency. It stays as it is, paused or over. */
  redirect(id: string, redirection: Redirection): Promise<void>;
  /** Rejects, saying what to choose, if the run is imported and no script has chosen its endpoints. */
  checkConsent(id: string): Promise<void>;
  /** Sets a run going again, unless it already is. */
  resume(id: string, keys: Keys, changes?: Changes): Promise<void>;
  /** Resolves when this tab is no longer running it. */
  settled(id: string): Promise<Summary>;
  /** Both can be resumed. */
  halt(id: string, status: 'paused' | 'stopped'): Promise<Summary>;

  /** Newest first. */
  runs(): Promise<Summary[]>;
  read(id: string): Promise<{ run: Run; events: RunEvent[] }>;
  /** The same with only the log's length, for `logPages`. */
  readHead(id: string): Promise<{ run: Run; length: number }>;
  /** The stored batches that begin in this range, as JSON, which crosses threads faster than objects do. */
  readPage(id: string, first: number, end: number): Promise<string>;
  /** `key` is the `keyOf` a draft, a proposal or a rollout. */
  trace(id: string, key: string): Promise<Trace | undefined>;
  /** An empty name takes the name away. */
  renameRun(id: string, name: string): Promise<void>;
  /** Roughly what its log, traces and replies take up. */
  bytesOf(id: string): Promise<number>;
  /** With the replies that no other run has used. */
  deleteRun(id: string): Promise<void>;
  exportRun(id: string): Promise<Blob>;
  importRun(file: Blob): Promise<Summary>;
  /** The same for a file that the page has written itself, which is not marked as imported. */
  adoptRun(file: Blob): Promise<Summary>;

  /** Loads a model, keeps it loaded for the next run, and gives it the known-answer and speed check. */
  checkModel(choice: ModelChoice, keys: Keys): Promise<ModelCheck>;
  /** Ends `checkModel`, `fetchTask` and a `start` that is still downloading. They reject with an `AbortError`. */
  cancelLoading(): Promise<void>;
}

export interface Output {
  split: 'validation' | 'test';
  /** The row of the published split, from 0. */
  index: number;
  output: string;
}

export interface DataService {
  /** Makes sure that a task's data is on this device. */
  fetchTask(task: string): Promise<void>;
  /** Keeps the user's own copy of one of a task's files. */
  supplyData(file: Blob): Promise<{ task: string; file: string }>;
  /** The same for a task whose data is a folder: every file in it, or an archive of it. */
  supplyFolder(task: string, picked: File[]): Promise<void>;
  play(
    task: 'alfworld' | 'textcraft',
    id: string,
    commands: string[],
    options?: { wording?: 'put' | 'move' },
  ): Promise<Turn[]>;
  score(task: string, outputs: Output[], options?: { scorer?: ScorerName }): Promise<number[]>;
}

export interface LibraryService {
  /** In order of name. */
  datasets(): Promise<DatasetCard[]>;
  deleteDataset(id: string): Promise<void>;
  /** Null unless the run has been tested on a classification whose data is still here. */
  answerKey(runId: string): Promise<AnswerKey | null>;

  operatorSets(): Promise<LibrarySet[]>;
  exportOperatorSet(id: string): Promise<Blob>;
  importOperatorSet(file: Blob): Promise<LibrarySet>;
  deleteOperatorSet(id: string): Promise<void>;
}

/** A large table takes seconds to read, so calls with the same `token` share one reading of their source. */
export interface ImportService {
  readDataset(source: Blob | string): Promise<{ input: string; answer: string }[]>;
  reviewImport(source: Blob | string, options: ImportOptions, token: string): Promise<Review>;
  /** Refuses a JavaScript scorer that fails on right answers. */
  importDataset(
    source: Blob | string,
    options?: ImportOptions,
    token?: string,
  ): Promise<DatasetCard & { warnings: string[] }>;
  /** A copy of an imported task, whose test is all the rows of this table. */
  importTest(task: string, source: Blob | string): Promise<DatasetCard & { warnings: string[] }>;
  /** A table to run a workflow on. `layout` is that of the workflow's own task. */
  readProblems(source: Blob, reading: Reading, layout?: Layout): Promise<Table>;
}

export interface ExperimentService {
  /** Fetches the data, checks every run and stores the plan. Calls no model. */
  planExperiment(spec: unknown): Promise<Report>;
  /** Sets it going, unless it already is. `caps` replaces those that it names. */
  startExperiment(id: string, keys: Keys, caps?: ExperimentCaps): Promise<void>;
  /** Resolves when this tab is no longer running it. */
  experimentSettled(id: string): Promise<Report>;
  pauseExperiment(id: string): Promise<Report>;
  readExperiment(id: string): Promise<Report>;
  /** Newest first. */
  experiments(): Promise<Report[]>;
  deleteExperiment(id: string, options?: { runs?: boolean }): Promise<void>;
}

/** A copy of the candidate `parent`, with whatever code and operators are given in place of its own. */
export interface Edit extends Partial<OwnWorkflow> {
  parent: number;
  change?: string;
}

export interface OpenedTrial {
  concurrency: number;
  /** What to expect for one problem. */
  cost: Cost;
  /** In tokens. */
  cap?: number;
}

export interface HandsOnService {
  /** Makes the edit the next candidate. A paused run scores it when resumed, and any other at once. */
  enter(id: string, edit: Edit, keys: Keys): Promise<Checked<{ candidate: number }>>;
  /** A run that was over is set going again. */
  addRounds(id: string, rounds: number, keys: Keys, caps?: Caps): Promise<void>;
  /** Makes another fully scored candidate the winner of a run that is over, and sets its test going. */
  pick(id: string, candidate: number, keys: Keys): Promise<void>;
  /** Readies a workflow and the run's executor under the name `trial`, until `closeTrial`. The run is not changed. */
  openTrial(
    trial: string,
    id: string,
    edit: Edit,
    keys: Keys,
    tokens?: number,
  ): Promise<Checked<OpenedTrial>>;
  solve(trial: string, problem: GivenProblem): Promise<Solution>;
  /** Whatever the trial is doing rejects with an `AbortError`. */
  closeTrial(trial: string): Promise<void>;
  /** The settings of a run that tests this one's winner again, or searches on from it. */
  again(id: string, what: Again, changes?: AgainChanges): Promise<Settings>;
  /** The second's winner against the first's. Null unless they met the same test. */
  compare(first: string, second: string): Promise<Apart | null>;
  /** All that an exported module holds of a run. The candidate defaults to the winner, or else the leader. */
  parcel(id: string, candidate?: number): Promise<Parcel>;
}

export interface StoredData {
  task: string;
  name: string;
  bytes: number;
  keptBytes: number;
}

export interface Rehearsal {
  runsOn: string;
  /** Null when the model gave none. */
  answer: string | null;
  /** From 0 to 1. Null for a game, whose answer says whether it was won. */
  score: number | null;
}

export interface OfflineService {
  /** One entry for each task that has files, and one for the embedding model. */
  storedData(): Promise<StoredData[]>;
  forgetData(task: string): Promise<void>;
  /** Keeps a task's files from a pack, given by their paths in it. */
  installData(task: string, files: ReadonlyMap<string, Blob>): Promise<void>;
  /** Frees every model that no run is using. */
  unloadModels(): Promise<void>;
  /** Loads the data and the model from this device alone, and solves one validation problem. Stores nothing. */
  rehearse(task: string, model: ModelChoice, keys: Keys): Promise<Rehearsal>;
}

export interface LabService
  extends
    RunService,
    HandsOnService,
    ExperimentService,
    DataService,
    ImportService,
    LibraryService,
    OfflineService {
  /** Called once, before anything else. */
  connect(pageUrl: string, listener: (news: News) => void, pauses?: UnstoredPauses): Promise<void>;
  /** Answers at once, for as long as the worker lives. */
  ping(): Promise<void>;
}
