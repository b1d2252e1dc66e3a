package org.wirebench.codec.jaxb;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.Marshaller;
import jakarta.xml.bind.Unmarshaller;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.io.IOException;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.io.Stax2ByteArraySource;
import org.glassfish.jaxb.runtime.v2.ContextFactory;
import org.wirebench.binding.Model;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.HeapCodec;
import org.wirebench.codec.support.Shared;
import org.wirebench.codec.support.Woodstox;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Message classes with JAXB's annotations, and its calls. A list has a wrapper, which keeps empty apart from null. */
final class JaxbBinding implements Model.Decorator {
    private JaxbBinding() {}

    static void generate(Shape.Struct message, Workspace out) throws IOException {
        Woodstox.require(message);
        Shapes.visit(message, (path, shape) -> {
            Shape inside = shape instanceof Shape.ListOf list
                    ? list.element()
                    : shape instanceof Shape.MapOf map ? map.value() : shape;
            if (inside != shape
                    && (Shapes.required(inside) instanceof Shape.ListOf
                            || Shapes.required(inside) instanceof Shape.MapOf)) {
                throw new UnsupportedShapeException(path, "JAXB cannot bind a collection directly inside another");
            }
        });
        out.model(Model.Style.PLAIN, new JaxbBinding());
    }

    @Override
    public void type(Shape.Struct struct, TypeSpec.Builder type, Model model) {
        type.addAnnotation(AnnotationSpec.builder(XmlRootElement.class)
                        .addMember("name", Workspace.literal(struct.name()))
                        .build())
                .addAnnotation(AnnotationSpec.builder(XmlAccessorType.class)
                        .addMember("value", "$T.FIELD", XmlAccessType.class)
                        .build());
    }

    @Override
    public void field(Shape.Field field, FieldSpec.Builder spec) {
        boolean list = Shapes.required(field.shape()) instanceof Shape.ListOf;
        boolean wrapped = list || Shapes.required(field.shape()) instanceof Shape.MapOf;
        if (list || !field.name().equals(field.identifier())) {
            spec.addAnnotation(AnnotationSpec.builder(wrapped ? XmlElementWrapper.class : XmlElement.class)
                    .addMember("name", Workspace.literal(field.name()))
                    .build());
        }
        if (list) {
            spec.addAnnotation(AnnotationSpec.builder(XmlElement.class)
                    .addMember("name", "$S", "item")
                    .addMember(
                            "nillable",
                            "$L",
                            ((Shape.ListOf) Shapes.required(field.shape())).element() instanceof Shape.OptionalOf)
                    .build());
        }
    }

    static <M> Support support(Class<M> type) {
        Shared<JAXBContext> shared = new Shared<>(() -> ContextFactory.createContext(new Class<?>[] {type}, Map.of()));
        return new Support.Supported<>(
                type,
                () -> {
                    JAXBContext context = shared.get();
                    Marshaller writer = context.createMarshaller();
                    writer.setProperty(Marshaller.JAXB_FRAGMENT, true);
                    Unmarshaller reader = context.createUnmarshaller();
                    XMLInputFactory parsers = Woodstox.input();
                    // Otherwise JAXB interns every name again.
                    parsers.setProperty(XMLInputFactory2.P_INTERN_NS_URIS, true);
                    return new HeapCodec<M>((message, buffer) -> writer.marshal(message, buffer.rewrite()), buffer -> {
                        XMLStreamReader xml = parsers.createXMLStreamReader(
                                new Stax2ByteArraySource(buffer.array(), 0, buffer.size()));
                        M message = reader.unmarshal(xml, type).getValue();
                        xml.close(); // That recycles its buffers.
                        return message;
                    });
                },
                new Traits(true, false, false, 0, true));
    }
}
