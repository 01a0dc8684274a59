import { Fault } from '../fault';
import type { Problem, TaskBrief } from '../task';
import { PLACEHOLDER } from '../workflow/own-prompt';

/** In one pass, so that braces in a row's own text stay text. */
export function filledIn(
  template: string,
  { input, cells }: Pick<Problem, 'input' | 'cells'>,
  { columns = [] }: Pick<TaskBrief, 'columns'>,
): string {
  return template.replace(PLACEHOLDER, (written, name: string) => {
    const column = columns.find((one) => one.toLowerCase() === name.toLowerCase());
    if (column === undefined) return name.toLowerCase() === 'input' ? input : written;
    if (columns.length === 1) return input;
    if (cells) return cells[column] ?? '';
    throw new Fault(
      `The prompt asks for the column "${column}", and the problem came as one text. Give a problem as an object with a text for each column. If the table was imported by an earlier version, import it again.`,
    );
  });
}
