package org.wirebench.message.type;

/** How a format carries times, dates, UUIDs and decimals. */
public enum Form {
    TEXT,
    /** As numbers and bytes: see {@link BinaryForm}. */
    BINARY
}
