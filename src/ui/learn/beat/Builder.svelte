<script lang="ts">
  import Choices from '../../parts/Choices.svelte';
  import SelectField from '../../parts/SelectField.svelte';
  import Slider from '../scenes/Slider.svelte';
  import { BLOCKS, type Design, type Options } from './design';

  interface Props {
    design: Design;
    options: Options;
    nameOf: (arm: number) => string;
    onchange: (changes: Partial<Design>) => void;
  }
  let { design, options, nameOf, onchange }: Props = $props();

  const { block } = $derived(design);
  const isPair = $derived(block === 'agree' || block === 'cascade');
  const named = (arms: number[]) => arms.map((value) => ({ value, title: `#${value} ${nameOf(value)}` }));
</script>

<Choices
  label="Block"
  layout="list"
  options={BLOCKS}
  value={block}
  onchange={(block) => onchange({ block })}
/>
<SelectField
  label={isPair ? 'First way' : 'Way to an answer'}
  hint={block === 'vote' || block === 'agree' ? 'Only these were recorded several times.' : undefined}
  options={named(options.firsts)}
  value={design.first}
  onchange={(first) => onchange({ first })}
/>
{#if isPair}
  <SelectField
    label="Second way"
    options={named(options.seconds)}
    value={design.second}
    onchange={(second) => onchange({ second })}
  />
{/if}
{#if block === 'vote' || block === 'agree'}
  <SelectField
    label="Replies at most"
    options={options.mosts.map((value) => ({ value, title: String(value) }))}
    value={design.most}
    onchange={(most) => onchange({ most })}
  />
{:else if block === 'cascade'}
  <Slider
    label="Unsure means under (%)"
    min={50}
    max={100}
    bind:value={() => design.sure, (sure) => onchange({ sure })}
  />
{/if}
