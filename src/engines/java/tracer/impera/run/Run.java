package impera.run;

import impera.source.Site;
import impera.wire.Host;
import impera.wire.Journal;
import impera.wire.Json;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Runs a program that has its probes, from the top level's first step to the ending. */
public final class Run {
  /**
   * Where a program starts: at `main`, or at the method that holds the call.
   *
   * @param site that of the top level while it waits
   */
  public record Start(String className, String method, boolean takesArguments, Site site) {}

  private static final String NOTATION =
      Json.object(
          "null", Json.quote("null"),
          "true", Json.quote("true"),
          "false", Json.quote("false"),
          "quote", Json.quote("\""),
          "characterQuote", Json.quote("'"));

  private final Stack stack;
  private final Exceptions exceptions;

  public Run(Host host, Tables tables, String syntax) {
    Journal journal = new Journal(host);
    journal.note("[\"notation\"," + NOTATION + "]");
    stack = new Stack(host, journal, tables.globals);
    journal.note(syntax);
    declareFields(tables);
    exceptions = new Exceptions(stack);
    Probes.connect(host, tables, stack, exceptions);
  }

  /** Never returns. A program that only declares things has no start. */
  public void toEnd(ClassLoader loader, Start start) throws ReflectiveOperationException {
    try {
      stack.leave("return", start == null ? null : invoke(loader, start));
      stack.journal.end("finished");
    } catch (InvocationTargetException thrown) {
      exceptions.abort(thrown.getCause());
    } catch (Error thrown) {
      exceptions.abort(thrown);
    }
  }

  /** A static field with no initialiser to run gets its value first, on its own line. */
  private void declareFields(Tables tables) {
    List<Integer> fields = new ArrayList<>(tables.initialValues.keySet());
    Comparator<Site> byLine = Comparator.nullsLast(Comparator.comparingInt(Site::line));
    fields.sort(Comparator.comparing(tables.declarations::get, byLine));
    for (int field : fields) {
      Site site = tables.declarations.get(field);
      if (site != null) stack.reach(new Point(site, new BitSet()));
      else if (stack.top.isDue) stack.showLine();
      stack.globals.set(field, tables.initialValues.get(field));
    }
    if (stack.top.isDue) stack.showLine();
  }

  /** Gives the result as JSON, or null if there is none. */
  private String invoke(ClassLoader loader, Start start) throws ReflectiveOperationException {
    // Static initialisers run first, on lines of their own.
    stack.top.site = start.site;
    stack.top.isOver = false;
    Class<?> type = Class.forName(start.className, true, loader);
    stack.reach(new Point(start.site, new BitSet()));
    stack.top.isDue = true;
    Object[] arguments = start.takesArguments ? new Object[] {new String[0]} : new Object[0];
    Method method =
        start.takesArguments
            ? type.getDeclaredMethod(start.method, String[].class)
            : type.getDeclaredMethod(start.method);
    method.setAccessible(true);
    Object result =
        method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(type), arguments);
    return method.getReturnType() == void.class ? null : stack.heap.json(result);
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }
}
