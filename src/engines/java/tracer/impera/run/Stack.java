package impera.run;

import impera.heap.Heap;
import impera.heap.Loans;
import impera.source.Site;
import impera.wire.Host;
import impera.wire.Journal;
import impera.wire.Json;
import impera.wire.Limits;
import java.util.List;

/** The running frames, and the steps that they make. A step shows the state after its line. */
final class Stack {
  private static final String NO_EFFECTS = "0,0,0";

  final Journal journal;
  final Heap heap;
  final Loans loans;
  final Accesses accesses;
  final Variables globals;
  final Streams streams;
  Frame top = new Frame(null, Site.FIRST, new Variables(List.of()), 0);

  /** In frames above the top level. */
  int depth;

  Stack(Host host, Journal journal, List<String> staticFields) {
    this.journal = journal;
    heap = new Heap(journal);
    loans = new Loans(heap);
    accesses = new Accesses(heap);
    globals = new Variables(staticFields);
    streams = new Streams(host, () -> cut("output-limit"));
    top.step = journal.step("[\"call\",1,\"<main>\",{}]");
  }

  /** A variable that the last line took out of scope is still shown at that line's step. */
  void reach(Point point) {
    if (point.site() == top.site && !top.isOver) return;
    showLine();
    top.site = point.site();
    top.isDue = true;
    top.isOver = false;
    top.locals.keepOnly(point.inScope());
  }

  /** Gives the running line a step, if it has none or has done more since. */
  void showLine() {
    String effects = takeEffects();
    if (effects != null) step("line", effects);
    else if (top.isDue) step("line", NO_EFFECTS);
    else accesses.take();
    top.isDue = false;
  }

  void enter(Routine routine, Object[] given) {
    loans.interrupt(top.loans);
    showLine();
    if (depth == Limits.DEPTH) journal.end("depth-limit");
    Variables locals = new Variables(routine.variables());
    String others = bind(locals, given, 0, routine.firstArgument());
    String arguments = bind(locals, given, routine.firstArgument(), given.length);
    String rest =
        others == null ? "" : "," + others + (routine.isMethodOfThis() ? ",\"this\"" : "");
    top = new Frame(top, routine.header(), locals, loans.count());
    depth++;
    String call = Json.quote(routine.name()) + "," + (arguments == null ? "{}" : arguments);
    step("call", call + rest);
  }

  /** `how` is `return` or `throw`. The result is JSON, or null if there is none. */
  void leave(String how, String result) {
    loans.abandon(top.loans);
    String effects = takeEffects();
    step(how, (effects == null ? NO_EFFECTS : effects) + (result == null ? "" : "," + result));
    if (top.caller != null) top = top.caller;
    depth--;
  }

  /** Ends the run at a limit, with what the running line has done. */
  void cut(String reason) {
    loans.abandon(0);
    showLine();
    journal.end(reason);
  }

  private String bind(Variables locals, Object[] given, int from, int to) {
    for (int variable = from; variable < to; variable++) locals.set(variable, given[variable]);
    return locals.takeChanges(heap);
  }

  /** Reports changed objects, and gives the other effects as JSON. Null if the line did nothing. */
  private String takeEffects() {
    boolean hasWritten = heap.reportWrites();
    String errors = streams.errors.take();
    if (errors != null) journal.note("[\"stderr\"," + Json.quote(errors) + "]");
    String output = streams.output.take();
    String locals = top.locals.takeChanges(heap);
    String statics = globals.takeChanges(heap);
    if (output == null && locals == null && statics == null) {
      return hasWritten || errors != null ? NO_EFFECTS : null;
    }
    return (output == null ? "0" : Json.quote(output))
        + ","
        + (locals == null ? "0" : locals)
        + ","
        + (statics == null ? "0" : statics);
  }

  private void step(String kind, String contents) {
    heap.reportNewObjects();
    String picked = accesses.take();
    if (picked != null) journal.note(picked);
    Site site = top.site;
    if (site.hasSpan()) journal.note("[\"span\"," + site.from() + "," + site.to() + "]");
    top.step = journal.step("[\"" + kind + "\"," + site.line() + "," + contents + "]");
  }
}
