package impera.wire;

/** Why a program cannot be traced. The message is the JSON of one of the engine's problems. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final int line;

  private Refusal(int line, String problem) {
    super(problem);
    this.line = line;
  }

  public static Refusal syntaxError(int line, int column, String message) {
    String code = Json.quote("syntax-error");
    return new Refusal(
        line,
        Json.object("code", code, "line", line, "column", column, "message", Json.quote(message)));
  }

  public static Refusal module(int line, String name) {
    String code = Json.quote("untraceable");
    String feature = Json.quote("module");
    return new Refusal(
        line,
        Json.object("code", code, "line", line, "feature", feature, "name", Json.quote(name)));
  }

  public static Refusal threads(int line) {
    String code = Json.quote("untraceable");
    return new Refusal(
        line, Json.object("code", code, "line", line, "feature", Json.quote("threads")));
  }
}
