<script lang="ts">
  import type { ModeProps } from '../state/edition';
  import PuzzleBoard from './PuzzleBoard.svelte';

  const { app }: ModeProps = $props();
  const { game, games } = $derived(app.puzzle);
</script>

{#if game}<PuzzleBoard {game} onchange={(game) => games.keep(game)} />{/if}
