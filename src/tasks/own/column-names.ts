export const COLUMN_ROLES = ['input', 'answer', 'context', 'solution'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

const LABEL_NAMES = 'label category class intent sentiment topic tag kategorie categorie categoria';

/** Likeliest first. */
const NAMES: Record<ColumnRole, string[]> = {
  input: words(`question input problem prompt query text ticket message body review sentence utterance
    instruction user comment content description email tweet q frage aufgabe eingabe pregunta domanda vraag texte`),
  answer: words(`answer target expected gold truth ${LABEL_NAMES} output response completion assistant result
    reference correct antwort ergebnis reponse respuesta risposta antwoord`),
  context: words('context passage paragraph document article background kontext contexte contexto'),
  solution: words('solution cot rationale reasoning explanation working steps losung solucion'),
};

/** Words that make a column a fact about another: "question id" holds no question. */
const ABOUT = words('id no nr number index type length count date time start url source score');

function words(text: string): string[] {
  return text.split(/\s+/);
}

/** "expectedAnswers" and "Expected answer:" are both `expected`, `answer`. */
function wordsOfName(name: string): string[] {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '');
  const parts = plain.replace(/([a-z])([A-Z][a-z])/g, '$1 $2').match(/\p{L}+|\d+/gu) ?? [];
  return parts.map((part) => part.toLowerCase().replace(/^(answer|label|question|input|output)s$/, '$1'));
}

const MOST_WORDS = 3;

/** How well a column's name suits a role: 0 for not at all, above 1 when it is a usual name and nothing more. */
export function fitOf(name: string, role: ColumnRole): number {
  const parts = name.length > 40 ? [] : wordsOfName(name);
  const rank = NAMES[role].findIndex((known) => parts.includes(known));
  if (rank === -1 || parts.length > MOST_WORDS || parts.some((part) => ABOUT.includes(part))) return 0;
  return (parts.length === 1 ? 2 : 1) - rank / 100;
}

/** How many roles these cells would fill, were they the header. */
export function rolesNamedIn(cells: readonly string[]): number {
  const roleOf = (cell: string) => COLUMN_ROLES.find((role) => fitOf(cell, role) > 0) ?? [];
  return new Set(cells.flatMap(roleOf)).size;
}

export function isUsualName(cell: string): boolean {
  return COLUMN_ROLES.some((role) => fitOf(cell, role) > 1);
}

export function namesIds(name: string): boolean {
  return /(?:^|[\W_])(?:id|index|no|nr)$|^#$/i.test(name);
}

export function namesLabels(name: string): boolean {
  return wordsOfName(name).some((part) => words(LABEL_NAMES).includes(part));
}
