<script lang="ts">
  import type { Run } from '../../core/run/run';
  import { modelsOf } from '../names';
  import KeysAndFiles from './KeysAndFiles.svelte';

  let { run }: { run: Run } = $props();
</script>

<KeysAndFiles models={modelsOf(run.settings)} reason={run.reason} />
