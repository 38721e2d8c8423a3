package impera.bytecode;

/** The instructions that probes look for or are made of (JVMS 6.5). */
public final class Opcodes {
  public static final int ACONST_NULL = 1;
  public static final int SIPUSH = 17;
  public static final int LDC_W = 19;
  public static final int ILOAD = 21;
  public static final int ISTORE = 54;
  public static final int ASTORE = 58;
  public static final int ISTORE_0 = 59;
  public static final int ASTORE_3 = 78;
  public static final int IASTORE = 79;
  public static final int SASTORE = 86;
  public static final int POP = 87;
  public static final int DUP = 89;
  public static final int DUP_X2 = 91;
  public static final int DUP2 = 92;
  public static final int DUP2_X1 = 93;
  public static final int IINC = 132;
  public static final int IFEQ = 153;
  public static final int GOTO = 167;
  public static final int TABLESWITCH = 170;
  public static final int LOOKUPSWITCH = 171;
  public static final int IRETURN = 172;
  public static final int RETURN = 177;
  public static final int GETSTATIC = 178;
  public static final int PUTSTATIC = 179;
  public static final int PUTFIELD = 181;
  public static final int INVOKEVIRTUAL = 182;
  public static final int INVOKESTATIC = 184;
  public static final int INVOKEINTERFACE = 185;
  public static final int INVOKEDYNAMIC = 186;
  public static final int NEW = 187;
  public static final int ATHROW = 191;
  public static final int WIDE = 196;
  public static final int IFNULL = 198;
  public static final int IFNONNULL = 199;
  public static final int GOTO_W = 200;

  /** In bytes, by opcode. 0 is for those whose length varies. */
  private static final String LENGTHS =
      "1111111111111111232332222211111111111111111111111111112222211111"
          + "1111111111111111111111111111111111111111111111111111111111111111"
          + "1111311111111111111111111333333333333333320011111133333335532311"
          + "3311043355";

  private Opcodes() {}

  static int lengthOf(int opcode) {
    return LENGTHS.charAt(opcode) - '0';
  }
}
