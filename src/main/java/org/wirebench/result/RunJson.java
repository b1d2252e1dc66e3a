package org.wirebench.result;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.wirebench.plan.Condition;
import org.wirebench.plan.RowKey;

/** {@link Run} to JSON and back. A row is one flat object there, which is what scripts want. */
public final class RunJson {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            // A list that an older run lacks is empty.
            .withConfigOverride(
                    List.class, list -> list.setSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL)))
            .addMixIn(RowKey.class, FlatKey.class)
            .build();

    private RunJson() {}

    public static String write(Run run) throws JsonProcessingException {
        ObjectNode root = MAPPER.valueToTree(run);
        ArrayNode rows = root.putArray("rows");
        run.rows().forEach(row -> rows.add(flatten(row)));
        DefaultIndenter lines = new DefaultIndenter("  ", "\n");
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        return MAPPER.writer(new DefaultPrettyPrinter(separators).withObjectIndenter(lines))
                        .writeValueAsString(root) + "\n";
    }

    public static Run read(byte[] json) throws IOException {
        try {
            return bind(MAPPER.readTree(json));
        } catch (JsonMappingException e) {
            throw new IOException(
                    e.getPath().isEmpty()
                            ? "it holds more than one JSON value"
                            : pathOf(e) + " has a value of the wrong kind",
                    e);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new IOException(
                    "it is cut short or is not JSON" + (at == null ? "" : ", at line " + at.getLineNr()), e);
        }
    }

    // As the file has it, where a row is flat.
    private static String pathOf(JsonMappingException e) {
        String path = e.getPath().stream()
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(Collectors.joining());
        return path.substring(1)
                .replaceFirst("]\\.(key|about|footprint|figures)\\.", "].")
                .replaceAll("\\p{Cc}", " ");
    }

    private static Run bind(JsonNode tree) throws IOException {
        if (tree.isMissingNode()) {
            throw new IOException("it is empty");
        }
        if (!(tree instanceof ObjectNode root)
                || !root.path("formatVersion").isInt()
                || root.path("formatVersion").asInt() < 1) {
            throw new IOException("it has no valid formatVersion");
        }
        int version = root.path("formatVersion").asInt();
        if (version > Run.FORMAT_VERSION) {
            throw new IOException("a newer Wirebench wrote it, in format " + version + "; this one reads up to "
                    + Run.FORMAT_VERSION);
        }
        if (!(root.path("rows") instanceof ArrayNode flat)) {
            throw new IOException("it has no rows");
        }
        RunFields.check(root);
        ArrayNode rows = root.putArray("rows");
        for (JsonNode row : flat) {
            rows.add(nest(row, "rows[" + rows.size() + "]."));
        }
        for (String list : List.of("pending", "planned")) {
            JsonNode flatKeys = root.path(list);
            ArrayNode keys = root.putArray(list);
            for (JsonNode key : flatKeys) {
                keys.add(nestKey(key, list + "[" + keys.size() + "]."));
            }
        }
        Run run = MAPPER.treeToValue(root, Run.class);
        if (run.rows().stream().map(Row::key).distinct().count() < run.rows().size()) {
            throw new IOException("two of its rows have the same codec and conditions");
        }
        return run;
    }

    private static ObjectNode flatten(Row row) {
        ObjectNode flat = MAPPER.valueToTree(row.key());
        flat.put("status", row.status().id()).put("reason", row.reason()).put("bytes", row.bytes());
        flat.setAll(MAPPER.<ObjectNode>valueToTree(row.footprint()));
        if (row.verdict() != null) {
            flat.put("verdict", row.verdict().id()).put("verdictReason", row.verdictReason());
        }
        if (row.ownTailFits() != null) {
            flat.put("ownTailFits", row.ownTailFits());
        }
        if (row.own() != null) {
            flat.set("own", MAPPER.valueToTree(row.own()));
        }
        if (row.maxRate() != null) {
            flat.set("maxRate", MAPPER.valueToTree(row.maxRate()));
        }
        if (row.versusFirst() != null) {
            flat.set("versusFirst", MAPPER.valueToTree(row.versusFirst()));
        }
        if (row.figures() == null) {
            flat.put("samples", 0).set("percentilesNs", MAPPER.valueToTree(Percentiles.NONE));
            List.of("maxNs", "allocatedBytesPerOp", "gcPauses", "histogramFile").forEach(flat::putNull);
        } else {
            flat.setAll(MAPPER.<ObjectNode>valueToTree(row.figures()));
        }
        flat.setAll(MAPPER.<ObjectNode>valueToTree(row.about()));
        return flat;
    }

    // Each part takes its own fields from the flat object and ignores the rest.
    private static ObjectNode nest(JsonNode flat, String where) throws IOException {
        ObjectNode row = MAPPER.createObjectNode();
        flat.properties().forEach(field -> row.set(field.getKey(), field.getValue()));
        row.set("key", nestKey(flat, where));
        row.set("about", flat);
        row.set("footprint", flat);
        if (flat.hasNonNull("histogramFile")) {
            ObjectNode figures = flat.deepCopy();
            if (!figures.hasNonNull("gcByMxBean")) {
                figures.putObject("gcByMxBean"); // An older run has no such counts.
            }
            row.set("figures", figures);
        }
        return row;
    }

    private static ObjectNode nestKey(JsonNode flat, String where) throws IOException {
        ObjectNode key = MAPPER.createObjectNode().set("codec", flat.get("codec"));
        key.set("variant", flat.get("variant"));
        ObjectNode conditions = key.putObject("conditions");
        for (Condition condition : Condition.values()) {
            JsonNode value = flat.path(condition.id());
            if (condition.isNumeric() ? value.isInt() || value.isLong() : value.isTextual()) {
                conditions.put(condition.name(), value.asText());
            } else if (flat.hasNonNull(condition.id())) {
                throw new IOException(where + condition.id() + " has a value of the wrong kind");
            }
        }
        return key;
    }

    private interface FlatKey {
        @JsonValue
        @SuppressWarnings("UnusedMethod") // Jackson reads its annotation.
        Map<String, Object> fields();
    }
}
