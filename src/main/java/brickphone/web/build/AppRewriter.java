package brickphone.web.build;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;

import brickphone.api.App;
import brickphone.web.app.AppConstructor;
import brickphone.web.app.Checked;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites an app's classes to behave in a page as on the desktop: each game gets fresh statics,
 * from a {@link StaticsHolder}, and arithmetic is {@link Checked}.
 */
public final class AppRewriter {
  private final Map<String, ClassNode> classes = new TreeMap<>();
  private final Map<String, StaticsHolder> holders = new HashMap<>();

  private AppRewriter() {}

  /** Takes and returns class files by their names in a jar, and adds an {@link AppConstructor}. */
  public static Map<String, byte[]> rewrite(Map<String, byte[]> classFiles, String appClass) {
    AppRewriter app = new AppRewriter();
    for (byte[] file : classFiles.values()) {
      ClassNode type = new ClassNode();
      new ClassReader(file).accept(type, 0);
      app.classes.put(type.name, type);
    }
    // All code first, while the fields are still there to be looked up.
    app.classes.values().forEach(app::holderOf);
    app.classes.values().forEach(app::rewriteCode);
    Map<String, byte[]> files = new TreeMap<>();
    for (ClassNode type : app.classes.values()) {
      StaticsHolder holder = app.holderOf(type);
      moveFields(type, holder);
      ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      type.accept(out);
      files.put(type.name + ".class", out.toByteArray());
      files.put(holder.name() + ".class", holder.write());
    }
    files.put(Type.getInternalName(AppConstructor.class) + ".class", constructorOf(appClass));
    return files;
  }

  private StaticsHolder holderOf(ClassNode type) {
    if (!holders.containsKey(type.name)) {
      ClassNode superclass = classes.get(Objects.toString(type.superName));
      StaticsHolder parent = superclass == null ? null : holderOf(superclass);
      holders.put(type.name, new StaticsHolder(type, holders.size(), parent));
    }
    return requireNonNull(holders.get(type.name));
  }

  private void rewriteCode(ClassNode type) {
    for (MethodNode method : type.methods) {
      InsnList code = method.instructions;
      for (AbstractInsnNode instruction : code.toArray()) {
        AbstractInsnNode replacement = replacementOf(instruction);
        int opcode = instruction.getOpcode();
        if (replacement != null) {
          code.set(instruction, replacement);
        } else if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
          code.insertBefore(instruction, checked("arraySize", "(I)I"));
        }
      }
      if (method.name.equals("<clinit>")) {
        method.name = StaticsHolder.INITIALISER;
        method.access = ACC_PUBLIC | ACC_STATIC;
      } else if (code.size() > 0
          && (method.name.equals("<init>") || (method.access & ACC_STATIC) != 0)) {
        initialiseFirst(code, holderOf(type));
      }
    }
  }

  private @Nullable AbstractInsnNode replacementOf(AbstractInsnNode instruction) {
    if (instruction instanceof FieldInsnNode access) {
      return accessorOf(access, access.owner);
    }
    return switch (instruction.getOpcode()) {
      case Opcodes.IDIV -> checked("divide", "(II)I");
      case Opcodes.LDIV -> checked("divide", "(JJ)J");
      case Opcodes.IREM -> checked("remainder", "(II)I");
      case Opcodes.LREM -> checked("remainder", "(JJ)J");
      case Opcodes.FREM -> checked("remainder", "(FF)F");
      case Opcodes.DREM -> checked("remainder", "(DD)D");
      default -> null;
    };
  }

  /** Looks a field up as a JVM does: in the class, its interfaces, and then its superclass. */
  private @Nullable MethodInsnNode accessorOf(FieldInsnNode access, String className) {
    ClassNode type = classes.get(className);
    if (type == null) {
      return null;
    }
    StaticsHolder holder = holderOf(type);
    for (FieldNode field : type.fields) {
      if (field.name.equals(access.name) && field.desc.equals(access.desc)) {
        return holder.serves(field) ? holder.callAccessor(field, access.getOpcode()) : null;
      }
    }
    List<String> above = new ArrayList<>(type.interfaces);
    above.add(type.superName);
    return above.stream()
        .map(name -> accessorOf(access, name))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private static void moveFields(ClassNode type, StaticsHolder holder) {
    type.fields.removeIf(field -> holder.serves(field) && !StaticsHolder.isEnumConstant(field));
    if (type.fields.stream().anyMatch(StaticsHolder::isEnumConstant)) {
      type.fields.forEach(field -> field.access &= ~Opcodes.ACC_FINAL);
      // EnumSet reads the constants without running any of the app's code.
      MethodNode initialiser = new MethodNode(ACC_STATIC, "<clinit>", "()V", null, null);
      initialiser.instructions.add(new InsnNode(Opcodes.RETURN));
      initialiseFirst(initialiser.instructions, holder);
      type.methods.add(initialiser);
    }
  }

  private static void initialiseFirst(InsnList code, StaticsHolder holder) {
    code.insert(new InsnNode(Opcodes.POP));
    code.insert(holder.callCurrent());
  }

  private static MethodInsnNode checked(String name, String descriptor) {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, Type.getInternalName(Checked.class), name, descriptor);
  }

  /** TeaVM lets it call even a private constructor. */
  private static byte[] constructorOf(String appClass) {
    ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    String name = Type.getInternalName(AppConstructor.class);
    out.visit(Opcodes.V17, ACC_PUBLIC, name, null, "java/lang/Object", null);
    Method construct = new Method("construct", Type.getType(App.class), new Type[0]);
    GeneratorAdapter code =
        new GeneratorAdapter(ACC_PUBLIC | ACC_STATIC, construct, null, null, out);
    Type app = Type.getObjectType(appClass.replace('.', '/'));
    code.newInstance(app);
    code.dup();
    code.invokeConstructor(app, Method.getMethod("void <init>()"));
    code.returnValue();
    code.endMethod();
    return out.toByteArray();
  }
}
