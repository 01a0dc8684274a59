<script lang="ts">
  import type { Run } from '../../core/run/run';
  import type { Caps } from '../../core/run/settings';
  import { CAP_LABELS } from '../names';
  import Notice from '../parts/Notice.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import Endpoints from './Endpoints.svelte';
  import ModelAccess from './ModelAccess.svelte';

  interface Props {
    run: Run;
    reconnecting: boolean;
    /** Only those that the user has changed. */
    caps: Caps;
    onresume: () => void;
  }
  let { run, reconnecting, caps = $bindable(), onresume }: Props = $props();

  /** Not the cap for one problem: scores made under two such caps could not be compared. */
  const RAISABLE = ['tokens', 'calls', 'minutes', 'dollars'] as const;
  const capped = $derived(RAISABLE.filter((name) => run.settings.caps[name] !== undefined));

  function raise(name: keyof Caps, cap: number | undefined): void {
    const others = Object.entries(caps).filter(([other]) => other !== name);
    caps = Object.fromEntries(cap === undefined ? others : [...others, [name, cap]]);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onresume();
  }
</script>

<Notice kind="caution">
  <p><strong>{run.reason ?? 'Everything so far is saved, and no finished call will be repeated.'}</strong></p>
  {#if reconnecting}<p>
      Keep this tab open, and the run will go on by itself when the connection is back.
    </p>{/if}
  <div id="endpoints"><Endpoints {run} action="Resume or Finish now" /></div>
  <form class="stack" novalidate onsubmit={submit}>
    {#if capped.length > 0}
      <div class="fields">
        {#each capped as name (name)}
          <NumberField
            label={CAP_LABELS[name]}
            placeholder="now {run.settings.caps[name]}"
            value={caps[name]}
            onchange={(cap) => raise(name, cap)}
          />
        {/each}
      </div>
    {/if}
    <ModelAccess {run} />
    <!-- Lets Enter in a field resume. -->
    <button hidden>Resume</button>
  </form>
</Notice>

<style>
  strong {
    font-weight: 550;
  }

  form:not(:has(:global(details), .fields)),
  [hidden] {
    display: none;
  }
</style>
