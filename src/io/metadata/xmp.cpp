#include "io/metadata/xmp.h"

#include <QXmlStreamReader>

namespace sfumato {

void Xmp::read(const QByteArray& packet)
{
    QXmlStreamReader xml(packet);
    QList<Property> open;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement()) {
            const bool isStructure = xml.namespaceUri().contains(u"rdf-syntax") && !open.isEmpty();
            open << (isStructure ? Property{open.last().space, open.last().name}
                                 : Property{xml.namespaceUri().toString(), xml.name().toString()});
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                m_properties.append(
                    {attribute.namespaceUri().toString(), attribute.name().toString(), attribute.value().toString()});
        } else if (xml.isCharacters() && !open.isEmpty()) {
            open.last().value += xml.text();
        } else if (xml.isEndElement()) {
            if (const Property closed = open.takeLast(); !closed.value.trimmed().isEmpty())
                m_properties.append({closed.space, closed.name, closed.value.trimmed()});
        }
    }
}

QStringList Xmp::values(const QString& space, const QString& name) const
{
    QStringList found;
    for (const Property& property : m_properties) {
        if (property.name == name && property.space.startsWith(space))
            found << property.value;
    }
    return found;
}

} // namespace sfumato
