#include "ui/curves/curves_section.h"

#include "editor/showing/miniatures.h"
#include "ui/common/icons.h"
#include "ui/common/messages.h"
#include "ui/curves/curve_view.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

namespace sfumato {

CurvesSection::CurvesSection(Workspace& workspace)
    : m_workspace(workspace), m_tabs(new QTabBar), m_reset(iconButton("reset", tr("Reset this curve"))),
      m_view(new CurveView), m_miniatures(new Miniatures(workspace, this))
{
    m_tabs->setObjectName("curveChannels");
    m_tabs->setAccessibleName(tr("Channel"));
    m_tabs->setDrawBase(false);
    m_reset->setObjectName("resetCurve");
    auto* row = new QHBoxLayout;
    row->addWidget(m_tabs, 1);
    row->addWidget(m_reset);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_view);

    connect(m_view, &CurveView::edited, this, &CurvesSection::setCurve);
    connect(m_reset, &QToolButton::clicked, this,
            [this] { setCurve(std::get<CurvePoints>(currentCurve().initial), Gesture::None); });
    connect(m_tabs, &QTabBar::currentChanged, this, &CurvesSection::showCurve);
    connect(&workspace, &Workspace::currentChanged, this, [this] { m_measured.reset(); });
    connect(&workspace, &Workspace::changed, this, &CurvesSection::followWorkspace);
    hide();
}

void CurvesSection::followWorkspace()
{
    const Step* step = m_workspace.selectedStep();
    if (const Filter* filter = step ? step->filter : nullptr; std::exchange(m_filter, filter) != filter) {
        m_curves = filter ? filter->parameters : ParameterTable();
        std::erase_if(m_curves, [](const Parameter& parameter) { return parameter.kind != Parameter::Kind::Curve; });
        const QSignalBlocker quiet(m_tabs);
        while (m_tabs->count() > 0)
            m_tabs->removeTab(0);
        for (const Parameter& curve : m_curves)
            m_tabs->setTabToolTip(m_tabs->addTab(curve.label), plainToolTip(curve.help));
    }
    setVisible(!m_curves.empty());
    showCurve();
    requestHistograms();
}

void CurvesSection::requestHistograms()
{
    if (m_curves.empty())
        return;
    const Document& document = *m_workspace.current();
    const auto firstSteps = [&](int count) {
        return Recipe{document.recipe().stack.first(count), document.recipe().framing};
    };
    const Recipe before = firstSteps(document.selectedIndex());
    const Recipe after = firstSteps(document.selectedIndex() + 1);

    std::deque<Miniatures::Job> jobs;
    // Not redone during a drag, or the second job would never get its turn.
    if (m_measured != before)
        jobs.push_back({[before] { return Recipe(before); },
                        [this, before](const QImage& image, const QString&) {
                            m_before = histogramsOf(image);
                            m_measured = before;
                            showCurve();
                        }});
    jobs.push_back({[after] { return Recipe(after); },
                    [this](const QImage& image, const QString&) {
                        m_after = histogramsOf(image);
                        showCurve();
                    }});
    m_miniatures->request(std::move(jobs), {400, 400});
}

void CurvesSection::showCurve()
{
    if (m_curves.empty())
        return;
    const Parameter& curve = currentCurve();
    const ParameterValue value = m_workspace.selectedStep()->arguments.value(curve.name);
    m_reset->setEnabled(value != curve.initial);
    m_view->setPoints(std::get<CurvePoints>(value));

    const qsizetype channel = 1 + curve.channel.value_or(-1);
    const std::array inks{QColor(), QColor(0xe5, 0x48, 0x4d), QColor(0x30, 0xa4, 0x6c), QColor(0x3e, 0x83, 0xf8)};
    m_view->setBackdrop(inks[channel], m_before[channel], m_after[channel]);
}

void CurvesSection::setCurve(const CurvePoints& points, Gesture gesture)
{
    Document& document = *m_workspace.current();
    document.editStep(document.selectedStep()->id, [&](Step& step) { step.arguments.set(currentCurve().name, points); },
                      {.gesture = gesture});
}

const Parameter& CurvesSection::currentCurve() const
{
    return m_curves[m_tabs->currentIndex()];
}

} // namespace sfumato
