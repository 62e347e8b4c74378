#pragma once

#include "shadergen/shader_taps.h"

#include <QWidget>

namespace sfumato {

/// Draws a kernel's weights as bars under the whole bell curve, so that whatever the radius cuts off shows as a gap.
class KernelPlot : public QWidget {
    Q_OBJECT
public:
    KernelPlot();

    void setKernel(const BlurKernel& kernel);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_sigma = 0;
    HalfKernel m_weights{1};
};

} // namespace sfumato
