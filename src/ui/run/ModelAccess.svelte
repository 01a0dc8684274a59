<script lang="ts">
  import { untrack } from 'svelte';
  import { endpointOf, runsInBrowser } from '../../core/run/model-choice';
  import type { Run } from '../../core/run/run';
  import { castOf } from '../names';
  import { getPage } from '../page';
  import KeyField from '../parts/KeyField.svelte';
  import GgufAgain from './GgufAgain.svelte';

  /** What a run needs from the user to reach its models again: keys, and files of their own. */
  let { run }: { run: Run } = $props();

  const { keys } = getPage();
  // A run's models never change.
  const choices = untrack(() => castOf(run.settings)).map(({ choice }) => choice);
  const providers = new Map(
    choices.flatMap((choice) => (runsInBrowser(choice) ? [] : [[endpointOf(choice), choice] as const])),
  );
  const files = choices.flatMap((choice) =>
    choice.kind === 'wllama' && choice.url.startsWith('local:') ? [choice] : [],
  );
  const lacksKey = [...providers].some(
    ([endpoint, { kind }]) => kind !== 'openai-compatible' && !keys.entry(endpoint).key,
  );
  const reason = $derived(run.reason ?? '');
  let open = $derived(lacksKey || /\b(key|file)\b/i.test(reason));
</script>

{#if providers.size + files.length > 0}
  <details bind:open>
    <summary>{providers.size === 0 ? 'Model file' : files.length === 0 ? 'API key' : 'Key and file'}</summary>
    <div class="fields" style:--field="20rem">
      {#each providers as [endpoint, choice] (endpoint)}<KeyField {choice} />{/each}
      {#each files as file (file)}<GgufAgain {file} />{/each}
    </div>
  </details>
{/if}
