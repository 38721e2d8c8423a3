package impera.probing;

import impera.bytecode.ClassFile;
import impera.bytecode.Code;
import impera.bytecode.Instruction;
import impera.bytecode.Member;
import impera.bytecode.Reference;
import impera.source.Program;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The program's own classes, in the order in which they were compiled. */
final class Classes {
  private final Map<String, ClassFile> byName = new LinkedHashMap<>();
  private final List<ClassFile> siblings = new ArrayList<>();

  Classes(Program program) {
    for (byte[] bytes : program.classes()) {
      ClassFile file = new ClassFile(bytes);
      if (!file.name.endsWith(Program.MARKER)) byName.put(file.name, file);
    }
    for (byte[] bytes : program.siblings()) siblings.add(new ClassFile(bytes));
    for (ClassFile file : siblings) byName.put(file.name, file);
  }

  /** Whether its lines are in the listing, and not in a file beside it. */
  boolean isListed(Member member) {
    return !siblings.contains(member.owner);
  }

  Collection<ClassFile> all() {
    return byName.values();
  }

  List<Member> methods() {
    return all().stream().flatMap(file -> file.methods.stream()).filter(Member::hasCode).toList();
  }

  /** Null if it is a library's. */
  Member field(Reference reference) {
    return find(reference.owner(), reference, file -> file.fields);
  }

  /** Whether a call certainly runs the program's own code, or none. */
  boolean isOwn(Reference method) {
    Member declared = find(method.owner(), method, file -> file.methods);
    if (declared == null || !declared.owner.isInterface()) return declared != null;
    // A class may implement an interface with a method that it inherits from a collection.
    return all().stream().noneMatch(file -> file.parents.get(0).startsWith("java/util/"));
  }

  /** The nearest class of a library among a class and its superclasses. */
  String libraryBaseOf(String name) {
    return byName.containsKey(name) ? libraryBaseOf(byName.get(name).parents.get(0)) : name;
  }

  boolean calls(Reference wanted) {
    for (Member method : methods()) {
      Code code = new Code(method);
      for (Instruction each : code.instructions) {
        if (!each.isInvocation()) continue;
        Reference called = code.referenceOf(each);
        if (called.owner().equals(wanted.owner()) && matches(called, wanted)) return true;
      }
    }
    return false;
  }

  private Member find(String name, Reference wanted, Function<ClassFile, List<Member>> members) {
    ClassFile file = byName.get(name);
    if (file == null) return null;
    for (Member member : members.apply(file)) {
      if (matches(member.reference, wanted)) return member;
    }
    for (String parent : file.parents) {
      Member inherited = find(parent, wanted, members);
      if (inherited != null) return inherited;
    }
    return null;
  }

  private static boolean matches(Reference one, Reference other) {
    return one.name().equals(other.name()) && one.descriptor().equals(other.descriptor());
  }
}
