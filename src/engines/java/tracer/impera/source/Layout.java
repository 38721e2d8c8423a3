package impera.source;

import com.sun.source.tree.VariableTree;
import impera.source.Text.Insertion;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A class file tells only the line of an instruction. So the compiler is given a text that is
 * broken into a line for each thing that must be told apart, and this leads back from those lines.
 */
public final class Layout {
  /** In characters. A longer line that holds several statements has a step for each. */
  private static final int MAX_PLAIN_LINE = 100;

  /** For the compiler. Its origins are places in the unit's text. */
  final Text text;

  private final Unit unit;
  private final Outline outline;
  private final Subscripts subscripts;
  private final Lines lines;
  private final BitSet crowded = new BitSet();
  private final Map<List<Integer>, Site> sites = new HashMap<>();

  Layout(Unit unit) {
    this.unit = unit;
    outline = new Outline(unit);
    subscripts = new Subscripts(unit);
    List<Insertion> insertions = new ArrayList<>(subscripts.insertions);
    outline.borders.stream().forEach(at -> insertions.add(new Insertion(at, "\n")));
    text = new Text(unit.text().chars).with(insertions);
    lines = new Lines(text.chars);
    BitSet taken = new BitSet();
    for (int at : outline.statements.stream().toArray()) {
      int line = unit.lineAt(at);
      if (taken.get(line) && unit.listing().length(line) > MAX_PLAIN_LINE) crowded.set(line);
      taken.set(line);
    }
  }

  /** For a line of a class file. */
  public Place placeOf(int compiledLine) {
    int at = text.originOf(lines.start(compiledLine));
    Outline.Mark mark = outline.marks[at];
    Place.Role role = mark == null ? Place.Role.HEADER : mark.role();
    return new Place(siteAt(at), role, outline.owners[at], subscripts.picks.get(at));
  }

  public Site headerOf(Owner owner) {
    return siteAt(owner.header());
  }

  /** Where a class, known by its simple name, declares a field. Null unless that is certain. */
  public Site siteOfField(String className, String field) {
    List<VariableTree> found =
        unit.classes().stream()
            .filter(type -> type.getSimpleName().contentEquals(className))
            .flatMap(type -> Unit.only(VariableTree.class, type.getMembers()).stream())
            .filter(variable -> variable.getName().contentEquals(field))
            .toList();
    if (found.size() != 1) return null;
    int end = unit.end(found.get(0));
    int line = unit.lineAt(end - 1);
    return crowded.get(line) ? spanOf(line, unit.start(found.get(0)), end) : siteOf(line, 0, 0);
  }

  /** The engine's `syntax` event. */
  public String syntax() {
    Usage usage = new Usage(unit, outline.statements, crowded);
    return "[\"syntax\"," + usage.toJson(subscripts.found) + "]";
  }

  private Site siteAt(int at) {
    int line = unit.lineAt(at);
    Outline.Mark mark = crowded.get(line) ? outline.marks[at] : null;
    return mark == null ? siteOf(line, 0, 0) : spanOf(line, mark.from(), mark.to());
  }

  private Site spanOf(int line, int start, int end) {
    int to = Math.min(columnOf(end - 1, line) + 1, lengthOf(line));
    return siteOf(line, columnOf(start, line), to);
  }

  private Site siteOf(int line, int from, int to) {
    return sites.computeIfAbsent(List.of(line, from, to), key -> new Site(line, from, to));
  }

  private int lengthOf(int line) {
    return unit.listing().length(line);
  }

  private int columnOf(int at, int line) {
    return Math.max(0, unit.text().originOf(at) - unit.listing().start(line));
  }
}
