import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { pythonSnapshot } from './scripts/python-snapshot.ts';

export default defineConfig({
  publicDir: false,
  plugins: [pythonSnapshot()],
  // An installed copy has only the dependencies, so any other package goes into the build.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    // One flat folder, because the command finds the app and the player from where it lies.
    rolldownOptions: {
      input: { impera: 'src/cli/main.ts', 'engine-worker': 'src/cli/engine-worker.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
