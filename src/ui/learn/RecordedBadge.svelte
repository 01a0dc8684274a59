<script lang="ts">
  import { formatCount } from '../../core/words';
  import Modal from '../parts/Modal.svelte';
  import type { Recording } from './lessons/recording';

  let { recording }: { recording: Recording } = $props();

  let open = $state.raw(false);
  const { model, served, choice, path } = $derived(recording.provenance);
  const { maxLevel } = $derived(recording.run.settings);
  const calls = $derived(
    [recording, recording.control ?? []]
      .flat()
      .flatMap(({ file }) => file.events)
      .filter((event) => event.type === 'called'),
  );
  const reused = $derived(calls.filter(({ warm }) => warm).length);
</script>

<p class="row note">
  <span class="tag">RECORDED</span>
  {model}
  <button type="button" class="quiet" onclick={() => (open = true)}>About this run</button>
</p>
{#if open}
  <Modal title="About this run" onclose={() => (open = false)}>
    <p>
      It is a real run of {model}, {served}. That small model played every part in it. The task is the lab’s
      starter problems{maxLevel ? `, of up to ${maxLevel} steps` : ''}.
    </p>
    <p>{choice}</p>
    <p>
      All {formatCount(calls.length)} replies are as the model wrote them.
      {#if reused > 0}{reused} of them had been stored by an earlier run, and were used again.{/if}
      No model runs while you look at it.
    </p>
    <p class="note">
      It can be made again with <code>npm run search</code> and
      <a href={path.replace('.json.gz', '.settings.json')} download>these settings</a>.
    </p>
  </Modal>
{/if}

<style>
  .row {
    --tone: var(--teal);
    row-gap: 0;
  }

  button {
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }
</style>
