package impera.run;

import impera.source.Site;

/** A call that is under way. */
final class Frame {
  final Frame caller;
  final Variables locals;

  /** How many calls of library methods were under way when it began. */
  final int loans;

  Site site;

  /** The line has no step yet. Once it has, it gets another only if it does more. */
  boolean isDue;

  /** Whatever runs next is a new step, even on this line. */
  boolean isOver = true;

  /** It is a constructor's, in `super(…)` or before, where the JVM lets it have no handler. */
  boolean isUnguarded;

  /** The number of its last step. */
  int step;

  Frame(Frame caller, Site site, Variables locals, int loans) {
    this.caller = caller;
    this.site = site;
    this.locals = locals;
    this.loans = loans;
  }
}
