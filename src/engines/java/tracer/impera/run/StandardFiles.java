package impera.run;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Stand in for streams on a `FileDescriptor`, which would reach the tracer's own pipes. */
final class StandardFiles {
  private StandardFiles() {}

  static FileOutputStream writingTo(OutputStream out) {
    return new FileOutputStream(new FileDescriptor()) {
      @Override
      public void write(int oneByte) throws IOException {
        out.write(oneByte);
      }

      @Override
      public void write(byte[] bytes) throws IOException {
        out.write(bytes);
      }

      @Override
      public void write(byte[] bytes, int start, int length) throws IOException {
        out.write(bytes, start, length);
      }
    };
  }

  static FileInputStream readingFrom(InputStream in) {
    return new FileInputStream(new FileDescriptor()) {
      @Override
      public int read() throws IOException {
        return in.read();
      }

      @Override
      public int read(byte[] buffer) throws IOException {
        return in.read(buffer);
      }

      @Override
      public int read(byte[] buffer, int start, int length) throws IOException {
        return in.read(buffer, start, length);
      }

      @Override
      public byte[] readAllBytes() throws IOException {
        return in.readAllBytes();
      }

      @Override
      public int available() throws IOException {
        return in.available();
      }
    };
  }
}
