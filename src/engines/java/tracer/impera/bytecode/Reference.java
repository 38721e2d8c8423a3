package impera.bytecode;

import java.util.ArrayList;
import java.util.List;

/** A field or method, as an instruction names it. Types are descriptors, such as `I` or `[J`. */
public record Reference(String owner, String name, String descriptor) {
  public List<String> parameters() {
    List<String> types = new ArrayList<>();
    for (int start = 1, end = 1; descriptor.charAt(start) != ')'; start = ++end) {
      while (descriptor.charAt(end) == '[') end++;
      if (descriptor.charAt(end) == 'L') end = descriptor.indexOf(';', end);
      types.add(descriptor.substring(start, end + 1));
    }
    return types;
  }

  public String result() {
    return descriptor.substring(descriptor.indexOf(')') + 1);
  }

  public boolean isConstructor() {
    return name.equals("<init>");
  }
}
