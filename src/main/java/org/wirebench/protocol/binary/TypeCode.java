package org.wirebench.protocol.binary;

/** The byte that starts each item. The values are those of Chronicle Wire's {@code BinaryWireCode}. */
final class TypeCode {
    static final int LENGTH8 = 0x80;
    static final int LENGTH16 = 0x81;
    static final int LENGTH32 = 0x82;
    static final int BYTE_ARRAY = 0x8A;
    static final int LONG_ARRAY = 0x8D;
    static final int PADDING32 = 0x8E;
    static final int PADDING = 0x8F;
    static final int FLOAT32 = 0x90;
    static final int FLOAT64 = 0x91;
    static final int HUNDREDTHS = 0x92;
    static final int TEN_THOUSANDTHS = 0x94;
    static final int MILLIONTHS = 0x96;
    static final int UUID = 0xA0;
    static final int UINT8 = 0xA1;
    static final int UINT16 = 0xA2;
    static final int UINT32 = 0xA3;
    static final int INT8 = 0xA4;
    static final int INT16 = 0xA5;
    static final int INT32 = 0xA6;
    static final int INT64 = 0xA7;
    static final int INT64_HEX = 0xAF;
    static final int FALSE = 0xB0;
    static final int TRUE = 0xB1;
    static final int TIME = 0xB2;
    static final int DATE = 0xB3;
    static final int DATE_TIME = 0xB4;
    static final int ZONED_DATE_TIME = 0xB5;
    static final int TYPE_PREFIX = 0xB6;
    static final int LONG_NAME = 0xB7;
    static final int LONG_TEXT = 0xB8;
    static final int EVENT_NAME = 0xB9;
    static final int FIELD_NUMBER = 0xBA;
    static final int NULL = 0xBB;
    static final int TYPE_LITERAL = 0xBC;
    static final int ANY_KEY = 0xBD;
    static final int COMMENT = 0xBE;
    static final int HINT = 0xBF;
    static final int SHORT_NAME = 0xC0;
    static final int SHORT_TEXT = 0xE0;

    /** The longest length that a short name or text can add to its code. */
    static final int LONGEST_SHORT = 31;

    /** The type under which YAML shows a class literal. */
    static final String LITERAL_TYPE = "type";

    /** The type that asks for a UUID's own code. Chronicle reads a UUID field from nothing else. */
    static final String UUID_TYPE = "UUID";

    private TypeCode() {}

    static boolean startsKey(int code) {
        return (code >= SHORT_NAME && code < SHORT_TEXT)
                || code == LONG_NAME
                || code == EVENT_NAME
                || code == FIELD_NUMBER
                || code == ANY_KEY;
    }
}
