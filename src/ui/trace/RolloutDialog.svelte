<script lang="ts">
  import { untrack } from 'svelte';
  import type { Entrant, Rollout } from '../../core/log/events';
  import type { Run } from '../../core/log/run';
  import { rolloutsOf, type RunView } from '../../core/log/view';
  import Modal from '../parts/Modal.svelte';
  import Switch from '../parts/Switch.svelte';
  import { getPage } from '../state/page';
  import { markOf, nameOfEntrant, nameOfProblem } from './marks';
  import TraceView from './TraceView.svelte';

  interface Props {
    run: Run;
    view: RunView;
    first: Rollout;
    /** What Previous and Next go through. */
    among: readonly (Rollout | undefined)[];
    /** The candidate to offer on the same problem. By default the parent or, in the test, the controls. */
    rival?: number;
    onclose: () => void;
  }
  let { run, view, first, among, rival, onclose }: Props = $props();

  const { announce } = getPage();
  let own = $state.raw(untrack(() => first));
  let entrant = $state.raw(untrack(() => first.entrant));
  const list = $derived(among.filter((rollout) => rollout !== undefined));
  const [previous, next] = $derived([-1, 1].map((step) => list[list.indexOf(own) + step]));
  const entrants: Entrant[] = $derived(
    own.part === 'test'
      ? [view.chosen?.winner ?? 0, 0, view.chosen?.instead ?? 0, 'cot', 'vote', 'noModel']
      : [own.entrant, rival ?? view.candidates[Number(own.entrant)]?.parents[0] ?? own.entrant],
  );
  const versions = $derived(
    [...new Set(entrants)].flatMap(
      (one) =>
        rolloutsOf(view, own.part, one).find(
          ({ problem, pass }) => problem === own.problem && pass === own.pass,
        ) ?? [],
    ),
  );
  const shown = $derived(versions.find((version) => version.entrant === entrant) ?? own);
  const title = $derived(`${nameOfProblem(shown)}, ${nameOfEntrant(shown.entrant)}`);

  function move(to: Rollout | undefined): void {
    if (!to) return;
    own = to;
    announce(title);
  }
</script>

<Modal {title} {onclose} wide>
  <div class="row spread">
    <div class="row">
      <button type="button" class="compact" aria-disabled={!previous} onclick={() => move(previous)}>
        ‹ Previous
      </button>
      <button type="button" class="compact" aria-disabled={!next} onclick={() => move(next)}>Next ›</button>
    </div>
    {#if versions.length > 1}
      <Switch
        label="The same problem, by"
        options={versions.map((version) => ({
          value: version.entrant,
          title: `${markOf(version.outcome).symbol} ${nameOfEntrant(version.entrant)}`,
        }))}
        bind:value={entrant}
      />
    {/if}
  </div>
  {#key shown}<TraceView runId={run.id} event={shown} />{/key}
</Modal>
