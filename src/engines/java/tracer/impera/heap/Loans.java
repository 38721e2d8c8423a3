package impera.heap;

import java.util.ArrayList;
import java.util.List;

/**
 * The calls of library methods that are under way. Library code has no probes, so what it was
 * handed is compared when it returns, and whenever it calls the program back.
 */
public final class Loans {
  private record Loan(LibraryMethod method, Object[] operands, List<Object> supplied) {}

  private final Heap heap;
  private final Shortcuts shortcuts;
  private final List<Loan> open = new ArrayList<>();

  public Loans(Heap heap) {
    this.heap = heap;
    shortcuts = new Shortcuts(heap);
  }

  public int count() {
    return open.size();
  }

  public void begin(LibraryMethod method, Object[] operands) {
    open.add(new Loan(method, operands, new ArrayList<>(0)));
  }

  public void end(LibraryMethod method, Object result) {
    // A call above it has thrown, and library code has caught that.
    while (open.get(count() - 1).method != method) abandon(count() - 1);
    Loan loan = open.remove(count() - 1);
    if (!shortcuts.follow(method, loan.operands, result)) touch(loan);
    if (method.givesView() && result != null) heap.views().link(result, loan.operands[0]);
  }

  /** The program is called back, by one of the calls from this number on. */
  public void interrupt(int from) {
    for (int at = from; at < count(); at++) {
      Loan loan = open.get(at);
      if (!shortcuts.isYetToWrite(loan.method, loan.operands)) touch(loan);
    }
  }

  /** The program returns a value to those calls. A stream may go on to fill it. */
  public void supply(int from, Object value) {
    for (int at = from; at < count(); at++) {
      String name = open.get(at).method.name();
      if (name.equals("collect") || name.equals("toArray")) open.get(at).supplied.add(value);
    }
  }

  /** An exception has ended the calls from this number on. */
  public void abandon(int from) {
    while (count() > from) touch(open.remove(count() - 1));
  }

  private void touch(Loan loan) {
    for (int operand : loan.method.written()) heap.touch(loan.operands[operand]);
    for (Object value : loan.supplied) heap.touch(value);
  }
}
