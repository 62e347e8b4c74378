#pragma once

#include "shadergen/shader_blur.h"
#include "ui/common/scrolling_panel.h"
#include "ui/kernel/kernel_saving.h"
#include "ui/shell/commands.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QTreeView;

namespace sfumato {

struct BlurMeasure;
class BoxShadowSection;
class ComparisonSection;
class KernelPlot;
class NumberBox;
class TapTable;

/// Inspects and exports the kernel of the selected blur, or the CSS of the selected shadow.
class KernelPanel : public ScrollingPanel {
    Q_OBJECT
public:
    KernelPanel(Workspace& workspace, const Announcer& announcer);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addFigures();
    void addEquivalents();
    void addExport();
    void addTaps();
    void refresh();
    void showGaussian(const GaussianKernels& kernels);
    void showKawase(const DualKawase& kawase);
    void showEquivalents(double sigma, double largestSigma);
    void setEquivalent(const BlurMeasure& measure, double value);
    void copy();
    void save();
    [[nodiscard]] ShaderBlur blur() const;
    [[nodiscard]] TapLayout tapLayout() const;

    Workspace& m_workspace;
    const Announcer& m_announcer;
    KernelSaver m_saver;
    QLabel* m_invitation;
    BoxShadowSection* m_boxShadow;
    QWidget* m_details;
    QFormLayout* m_form;
    QComboBox* m_axis;
    KernelPlot* m_plot;
    QLabel* m_warning;
    QLabel* m_effectiveSigma;
    QLabel* m_reads;
    QCheckBox* m_merge;
    ComparisonSection* m_comparison;
    TapTable* m_taps;
    QTreeView* m_table;
    QList<NumberBox*> m_equivalents;
    QComboBox* m_format;
};

void installKernelPanel(Commands& commands, Workspace& workspace, const Announcer& announcer);

} // namespace sfumato
