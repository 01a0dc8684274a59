<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../../core/fault';
  import type { LabService } from '../../lab/api';
  import Notice from '../parts/Notice.svelte';
  import { getPage, setPage } from '../state/page';
  import { RECORDINGS, type Provenance } from './lessons/provenance';
  import { loadRecording, type Recording } from './lessons/recording';

  /** Lets the parts of the run screen show the recording, which is not in storage and cannot be changed. */
  let { of = RECORDINGS.main, children }: { of?: Provenance; children: Snippet<[Recording]> } = $props();

  let loading = $derived(loadRecording(of));
  const page = getPage();
  const trace: LabService['trace'] = async (id, key) => {
    const recording = await loading;
    return (recording.control?.run.id === id ? recording.control : recording).traces.get(key);
  };
  const service = new Proxy(page.service, {
    get: (stored, method: keyof LabService) => (method === 'trace' ? trace : stored[method]),
  });
  setPage({ ...page, service, recorded: true });
</script>

{#await loading}
  <div class="panel stack empty"><p>Opening the recorded run…</p></div>
{:then recording}
  {@render children(recording)}
{:catch error}
  <Notice>
    <p>{messageOf(error)}</p>
    <p>
      <button type="button" class="compact" onclick={() => (loading = loadRecording(of))}>Try again</button>
    </p>
  </Notice>
{/await}

<style>
  /* About the height of what comes, so that the page does not jump. */
  .empty {
    min-height: 32rem;
  }
</style>
