const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-opacity',
  'opacity',
];
const TYPE = ['font-size', 'font-weight', 'text-anchor', 'paint-order'];

/** Editors do not read the `color()` that a mixed colour computes to. */
function portable(value: string): string {
  const channels = /^color\(srgb (.*)\)$/.exec(value)?.[1]?.split(' ');
  return channels ? `rgb(${channels.map((part) => Math.round(255 * Number(part))).join(', ')})` : value;
}

/** A chart as a file that needs no style sheet, in the colours of the present theme. */
export function svgFileOf(chart: SVGSVGElement, title: string): Blob {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  chart.querySelectorAll('*').forEach((element, i) => {
    const target = copies[i];
    for (const name of ['class', 'style', 'tabindex']) target?.removeAttribute(name);
    if (element.matches('g, title')) return;
    const style = getComputedStyle(element);
    for (const name of element.matches('text, tspan') ? [...PAINT, ...TYPE] : PAINT) {
      target?.setAttribute(name, portable(style.getPropertyValue(name)));
    }
  });

  const add = (tag: string): Element =>
    copy.insertBefore(document.createElementNS(copy.namespaceURI, tag), copy.firstChild);
  const { width, height } = chart.viewBox.baseVal;
  const backdrop = add('rect');
  backdrop.setAttribute('fill', getComputedStyle(chart).getPropertyValue('--panel'));
  for (const element of [copy, backdrop]) {
    element.setAttribute('width', String(width));
    element.setAttribute('height', String(height));
  }
  add('title').textContent = title;
  copy.setAttribute('font-family', getComputedStyle(chart).fontFamily);
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}
