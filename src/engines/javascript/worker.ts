import { work } from '../browser/work';
import { startEngine } from './engine';

work((folder) => startEngine(`${folder}emscripten-module.wasm`));
