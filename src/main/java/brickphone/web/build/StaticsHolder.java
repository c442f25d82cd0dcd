package brickphone.web.build;

import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.V17;

import brickphone.web.app.Statics;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Writes the class that holds one class's static fields for one game, with a getter and a setter
 * for each. A game's first use of it runs the class's initialiser.
 *
 * <p>An enum's constants stay the same objects in every game, since {@code EnumMap} and {@code
 * valueOf} remember them. So their instance fields move here too, as arrays by ordinal, which each
 * game fills by running their constructors again.
 */
final class StaticsHolder {
  /** The new name of a class's {@code <clinit>}. */
  static final String INITIALISER = "$initialise";

  private static final Type OBJECT = Type.getType(Object.class);
  private static final Type STATICS = Type.getType(Statics.class);
  private static final Method CONSTRUCTOR = Method.getMethod("void <init>()");

  private final ClassNode owner;
  private final int number;
  private final @Nullable StaticsHolder parent;
  private final List<FieldNode> fields;
  private final boolean hasInitialiser;
  private final Type self;
  private final Method current;

  /**
   * @param number its place in {@link Statics}
   * @param parent the holder of the superclass, if that is the app's too
   */
  StaticsHolder(ClassNode owner, int number, @Nullable StaticsHolder parent) {
    this.owner = owner;
    this.number = number;
    this.parent = parent;
    fields = owner.fields.stream().filter(this::serves).toList();
    hasInitialiser = owner.methods.stream().anyMatch(method -> method.name.equals("<clinit>"));
    self = Type.getObjectType(owner.name + "$$Statics");
    current = new Method("current", self, new Type[0]);
  }

  String name() {
    return self.getInternalName();
  }

  /** Returns whether code must reach a field of the class through this. */
  boolean serves(FieldNode field) {
    return isStatic(field) ? field.value == null : (owner.access & ACC_ENUM) != 0;
  }

  static boolean isEnumConstant(FieldNode field) {
    return (field.access & ACC_ENUM) != 0;
  }

  /** Returns a call that leaves the current game's holder on the stack. */
  MethodInsnNode callCurrent() {
    return call(current);
  }

  /** Returns a call that does the work of an instruction such as GETSTATIC. */
  MethodInsnNode callAccessor(FieldNode field, int opcode) {
    boolean reads = opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD;
    return call(reads ? getter(field) : setter(field));
  }

  private MethodInsnNode call(Method method) {
    return new MethodInsnNode(INVOKESTATIC, name(), method.getName(), method.getDescriptor());
  }

  private Method getter(FieldNode field) {
    return new Method("get$" + field.name, "(" + receiver(field) + ")" + field.desc);
  }

  private Method setter(FieldNode field) {
    return new Method("set$" + field.name, "(" + receiver(field) + field.desc + ")V");
  }

  private static String receiver(FieldNode field) {
    return isStatic(field) ? "" : Type.getDescriptor(Enum.class);
  }

  byte[] write() {
    ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    out.visit(V17, ACC_PUBLIC, name(), null, OBJECT.getInternalName(), null);
    writeConstructor(new GeneratorAdapter(0, CONSTRUCTOR, null, null, out));
    writeCurrent(staticMethod(current, out));
    for (FieldNode field : fields) {
      if (isEnumConstant(field)) {
        writeConstant(field, staticMethod(getter(field), out), staticMethod(setter(field), out));
      } else {
        out.visitField(0, field.name, heldAs(field).getDescriptor(), null, null);
        writeAccessor(field, true, staticMethod(getter(field), out));
        writeAccessor(field, false, staticMethod(setter(field), out));
      }
    }
    return out.toByteArray();
  }

  private void writeConstructor(GeneratorAdapter code) {
    code.loadThis();
    code.invokeConstructor(OBJECT, CONSTRUCTOR);
    for (FieldNode field : fields) {
      if (!isStatic(field)) {
        code.loadThis();
        code.push(constants());
        code.newArray(Type.getType(field.desc));
        code.putField(self, field.name, heldAs(field));
      }
    }
    end(code);
  }

  /** A constant with a body is a subclass of its enum. */
  private int constants() {
    return parent == null
        ? (int) fields.stream().filter(StaticsHolder::isEnumConstant).count()
        : parent.constants();
  }

  private void writeCurrent(GeneratorAdapter code) {
    Label known = new Label();
    code.push(number);
    code.invokeStatic(STATICS, Method.getMethod("Object holder(int)"));
    code.checkCast(self);
    code.dup();
    code.ifNonNull(known);
    code.pop();
    code.newInstance(self);
    code.dup();
    code.invokeConstructor(self, CONSTRUCTOR);
    code.dup();
    code.push(number);
    code.swap();
    code.invokeStatic(STATICS, Method.getMethod("void add(int, Object)"));
    if (parent != null) {
      parent.callCurrent().accept(code);
      code.pop();
    }
    if (hasInitialiser) {
      boolean isInterface = (owner.access & Opcodes.ACC_INTERFACE) != 0;
      code.visitMethodInsn(INVOKESTATIC, owner.name, INITIALISER, "()V", isInterface);
    }
    code.mark(known);
    end(code);
  }

  private void writeAccessor(FieldNode field, boolean reads, GeneratorAdapter code) {
    Type type = Type.getType(field.desc);
    code.invokeStatic(self, current);
    if (isStatic(field)) {
      code.loadArgs();
      code.visitFieldInsn(
          reads ? Opcodes.GETFIELD : Opcodes.PUTFIELD, name(), field.name, field.desc);
    } else {
      code.getField(self, field.name, heldAs(field));
      code.loadArg(0);
      code.invokeVirtual(Type.getType(Enum.class), Method.getMethod("int ordinal()"));
      if (reads) {
        code.arrayLoad(type);
      } else {
        code.loadArg(1);
        code.arrayStore(type);
      }
    }
    end(code);
  }

  /** The first game sets the constant, and later ones leave it. */
  private void writeConstant(FieldNode field, GeneratorAdapter getter, GeneratorAdapter setter) {
    Type type = Type.getObjectType(owner.name);
    getter.invokeStatic(self, current);
    getter.pop();
    getter.getStatic(type, field.name, type);
    end(getter);

    Label set = new Label();
    setter.getStatic(type, field.name, type);
    setter.ifNonNull(set);
    setter.loadArgs();
    setter.putStatic(type, field.name, type);
    setter.mark(set);
    end(setter);
  }

  private static Type heldAs(FieldNode field) {
    return Type.getType(isStatic(field) ? field.desc : "[" + field.desc);
  }

  private static boolean isStatic(FieldNode field) {
    return (field.access & ACC_STATIC) != 0;
  }

  private static GeneratorAdapter staticMethod(Method method, ClassWriter out) {
    return new GeneratorAdapter(ACC_PUBLIC | ACC_STATIC, method, null, null, out);
  }

  private static void end(GeneratorAdapter code) {
    code.returnValue();
    code.endMethod();
  }
}
