package impera.wire;

import java.util.concurrent.locks.LockSupport;

/** Sends events in batches, and ends the run. */
public final class Journal {
  private static final int BATCH_LENGTH = 1 << 16;

  /** A program that sleeps, or is stuck in a library, may be ended from outside at any time. */
  private static final long FLUSH_NANOSECONDS = 100_000_000;

  private final Host host;
  private final StringBuilder batch = new StringBuilder();
  private int steps;

  /** Set aside so that the last batch can be written when memory has run out. */
  private byte[] reserve = new byte[4 << 20];

  public Journal(Host host) {
    this.host = host;
    Host.inBackground(this::flushNowAndThen);
  }

  public int steps() {
    return steps;
  }

  /** Adds an event that is no step. */
  public synchronized void note(String event) {
    batch.ensureCapacity(batch.length() + event.length() + 2);
    batch.append(batch.isEmpty() ? '[' : ',').append(event);
    if (batch.length() > BATCH_LENGTH) flush();
  }

  /** Gives the step's number. */
  public int step(String event) {
    if (steps == Limits.STEPS) end("step-limit");
    note(event);
    return ++steps;
  }

  public void releaseReserve() {
    reserve = null;
  }

  /** Never returns. The details are further members of the ending, as for `Json.object`. */
  public synchronized void end(String reason, Object... details) {
    String more = details.length == 0 ? "}" : "," + Json.object(details).substring(1);
    note("[\"end\",{\"reason\":" + Json.quote(reason) + more + "]");
    flush();
    host.finish();
  }

  public synchronized void flush() {
    if (batch.isEmpty()) return;
    host.send(batch + "]");
    batch.setLength(0);
  }

  private void flushNowAndThen() {
    while (true) {
      LockSupport.parkNanos(FLUSH_NANOSECONDS);
      try {
        flush();
      } catch (OutOfMemoryError full) {
        // The program is about to find that out too.
      }
    }
  }
}
