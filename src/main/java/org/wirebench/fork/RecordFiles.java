package org.wirebench.fork;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Records as gzipped {@link Properties}, with a dotted name for each part. Every serializer at hand is one that a fork
 * might be measuring, and using it here would train its code on our data.
 *
 * <p>A part that the file lacks reads as null or 0, so a record can gain parts. A list of records that hold only longs is
 * stored by column, each number as its difference from the one before.
 */
final class RecordFiles {
    private final Properties parts = new Properties();

    private RecordFiles() {}

    static byte[] write(Record record) throws IOException {
        RecordFiles file = new RecordFiles();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            file.put("", record.getClass(), record);
            file.parts.store(out, null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return bytes.toByteArray();
    }

    static RecordFiles open(Path path) throws IOException {
        RecordFiles file = new RecordFiles();
        try (InputStream raw = Files.newInputStream(path);
                InputStream in = new GZIPInputStream(raw)) {
            file.parts.load(in);
        }
        return file;
    }

    /** The part of that name; the whole record has the empty one. */
    <T> T read(String name, Class<T> type) throws IOException {
        try {
            return type.cast(requireNonNull(get(name, type)));
        } catch (ReflectiveOperationException | RuntimeException e) {
            throw new IOException("it is damaged", e);
        }
    }

    private void put(String name, Type type, @Nullable Object value) throws ReflectiveOperationException {
        if (value instanceof Record record) {
            parts.setProperty(name, "");
            for (RecordComponent part : record.getClass().getRecordComponents()) {
                put(
                        name + "." + part.getName(),
                        part.getGenericType(),
                        part.getAccessor().invoke(record));
            }
        } else if (value instanceof List<?> items) {
            parts.setProperty(name, Integer.toString(items.size()));
            for (RecordComponent column : columns(argument(type, 0))) {
                StringJoiner steps = new StringJoiner(",");
                long previous = 0;
                for (Object item : items) {
                    long number = (Long) column.getAccessor().invoke(item);
                    steps.add(Long.toString(number - previous));
                    previous = number;
                }
                parts.setProperty(name + "." + column.getName(), steps.toString());
            }
            for (int i = 0; i < items.size() && columns(argument(type, 0)).isEmpty(); i++) {
                put(name + "." + i, argument(type, 0), items.get(i));
            }
        } else if (value instanceof Map<?, ?> byConstant) {
            parts.setProperty(name, "");
            byConstant.forEach((constant, text) -> parts.setProperty(name + "." + constant, text.toString()));
        } else if (value != null) {
            parts.setProperty(name, value.toString());
        }
    }

    private @Nullable Object get(String name, Type type) throws ReflectiveOperationException {
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
        String text = parts.getProperty(name, raw.isPrimitive() ? "0" : null);
        if (text == null) {
            return null;
        } else if (raw.isRecord()) {
            List<@Nullable Object> values = new ArrayList<>();
            for (RecordComponent part : raw.getRecordComponents()) {
                values.add(get(name + "." + part.getName(), part.getGenericType()));
            }
            return constructor(raw).newInstance(values.toArray());
        } else if (raw == List.class) {
            return list(name, argument(type, 0), Integer.parseInt(text));
        } else if (raw == Map.class) {
            return Stream.of(argument(type, 0).getEnumConstants())
                    .filter(constant -> parts.containsKey(name + "." + constant))
                    .collect(Collectors.toMap(
                            constant -> constant, constant -> parts.getProperty(name + "." + constant)));
        }
        return switch (raw.getSimpleName()) {
            case "int", "Integer" -> Integer.valueOf(text);
            case "long", "Long" -> Long.valueOf(text);
            case "double" -> Double.valueOf(text);
            case "boolean" -> Boolean.valueOf(text);
            case "Path" -> Path.of(text);
            default -> text;
        };
    }

    private List<Object> list(String name, Class<?> type, int size) throws ReflectiveOperationException {
        List<long[]> columns = new ArrayList<>();
        for (RecordComponent column : columns(type)) {
            String steps = parts.getProperty(name + "." + column.getName(), "");
            long[] numbers = steps.isEmpty()
                    ? new long[size]
                    : Pattern.compile(",")
                            .splitAsStream(steps)
                            .mapToLong(Long::parseLong)
                            .toArray();
            Arrays.setAll(numbers, i -> numbers[i] + (i == 0 ? 0 : numbers[i - 1]));
            columns.add(numbers);
        }
        List<Object> items = new ArrayList<>();
        Constructor<?> fromColumns = columns.isEmpty() ? null : constructor(type);
        while (items.size() < size) {
            items.add(
                    fromColumns == null
                            ? requireNonNull(get(name + "." + items.size(), type))
                            : fromColumns.newInstance(columns.stream()
                                    .map(column -> column[items.size()])
                                    .toArray()));
        }
        return List.copyOf(items);
    }

    /** Empty unless it is a record of longs. */
    private static List<RecordComponent> columns(Class<?> type) {
        return type.isRecord() && Stream.of(type.getRecordComponents()).allMatch(part -> part.getType() == long.class)
                ? List.of(type.getRecordComponents())
                : List.of();
    }

    private static Constructor<?> constructor(Class<?> record) throws NoSuchMethodException {
        return record.getDeclaredConstructor(Stream.of(record.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new));
    }

    private static Class<?> argument(Type type, int index) {
        return (Class<?>) ((ParameterizedType) type).getActualTypeArguments()[index];
    }
}
