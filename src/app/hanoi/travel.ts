import { travellers, type TowersLayout } from '../../drawing/towers';
import { flightTime } from '../ui/flight-time';

/**
 * Flies disks to where they already are. The drawing always holds the true position and a flight
 * is only an offset from it, so cutting one short can never leave a disk in the wrong place.
 */
export class Flights {
  #last: { layout: TowersLayout; time: number } | undefined;
  #running: Animation[] = [];

  show(layout: TowersLayout, elementOf: (disk: number) => Element | null, still: boolean): void {
    const last = this.#last;
    const time = performance.now();
    this.#last = { layout, time };
    for (const flight of this.#running.splice(0)) flight.cancel();
    if (!last || still) return;
    const duration = flightTime(time - last.time);
    if (!duration) return;

    const moved = travellers(last.layout, layout);
    const [bottom] = moved;
    const top = moved.at(-1);
    if (!bottom || !top) return;
    // The block clears the pegs if there is room, and else rises as far as it can.
    const cruise = Math.max(layout.pegTop - bottom[1].height - 3, bottom[1].y - top[1].y + 1);
    const lift = Math.min(cruise - bottom[1].y, bottom[0].y - bottom[1].y, 0);
    for (const [then, now] of moved) {
      const across = then.x - now.x;
      const offsets = [
        [across, then.y - now.y],
        [across, lift],
        [0, lift],
        [0, 0],
      ];
      const keyframes = offsets.map(([x, y]) => ({
        translate: `${x}px ${y}px`,
        easing: 'ease-in-out',
      }));
      const flight = elementOf(now.disk)?.animate(keyframes, duration);
      if (flight) this.#running.push(flight);
    }
  }
}
