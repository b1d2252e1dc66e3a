package org.wirebench.text;

import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.scanner.Scanner;
import org.snakeyaml.engine.v2.scanner.ScannerImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.tokens.DocumentStartToken;
import org.snakeyaml.engine.v2.tokens.KeyToken;
import org.snakeyaml.engine.v2.tokens.TagToken;
import org.snakeyaml.engine.v2.tokens.Token;

/**
 * Stands between the library's scanner and its parser. It takes off Chronicle's header, so that a type tag may follow
 * it. It adds the {@code ---} that the parser wants after {@code ...} and between JSON values, and the {@code ?} that it
 * wants before a key in braces that is long, or has its colon on another line.
 */
final class DialectScanner implements Scanner {
    private final Scanner scanner;
    private final YamlInput input;
    private final JsonFilter json;
    private final BitSet braces = new BitSet();
    private int depth;
    private Token.ID previous = Token.ID.StreamEnd;
    private @Nullable Token head;
    private Token.ID headId = Token.ID.StreamEnd;
    private String header = "";

    DialectScanner(LoadSettings settings, YamlInput input, JsonFilter json) {
        this.scanner = new ScannerImpl(settings, new StreamReader(settings, input));
        this.input = input;
        this.json = json;
    }

    /** Of the document that was last started: {@code data}, {@code meta-data} or nothing. */
    String header() {
        return header;
    }

    @Override
    public Token peekToken() {
        if (head == null) {
            head = fetch();
            headId = head.getTokenId();
        }
        return head;
    }

    private Token fetch() {
        if (previous == Token.ID.DocumentStart || previous == Token.ID.StreamStart) {
            takeHeader();
        }
        Token token = scanner.peekToken();
        input.tokenSeen();
        if (lacksDocumentStart(token.getTokenId()) || (previous == Token.ID.StreamStart && !header.isEmpty())) {
            return new DocumentStartToken(token.getStartMark(), token.getStartMark());
        } else if (lacksKey(token.getTokenId())) {
            return new KeyToken(token.getStartMark(), token.getStartMark());
        }
        return scanner.next();
    }

    private void takeHeader() {
        header = "";
        if (scanner.peekToken() instanceof TagToken tag
                && tag.getValue().getHandle().equals(Optional.of("!!"))) {
            String name = tag.getValue().getSuffix();
            if (name.equals("data") || name.equals("meta-data")) {
                header = name;
                if (previous == Token.ID.DocumentStart) {
                    scanner.next();
                }
            }
        }
    }

    private boolean lacksDocumentStart(Token.ID next) {
        return switch (next) {
            case DocumentStart, Directive, StreamEnd -> false;
            case DocumentEnd -> previous == Token.ID.StreamStart;
            case FlowMappingStart, FlowSequenceStart ->
                previous == Token.ID.DocumentEnd || (depth == 0 && isFlowEnd(previous) && json.isCertain());
            default -> previous == Token.ID.DocumentEnd;
        };
    }

    private boolean lacksKey(Token.ID next) {
        return next == Token.ID.Scalar
                && (previous == Token.ID.FlowMappingStart || (previous == Token.ID.FlowEntry && braces.get(depth)));
    }

    private static boolean isFlowEnd(Token.ID id) {
        return id == Token.ID.FlowMappingEnd || id == Token.ID.FlowSequenceEnd;
    }

    @Override
    public Token next() {
        Token token = peekToken();
        head = null;
        previous = headId;
        if (previous == Token.ID.FlowMappingStart || previous == Token.ID.FlowSequenceStart) {
            braces.set(++depth, previous == Token.ID.FlowMappingStart);
        } else if (isFlowEnd(previous)) {
            depth--;
        }
        return token;
    }

    @Override
    public boolean checkToken(Token.ID choice) {
        peekToken();
        return headId == choice;
    }

    @Override
    public boolean checkToken(Token.ID... choices) {
        for (Token.ID choice : choices) {
            if (checkToken(choice)) {
                return true;
            }
        }
        return choices.length == 0 && hasNext();
    }

    @Override
    public boolean hasNext() {
        return head != null || scanner.hasNext();
    }

    @Override
    public void resetDocumentIndex() {
        scanner.resetDocumentIndex();
    }
}
