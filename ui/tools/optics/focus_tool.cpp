#include "ui/tools/optics/focus_tool.h"

#include "editor/effects/focusing.h"
#include "editor/masks/mask_edits.h"
#include "filters/parts/mask_modes.h"
#include "ui/tools/handles.h"
#include "ui/tools/option_row.h"

#include <QPainterPath>
#include <QRadioButton>

namespace sfumato {

FocusTool::FocusTool(const MaskParts& parts) : StrokeTool(parts, 1.0 / 12)
{
    setHardness(0.4);
    setFlow(0.3);
    connect(&m_canvas, &Canvas::toolChanged, this, [this] { setMode(Mode::Focus); });
    connect(&m_editor.workspace(), &Workspace::currentChanged, this, [this] { m_focused.reset(); });
}

bool FocusTool::press(const PointerEvent& event)
{
    const Step* step = m_editor.workspace().selectedStep();
    if (!step || !focusOf(step->arguments))
        return false;
    if (m_mode != Mode::Focus)
        return StrokeTool::press(event);
    if (!m_canvas.pictureRect().contains(event.onCanvas))
        return false;
    m_focused = event.position;
    focusAt(*m_editor.workspace().current(), step->id, event.position);
    return true;
}

void FocusTool::paint(QPainter& painter)
{
    if (m_mode != Mode::Focus) {
        StrokeTool::paint(painter);
        return;
    }
    m_overlay.paint(painter, false);
    if (m_focused) {
        QPainterPath frame;
        frame.addRoundedRect(QRectF(m_canvas.sourceToCanvas().map(*m_focused) - QPointF(14, 14), QSizeF(28, 28)), 4, 4);
        paintGuide(painter, frame);
    }
}

void FocusTool::setMode(Mode mode)
{
    m_mode = mode;
    m_focused.reset();
    setErasing(mode == Mode::Nearer);
    emit modeChanged(mode);
    emit changed();
}

void FocusTool::strokeChanged(const Stroke& stroke, Phase phase)
{
    if (phase == Phase::Begun)
        m_change = m_editor.change(stroke.erases ? tr("Push nearer") : tr("Push farther"));
    if (m_change && phase == Phase::Cancelled)
        m_change->cancel();
    else if (m_change)
        m_change->apply(painted(m_change->mask(), stroke));
}

QList<QWidget*> FocusTool::makeOptions()
{
    QList<QWidget*> controls;
    const QList<QWidget*> brush = StrokeTool::makeOptions();
    for (const auto& [each, text] :
         {std::pair{Mode::Focus, tr("Focus")}, {Mode::Nearer, tr("Nearer")}, {Mode::Farther, tr("Farther")}}) {
        auto* button = new QRadioButton(text);
        button->setChecked(each == m_mode);
        connect(button, &QRadioButton::clicked, this, [this, mode = each] { setMode(mode); });
        connect(this, &FocusTool::modeChanged, button,
                [button, mode = each](Mode now) { button->setChecked(now == mode); });
        controls << button;
    }
    return controls << brush << optionHint(tr("Click what is to be sharp, or paint what lies nearer or farther."));
}

} // namespace sfumato
