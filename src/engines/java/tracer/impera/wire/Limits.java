package impera.wire;

/** Those of src/trace/limits.ts, which the engine passes as system properties. */
public final class Limits {
  public static final int STEPS = given("MAX_STEPS");
  public static final int OUTPUT = given("MAX_OUTPUT");
  public static final int DEPTH = given("MAX_PROGRAM_DEPTH");
  public static final int INLINE_STRING = given("MAX_INLINE_STRING");
  public static final int ACCESSES = given("MAX_ACCESSES");

  /** No trace has room for more, at the 40 bytes that the lightest slot weighs. */
  public static final int SLOTS = given("MAX_TRACE_WEIGHT") / 40;

  private Limits() {}

  private static int given(String name) {
    return Integer.getInteger("impera." + name);
  }
}
