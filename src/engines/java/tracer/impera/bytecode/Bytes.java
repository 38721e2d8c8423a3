package impera.bytecode;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** Writes and reads the unsigned, big-endian numbers of a class file. */
final class Bytes extends ByteArrayOutputStream {
  Bytes u1(int value) {
    write(value);
    return this;
  }

  Bytes u2(int value) {
    return u1(value >> 8).u1(value);
  }

  Bytes u4(int value) {
    return u2(value >> 16).u2(value);
  }

  Bytes all(byte[] bytes) {
    writeBytes(bytes);
    return this;
  }

  static int u1(ByteBuffer in) {
    return Byte.toUnsignedInt(in.get());
  }

  static int u2(ByteBuffer in) {
    return in.getChar();
  }

  static byte[] take(ByteBuffer in, int length) {
    byte[] bytes = new byte[length];
    in.get(bytes);
    return bytes;
  }
}
