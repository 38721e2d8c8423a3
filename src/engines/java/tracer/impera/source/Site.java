package impera.source;

/**
 * Where a step is: a line of the listing and, on a crowded line, the columns of one statement.
 * Equal sites are one object.
 */
public record Site(int line, int from, int to) {
  public static final Site FIRST = new Site(1, 0, 0);

  public boolean hasSpan() {
    return to > from;
  }
}
