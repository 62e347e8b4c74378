#include "ui/kernel/comparison_section.h"

#include "editor/effects/blur_kinds.h"
#include "ui/common/messages.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace sfumato {

ComparisonSection::ComparisonSection(Workspace& workspace)
    : m_workspace(workspace), m_grid(new QGridLayout(this)), m_gaussian(addColumn(1, "gaussian", tr("Gaussian"))),
      m_kawase(addColumn(2, "kawase", tr("Kawase"))), m_switch(new QPushButton)
{
    m_grid->setContentsMargins(0, 4, 0, 4);
    m_grid->setVerticalSpacing(2);
    m_grid->setColumnStretch(0, 1);
    const std::pair<QString, QString> rows[]{
        {tr("Draws"), tr("Passes that the graphics card draws for a plain blur of this size")},
        {tr("Reads a pixel"), tr("Texture reads for each pixel of the picture, over all draws")},
        {tr("Error at an edge"), tr("The largest difference from the whole bell curve beside an edge between black "
                                    "and white, in levels of 255")},
        {tr("Error on a line"), tr("The largest difference across a thin line, as a share of its blurred peak")}};
    for (int row = 1; const auto& [title, help] : rows) {
        QLabel* label = plainLabel(title);
        label->setToolTip(plainToolTip(help));
        m_grid->addWidget(label, row++, 0);
    }
    m_switch->setObjectName("switchMethod");
    m_switch->setToolTip(tr("Changes this step to the other blur of the same size, to see it and to export it"));
    m_grid->addWidget(m_switch, m_grid->rowCount(), 0, 1, -1);
    connect(m_switch, &QPushButton::clicked, this, &ComparisonSection::switchMethod);
}

ComparisonSection::Column ComparisonSection::addColumn(int place, const QString& id, const QString& title)
{
    int row = 0;
    const auto cell = [&](const char* name) {
        QLabel* label = plainLabel();
        label->setObjectName(id + name);
        m_grid->addWidget(label, row++, place, Qt::AlignRight);
        return label;
    };
    cell("Title")->setText(title);
    return {cell("Draws"), cell("Reads"), cell("EdgeError"), cell("LineError")};
}

void ComparisonSection::Column::display(const BlurScore& score) const
{
    const QLocale locale;
    draws->setText(locale.toString(score.draws));
    reads->setText(locale.toString(std::round(10 * score.readsPerPixel) / 10, 'g', 9));
    edgeError->setText(locale.toString(score.edgeError, 'f', 2));
    lineError->setText(tr("%L1%").arg(100 * score.lineError, 0, 'f', 1));
}

void ComparisonSection::display(const Comparison& comparison, bool stepIsKawase)
{
    m_sigma = comparison.kawase.sigma;
    m_gaussian.display(comparison.gaussianScore);
    m_kawase.display(comparison.kawaseScore);
    m_switch->setText(stepIsKawase ? tr("Change to Gaussian") : tr("Change to Dual Kawase"));
}

void ComparisonSection::switchMethod()
{
    Document& document = *m_workspace.current();
    const Step& selected = *document.selectedStep();
    const Filter& other = selected.filter == &kawaseBlurFilter() ? plainBlurFilter() : kawaseBlurFilter();
    const double sigma = std::round(100 * m_sigma) / 100;
    document.editStep(selected.id,
                      [&](Step& step) {
                          step = asKind(step, other, document.source().picture.size());
                          step.arguments = other.kernel->withSigma(step.arguments, sigma);
                      },
                      {tr("Change to %1").arg(other.title)});
}

} // namespace sfumato
