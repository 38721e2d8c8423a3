package impera.probing;

import impera.bytecode.ClassFile;
import impera.bytecode.Code;
import impera.bytecode.Instruction;
import impera.bytecode.Member;
import impera.bytecode.Opcodes;
import impera.bytecode.Reference;
import impera.run.Tables;
import impera.source.Layout;
import java.util.ArrayList;
import java.util.List;

/** Numbers the static fields. Each goes by its plain name, unless another has that too. */
final class Globals {
  private final Classes classes;
  private final List<Member> fields = new ArrayList<>();

  Globals(Classes classes, Layout layout, Tables tables) {
    this.classes = classes;
    for (ClassFile file : classes.all())
      file.fields.stream().filter(Globals::isShown).forEach(fields::add);
    for (Member field : fields) {
      boolean isShared =
          fields.stream().filter(each -> each.name().equals(field.name())).count() > 1;
      String owner = field.owner.name.replaceFirst(".*/", "").replace('$', '.');
      int number = Tables.add(tables.globals, (isShared ? owner + "." : "") + field.name());
      tables.initialValues.put(number, field.initialValue());
      tables.declarations.add(layout.siteOfField(owner.replaceFirst(".*\\.", ""), field.name()));
    }
    // A field that has an initialiser appears when that has run, and not as a null before.
    for (Member method : classes.methods()) {
      if (!method.name().equals("<clinit>")) continue;
      Code code = new Code(method);
      for (Instruction each : code.instructions) {
        if (each.opcode() != Opcodes.PUTSTATIC) continue;
        Reference field = code.referenceOf(each);
        if (field.owner().equals(method.owner.name)) tables.initialValues.remove(numberOf(field));
      }
    }
  }

  /** -1 for one that is not shown. */
  int numberOf(Reference field) {
    return fields.indexOf(classes.field(field));
  }

  private static boolean isShown(Member field) {
    return field.isStatic() && !field.isSynthetic() && !field.isEnumConstant();
  }
}
