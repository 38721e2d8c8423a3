/** Scrolls no further than it takes to show an element, as on a phone whose page is longer than its screen. */
export function intoSight(element: Element): void {
  element.scrollIntoView({ block: 'nearest' });
}
