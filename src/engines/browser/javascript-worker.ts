import wasm from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { QUICKJS_BYTES } from 'virtual:engine-files';
import { startJavaScript } from '../javascript/engine';
import { work } from './work';

work(() => startJavaScript(new URL(wasm, import.meta.url).href), QUICKJS_BYTES);
