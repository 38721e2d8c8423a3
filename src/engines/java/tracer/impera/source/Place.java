package impera.source;

/**
 * What is known of the text that an instruction was compiled from. `pick` is the call there that
 * picks an item, or null.
 */
public record Place(Site site, Role role, Owner owner, Pick pick) {
  public enum Role {
    STATEMENT,
    /** Code that no one wrote, such as an implied `super()`, is put down to a header. */
    HEADER,
    CLOSING_BRACE
  }

  /** A call such as `memo.get(n)`, with its number among the subscripts. */
  public record Pick(String method, int subscript, boolean isSlice) {}
}
