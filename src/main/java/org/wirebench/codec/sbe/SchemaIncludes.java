package org.wirebench.codec.sbe;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.wirebench.message.read.Corpus;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Puts the files that an SBE schema includes into it. It opens nothing but local files, and reads no DTD. */
final class SchemaIncludes {
    private SchemaIncludes() {}

    static String resolve(Corpus corpus) throws ParserConfigurationException, TransformerException {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
        factory.setXIncludeAware(true);
        factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
        DocumentBuilder builder = factory.newDocumentBuilder();
        builder.setErrorHandler(new DefaultHandler());
        builder.setEntityResolver((publicId, address) -> {
            if (!address.matches("file:(/|///)[^/].*")) {
                throw new SAXException("it includes " + address + ", which is not a local file");
            }
            return null;
        });
        InputSource source = new InputSource(new StringReader(corpus.schemaText()));
        source.setSystemId(corpus.schema().toUri().toString());
        StringWriter whole = new StringWriter();
        try {
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(builder.parse(source)), new StreamResult(whole));
        } catch (SAXException | IOException e) {
            throw corpus.schemaFault(
                    (e instanceof SAXParseException at ? "line " + at.getLineNumber() + ": " : "") + e.getMessage());
        }
        return whole.toString();
    }
}
