import type * as XGrammar from '@mlc-ai/web-xgrammar';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { JsonSchema } from '../../../src/core/model';

export interface CompiledSchema {
  /** Whether WebLLM would let a model write exactly this text and then stop. */
  accepts(text: string): Promise<boolean>;
}

const STOP_TOKEN = 0;
const VOCABULARY = ['<stop>', ...Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i))];

/** The package is a UMD script that calls itself an ES module, so neither `import` nor `require` can load it. */
async function loadXGrammar(): Promise<typeof XGrammar> {
  const require = createRequire(import.meta.url);
  const path = require.resolve('@mlc-ai/web-xgrammar');
  const source = `export default (exports, module, require, __filename, __dirname) => {\n${readFileSync(path, 'utf8')}\n}`;
  const url = `data:text/javascript;base64,${Buffer.from(source).toString('base64')}`;
  const exports = {};
  (await import(/* @vite-ignore */ url)).default(exports, { exports }, require, path, dirname(path));
  return exports as typeof XGrammar;
}

const { GrammarCompiler, GrammarMatcher, TokenizerInfo } = await loadXGrammar();

/** Compiles a schema as WebLLM does, with the compiler that it bundles. Rejects if that refuses the schema. */
export async function compileSchema(schema: JsonSchema): Promise<CompiledSchema> {
  const tokenizer = await TokenizerInfo.createTokenizerInfo(
    VOCABULARY,
    'raw',
    false,
    VOCABULARY.length,
    STOP_TOKEN,
  );
  const compiler = await GrammarCompiler.createGrammarCompiler(tokenizer);
  const grammar = await compiler.compileJSONSchema(JSON.stringify(schema)).catch((cause: unknown) => {
    throw new Error(`XGrammar refuses ${JSON.stringify(schema)}`, { cause });
  });
  return {
    async accepts(text) {
      const matcher = await GrammarMatcher.createGrammarMatcher(grammar);
      const accepted = matcher._acceptString(text) && matcher.acceptToken(STOP_TOKEN);
      matcher.dispose();
      return accepted;
    },
  };
}
