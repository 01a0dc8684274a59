import { Refusal } from '../replies/refusal';
import type { OwnPrompt } from '../settings/own-parts';

export const MY_PROMPT = 'MyPrompt';

/** With a quote inside, double braces are JSON, and stay as they are. */
export const PLACEHOLDER = /\{\{ *([^{}"'\s][^{}"\n]*?) *\}\}/g;

export function textOfPrompt({ system, user }: OwnPrompt): string {
  return system ? `${system}\n\n${user}` : user;
}

/** In lower case. */
export function placeholdersIn(prompt: OwnPrompt): string[] {
  return [
    ...new Set([...textOfPrompt(prompt).matchAll(PLACEHOLDER)].map(([, name = '']) => name.toLowerCase())),
  ];
}

/** Why the prompt cannot be sent on a task with these columns, or null. */
export function faultOfPrompt(prompt: OwnPrompt, columns: readonly string[] = []): string | null {
  const known = [...new Set(['input', ...columns])];
  const offer = known.map((name) => `{{${name}}}`).join(', ');
  const asked = placeholdersIn(prompt);
  if (asked.length === 0)
    return `The prompt has no place for a row’s text. Mark it with ${known[1] ? 'one of ' : ''}${offer}.`;
  const unknown = asked.find((name) => !known.some((one) => one.toLowerCase() === name));
  if (unknown)
    return `The prompt has {{${unknown}}}, which is no input column of this task. It may use ${offer}.`;
  const lost = prompt.locked?.find((passage) => !textOfPrompt(prompt).includes(passage));
  return lost === undefined
    ? null
    : `The locked passage "${lost.slice(0, 60)}" is not in the prompt. Copy it exactly.`;
}

/** Puts `text` in the place of `passage`. With no passage it goes at the end of the system message, if there is one. */
export function editedPrompt(prompt: OwnPrompt, text: string, passage = ''): OwnPrompt {
  if (!passage) {
    const part = prompt.system ? 'system' : 'user';
    return { ...prompt, [part]: `${prompt[part]}\n${text}` };
  }
  const part = prompt.system?.includes(passage) ? 'system' : 'user';
  const message = prompt[part] ?? '';
  if (!message.includes(passage)) throw new Refusal('That passage is not in the prompt. Copy it exactly.');
  const edited = { ...prompt, [part]: message.replace(passage, () => text) };
  const count = (one: OwnPrompt, locked: string) => textOfPrompt(one).split(locked).length;
  if (prompt.locked?.some((locked) => count(edited, locked) < count(prompt, locked)))
    throw new Refusal('That changes a locked passage. Leave those as they are.');
  if (String(placeholdersIn(edited).sort()) !== String(placeholdersIn(prompt).sort()))
    throw new Refusal('That adds or removes a placeholder in double braces. Leave those as they are.');
  return edited;
}

/** As a template literal, which keeps its lines for a reader and for a diff. */
export function asLiteral(text: string): string {
  return `\`${text.replace(/[\\`]|\$(?=\{)/g, '\\$&').replaceAll('\r', '\\r')}\``;
}

export function printPrompt({ system, user, locked }: OwnPrompt): string {
  const fields = [
    system && `system: ${asLiteral(system)}`,
    `user: ${asLiteral(user)}`,
    locked?.[0] && `locked: [${locked.map(asLiteral).join(', ')}]`,
  ].filter(Boolean);
  return `export default async function ${MY_PROMPT}(input, { send }) {
  return send({
${fields.map((field) => `    ${field},`).join('\n')}
  });
}
`;
}
