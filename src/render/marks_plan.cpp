#include "render/marks_plan.h"

#include "marks/ink_raster.h"
#include "recipe/checks.h"
#include "recipe/geometry.h"
#include "render/stack_plan.h"

#include <Eigen/LU>

namespace sfumato {
namespace {

QColor inOwnSpace(const Layer& stored, const Ink& ink)
{
    Rgb values = stored.valuesOf(ink.color);
    // In PQ and HLG white lies below the top, and a white marker pen must still change nothing.
    if (ink.multiplies && stored.space().isPqOrHlg())
        values = eachChannel(std::divides(), values, stored.valuesOf(Qt::white));
    return QColor::fromRgbF(*clamp(values[0]).constant(), *clamp(values[1]).constant(), *clamp(values[2]).constant());
}

/// As Layer::valuesOf(), which is too slow for whole pictures.
QImage inOwnSpace(const ColorSpace& space, QImage picture)
{
    if (space.toSrgb == ColorSpace::identity && space.hasSrgbCurves())
        return picture;
    const Eigen::Matrix3d fromSrgb = Eigen::Matrix<double, 3, 3, Eigen::RowMajor>(space.toSrgb.data()).inverse();
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(picture.bits()), picture.sizeInBytes() / sizeof(QRgb))) {
        const double alpha = qAlpha(pixel);
        if (alpha == 0)
            continue;
        const Eigen::Vector3d linear =
            fromSrgb * Eigen::Vector3d(srgbToLinear(qRed(pixel) / alpha), srgbToLinear(qGreen(pixel) / alpha),
                                       srgbToLinear(qBlue(pixel) / alpha));
        const auto level = [&](int channel) {
            return qRound(alpha * space.curves.at(channel).encode(std::clamp(linear[channel], 0.0, 1.0)));
        };
        pixel = qRgba(level(0), level(1), level(2), qAlpha(pixel));
    }
    return picture;
}

QList<Coat> inOwnSpace(const Layer& stored, QList<Coat> coats)
{
    QHash<qint64, QImage> converted;
    for (Coat& coat : coats) {
        if (auto* ink = std::get_if<Ink>(&coat)) {
            ink->color = inOwnSpace(stored, *ink);
            continue;
        }
        QImage& picture = std::get<Lettering::Stamp>(coat).picture;
        QImage& known = converted[picture.cacheKey()];
        if (known.isNull())
            known = inOwnSpace(stored.space(), picture);
        picture = known;
    }
    return coats;
}

} // namespace

Layer withMarks(const Layer& layer, const Recipe& recipe)
{
    if (recipe.marks.isEmpty())
        return layer;
    checkMarkCount(recipe.marks.size());
    const Layer stored = layer.in(Light::Encoded);
    const QRect bounds = layer.bounds();
    const QRectF crop = croppedBounds(layer.sourceSize(), recipe);
    const QSizeF scale(bounds.width() / crop.width(), bounds.height() / crop.height());
    const QTransform placement =
        straightening(layer.sourceSize(), recipe.framing) * QTransform::fromTranslate(-crop.x(), -crop.y()) *
        QTransform::fromScale(scale.width(), scale.height()) * QTransform::fromTranslate(bounds.x(), bounds.y());
    const QList<Coat> coats = coatsOf(recipe.marks, layer.sourceSize(), placement.inverted().mapRect(QRectF(bounds)),
                                      std::max(scale.width(), scale.height()));
    const auto [onBlack, onWhite] = rasterizeCoats(inOwnSpace(stored, coats), placement);
    const auto colorOf = [&](const std::shared_ptr<const Raster>& sheet) {
        return eachChannel([&](int channel) { return layer.plan().raster(sheet, bounds, channel); },
                           std::array{0, 1, 2});
    };
    const Rgb own = colorOf(onBlack);
    const Rgb through = eachChannel(std::minus(), colorOf(onWhite), own);
    const Rgb color =
        eachChannel([](const Expr& below, const Expr& share, const Expr& added) { return below * share + added; },
                    stored.premultiplied(), through, own);
    const Expr alpha = stored.alpha().is(1) ? 1 : 1 - (1 - stored.alpha()) * largestChannel(through);
    return changedWhere(*onBlack, stored, stored.withPremultiplied(color, alpha));
}

} // namespace sfumato
