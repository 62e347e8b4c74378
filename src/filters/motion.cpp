#include "core/text.h"
#include "filters/catalogue.h"
#include "filters/common_parameters.h"
#include "filters/filter_input.h"
#include "plan/convolve.h"

#include <QtMath>

namespace sfumato {
namespace {

/// Shears the picture until the direction of motion is an axis, blurs along that axis, and shears it back.
Layer applyMotion(const FilterInput& input)
{
    const Layer layer = input.layer.in(Light::Linear);
    const double angle = qDegreesToRadians(input.arguments.number("angle"));
    const double dx = std::cos(angle) * input.length("sigma").width();
    const double dy = std::sin(angle) * input.length("sigma").height();
    const Axis along = std::abs(dx) >= std::abs(dy) ? Axis::X : Axis::Y;
    const double sigma = std::max(std::abs(dx), std::abs(dy));
    if (sigma == 0)
        return input.layer;

    Plan& plan = layer.plan();
    const auto blurred = [&](const Field& field, const HalfKernel& kernel) {
        return along == Axis::X ? convolve(plan, field, kernel, {1}, Edge::Clamp)
                                : convolve(plan, field, {1}, kernel, Edge::Clamp);
    };
    const double slope = along == Axis::X ? dy / dx : dx / dy;
    if (std::abs(slope) < 1e-5)
        return layer.with(blurred(layer.field(), gaussianOfVariance(sigma * sigma)));

    const Span lines = spanOf(layer.bounds(), along);
    const Span sideways = spanOf(layer.bounds(), across(along));
    const int slide = qCeil(std::abs(slope) * std::max(-lines.begin, lines.end)) + 8;
    const Field sheared =
        plan.shear(layer.field(), across(along), slope, {sideways.begin - slide, sideways.end + slide});
    const Field result =
        plan.shear(blurred(sheared, gaussianWeights(std::max(sigma, 1.0))), across(along), -slope, sideways);
    // Shearing softens by half a pixel of its own, so the smallest blurs are a share of a larger one.
    return layer.mixedWith(layer.with(result), std::min(sigma * sigma, 1.0));
}

} // namespace

Filter motionFilter()
{
    return {
        .name = "motion",
        .title = Text::tr("Motion Blur"),
        .summary = Text::tr("Gaussian blur along one direction"),
        .parameters =
            {
                sigmaParameter(Text::tr("How far the picture is smeared"), 12),
                numberParameter("angle", Text::tr("Angle"),
                                Text::tr("The direction of the motion, clockwise from horizontal"), 0, -360, 360,
                                Text::tr("°")),
            },
        .apply = applyMotion,
    };
}

} // namespace sfumato
