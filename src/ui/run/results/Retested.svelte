<script lang="ts">
  import { getPage } from '../../state/page';
  import { linkToComparison } from '../../state/route';
  import { formatP, formatPoints } from '../../wording/format';

  let { id, earlier }: { id: string; earlier: string } = $props();

  const { service } = getPage();
</script>

{#await service.compare(earlier, id) then apart}
  <p>
    {#if apart}
      <strong>{formatPoints(apart.mean)} points</strong> against the earlier run on the same {apart.size} problems
      ({formatPoints(apart.low)} to {formatPoints(apart.high)}, {formatP(apart.p)}): {apart.better} got better,
      and {apart.worse} worse.
    {:else}
      The earlier run had other problems, so the two cannot be paired.
    {/if}
    <a href={linkToComparison([earlier, id])}>Compare the two runs</a>
  </p>
{:catch}
  <p class="note">The run whose winner this tests is no longer here.</p>
{/await}
