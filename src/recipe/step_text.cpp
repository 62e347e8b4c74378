#include "recipe/step_text.h"

#include "core/error.h"
#include "core/phrases.h"
#include "core/text.h"
#include "marks/labels.h"
#include "recipe/backdrop.h"
#include "recipe/checks.h"
#include "recipe/values.h"

#include <QRegularExpression>

namespace sfumato {
namespace {

using Settings = QMap<QString, QString>;

QString nameIn(const QString& text)
{
    return text.section(':', 0, 0).trimmed().toLower();
}

QString keyIn(const QString& setting)
{
    return setting.section('=', 0, 0).trimmed().toLower();
}

bool holdsText(const ParameterTable& table, const QString& key)
{
    const auto found = std::ranges::find(table, key, &Parameter::name);
    return found != table.end() && found->kind == Parameter::Kind::Text;
}

Settings settingsIn(const QString& text, const ParameterTable& table)
{
    Settings settings;
    QString key;
    for (const QString& piece : text.section(':', 1).split(',')) {
        // A path or text may hold commas and equals signs, so it runs on to the next parameter of its shape.
        const bool namesParameter = namesOf(table).contains(keyIn(piece)) || keyIn(piece) == key;
        const bool isBlank = piece.trimmed().isEmpty();
        if (holdsText(table, key) ? !(namesParameter && piece.contains('='))
                                  : key == "path" && !namesParameter && !isBlank) {
            settings[key] += ',' + piece;
        } else if (isBlank) {
            continue;
        } else if (piece.contains('=')) {
            key = keyIn(piece);
            if (settings.contains(key))
                throw UsageError(Text::tr("%1 is given twice in %2").arg(quotedInput(key), quotedInput(text)));
            settings[key] = piece.section('=', 1);
        } else {
            throw UsageError(
                Text::tr("%1 in %2 is not key=value; commas separate parameters, and decimals take a point")
                    .arg(quotedInput(piece), quotedInput(text)));
        }
    }
    return settings;
}

void applySettings(const Settings& settings, const ParameterTable& table, const QString& owner, Arguments& arguments)
{
    for (const auto& [key, value] : settings.asKeyValueRange())
        arguments.set(key, parseValue(parameterNamed(table, key, owner), value));
}

} // namespace

Step parseStep(const QString& text)
{
    const Filter& filter = filterNamed(nameIn(text));
    Step step = Step::of(filter);
    Settings settings = settingsIn(text, filter.parameters);
    ParameterTable allowed = filter.parameters;
    if (const Parameter& opacity = opacityParameter(); !filter.redacts) {
        allowed.push_back(opacity);
        if (settings.contains(opacity.name))
            step.opacity = std::get<double>(parseValue(opacity, settings.take(opacity.name)));
    }
    allowed.push_back({.name = "frames"});
    if (settings.contains("frames"))
        step.frames = FrameRange::parse(settings.take("frames"));
    applySettings(settings, allowed, filter.name, step.arguments);
    return step;
}

Shape parseShape(const QString& text, const MaskImageLoader& load)
{
    const ShapeType& type = shapeTypeNamed(nameIn(text));
    if (!type.canBeTyped())
        throw UsageError(Text::tr("a %1 is drawn in the editor; save it in a stack file or a project").arg(type.name));
    Shape shape = Shape::of(type.name);
    ParameterTable allowed = type.parameters;
    allowed.push_back({.name = "frames"});
    Settings settings = settingsIn(text, allowed);
    if (settings.contains("frames"))
        shape.frames = FrameRange::parse(settings.take("frames"));
    const QString path = type.takesPath() ? settings.take("path").trimmed() : QString();
    if (type.takesPath() && path.isEmpty())
        throw UsageError(Text::tr("%1 needs a path, as in %1:path=mask.png").arg(type.name));
    applySettings(settings, allowed, type.name, shape.arguments);
    checkShape(shape, settings.keys());
    if (type.takesPath())
        shape.picture = MaskPicture::fromImage(load(path));
    return shape;
}

Mark parseMark(const QString& text)
{
    static const QRegularExpression textKey(R"((^[^:]*:|,)\s*text\s*=)", QRegularExpression::CaseInsensitiveOption);
    const MarkType& type = markTypeNamed(nameIn(text));
    const QRegularExpressionMatch rest = textKey.match(text);
    Settings settings = settingsIn(text.left(rest.hasMatch() ? rest.capturedStart() : -1), type.parameters);
    if (rest.hasMatch())
        settings["text"] = text.sliced(rest.capturedEnd());
    Mark mark = Mark::of(type);
    applySettings(settings, type.parameters, type.name, mark.arguments);
    checkRequired(type.name, type.parameters, type.required, settings.keys());
    if (mark.holdsText())
        checkLabelLength(mark.arguments.text("text"));
    return mark;
}

Arguments parseBackdrop(const QString& text)
{
    const ParameterTable& table = backdropParameters();
    // Without the table, since the text of a ratio does not run on past a comma.
    Settings settings = settingsIn(text, {});
    settings.insert(table.front().name, nameIn(text));
    Arguments backdrop(table);
    applySettings(settings, table, "backdrop", backdrop);
    checkBackdrop(backdrop);
    return backdrop;
}

} // namespace sfumato
