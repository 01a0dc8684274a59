<script lang="ts">
  import { reportOf, type ModelCheck } from '../../models/check-model';
  import { formatRoughly } from '../format';
  import CopyButton from '../parts/CopyButton.svelte';
  import Notice from '../parts/Notice.svelte';
  import Verbatim from '../parts/Verbatim.svelte';
  import { passed, rightAnswers } from './checks.svelte';

  let { check }: { check: ModelCheck } = $props();

  const report = $derived(reportOf(check));
  const speed = $derived(
    check.decodePerSecond < 10 ? check.decodePerSecond.toFixed(1) : formatRoughly(check.decodePerSecond),
  );
</script>

<Notice kind={passed(check) ? 'info' : 'caution'}>
  <div class="row spread">
    <strong class={passed(check) ? 'right' : 'wrong'}>
      {passed(check) ? '✓ The model works' : '✗ The model answers, but wrongly'}
    </strong>
    <CopyButton text={report} label="Copy report" />
  </div>
  <p>
    It got {rightAnswers(check)}/{check.questions.length} known answers right, and writes about {speed} tokens a
    second on {check.runsOn}.
  </p>
  <details>
    <summary class="note">Full report</summary>
    <Verbatim text={report} />
  </details>
</Notice>
