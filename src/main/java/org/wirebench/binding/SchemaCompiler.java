package org.wirebench.binding;

/** A library's own tool that makes Java of a schema, for a caller that must not link with the library itself. */
public interface SchemaCompiler {
    /** Writes among the workspace's sources, and returns the package that it wrote to. */
    String compile(String schema, Workspace out) throws Exception;
}
