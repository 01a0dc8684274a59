import { asLiteral } from '../core/workflow/own-prompt';
import type { Parcel } from './parcel';
import { EMBEDDING_PACKAGES } from './needs';

const WIDTH = 110;

/** Names and code may come from a run file, so nothing is written into the module but through these two and `asLiteral`. */
const value = (data: unknown): string => JSON.stringify(data, null, 2);
export function comment(text: string, sign = '//'): string {
  const lines =
    text.replace(/[\s\p{Cc}]+/gu, ' ').match(new RegExp(`\\S.{0,${WIDTH - 4}}(?= |$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => `${sign} ${line}`).join('\n');
}

export function stemOf({ about }: Parcel): string {
  const words = about.task.name.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return [...words.slice(0, 4), 'workflow', about.candidate].join('-');
}

export function fileNameOf(parcel: Parcel): string {
  return `${stemOf(parcel)}.mjs`;
}

const NEEDS = {
  game: `  // Starts with the game's first observation as the problem.
  game: { step: (command) => ({ observation: '…', won: false }) },`,
  runTests: `  // Python is not in this file. Run the model's code only in a sandbox of your own.
  runTests: async (code) => ({ passed: false, report: '…' }),`,
};

/** How to run it: in a shell or, when it needs something from its caller, in JavaScript. */
export function usageOf(parcel: Parcel): string {
  const { needs } = parcel.about;
  const file = fileNameOf(parcel);
  if (needs.length > 0) {
    return `// A2FLOW_BASE_URL and A2FLOW_MODEL in the environment name the server and the model.

const { answer } = await solve(problem, {
${needs.map((need) => NEEDS[need]).join('\n')}
});`;
  }
  const { baseUrl = 'http://localhost:11434/v1', model } = parcel.contents.server;
  const word = (text: string): string => (/^[\w:/.@-]+$/.test(text) ? text : '…');
  const {
    settings,
    server: { fallback },
  } = parcel.contents;
  return [
    ...(settings.nearness === 'embeddings'
      ? [`npm install ${EMBEDDING_PACKAGES.join(' ')}  # the first run then downloads 24 MB`]
      : []),
    `export A2FLOW_BASE_URL=${word(baseUrl)}`,
    `export A2FLOW_MODEL=${word(model)}`,
    ...(fallback
      ? [
          `export A2FLOW_FALLBACK_BASE_URL=${word(fallback.baseUrl ?? baseUrl)}  # its key goes in A2FLOW_FALLBACK_API_KEY`,
          `export A2FLOW_FALLBACK_MODEL=${word(fallback.model)}`,
        ]
      : []),
    `node ${file} "Your problem"`,
  ].join('\n');
}

/** The inputs of the rows that a module holds. */
export function rowsIn({ examples, pool }: Parcel['contents']): string[] {
  return [...new Set([...examples, ...pool].map(({ input }) => input))];
}

function rowsNote({ about: { task }, contents }: Parcel): string {
  const count = rowsIn(contents).length;
  if (count === 0) return "This file embeds no row of the task's data.";
  const rows = count === 1 ? 'This row' : `These ${count} rows`;
  return `${rows} of the validation split of ${task.name}, shown to the model as worked examples, and no others. Licence: ${task.licence}. ${task.credit}`;
}

/** The part of the module that is the user's to read and change. */
export function headOf(parcel: Parcel): string {
  const { about, contents } = parcel;
  const operators = Object.entries(contents.operators).map(
    ([name, code]) => `  ${value(name)}: ${asLiteral(code)},`,
  );
  return `${comment(`Workflow #${about.candidate} for ${about.task.name}, found with ${contents.server.model} and exported from A2Flow Lab.`)}
${comment(about.evidence)}
//
// It needs Node.js 20.19 or later, and an OpenAI-compatible server. If that needs a key, put it in A2FLOW_API_KEY.
//
${usageOf(parcel).replace(/^/gm, '//   ').replace(/ +$/gm, '')}
//
// On the command line the problem may come from standard input, and --json adds the cost and every call.

/**
 * Resolves with { answer, output, cost, steps }, and with \`trouble\` if the answer is null or was cut off.
 * Rejects when the server stays unusable after retries. \`options\` may hold baseUrl, model, apiKey, contextTokens
 * and signal. The first three come before the environment, which comes before \`server\` below.
 */
export const solve = (problem, options) => solveWith(problem, options);

// The workflow and its operators are text because they never run in Node. They run in QuickJS, with no files, no
// network and no key, as does any program that the model writes.
export const workflow = ${asLiteral(contents.workflow)};

export const operators = {
${operators.join('\n')}
};

${comment(rowsNote(parcel))}
export const examples = ${value(contents.examples)};
export const pool = ${value(contents.pool)};

// As in the run. \`memory\` is how much of the earlier outputs an operator sees: off, full or budgeted.
export const settings = ${value(contents.settings)};

export const server = ${value(contents.server)};
`;
}
