import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { lessonRecordings } from './scripts/lesson-recordings.ts';

/** The offline player is one file, since a page on `file://` may load no modules beside it. */
export default defineConfig({
  root: 'src/app',
  publicDir: false,
  plugins: [svelte({ configFile: '../../svelte.config.js' }), lessonRecordings(), viteSingleFile()],
  build: {
    outDir: '../../dist/player',
    emptyOutDir: true,
    rolldownOptions: { input: 'src/app/player.html' },
  },
});
