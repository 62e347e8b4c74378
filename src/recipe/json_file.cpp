#include "recipe/json_file.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/phrases.h"
#include "core/text.h"
#include "recipe/migration.h"
#include "recipe/values.h"

#include <QJsonDocument>
#include <QSet>
#include <QStringDecoder>

namespace sfumato {
namespace {

void checkJsonSize(const QByteArray& bytes)
{
    if (bytes.size() > maxJsonBytes)
        throw Error(Text::tr("the JSON is larger than the limit of %1 MB").arg(maxJsonBytes / 1'000'000));
}

[[noreturn]] void refuseJson(const QJsonValue& value, const QString& what, const QString& expected)
{
    throw Error((value.isUndefined() ? Text::tr("%1 is missing; it must be %2") : Text::tr("%1 must be %2"))
                    .arg(what, expected));
}

qsizetype lineAt(const QByteArray& text, qsizetype offset)
{
    return text.left(offset).count('\n') + 1;
}

/// Qt keeps the last of two equal keys, which could silently drop a redaction's mask. `text` is valid JSON.
void refuseRepeatedKeys(const QByteArray& text)
{
    std::vector<QSet<QByteArrayView>> openObjects;
    QByteArrayView lastString;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == '{') {
            openObjects.emplace_back();
        } else if (text[at] == '}') {
            openObjects.pop_back();
        } else if (text[at] == '"') {
            const qsizetype start = ++at;
            while (text[at] != '"')
                at += text[at] == '\\' ? 2 : 1;
            lastString = QByteArrayView(text).sliced(start, at - start);
        } else if (text[at] == ':') {
            if (openObjects.back().contains(lastString))
                throw Error(Text::tr("%1 is given a second time at line %2; keep one")
                                .arg(quotedInput(QString::fromUtf8(lastString)), QString::number(lineAt(text, at))));
            openObjects.back().insert(lastString);
        }
    }
}

ParameterValue expectValue(const QJsonValue& value, const Parameter& parameter)
{
    if (value.isUndefined())
        refuseJson(value, parameter.name, allowedValues(parameter));
    try {
        return valueFromJson(parameter, value);
    } catch (const UsageError& error) {
        throw Error(error.message());
    }
}

} // namespace

QByteArray writeJsonFile(QJsonObject content, const QString& format)
{
    content["format"] = format;
    content["version"] = formatVersion;
    // Indenting gives each number of a painted mask a line of its own; nobody edits such a file by hand.
    constexpr qsizetype longestReadable = 100'000;
    const QJsonDocument document(content);
    const QByteArray compact = document.toJson(QJsonDocument::Compact);
    checkJsonSize(compact);
    return compact.size() > longestReadable ? compact : document.toJson(QJsonDocument::Indented);
}

QJsonObject readJsonFile(const QByteArray& bytes, const QString& format)
{
    checkJsonSize(bytes);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray text = QString(decode(bytes)).toUtf8();
    if (text.trimmed().isEmpty())
        throw Error(Text::tr("the file is empty"));
    QJsonParseError syntax{};
    QJsonObject content = QJsonDocument::fromJson(text, &syntax).object();
    if (syntax.error != QJsonParseError::NoError)
        throw Error(Text::tr("the JSON is not valid at line %1: %2")
                        .arg(lineAt(text, syntax.offset - 1))
                        .arg(syntax.errorString()));
    refuseRepeatedKeys(text);
    if (const QJsonValue stated = content.take("format"); stated != format)
        refuseJson(stated, "\"format\"", quotedInput(format));
    const int version = expectInteger(content.take("version"), "version", 1, std::numeric_limits<int>::max());
    if (version > formatVersion)
        throw Error(
            Text::tr("the file has format version %1 and needs a newer Sfumato; this one reads up to version %2")
                .arg(version)
                .arg(formatVersion));
    return migrated(content, version);
}

QJsonObject expectObject(const QJsonValue& value, const QString& what, const QStringList& known)
{
    if (!value.isObject())
        refuseJson(value, what, Text::tr("an object in { }"));
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        if (!known.contains(key))
            throw Error(Text::tr("unknown key %1 in %2; use %3").arg(quotedInput(key), what, alternatives(known)));
    }
    return object;
}

QJsonArray expectArray(const QJsonValue& value, const QString& what)
{
    if (!value.isArray())
        refuseJson(value, what, Text::tr("a list in [ ]"));
    return value.toArray();
}

QString expectString(const QJsonValue& value, const QString& what)
{
    if (!value.isString())
        refuseJson(value, what, Text::tr("text in quotation marks"));
    return value.toString();
}

QString expectName(const QJsonValue& value, const QString& what)
{
    return expectString(value, what).trimmed().toLower();
}

double expectNumber(const QJsonValue& value, const QString& what, double minimum, double maximum)
{
    return std::get<double>(expectValue(value, {.name = what, .minimum = minimum, .maximum = maximum}));
}

int expectInteger(const QJsonValue& value, const QString& what, int minimum, int maximum)
{
    const Parameter row{
        .name = what, .kind = Parameter::Kind::Integer, .minimum = double(minimum), .maximum = double(maximum)};
    return static_cast<int>(std::get<double>(expectValue(value, row)));
}

bool expectToggle(const QJsonValue& value, const QString& what, bool fallback)
{
    return value.isUndefined() ? fallback
                               : std::get<bool>(expectValue(value, {.name = what, .kind = Parameter::Kind::Toggle}));
}

QJsonObject sizeToJson(QSize size)
{
    return {{"width", size.width()}, {"height", size.height()}};
}

QSize sizeFromJson(const QJsonObject& json)
{
    return {expectInteger(json["width"], "width", 1, maxSide), expectInteger(json["height"], "height", 1, maxSide)};
}

FrameRange framesIn(const QJsonObject& json)
{
    return json.contains("frames") ? FrameRange::parse(json["frames"].toVariant().toString()) : FrameRange();
}

} // namespace sfumato
