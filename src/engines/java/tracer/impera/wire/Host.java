package impera.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The engine, at the other end of the real standard streams. See jvm.ts for what is said. */
public final class Host {
  private final DataInputStream in = new DataInputStream(System.in);
  private final OutputStream out = new FileOutputStream(FileDescriptor.out);
  private final BlockingQueue<String> received = new LinkedBlockingQueue<>();

  public Host() {
    inBackground(this::listen);
  }

  static void inBackground(Runnable job) {
    Thread thread = new Thread(job, "impera");
    thread.setDaemon(true);
    thread.start();
  }

  /** However the engine ends, its pipe closes, and that ends this JVM. */
  private void listen() {
    try {
      while (true) received.add(new String(in.readNBytes(in.readInt()), UTF_8));
    } catch (IOException closed) {
      // There is no one left to tell.
    } finally {
      halt();
    }
  }

  public String receive() {
    try {
      return received.take();
    } catch (InterruptedException interrupted) {
      // The interruption is the program's own, and reading does not end on one.
      String text = receive();
      Thread.currentThread().interrupt();
      return text;
    }
  }

  public String askForInput() {
    send(Json.object("kind", Json.quote("ask")));
    return receive();
  }

  /** Never returns. */
  public void refuse(Refusal refusal) {
    send(Json.object("kind", Json.quote("refused"), "problem", refusal.getMessage()));
    halt();
  }

  /** Never returns. */
  void finish() {
    send(Json.object("kind", Json.quote("done")));
    halt();
  }

  synchronized void send(String line) {
    try {
      out.write(line.getBytes(US_ASCII));
      out.write('\n');
    } catch (IOException closed) {
      halt();
    }
  }

  private static void halt() {
    Runtime.getRuntime().halt(0);
  }
}
