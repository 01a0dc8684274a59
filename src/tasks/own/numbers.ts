export type DecimalMark = 'point' | 'comma';

const CURRENCY = String.raw`(?:\p{Sc}|USD|EUR|GBP|CHF|R\$|kr\.?|zł)`;
const WRITTEN = new RegExp(
  String.raw`^(?<before>[-+]?(?:${CURRENCY}\s?)?-?)(?<digits>[.,]?\d[\d.,'’\s]*?)(?<exponent>e[-+]?\d+)?(?<after>\s?(?:%|${CURRENCY}))?$`,
  'iu',
);

/** Thousands may be set off by the other mark, a space or an apostrophe. Indian pairs count too. */
const FORMS: Record<DecimalMark, RegExp> = {
  point: /^(?:\d*|[1-9]\d{0,2}(?:[,'’\s]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,
  comma: /^(?:\d*|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,\d+)?$/,
};

/** A cell's number under each decimal mark that it can have, with a point and no thousands. Empty if it is none. */
export function readingsOf(cell: string): Partial<Record<DecimalMark, string>> {
  const signed = cell
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^[−–]/, '-')
    .replace(/^'(?=[-\d])/, '')
    .replace(/^\((.+)\)$|^(.*\d)-$/, '-$1$2');
  const parts = cell.length < 60 ? WRITTEN.exec(signed)?.groups : undefined;
  if (!parts) return {};
  const { before = '', digits = '', exponent = '', after = '' } = parts;
  const under = (mark: DecimalMark) => {
    if (!FORMS[mark].test(digits)) return [];
    const plain = digits.replace(mark === 'point' ? /[^\d.]/g : /[^\d,]/g, '').replace(',', '.');
    return [[mark, `${before}${exponent ? Number(plain + exponent) : plain}${after}`]];
  };
  return Object.fromEntries([...under('point'), ...under('comma')]);
}

/** What a program writes where it has no number. */
export function isMissingNumber(cell: string): boolean {
  return /^(?:nan|n\/?a|null|-?inf)$/i.test(cell);
}

export function isNumber(cell: string): boolean {
  return Object.keys(readingsOf(cell)).length > 0 || /^-?\d+\/[1-9]\d*$/.test(cell);
}

/** The one mark that the cells prove, as "2,5" and "1.234,50" do. "1,234" proves nothing. */
export function provenMark(cells: readonly string[]): DecimalMark | undefined {
  const proofs = new Set(
    cells.map(readingsOf).flatMap(({ point, comma }): DecimalMark[] => {
      if ((point === undefined) === (comma === undefined)) return [];
      return [point === undefined ? 'comma' : 'point'];
    }),
  );
  return proofs.size === 1 ? [...proofs][0] : undefined;
}
