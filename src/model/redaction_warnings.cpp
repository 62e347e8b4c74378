#include "model/redaction_warnings.h"

#include "core/phrases.h"
#include "core/text.h"
#include "mask/mask_raster.h"

namespace sfumato {
namespace {

QString pixelsText(QSize size)
{
    return QStringLiteral("%1×%2").arg(size.width()).arg(size.height());
}

QString objectionToShape(const Shape& shape, int number, QSize source)
{
    if (shape.awaitsSearch() || !shape.finds.isEmpty() || !missesSource(shape, source))
        return {};
    const QString name = Text::tr("shape %1 (%2)").arg(number).arg(midSentence(shape.type->title));
    if (shape.type->search.question)
        return Text::tr("%1 finds nothing").arg(name);
    return shape.type->isPlaced() ? Text::tr("%1 lies outside this picture of %2 pixels").arg(name, pixelsText(source))
                                  : Text::tr("%1 is empty").arg(name);
}

RedactionWarnings warningsOfStep(const Step& step, int number, QSize source)
{
    using enum RedactionWarning::Cause;
    const QString redaction = Text::tr("The redaction in step %1").arg(number);
    if (!step.enabled)
        return {{SwitchedOff, step.id, Text::tr("%1 is switched off.").arg(redaction)}};

    RedactionWarnings warnings;
    const QList<Shape>& shapes = step.mask.shapes;
    const auto foreign = std::ranges::find_if(shapes, [&](const Shape& shape) {
        return shape.madeFor.isValid() && shape.madeFor != source && shape.isPlacedInPixels();
    });
    if (foreign != shapes.end())
        warnings.append({OtherSize, step.id,
                         Text::tr("%1 was made for a picture of %2 pixels, and this one has %3.")
                             .arg(redaction, pixelsText(foreign->madeFor), pixelsText(source))});

    QStringList objections;
    for (int index = 0; index < shapes.size(); ++index)
        objections << objectionToShape(shapes[index], index + 1, source);
    objections.removeAll(QString());
    constexpr int mostNamed = 3;
    if (objections.size() > mostNamed)
        objections = objections.first(mostNamed) << Text::tr("%1 more shapes miss").arg(objections.size() - mostNamed);

    if (std::ranges::none_of(shapes, &Shape::awaitsSearch) && missesSource(step.mask, source)) {
        const QString cause =
            objections.isEmpty() ? Text::tr("its shapes leave no part of the picture") : objections.join("; ");
        warnings.append({HidesNothing, step.id, Text::tr("%1 hides nothing: %2.").arg(redaction, cause)});
    } else if (!objections.isEmpty()) {
        warnings.append({HidesNothing, step.id,
                         Text::tr("%1 may leave something showing: %2.").arg(redaction, objections.join("; "))});
    }
    return warnings;
}

/// People also hide things with a blur.
RedactionWarnings warningsOfRules(const Step& step, int number, QSize source)
{
    RedactionWarnings warnings;
    for (int index = 0; index < step.mask.shapes.size(); ++index) {
        const Shape& shape = step.mask.shapes[index];
        const QString objection =
            step.enabled && shape.type->search.answer ? objectionToShape(shape, index + 1, source) : QString();
        const QString& own = shape.type->search.nothingFound;
        if (!objection.isEmpty())
            warnings.append({RedactionWarning::Cause::HidesNothing, step.id,
                             own.isEmpty() ? Text::tr("In step %1, %2.").arg(number).arg(objection) : own.arg(number)});
    }
    return warnings;
}

} // namespace

RedactionWarnings redactionWarnings(const Stack& stack, QSize source)
{
    RedactionWarnings warnings;
    for (int index = 0; index < stack.size(); ++index) {
        warnings += (stack[index].filter->redacts ? warningsOfStep : warningsOfRules)(stack[index], index + 1, source);
    }
    return warnings;
}

QStringList textsOf(const RedactionWarnings& warnings)
{
    QStringList texts;
    for (const RedactionWarning& warning : warnings)
        texts << warning.text;
    return texts;
}

} // namespace sfumato
