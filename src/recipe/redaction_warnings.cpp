#include "recipe/redaction_warnings.h"

#include "core/phrases.h"
#include "core/text.h"
#include "mask/mask_raster.h"

namespace sfumato {
namespace {

QString pixelsText(QSize size)
{
    return QStringLiteral("%1×%2").arg(size.width()).arg(size.height());
}

bool looksForThings(const Shape& shape)
{
    return shape.type->hasFinds() || shape.type->search.takesHints;
}

bool coversNothing(const Shape& shape, QSize source)
{
    return !shape.awaitsSearch() && shape.finds.isEmpty() && missesSource(shape, source);
}

/// The warnings of one step.
class StepJudge {
    using enum RedactionWarning::Cause;

public:
    StepJudge(const Step& step, int number, QSize source, const JudgedFrames& frames)
        : m_step(step), m_number(number), m_source(source), m_frames(frames),
          m_redaction(Text::tr("The redaction in step %1").arg(number))
    {
        if (const FrameRange written = reach({}) & frames.written; !written.isEmpty())
            m_written = frames.count > 1 ? step.mask.inFrames(written) : step.mask;
    }

    /// Whether its frames, or those of its shapes, are all left out of the export.
    [[nodiscard]] bool isIdle() const { return !m_written; }

    [[nodiscard]] RedactionWarning idleness() const
    {
        return {HidesNothing, m_step.id,
                Text::tr("%1 hides nothing: it is limited to other frames than frame %2, the only one that is written.")
                    .arg(m_redaction, m_frames.written.text())};
    }

    [[nodiscard]] RedactionWarnings ofRedaction() const
    {
        if (!m_step.enabled)
            return {{SwitchedOff, m_step.id, Text::tr("%1 is switched off.").arg(m_redaction)}};
        if (reach({}).isEmpty())
            return {{HidesNothing, m_step.id,
                     Text::tr("%1 hides nothing: it starts at frame %2, and there are %3.")
                         .arg(m_redaction, QString::number(m_step.frames.first), QString::number(m_frames.count))}};
        return ofSizes() + ofCover();
    }

    /// People also hide things with a blur.
    [[nodiscard]] RedactionWarnings ofRules() const
    {
        RedactionWarnings warnings;
        for (int index = 0; m_step.enabled && !isIdle() && index < m_step.mask.shapes.size(); ++index) {
            const ShapeSearch& search = m_step.mask.shapes[index].type->search;
            if (const QString objection = search.answer ? objectionTo(index) : QString(); !objection.isEmpty())
                warnings.append({HidesNothing, m_step.id,
                                 search.nothingFound.isEmpty()
                                     ? Text::tr("In step %1, %2.").arg(m_number).arg(objection)
                                     : search.nothingFound.arg(m_number)});
        }
        return warnings;
    }

private:
    /// The frames of the source on which a shape with that range acts.
    [[nodiscard]] FrameRange reach(FrameRange shape) const
    {
        return m_frames.count > 1 ? shape & m_step.frames & FrameRange{1, m_frames.count} : FrameRange{1, 1};
    }

    [[nodiscard]] QSize sizeOfFrame(int frame) const
    {
        const QList<QSize>& pages = m_frames.pageSizes;
        return pages.value(frame - 1) == pages.value(0) ? m_source : pages.value(frame - 1);
    }

    [[nodiscard]] QString objectionTo(int index) const
    {
        const Shape& shape = m_step.mask.shapes[index];
        const QString name = Text::tr("shape %1 (%2)").arg(index + 1).arg(midSentence(shape.type->title));
        if (reach(shape.frames).isEmpty())
            return Text::tr("%1 is limited to frames %2, which the step does not reach").arg(name, shape.frames.text());
        const FrameRange written = reach(shape.frames) & m_frames.written;
        if (written.isEmpty() || isIdle())
            return {};
        const QSize size = sizeOfFrame(written.first);
        if (!(looksForThings(shape) ? findsTooLittle(shape, *m_written, size) : coversNothing(shape, size)))
            return {};
        if (shape.type->search.question)
            return Text::tr("%1 finds nothing").arg(name);
        return shape.type->isPlaced()
                   ? Text::tr("%1 lies outside this picture of %2 pixels").arg(name, pixelsText(size))
                   : Text::tr("%1 is empty").arg(name);
    }

    [[nodiscard]] RedactionWarnings ofSizes() const
    {
        for (const Shape& shape : m_step.mask.shapes) {
            const FrameRange written = reach(shape.frames) & m_frames.written;
            if (written.isEmpty() || !shape.isPlacedInPixels())
                continue;
            if (shape.madeFor.isValid() && shape.madeFor != m_source)
                return {{OtherSize, m_step.id,
                         Text::tr("%1 was made for a picture of %2 pixels, and this one has %3.")
                             .arg(m_redaction, pixelsText(shape.madeFor), pixelsText(m_source))}};
            for (int page = written.first; page <= written.last && !m_frames.pageSizes.isEmpty(); ++page) {
                if (sizeOfFrame(page) != sizeOfFrame(written.first))
                    return {{OtherSize, m_step.id,
                             Text::tr("Page %1 has another size than page %2, so a redaction may miss there.")
                                 .arg(page)
                                 .arg(written.first)}};
            }
        }
        return {};
    }

    [[nodiscard]] RedactionWarnings ofCover() const
    {
        QStringList objections;
        for (int index = 0; index < m_step.mask.shapes.size(); ++index)
            objections << objectionTo(index);
        objections.removeAll(QString());
        constexpr int mostNamed = 3;
        if (objections.size() > mostNamed)
            objections = objections.first(mostNamed)
                         << Text::tr("%1 more shapes miss").arg(objections.size() - mostNamed);

        QSize largest = m_source;
        for (const QSize page : m_frames.pageSizes)
            largest = largest.expandedTo(page);
        const bool hidesNothing = isIdle() ? !objections.isEmpty()
                                           : std::ranges::none_of(m_written->shapes, &Shape::awaitsSearch) &&
                                                 missesSource(*m_written, largest);
        if (hidesNothing) {
            const QString cause =
                objections.isEmpty() ? Text::tr("its shapes leave no part of the picture") : objections.join("; ");
            return {{HidesNothing, m_step.id, Text::tr("%1 hides nothing: %2.").arg(m_redaction, cause)}};
        }
        if (objections.isEmpty())
            return {};
        return {{HidesNothing, m_step.id,
                 Text::tr("%1 may leave something showing: %2.").arg(m_redaction, objections.join("; "))}};
    }

    const Step& m_step;
    int m_number;
    QSize m_source;
    const JudgedFrames& m_frames;
    QString m_redaction;
    std::optional<Mask> m_written; ///< Its mask in the frames that are written.
};

} // namespace

RedactionWarnings redactionWarnings(const Stack& stack, QSize source, const JudgedFrames& frames)
{
    RedactionWarnings warnings;
    RedactionWarnings idle;
    bool someRedactionActs = false;
    for (int index = 0; index < stack.size(); ++index) {
        const Step& step = stack[index];
        const StepJudge judge(step, index + 1, source, frames);
        const RedactionWarnings own = step.filter->redacts ? judge.ofRedaction() : judge.ofRules();
        warnings += own;
        if (step.filter->redacts && own.isEmpty() && judge.isIdle())
            idle << judge.idleness();
        someRedactionActs |= step.filter->redacts && step.enabled && !judge.isIdle();
    }
    return someRedactionActs ? warnings : warnings + idle;
}

bool findsTooLittle(const Shape& rule, const Mask& mask, QSize source)
{
    const auto standsIn = [&](const Shape& other) {
        return looksForThings(other) && other.arguments.choice("op") != "subtract" && !coversNothing(other, source);
    };
    return coversNothing(rule, source) && (!rule.words().isEmpty() || std::ranges::none_of(mask.shapes, standsIn));
}

QStringList textsOf(const RedactionWarnings& warnings)
{
    QStringList texts;
    for (const RedactionWarning& warning : warnings)
        texts << warning.text;
    return texts;
}

} // namespace sfumato
