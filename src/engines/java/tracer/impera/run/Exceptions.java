package impera.run;

import impera.heap.WeakIdentityMap;
import impera.wire.Json;

/** Follows an exception through the frames that it comes to. */
final class Exceptions {
  /** Below this depth, a stack that overflows was filled by library code, as on a cyclic list. */
  private static final int DEEP = 1000;

  private final Stack stack;

  /** The step that raised each. */
  private final WeakIdentityMap<Integer> origins = new WeakIdentityMap<>();

  Exceptions(Stack stack) {
    this.stack = stack;
  }

  /** At a `catch` or `finally`. One inside the arguments of `super(…)` is itself unguarded. */
  void arrive(Throwable thrown, boolean isUnguarded) {
    if (!isUnguarded) leaveUnguarded(thrown);
    notice(thrown, !stack.top.isDue);
    stack.loans.abandon(stack.top.loans);
  }

  void leave(Throwable thrown) {
    leaveUnguarded(thrown);
    leaveTop(thrown);
  }

  /** Ends the run, since nothing caught it. */
  void abort(Throwable thrown) {
    leave(thrown);
    Throwable cause = causeOf(thrown);
    stack.journal.end(
        "exception", "detail", Json.quote(describe(cause)), "raisedAt", origins.get(cause));
  }

  private void leaveUnguarded(Throwable thrown) {
    while (stack.top.isUnguarded) leaveTop(thrown);
  }

  private void leaveTop(Throwable thrown) {
    notice(thrown, false);
    stack.leave("throw", Json.description(describe(thrown)));
  }

  /** An exception is seen at many steps as it unwinds, and the first one counts. */
  private void notice(Throwable thrown, boolean hasStep) {
    if (thrown instanceof OutOfMemoryError) {
      stack.journal.releaseReserve();
      stack.journal.end("memory-limit");
    }
    if (thrown instanceof StackOverflowError && stack.depth > DEEP) {
      stack.journal.end("depth-limit", "outOfStack", true);
    }
    // What javac writes is sound, so this is a probe's fault and not the program's.
    if (thrown instanceof VerifyError)
      stack.journal.end("crashed", "detail", Json.quote("VerifyError"));
    Throwable cause = causeOf(thrown);
    if (origins.get(cause) != null) return;
    origins.put(cause, hasStep ? stack.top.step : stack.journal.steps() + 1);
  }

  /** What goes wrong in a static initialiser comes wrapped in an error that says nothing. */
  private static Throwable causeOf(Throwable thrown) {
    boolean isWrapper = thrown.getClass() == ExceptionInInitializerError.class;
    return isWrapper && thrown.getCause() != null ? thrown.getCause() : thrown;
  }

  private String describe(Throwable thrown) {
    String message = stack.heap.peek(thrown::getMessage, null);
    return thrown.getClass().getSimpleName() + (message == null ? "" : ": " + message);
  }
}
