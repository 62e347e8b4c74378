#include "io/metadata/credits.h"

#include "io/metadata/xmp.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>
#include <QtEndian>

namespace sfumato {
namespace {

struct CreditField {
    Credit credit;
    QString prefix;
    QString space;
    QString name;
    QString container; ///< In XMP; empty for a plain value.
    int dataset;       ///< In IPTC's second record; 0 if it has none.
};

const std::vector<CreditField>& creditFields()
{
    const QString core = "http://purl.org/dc/elements/1.1/";
    static const std::vector<CreditField> fields{
        {Credit::Copyright, "dc", core, "rights", "Alt", 116},
        {Credit::Creator, "dc", core, "creator", "Seq", 80},
        {Credit::Caption, "dc", core, "description", "Alt", 120},
        {Credit::CreditLine, "photoshop", "http://ns.adobe.com/photoshop/1.0/", "Credit", {}, 110},
        {Credit::UsageTerms, "xmpRights", "http://ns.adobe.com/xap/1.0/rights/", "UsageTerms", "Alt", 0},
        {Credit::Lens, "aux", "http://ns.adobe.com/exif/1.0/aux/", "Lens", {}, 0},
    };
    return fields;
}

QByteArrayView iptcRecordsIn(const QByteArray& block)
{
    const qsizetype resource = block.indexOf("8BIM\x04\x04");
    if (resource < 0 || resource + 7 > block.size())
        return block;
    // The resource's name, padded to an even length, and then the length of its content.
    return QByteArrayView(block).sliced(
        std::min(resource + 6 + (uchar(block[resource + 6]) + 2) / 2 * 2 + 4, block.size()));
}

/// As Exif and XMP both hold it: with no control characters, which XML forbids, and cut between characters.
QString fitToExport(QString text)
{
    // Three of these fit in the one segment that a JPEG has for Exif, and all in that for XMP.
    constexpr int longest = 2000;
    static const QRegularExpression forbidden(R"([\x00-\x08\x0b-\x1f\x{fffe}\x{ffff}])");
    text = text.replace("\r\n", "\n").replace('\r', '\n').replace(forbidden, " ").trimmed().left(longest);
    return (!text.isEmpty() && text.back().isHighSurrogate() ? text.chopped(1) : text).trimmed();
}

} // namespace

Credits merged(const Credits& first, const Credits& second)
{
    Credits all;
    for (const Credits& credits : {second, first}) {
        for (const auto& [credit, text] : credits.asKeyValueRange()) {
            if (const QString fit = fitToExport(text); !fit.isEmpty())
                all[credit] = fit;
        }
    }
    return all;
}

Credits creditsInXmp(const Xmp& xmp)
{
    Credits credits;
    for (const CreditField& field : creditFields())
        credits[field.credit] = field.container == "Seq" ? xmp.values(field.space, field.name).join("; ")
                                                         : xmp.value(field.space, field.name);
    return merged(credits, {});
}

Credits creditsInIptc(const QByteArray& block)
{
    Credits credits;
    bool isUtf8 = false;
    for (QByteArrayView rest = iptcRecordsIn(block); rest.size() >= 5 && rest[0] == 0x1c;) {
        const QByteArrayView value =
            rest.sliced(5, std::min<qsizetype>(qFromBigEndian<quint16>(rest.data() + 3), rest.size() - 5));
        isUtf8 |= rest[1] == 1 && rest[2] == 90 && value == "\x1b%G";
        const auto field = std::ranges::find(creditFields(), uchar(rest[2]), &CreditField::dataset);
        if (rest[1] == 2 && rest[2] != 0 && field != creditFields().end()) {
            QString& text = credits[field->credit];
            text += (text.isEmpty() ? "" : "; ") +
                    (isUtf8 || value.isValidUtf8() ? QString::fromUtf8(value) : QString::fromLatin1(value));
        }
        rest = rest.sliced(5 + value.size());
    }
    return merged(credits, {});
}

QByteArray xmpPacketOf(const Credits& credits, const Panorama& panorama)
{
    if (credits.isEmpty() && panorama.isEmpty())
        return {};
    QByteArray packet;
    QXmlStreamWriter xml(&packet);
    xml.writeProcessingInstruction("xpacket", QStringLiteral("begin=\"\ufeff\" id=\"W5M0MpCehiHzreSzNTczkc9d\""));
    xml.writeStartElement("x:xmpmeta");
    xml.writeAttribute("xmlns:x", "adobe:ns:meta/");
    xml.writeStartElement("rdf:RDF");
    xml.writeAttribute("xmlns:rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#");
    for (const CreditField& field : creditFields()) {
        if (!credits.contains(field.credit))
            continue;
        xml.writeStartElement("rdf:Description");
        xml.writeAttribute("rdf:about", "");
        xml.writeAttribute("xmlns:" + field.prefix, field.space);
        xml.writeStartElement(field.prefix + ':' + field.name);
        if (!field.container.isEmpty()) {
            xml.writeStartElement("rdf:" + field.container);
            xml.writeStartElement("rdf:li");
        }
        if (field.container == "Alt")
            xml.writeAttribute("xml:lang", "x-default");
        xml.writeCharacters(credits[field.credit]);
        for (int open = field.container.isEmpty() ? 2 : 4; open > 0; --open)
            xml.writeEndElement();
    }
    if (!panorama.isEmpty()) {
        xml.writeStartElement("rdf:Description");
        xml.writeAttribute("rdf:about", "");
        xml.writeAttribute("xmlns:GPano", panoramaNamespace);
        for (const auto& [name, value] : panorama.asKeyValueRange())
            xml.writeTextElement("GPano:" + name, value);
        xml.writeEndElement();
    }
    xml.writeEndElement();
    xml.writeEndElement();
    xml.writeProcessingInstruction("xpacket", "end=\"w\"");
    return packet;
}

} // namespace sfumato
