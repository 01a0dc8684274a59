<script lang="ts">
  import type { Estimate } from '../../../core/run/statistics';

  /** One row of the interval plot, on a scale from 0 to 1. */
  let { estimate, winner }: { estimate: Estimate; winner: boolean } = $props();

  const at = (share: number): string => `${share * 100}%`;
</script>

<svg class={{ winner }}>
  {#each [0, 0.25, 0.5, 0.75, 1] as tick (tick)}
    <line class="grid" x1={at(tick)} x2={at(tick)} y1="0" y2="100%" />
  {/each}
  <line class="span" x1={at(estimate.low)} x2={at(estimate.high)} y1="50%" y2="50%" />
  <circle cx={at(estimate.mean)} cy="50%" r="5" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 2rem;
    overflow: visible;
    color: var(--muted);
  }

  .winner {
    color: var(--violet);
  }

  .grid {
    stroke: var(--rule);
  }

  .span,
  circle {
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }

  circle {
    fill: var(--panel);
  }

  .winner circle {
    fill: currentColor;
  }
</style>
