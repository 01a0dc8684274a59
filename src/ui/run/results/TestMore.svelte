<script lang="ts">
  import type { Run } from '../../../core/log/run';
  import { detectableByBetting } from '../../../core/results/betting';
  import { formatCount } from '../../../core/words';
  import Calling from '../../calling/Calling.svelte';
  import Failure from '../../parts/Failure.svelte';
  import NumberField from '../../parts/NumberField.svelte';
  import { Attempt } from '../../state/attempt.svelte';
  import { knownTask } from '../../state/own-tasks.svelte';
  import { getPage } from '../../state/page';
  import { splitSizes } from '../../wording/split-sizes';

  let { run, tested, over }: { run: Run; tested: number; over: boolean } = $props();

  const { service, keys } = getPage();
  const extending = new Attempt();
  const task = $derived(knownTask(run.settings.task));
  const most = $derived(task ? splitSizes(task, run.settings.maxLevel).test : tested);
  // A value of its own, so that an update which leaves it the same leaves what the user typed.
  const suggested = $derived(Math.min(most, 2 * tested));
  let total: number | undefined = $derived(suggested);
  const valid = $derived(total !== undefined && Number.isInteger(total) && total > tested && total <= most);
  const ready = $derived(valid && over);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (ready) void extending.run(() => service.resume(run.id, keys.all(), { testSize: total }));
  }
</script>

<h2>Narrow the intervals</h2>
{#if tested >= most}
  <p class="note">There are no test problems left to run.</p>
{:else}
  <form class="stack" novalidate onsubmit={submit}>
    <p class="note">
      The winner stays fixed. A larger test is judged by a stricter rule, so you may extend it as often as you
      like.
    </p>
    <div class="ask">
      <NumberField
        label="Test problems in all"
        hint="Can detect a gain of about {Math.round(detectableByBetting(total ?? tested) * 100)} points."
        fault={valid ? undefined : `Give a whole number from ${tested + 1} to ${formatCount(most)}.`}
        value={total}
        onchange={(typed) => (total = typed)}
      />
      <button aria-disabled={!ready || extending.busy}>Test on more problems</button>
    </div>
    <Calling {run} />
    <Failure of={extending} />
  </form>
{/if}

<style>
  .ask {
    display: grid;
    gap: 0.5rem 0.75rem;
    align-items: start;
  }

  @container (min-width: 30rem) {
    .ask {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    button {
      margin-top: 1.45rem;
    }
  }
</style>
