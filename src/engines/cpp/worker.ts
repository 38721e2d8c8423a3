import { work } from '../browser/work';
import { startEngine } from './engine';

work((folder) => startEngine(async (name) => (await fetch(`${folder}${name}.bin`)).blob()));
