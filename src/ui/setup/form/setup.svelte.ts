import { endpointOf, runsInBrowser, type ModelChoice } from '../../../core/settings/model-choice';
import type { Role } from '../../../core/settings/settings';
import { isDownloaded, offersFor, type Offer } from '../../../models/engines/choice/offers';
import { lookOnHand, type OnHand } from '../../../models/engines/choice/on-hand';
import { probeDevice, type Device } from '../../../models/engines/device';
import { firstTaskOf } from '../../../offline/pack';
import type { LibrarySet } from '../../../storage/operator-sets';
import { gsm8k } from '../../../tasks/benchmarks/gsm8k';
import { Library } from '../../data/library.svelte';
import { knownTask } from '../../state/own-tasks.svelte';
import type { Page } from '../../state/page';
import { readStored, store } from '../../state/stored';
import { Checks } from './checks.svelte';
import { choiceOf, faultsOfChoice, idOfOffer, type ModelFaults } from './choice';
import { draftFrom, withoutPasswords, type Draft } from './draft';
import { planOf, type Plan } from './plan';
import type { SettingsLink } from './settings-link';

/** The set-up form, and what is known of this device and of the models that it names. */
export class Setup {
  draft = $state.raw(draftFrom(readStored('setup')));
  /** The link that the form is filled from, in place of the user's own settings. */
  link = $state.raw<SettingsLink | null>(null);
  /** Null until probed. */
  device = $state.raw<Device | null>(null);
  onHand = $state.raw<OnHand>();
  /** The ids of the offers whose weights are on this device. */
  downloaded = $state.raw<string[]>([]);
  /** A model's empty fields are not marked until the user has tried to use it. */
  tried = $state.raw(false);

  readonly offers: Offer[] = $derived(this.device ? offersFor(this.device, this.onHand) : []);
  readonly task = $derived(knownTask(this.draft.task) ?? gsm8k);
  readonly plan: Plan = $derived.by(() => this.planFor(this.draft));
  readonly checks: Checks;
  readonly library: Library;
  readonly probed: Promise<void>;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
    this.checks = new Checks(page);
    this.library = new Library(page.service);
    this.probed = Promise.all([probeDevice(), lookOnHand()]).then(([device, onHand]) => {
      [this.device, this.onHand] = [device, onHand];
      // A classroom pack's task stands in for the default, never for a choice.
      if (!this.link && readStored('setup') === undefined && this.draft.task === gsm8k.id)
        this.draft = { ...this.draft, task: firstTaskOf(onHand.pack, gsm8k.id) };
      void this.findDownloads();
    });
  }

  edit(change: Partial<Draft>): void {
    this.draft = { ...this.draft, ...change };
    const own = this.link ? { ...draftFrom(readStored('setup')), model: this.draft.model } : this.draft;
    store('setup', withoutPasswords(own));
  }

  /** Null brings back the user's own settings. The model is the user's either way. */
  follow(link: SettingsLink | null): void {
    const own = { ...draftFrom(readStored('setup')), model: this.draft.model };
    this.link = link;
    this.draft = link ? { ...link.draft, model: own.model, prices: own.prices } : own;
  }

  planFor(draft: Draft): Plan {
    const { model, optimizer = model, extractor = model, fallback = model, judge = model } = draft;
    const models: Record<Role, ModelChoice> = {
      executor: choiceOf(model, this.offers),
      optimizer: choiceOf(optimizer, this.offers),
      extractor: choiceOf(extractor, this.offers),
      fallback: choiceOf(fallback, this.offers),
      judge: choiceOf(judge, this.offers),
    };
    const speeds = Object.fromEntries(
      Object.entries(models).map(([role, choice]) => [role, this.checks.of(choice)]),
    );
    return planOf(draft, this.task, { models, speeds, set: this.setOf(draft) });
  }

  setOf({ operatorSet }: Draft): LibrarySet | undefined {
    return this.library.sets.find(({ id }) => id === operatorSet);
  }

  faultsOf(choice: ModelChoice): ModelFaults {
    const hasKey = !runsInBrowser(choice) && this.#page.keys.entry(endpointOf(choice)).key.trim() !== '';
    return faultsOfChoice(choice, hasKey);
  }

  async check(choice: ModelChoice): Promise<void> {
    await this.checks.make(choice).finally(() => void this.findDownloads());
  }

  async findDownloads(): Promise<void> {
    this.onHand = await lookOnHand();
    const { offers } = this;
    const here = await Promise.all(offers.map(({ choice }) => isDownloaded(choice)));
    this.downloaded = offers.filter((_, i) => here[i]).map(idOfOffer);
  }
}
