<script lang="ts">
  import type { Run } from '../../core/run/run';
  import Endpoints from '../run/Endpoints.svelte';
  import ModelAccess from '../run/ModelAccess.svelte';

  /** Where the calls will go, and the key or file that they need. With `alone`, only the executor is called. */
  let { run, action, alone = false }: { run: Run; action: string; alone?: boolean } = $props();

  const { model } = $derived(run.settings);
  const called = $derived(
    alone ? { ...run, settings: { ...run.settings, optimizer: model, extractor: model } } : run,
  );
</script>

<div class="stack note" style:--gap="0.25rem">
  <Endpoints run={called} {action} />
  <ModelAccess run={called} />
</div>
