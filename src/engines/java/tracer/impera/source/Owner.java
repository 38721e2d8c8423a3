package impera.source;

/** The innermost declaration around some code. `header` is a place in the unit's text. */
public record Owner(Kind kind, String className, String name, int parameters, int header) {
  public enum Kind {
    CLASS,
    METHOD,
    LAMBDA,
    /** The compiler makes lambdas of some, as of `int[]::new`. */
    METHOD_REFERENCE
  }
}
