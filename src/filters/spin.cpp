#include "core/text.h"
#include "filters/filter.h"
#include "filters/filter_guide.h"
#include "filters/parameters/common_parameters.h"
#include "filters/parts/trails.h"
#include "plan/radial_blur.h"

#include <QtMath>

namespace sfumato {
namespace {

Layer applySpin(const FilterInput& input)
{
    const Arguments& spin = input.arguments;
    const QPointF centre = centreOf(spin, input.layer.sourceSize());
    const PolarFrame frame(QTransform::fromScale(input.scale.width(), input.scale.height())
                               .translate(centre.x(), centre.y())
                               .rotate(spin.number("angle"))
                               .scale(1, spin.number("aspect")));
    const double sigma = qDegreesToRadians(spin.number("sigma"));
    return applyTrail(input, frame.radius() * sigma, frame.sectorOf(input.layer.bounds()).outer * sigma,
                      [&](const Field& field, double fraction) {
                          return spinBlur(input.layer.plan(), field, frame, sigma * fraction);
                      });
}

} // namespace

Filter spinFilter()
{
    Parameter sigma =
        numberParameter("sigma", Text::tr("Sigma"), Text::tr("How far the picture turns"), 4, 0, 180, Text::tr("°"));
    sigma.slider = Parameter::Slider::Logarithmic;
    return {
        .name = "spin",
        .title = Text::tr("Spin Blur"),
        .summary = Text::tr("Gaussian blur around a centre, as of a turning wheel"),
        .parameters = trailParameters({
            sigma,
            centreParameter(Axis::X),
            centreParameter(Axis::Y),
            numberParameter("aspect", Text::tr("Aspect"),
                            Text::tr("The height of the rings over their width, for a wheel seen at an angle"), 1, 0.2,
                            5),
            angleParameter("angle", Text::tr("Angle"), Text::tr("How far such rings are tilted, clockwise")),
        }),
        .apply = applySpin,
        .appliesMask = sizesByMask,
        .isReversible = true,
        .blurSize = {"sigma", [](QSize source) { return qRadiansToDegrees(1 / usualRadius(source)); }},
        .guide = spinGuide,
    };
}

} // namespace sfumato
