package impera.probing;

import impera.bytecode.Reference;
import impera.heap.LibraryMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What library methods may do. One that is not known to only read is taken to write. */
final class Library {
  private static final Pattern READERS =
      Pattern.compile(
          "get|getOrDefault|getFirst|getLast|getKey|getValue|size|length|isEmpty|empty|contains.*"
              + "|peek.*|element|elementAt|(first|last)(Key|Entry|Element)?|charAt|substring"
              + "|(floor|ceiling|lower|higher)(Key|Entry)?|indexOf|lastIndexOf|binarySearch"
              + "|hasNext|next|hasPrevious|previous|forEach|stream|clone|copyOf|copyOfRange|min|max"
              + "|equals|hashCode|compareTo|toString|deepToString|valueOf|getClass|frequency");
  private static final Pattern VIEW_MAKERS =
      Pattern.compile(
          "iterator|listIterator|descending.+|(sub|head|tail)(List|Set|Map)|keySet|navigableKeySet"
              + "|values|entrySet|reversed|sequenced.+|asList|asLifoQueue|newSetFromMap|wrap"
              + "|(unmodifiable|synchronized|checked).+");

  /** The trace shows nothing inside these, so nothing that is done to one matters. */
  private static final Pattern CLOSED_TYPES =
      Pattern.compile(
          "java/lang/(String|Integer|Long|Double|Float|Short|Byte|Character|Boolean|Number)"
              + "|java/(math|io|util/function|util/regex)/.*|java/util/(Scanner|Random|Comparator)");

  /** Only these write to what they are given as a mere `Object`. */
  private static final Pattern OBJECT_WRITERS =
      Pattern.compile("java/lang/(System\\.arraycopy|reflect/Array\\.set.*)");

  private static final Reference ACCESS_ORDER =
      new Reference("java/util/LinkedHashMap", "<init>", "(IFZ)V");

  private final Classes classes;
  private final boolean mayReorder;

  Library(Classes classes) {
    this.classes = classes;
    mayReorder = classes.calls(ACCESS_ORDER);
  }

  boolean has(Reference method) {
    return !method.isConstructor() && !classes.isOwn(method);
  }

  boolean isExit(Reference method) {
    return method.owner().matches("java/lang/(System|Runtime)")
        && method.name().matches("exit|halt");
  }

  boolean isThreadStart(Reference method) {
    return method.name().equals("start")
        && classes.libraryBaseOf(method.owner()).equals("java/lang/Thread");
  }

  /** Whether a call of it needs probes, wherever it is made. */
  boolean matters(Reference method) {
    return has(method)
        && (isExit(method) || isThreadStart(method) || describe(method, true) != null);
  }

  /** Null if the trace has nothing to learn from a call. */
  LibraryMethod describe(Reference method, boolean hasReceiver) {
    String name = method.name();
    List<String> types = method.parameters();
    String parameters = String.join("", types);
    if (hasReceiver) types.add(0, "L" + method.owner() + ";");
    boolean givesView = !types.isEmpty() && VIEW_MAKERS.matcher(name).matches();
    boolean takesObjects = OBJECT_WRITERS.matcher(method.owner() + "." + name).matches();
    List<Integer> written = new ArrayList<>();
    for (int at = 0;
        at < types.size() && !givesView && (takesObjects || !onlyReads(method));
        at++) {
      if (types.get(at).equals(Probe.OBJECT) ? takesObjects : isOpen(types.get(at)))
        written.add(at);
    }
    if (written.isEmpty() && !givesView) return null;
    return new LibraryMethod(name, parameters, written, givesView, mayReorder);
  }

  private boolean onlyReads(Reference method) {
    String name = method.name();
    if (method.owner().startsWith("java/nio/")) return false;
    if (mayReorder && (name.equals("get") || name.equals("getOrDefault"))) return false;
    return READERS.matcher(name).matches();
  }

  private static boolean isOpen(String type) {
    if (!type.startsWith("L")) return type.startsWith("[");
    return !CLOSED_TYPES.matcher(type.substring(1, type.length() - 1)).matches();
  }
}
