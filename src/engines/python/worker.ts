import { PYODIDE_BYTES, PYODIDE_FOLDER } from 'virtual:engine-files';
import { startEngine } from './engine';
import { work } from '../browser/work';

work(() => startEngine(new URL(PYODIDE_FOLDER, import.meta.url).href), PYODIDE_BYTES);
