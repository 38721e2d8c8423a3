package impera.run;

import impera.heap.Heap;
import impera.wire.Host;
import impera.wire.Refusal;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.ArrayList;
import java.util.List;

/** What the program's code calls, once it has its probes. Numbers are rows of the `Tables`. */
public final class Probes {
  private static final List<Object> OPERANDS = new ArrayList<>();

  private static Host host;
  private static Tables tables;
  private static Stack stack;
  private static Exceptions exceptions;

  /** The only thread that may run the program's code. */
  private static volatile Thread runner;

  private static boolean hasStartedThread;

  private Probes() {}

  static void connect(Host to, Tables rows, Stack frames, Exceptions thrown) {
    host = to;
    tables = rows;
    stack = frames;
    exceptions = thrown;
    runner = Thread.currentThread();
  }

  private static Stack stack() {
    if (Thread.currentThread() != runner) refuseThreads();
    if (stack.heap.isReading()) throw new Heap.Unreadable();
    return stack;
  }

  private static void refuseThreads() {
    host.refuse(Refusal.threads(stack.top.site.line()));
  }

  private static Object[] takeOperands() {
    Object[] operands = OPERANDS.toArray();
    OPERANDS.clear();
    return operands;
  }

  /** One of the values for the `enter` or `lend` that follows. */
  public static void operand(Object value) {
    stack();
    OPERANDS.add(value);
  }

  public static void enter(int routine) {
    stack().enter(tables.routines.get(routine), takeOperands());
  }

  /** A constructor is about to work out the arguments of `super(…)`. */
  public static void delegate() {
    stack().top.isUnguarded = true;
  }

  public static void delegated() {
    stack().top.isUnguarded = false;
  }

  public static void line(int point) {
    stack().reach(tables.points.get(point));
  }

  /** A loop that lies on one line goes round again. */
  public static void lap() {
    stack().top.isOver = true;
  }

  public static void leave() {
    stack().leave("return", null);
  }

  public static void leaveWith(Object result) {
    stack().leave("return", stack.heap.json(result));
    stack.loans.supply(stack.top.loans, result);
  }

  public static void leaveBy(Throwable thrown) {
    stack();
    exceptions.leave(thrown);
  }

  public static void caught(Throwable thrown, boolean isUnguarded) {
    stack();
    exceptions.arrive(thrown, isUnguarded);
  }

  public static void local(Object value, int variable) {
    stack().top.locals.set(variable, value);
  }

  public static void global(Object value, int field) {
    stack().globals.set(field, value);
  }

  public static void storeField(Object object) {
    stack().heap.touch(object);
  }

  public static void storeItem(Object array, int index) {
    stack().heap.touch(array, index, index + 1);
  }

  public static void pickItem(int subscript, Object array, int index) {
    stack().accesses.pick(subscript, array, index);
  }

  public static void pickKey(Object holder, Object key, int subscript) {
    stack().accesses.pick(subscript, holder, key);
  }

  public static void pickSlice(Object holder, int subscript) {
    stack().accesses.slice(subscript, holder);
  }

  public static void lend(int method) {
    stack().loans.begin(tables.methods.get(method), takeOperands());
  }

  public static void takeBack(Object result, int method) {
    stack().loans.end(tables.methods.get(method), result);
  }

  public static FileInputStream standardInput() {
    return StandardFiles.readingFrom(stack().streams.input);
  }

  public static FileOutputStream standardOutput() {
    return StandardFiles.writingTo(stack().streams.output);
  }

  public static FileOutputStream standardError() {
    return StandardFiles.writingTo(stack().streams.errors);
  }

  /** Before `System.exit`, which then never runs. */
  public static void exit() {
    while (stack().depth >= 0) stack.leave("return", null);
    stack.journal.end("finished");
  }

  /** Before `Thread.start`. A lone thread, as started for a larger stack, runs to its end there. */
  public static void handOver(Thread thread) {
    if (hasStartedThread) refuseThreads();
    hasStartedThread = true;
    stack();
    runner = thread;
  }

  /** After `Thread.start`. */
  public static void awaitThread() throws InterruptedException {
    runner.join();
    runner = Thread.currentThread();
  }
}
