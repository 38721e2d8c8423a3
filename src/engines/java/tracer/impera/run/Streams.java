package impera.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import impera.wire.Host;
import impera.wire.Limits;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Takes the place of the program's standard streams, which are all in UTF-8. */
final class Streams {
  final Capture output = new Capture();
  final Capture errors = new Capture();
  final InputStream input;
  private final Runnable onOverflow;
  private int room = Limits.OUTPUT;

  Streams(Host host, Runnable onOverflow) {
    this.onOverflow = onOverflow;
    System.setOut(new PrintStream(output, false, UTF_8));
    System.setErr(new PrintStream(errors, false, UTF_8));
    input = new Input(host);
    System.setIn(input);
  }

  final class Capture extends OutputStream {
    private final CharsetDecoder decoder =
        UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final StringBuilder text = new StringBuilder();

    /** The first bytes of a character whose last are yet to be written. */
    private ByteBuffer unfinished = ByteBuffer.allocate(0);

    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      ByteBuffer all = ByteBuffer.allocate(unfinished.remaining() + length);
      unfinished = all.put(unfinished).put(bytes, start, length).flip();
      CharBuffer letters = CharBuffer.allocate(all.remaining());
      decoder.decode(unfinished, letters, false);
      text.append(letters.array(), 0, Math.max(0, Math.min(room, letters.position())));
      room -= letters.position();
      if (room < 0) onOverflow.run();
    }

    /** What was written since the last time, or null. */
    String take() {
      if (text.isEmpty()) return null;
      String taken = text.toString();
      text.setLength(0);
      return taken;
    }
  }

  /** The input may have to be waited for, so it is not asked for until the program reads. */
  private static final class Input extends InputStream {
    private final Host host;
    private ByteArrayInputStream bytes;

    Input(Host host) {
      this.host = host;
    }

    private ByteArrayInputStream bytes() {
      if (bytes == null) bytes = new ByteArrayInputStream(host.askForInput().getBytes(UTF_8));
      return bytes;
    }

    @Override
    public int read() {
      return bytes().read();
    }

    @Override
    public int read(byte[] buffer, int start, int length) {
      return bytes().read(buffer, start, length);
    }

    @Override
    public int available() {
      return bytes().available();
    }
  }
}
