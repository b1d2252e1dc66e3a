package org.wirebench.report;

import java.util.List;

/** A report being written, as Markdown or for a terminal. It takes plain text, escapes it, and leaves out empty blocks. */
interface ReportWriter {
    void heading(int level, String title);

    void paragraph(List<String> sentences);

    void bullets(List<String> items);

    void table(Table table);

    /** Lines that keep their own indentation. */
    void code(String label, List<String> lines);

    /** All that was written, ending in a newline. */
    String text();
}
