<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Candidate, RunView } from '../../../core/log/view';
  import { lastRoundOf } from '../../../core/methods/catalogue';
  import type { RunSettings } from '../../../core/settings/settings';
  import Chart from '../../charts/Chart.svelte';
  import { scaleToFit } from '../../charts/fit';
  import { gradually } from '../../charts/gradually.svelte';
  import Viewport from '../../charts/Viewport.svelte';
  import Zoom from '../../charts/Zoom.svelte';
  import { candidateTable } from './candidate-table';
  import { isDrawn, neighbourIn, treeOf, type Branch } from './tree';
  import { heightFor, NODE_WIDTH } from './node-label';
  import TreeNode from './TreeNode.svelte';

  interface Props {
    settings: RunSettings;
    view: RunView;
    /** All that the run has. In a replay `view` has fewer, and each appears where it will stay. */
    candidates: readonly Candidate[];
    live: boolean;
    leader: number | undefined;
    selected: number;
    onselect: (id: number) => void;
    /** The selected candidate was pressed, rather than passed with an arrow key. */
    onopen: () => void;
  }
  let { settings, view, candidates, live, leader, selected, onselect, onopen }: Props = $props();

  const COLUMN = NODE_WIDTH + 30;
  const node = $derived({
    width: NODE_WIDTH,
    height: heightFor(candidates.map(({ proposal }) => proposal?.change ?? '')),
  });
  const xOf = ({ depth }: Branch): number => 5 + depth * COLUMN;
  const yOf = ({ row }: Branch): number => 13 + row * (node.height + 15);

  let zoom = $state.raw(1);
  let awaited = $state.raw<number | null>(null);
  let viewport = $state.raw<Viewport>();
  const whole = $derived(treeOf(candidates.filter((one) => isDrawn(one, candidates, selected))));
  const width = $derived(Math.max(...whole.map(xOf)) + node.width + 24);
  const byId = $derived(new Map(whole.map((branch) => [branch.candidate.id, branch])));
  const reached = $derived(view.candidates);
  const drawn = gradually(() => reached.length);
  const tree = $derived(
    whole.filter(({ candidate }) => candidate.id < Math.min(reached.length, drawn.count)),
  );
  const pool = $derived(reached[selected]?.pool ?? []);
  const lineage = $derived.by(() => {
    const line: Branch[] = [];
    for (let branch = byId.get(selected); branch; branch = byId.get(branch.parent ?? -1)) line.push(branch);
    return line;
  });
  const height = $derived(Math.max(...whole.map(yOf)) + node.height + 6);
  const frameHeight = untrack(() => {
    const forRows = (rows: number): number => 14 + (node.height + 15) * rows;
    const expected = live ? forRows(Math.ceil(lastRoundOf(settings) / 3)) : height + 8;
    return Math.min(forRows(6), Math.max(forRows(3), expected));
  });

  function linkTo(branch: Branch): string {
    const parent = byId.get(branch.parent ?? -1);
    if (!parent) return '';
    const start = `M${xOf(parent) + node.width} ${yOf(parent) + node.height / 2}`;
    const bend = parent.row === branch.row ? '' : `h6q8 0 8 8V${yOf(branch) + node.height / 2 - 8}q0 8 8 8`;
    return `${start}${bend}H${xOf(branch)}`;
  }

  /** From each parent but the first, wherever that stands. */
  function furtherLinksTo(branch: Branch): string[] {
    return branch.candidate.parents.slice(1).flatMap((id) => {
      const parent = byId.get(id);
      if (!parent) return [];
      const [x, y, toY] = [
        xOf(parent) + node.width,
        yOf(parent) + node.height / 2,
        yOf(branch) + node.height / 2,
      ];
      return `M${x} ${y}C${x + 24} ${y} ${xOf(branch) - 24} ${toY} ${xOf(branch)} ${toY}`;
    });
  }

  export function reveal(id: number): void {
    const branch = byId.get(id);
    if (branch) viewport?.reveal({ x: xOf(branch), y: yOf(branch), ...node });
  }

  /** As soon as it is drawn. */
  export function focus(id: number): void {
    awaited = id;
  }

  $effect(() => {
    const id = awaited;
    if (id === null || id >= drawn.count || !viewport) return;
    awaited = null;
    void tick().then(() => viewport?.focus(id));
  });

  // Once, on opening. After that only the user moves the view.
  $effect(() => {
    if (viewport) untrack(() => reveal(selected));
  });

  function onkeydown(event: KeyboardEvent): void {
    const next = neighbourIn(tree, selected, event.key);
    const pressed = event.key === 'Enter' || event.key === ' ';
    if (event.altKey || event.metaKey || (next === undefined && !pressed)) return;
    event.preventDefault();
    if (next === undefined) onopen();
    else viewport?.focus(next);
  }
</script>

<Chart title="Search tree" table={() => candidateTable(view, live)} --chart-height="{frameHeight}px">
  {#snippet tools()}<Zoom bind:zoom />{/snippet}
  {#snippet drawing(room)}
    {const fit = untrack(() => (live ? 1 : scaleToFit(width, room)))}
    <Viewport
      bind:this={viewport}
      {width}
      {height}
      frameHeight={fit < 1 ? Math.min(frameHeight, height * fit + 24) : frameHeight}
      zoom={zoom * fit}
      role="tree"
      aria-label="Candidates"
      {onkeydown}
    >
      <path d={tree.map(linkTo).join('')} />
      <path class="further" d={tree.flatMap(furtherLinksTo).join('')} />
      <path class="lineage" d={lineage.map(linkTo).join('')} />
      {#each tree as branch (branch.candidate.id)}
        {const id = $derived(branch.candidate.id)}
        {const candidate = $derived(reached[id] ?? branch.candidate)}
        <TreeNode
          {view}
          {candidate}
          x={xOf(branch)}
          y={yOf(branch)}
          height={node.height}
          depth={branch.depth}
          due={settings.validationSize * settings.passes}
          {live}
          honour={id === leader ? (view.chosen ? 'Winner' : 'Leader') : null}
          odds={pool.length > 1 ? pool.find(({ candidate }) => candidate === id)?.odds : undefined}
          selected={id === selected}
          onselect={() => onselect(id)}
          {onopen}
        />
      {/each}
    </Viewport>
  {/snippet}
</Chart>

<style>
  path {
    fill: none;
    stroke: var(--line);
  }

  .further {
    stroke: var(--violet);
    stroke-dasharray: 4 3;
  }

  .lineage {
    stroke: var(--violet);
    stroke-width: 2;
  }
</style>
