import { PYODIDE_BYTES, PYODIDE_FOLDER } from 'virtual:engine-files';
import { startPython } from '../python/engine';
import { work } from './work';

work(() => startPython(new URL(PYODIDE_FOLDER, import.meta.url).href), PYODIDE_BYTES);
