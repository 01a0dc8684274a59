import { Fault } from '../core/fault';
import { brokenCap, capReached } from '../core/run/caps';
import { charge, type Cost } from '../core/run/cost';
import type { RunLog } from '../core/run/log';
import type { Role, RunSettings } from '../core/run/settings';

interface Claim {
  role: Role;
  most: Cost;
  ended: Promise<unknown>;
}

/** Keeps a run inside its caps, counting each call in flight at the most that it could cost. */
export class CapGate {
  readonly #settings: RunSettings;
  readonly #log: RunLog;
  readonly #claims = new Set<Claim>();

  constructor(settings: RunSettings, log: RunLog) {
    this.#settings = settings;
    this.#log = log;
  }

  /** Waits for room, then makes the call, which must log its own cost. Throws a `Fault` when no room can come. */
  async within<T>(role: Role, most: Cost, call: () => Promise<T>): Promise<T> {
    for (let cap; (cap = this.#capBrokenBy(role, most));) {
      if (this.#claims.size === 0) throw new Fault(capReached(cap));
      await Promise.race([...this.#claims].map(({ ended }) => ended));
    }
    const result = call();
    const release = () => this.#claims.delete(claim);
    const claim: Claim = { role, most, ended: result.then(release, release) };
    this.#claims.add(claim);
    return result;
  }

  #capBrokenBy(role: Role, most: Cost): string | null {
    const claimed = [...this.#claims, { role, most }];
    const worst = claimed.reduce(
      (spend, claim) => charge(spend, claim.role, claim.most),
      this.#log.view.spent,
    );
    return brokenCap(this.#settings, worst);
  }
}
