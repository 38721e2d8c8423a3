<script lang="ts">
  import { freshSeed, type Quiz } from '../../subjects/quiz';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';

  const { session, quiz }: { session: Session; quiz: Quiz } = $props();
  const words = $derived(settings.words.predict);
</script>

<div class="row">
  <p role="alert">{words.score(quiz.score, quiz.count)}</p>
  <Button label={words.again} look="outlined" onclick={() => session.predict(freshSeed())} />
  <Button label={words.stop} look="outlined" onclick={() => session.predict(undefined)} />
</div>

<style>
  div {
    padding: 0.25rem 0.3rem 0.25rem 0.7rem;
    border-radius: var(--radius);
    background: var(--success-soft);
  }
  p {
    flex: 1 1 14rem;
    color: var(--success);
    font-size: 1.15rem;
    font-weight: 650;
  }
  @media (max-width: 760px) {
    div {
      gap: 0.15rem 0.3rem;
      font-size: 0.9rem;
    }
    p {
      flex-basis: 100%;
      font-size: 1rem;
      line-height: 1.2;
    }
    div > :global(button) {
      flex: 1;
    }
  }
</style>
