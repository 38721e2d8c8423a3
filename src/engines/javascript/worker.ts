import wasm from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { QUICKJS_BYTES } from 'virtual:engine-files';
import { startEngine } from './engine';
import { work } from '../browser/work';

work(() => startEngine(new URL(wasm, import.meta.url).href), QUICKJS_BYTES);
