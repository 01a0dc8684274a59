<script lang="ts">
  /** Text from a model or a file, exactly as it is. Long lines wrap, so nothing needs scrolling sideways. */
  let { text, code = false }: { text: string; code?: boolean } = $props();
</script>

<pre class={{ code }}>{code ? text.trimEnd() : text}</pre>

<style>
  pre {
    padding: 0.6rem 0.75rem;
    border-radius: var(--radius);
    background: var(--well);
    font: inherit;
    font-size: 0.9375rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .code {
    font: 0.8125rem/1.55 var(--mono);
    tab-size: 2;
  }
</style>
