package org.wirebench;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;

/**
 * Marks an {@code *IT} test that depends on time, on allocation or on the JIT. It runs alone, with the JVM's default
 * compilers. The others run two at a time, and start the jar and its forks with only C1.
 */
@Tag("measures")
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Measures {}
