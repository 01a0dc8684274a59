export type DayOrder = 'day-first' | 'month-first';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]00:00(?::00(?:\.0+)?)?Z?)?$/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/;
const NAMED =
  /^(?:[a-z]+day,? )?(?:(?<day>\d\d?)(?:st|nd|rd|th)?[ -](?:of )?)?(?<month>[a-z]{3,9})\.?[ -](?:(?<later>\d\d?)(?:st|nd|rd|th)?,? )?(?<year>\d{4})$/i;

function isoOf(year: unknown, month: unknown, day: unknown): string | undefined {
  const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  const exists = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

/** Each date that a text can mean, as YYYY-MM-DD. "3/4/2024" has two, unless the order is given. */
export function datesIn(text: string, order?: DayOrder): string[] {
  const [, year, month, day] = YEAR_FIRST.exec(text) ?? [];
  const [, first, second, last] = YEAR_LAST.exec(text) ?? [];
  const named = NAMED.exec(text)?.groups;
  const readings = [
    year && isoOf(year, month, day),
    last && order !== 'month-first' && isoOf(last, second, first),
    last && order !== 'day-first' && isoOf(last, first, second),
    named &&
      isoOf(
        named.year,
        MONTHS.indexOf(named.month?.slice(0, 3).toLowerCase() ?? '') + 1,
        named.day ?? named.later,
      ),
  ];
  return [...new Set(readings.flatMap((reading) => reading || []))];
}

/** The one order in which all of a column's dates exist. */
export function provenOrder(cells: readonly string[]): DayOrder | undefined {
  const dates = cells.filter((cell) => datesIn(cell)[0]);
  const orders = (['day-first', 'month-first'] as const).filter((order) =>
    dates.every((cell) => datesIn(cell, order)[0]),
  );
  return orders.length === 1 ? orders[0] : undefined;
}
