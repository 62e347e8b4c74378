#include "ui/tools/mask/brush_tool.h"

#include "editor/masks/mask_edits.h"
#include "ui/tools/option_row.h"

#include <QCheckBox>
#include <QPainter>
#include <QSpinBox>

namespace sfumato {
namespace {

constexpr int initialHardness = 50;

} // namespace

BrushTool::BrushTool(const MaskParts& parts, bool erases) : StrokeTool(parts, 1.0 / 15), m_erases(erases)
{
    setErasing(erases);
    setHardness(initialHardness / 100.0);
}

void BrushTool::strokeChanged(const Stroke& stroke, Phase phase)
{
    if (phase == Phase::Begun)
        m_change = m_editor.change(stroke.erases ? tr("Mask: erase") : tr("Mask: paint"));
    if (!m_change)
        return;
    if (phase == Phase::Cancelled)
        m_change->cancel();
    // Following edges takes too long to be done for every move.
    if (phase == Phase::Finished && m_stopsAtEdges)
        m_change->apply(paintedWithinEdges(m_change->mask(), stroke));
    if (phase == Phase::Cancelled || phase == Phase::Finished)
        m_change.reset();
    else if (!m_stopsAtEdges)
        m_change->apply(painted(m_change->mask(), stroke));
}

void BrushTool::paintStrokes(QPainter& painter)
{
    const std::optional<Stroke>& growing = stroke();
    if (!m_stopsAtEdges || !growing)
        return;
    painter.save();
    painter.setTransform(m_canvas.sourceToCanvas(), true);
    paintStroke(painter, *growing, 90);
    painter.restore();
}

QList<QWidget*> BrushTool::makeOptions()
{
    QSpinBox* hardness = numberOption(tr("Hardness"), 0, 100, tr("%"));
    hardness->setToolTip(tr("How much of the tip paints fully; the rest fades out"));
    hardness->setSingleStep(10);
    hardness->setValue(initialHardness);
    connect(hardness, &QSpinBox::valueChanged, this, [this](int percent) { setHardness(percent / 100.0); });
    QSpinBox* flow = numberOption(tr("Flow"), 1, 100, tr("%"));
    flow->setToolTip(tr("How much one stroke paints; more strokes build up"));
    flow->setSingleStep(10);
    flow->setValue(100);
    connect(flow, &QSpinBox::valueChanged, this, [this](int percent) { setFlow(percent / 100.0); });

    auto* edges = new QCheckBox(tr("Stop at edges"));
    edges->setToolTip(tr("Paint only what has the colour under the middle of the tip"));
    connect(edges, &QCheckBox::toggled, this, [this](bool on) { m_stopsAtEdges = on; });
    return StrokeTool::makeOptions() << hardness << flow << edges
                                     << optionHint(m_erases ? tr("Paint where the filter is not to act. Alt adds.")
                                                            : tr("Paint where the filter is to act. Alt erases."));
}

} // namespace sfumato
