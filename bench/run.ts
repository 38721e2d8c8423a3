import { cpus } from 'node:os';
import { command } from './command';
import { core } from './core';
import { cpp } from './cpp';
import { decks } from './decks';
import { java } from './java';
import { lists } from './lists';
import { mutants } from './mutants';
import { programs } from './programs';
import { page } from './page';
import { pictures } from './pictures';
import { steps } from './steps';
import { values } from './values';

const PARTS = {
  core,
  command,
  cpp,
  decks,
  java,
  lists,
  mutants,
  page,
  pictures,
  programs,
  steps,
  values,
};

const wanted = process.argv.slice(2);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await part();
}
