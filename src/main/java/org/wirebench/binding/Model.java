package org.wirebench.binding;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import org.wirebench.message.Shape;

/** The Java classes of a message: for each struct, one with a public field for each of its fields. */
public final class Model {
    private final String structPackage;
    private final String enumPackage;
    private final Style style;

    Model(String structPackage, String enumPackage, Style style) {
        this.structPackage = structPackage;
        this.enumPackage = enumPackage;
        this.style = style;
    }

    public ClassName classOf(Shape.Struct struct) {
        return ClassName.get(structPackage, struct.name());
    }

    /** All models of a message share its enums. */
    public ClassName classOf(Shape.Enumeration enumeration) {
        return ClassName.get(enumPackage, enumeration.name());
    }

    /** The type of a struct's field. */
    public TypeName fieldType(Shape shape) {
        if (isBuilder(shape)) {
            return ClassName.get(StringBuilder.class);
        }
        TypeName type = elementType(shape);
        return shape instanceof Shape.Scalar && type.isBoxedPrimitive() ? type.unbox() : type;
    }

    /** The type of a list's element or a map's value: boxed, and text is a {@code String}. */
    public TypeName elementType(Shape shape) {
        if (shape instanceof Shape.OptionalOf optional) {
            return elementType(optional.value());
        } else if (shape instanceof Shape.Struct struct) {
            return classOf(struct);
        } else if (shape instanceof Shape.Enumeration enumeration) {
            return classOf(enumeration);
        } else if (shape instanceof Shape.ListOf list) {
            return ParameterizedTypeName.get(ClassName.get(List.class), elementType(list.element()));
        } else if (shape instanceof Shape.MapOf map) {
            return ParameterizedTypeName.get(
                    ClassName.get(Map.class), ClassName.get(String.class), elementType(map.value()));
        }
        return switch ((Shape.Scalar) shape) {
            case BOOL -> TypeName.BOOLEAN.box();
            case INT8 -> TypeName.BYTE.box();
            case INT16 -> TypeName.SHORT.box();
            case INT32 -> TypeName.INT.box();
            case INT64 -> TypeName.LONG.box();
            case FLOAT -> TypeName.FLOAT.box();
            case DOUBLE -> TypeName.DOUBLE.box();
            case TEXT -> ClassName.get(String.class);
            case BYTES -> ArrayTypeName.of(TypeName.BYTE);
        };
    }

    public boolean isReusable() {
        return style == Style.REUSABLE;
    }

    /** Whether a struct's field of this shape is a {@code StringBuilder}. */
    public boolean isBuilder(Shape field) {
        return isReusable() && field == Shape.Scalar.TEXT;
    }

    TypeSpec define(Shape.Struct struct, Decorator decorator) {
        TypeSpec.Builder type = TypeSpec.classBuilder(classOf(struct)).addModifiers(Modifier.PUBLIC, Modifier.FINAL);
        for (Shape.Field field : struct.fields()) {
            FieldSpec.Builder spec = FieldSpec.builder(fieldType(field.shape()), field.identifier(), Modifier.PUBLIC);
            if (isReusable()) {
                initialise(spec, field.shape());
            }
            decorator.field(field, spec);
            type.addField(spec.build());
        }
        decorator.type(struct, type, this);
        return type.build();
    }

    TypeSpec define(Shape.Enumeration enumeration) {
        TypeSpec.Builder type = TypeSpec.enumBuilder(classOf(enumeration)).addModifiers(Modifier.PUBLIC);
        enumeration.constants().forEach(type::addEnumConstant);
        return type.build();
    }

    private void initialise(FieldSpec.Builder field, Shape shape) {
        if (isBuilder(shape) || shape instanceof Shape.Struct) {
            field.initializer("new $T()", fieldType(shape));
        } else if (shape instanceof Shape.ListOf) {
            field.initializer("new $T<>()", ArrayList.class);
        } else if (shape instanceof Shape.MapOf) {
            field.initializer("new $T<>()", LinkedHashMap.class);
        }
    }

    /** How the classes hold their values. */
    public enum Style {
        /** Text is a {@code String}, and a new object's fields are null or zero. */
        PLAIN,
        /** For decoding into again and again: required text is a {@code StringBuilder}, and required parts exist from the start. */
        REUSABLE
    }

    /** Adds what one library needs on the classes: interfaces, methods, annotations. */
    public interface Decorator {

        void type(Shape.Struct struct, TypeSpec.Builder type, Model model);

        default void field(Shape.Field field, FieldSpec.Builder spec) {}
    }
}
