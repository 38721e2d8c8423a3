import { Heap, PLAIN_NOTATION } from '../../trace/heap';
import { damaged } from './damage';
import { drainRows, mapRows } from './rows';
import type { SavedTrace } from './schema';

export function unpackHeap(saved: SavedTrace): Heap {
  const heap = new Heap(saved.notation ?? PLAIN_NOTATION);
  for (const shape of saved.shapes) heap.shapes.push(shape);
  // Objects refer to one another in any order, so all are declared before any is filled.
  mapRows(saved, 'objects', (row, id) => {
    if (row === 0) return;
    if (row.length === 2) heap.declareString(id, row[1], row[0]);
    else heap.declare(id, row[0], row[1]);
  });
  drainRows(saved, 'objects', (row, id) => {
    if (row === 0 || row.length === 2) return;
    heap.fill(id, row[2]);
    if (row.length === 4) heap.attach(id, row[3]);
  });
  let step = 0;
  drainRows(saved, 'writes', ([since, id, start, removed, ...slots]) =>
    heap.write((step += since), id, start, removed, slots),
  );
  if (step > Number(saved.totals.steps)) throw damaged('totals', 'writes');
  return heap;
}
