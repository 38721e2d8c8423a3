package impera.run;

import impera.heap.LibraryMethod;
import impera.source.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What probes refer to by number. */
public final class Tables {
  public final List<Routine> routines = new ArrayList<>();
  public final List<Point> points = new ArrayList<>();
  public final List<LibraryMethod> methods = new ArrayList<>();

  /** The names of the static fields. */
  public final List<String> globals = new ArrayList<>();

  /** By number, what those hold that have no initialiser to run. */
  public final Map<Integer, Object> initialValues = new HashMap<>();

  /** By number, where they are declared, or null. */
  public final List<Site> declarations = new ArrayList<>();

  /** Gives the row's number. */
  public static <T> int add(List<T> table, T row) {
    table.add(row);
    return table.size() - 1;
  }
}
