import type { Command } from 'commander';
import { fewestMoves } from '../../hanoi/rules';
import { MAX_DISKS, readDisks } from '../../hanoi/setup';
import { examples } from '../help';
import { print } from '../output';

export function addCount(program: Command): void {
  program
    .command('count')
    .description('print the fewest moves for N disks, 2^N − 1')
    .argument('<N>', `a number of disks, 0 to ${MAX_DISKS}`)
    .addHelpText('after', examples('count 64'))
    .action((disks: string) => print([`${fewestMoves(readDisks(disks))}\n`]));
}
