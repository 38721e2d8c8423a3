<script lang="ts">
  import type { ModeProps } from '../state/edition';
  import PuzzleBoard from './PuzzleBoard.svelte';

  const { app }: ModeProps = $props();
</script>

<PuzzleBoard puzzle={app.puzzle} />
