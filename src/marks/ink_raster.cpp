#include "marks/ink_raster.h"

#include "core/hash.h"

#include <QPainter>

#include <array>

namespace sfumato {
namespace {

struct PlacedOutline {
    QPolygonF points;
    QRect bounds;
};

/// Outlines or a picture, in the pixels of the result.
struct PlacedCoat {
    /// Not the path itself, which caches as it is painted and so cannot serve two threads.
    QList<PlacedOutline> outlines;
    Qt::FillRule rule = Qt::WindingFill;
    QColor color;
    bool multiplies = false;
    QImage picture;
    QTransform toPicture;
    QRect bounds;
    quint64 key = 0;
};

QRect pixelsTouchedBy(const QRectF& area)
{
    return area.toAlignedRect() + (QMargins() + 1);
}

PlacedCoat placedCoat(const Ink& ink, const QTransform& placement)
{
    PlacedCoat placed{.rule = ink.area.fillRule(), .color = ink.color, .multiplies = ink.multiplies};
    Hasher key;
    for (const QPolygonF& polygon : placement.map(ink.area).toSubpathPolygons()) {
        placed.outlines.append({polygon, pixelsTouchedBy(polygon.boundingRect())});
        placed.bounds |= placed.outlines.last().bounds;
        key.add(polygon);
    }
    placed.key = hashOf(key.result(), ink.color.rgba(), ink.multiplies);
    return placed;
}

PlacedCoat placedCoat(const Lettering::Stamp& stamp, const QTransform& placement)
{
    const QImage& picture = stamp.picture;
    const QTransform toResult = QTransform(stamp.place.width() / picture.width(), 0, 0,
                                           stamp.place.height() / picture.height(), stamp.place.x(), stamp.place.y()) *
                                placement;
    Hasher key;
    key.add(toResult.map(QPolygonF(QRectF(picture.rect())))).add(picture.width());
    key.add(std::as_bytes(std::span(picture.constBits(), picture.sizeInBytes())));
    return {.picture = picture,
            .toPicture = toResult.inverted(),
            .bounds = pixelsTouchedBy(toResult.mapRect(QRectF(picture.rect()))),
            .key = key.result()};
}

/// Bilinear, and transparent outside.
QRgb interpolatedPixel(const QImage& picture, QPointF place)
{
    const QPointF among = place - QPointF(0.5, 0.5);
    const QPoint first(qFloor(among.x()), qFloor(among.y()));
    std::array<double, 4> sum{};
    for (const QPoint& step : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
        const QPoint at = first + step;
        if (!picture.rect().contains(at))
            continue;
        const double weight = (1 - std::abs(among.x() - at.x())) * (1 - std::abs(among.y() - at.y()));
        const QRgb pixel = reinterpret_cast<const QRgb*>(picture.constScanLine(at.y()))[at.x()];
        sum = {sum[0] + weight * qRed(pixel), sum[1] + weight * qGreen(pixel), sum[2] + weight * qBlue(pixel),
               sum[3] + weight * qAlpha(pixel)};
    }
    return qRgba(qRound(sum[0]), qRound(sum[1]), qRound(sum[2]), qRound(sum[3]));
}

/// Not by QPainter's scaling, whose values depend on where a row starts.
void paintStamp(QPainter& painter, const PlacedCoat& coat, const QRect& area)
{
    QImage part(area.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < area.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(part.scanLine(y));
        for (int x = 0; x < area.width(); ++x)
            row[x] =
                interpolatedPixel(coat.picture, coat.toPicture.map(QPointF(area.x() + x + 0.5, area.y() + y + 0.5)));
    }
    painter.drawImage(area.topLeft(), part);
}

void paintOutlines(QPainter& painter, const PlacedCoat& coat, const QRect& area)
{
    QPainterPath path;
    path.setFillRule(coat.rule);
    for (const PlacedOutline& outline : coat.outlines) {
        if (outline.bounds.intersects(area))
            path.addPolygon(outline.points);
    }
    painter.fillPath(path, coat.color);
}

class InkRaster final : public Raster {
public:
    InkRaster(const QList<PlacedCoat>& coats, Qt::GlobalColor paper) : m_paper(paper), m_coats(coats)
    {
        for (const PlacedCoat& coat : coats)
            m_bounds |= coat.bounds;
    }

    [[nodiscard]] int channels() const override { return 4; }
    [[nodiscard]] QRect support(const QRect& bounds) const override { return m_bounds & bounds; }

    [[nodiscard]] quint64 key(const QRect& area) const override
    {
        Hasher key;
        key.add(m_paper).add(channels());
        for (const PlacedCoat& coat : m_coats) {
            if (coat.bounds.intersects(area))
                key.add(coat.key);
        }
        return key.result();
    }

    void draw(const QRect& area, float* values, std::ptrdiff_t stride) const override
    {
        QImage sheet(area.size(), QImage::Format_RGBX8888);
        sheet.fill(m_paper);
        QPainter painter(&sheet);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(-area.topLeft());
        for (const PlacedCoat& coat : m_coats) {
            if (!coat.bounds.intersects(area))
                continue;
            painter.setCompositionMode(coat.multiplies ? QPainter::CompositionMode_Multiply
                                                       : QPainter::CompositionMode_SourceOver);
            (coat.picture.isNull() ? paintOutlines : paintStamp)(painter, coat, area & coat.bounds);
        }
        painter.end();
        for (int y = 0; y < area.height(); ++y)
            std::transform(sheet.constScanLine(y), sheet.constScanLine(y) + sheet.bytesPerLine(), values + y * stride,
                           [](uchar level) { return float(level) / 255; });
    }

private:
    Qt::GlobalColor m_paper;
    QList<PlacedCoat> m_coats;
    QRect m_bounds;
};

} // namespace

InkSheets rasterizeCoats(const QList<Coat>& coats, const QTransform& placement)
{
    QList<PlacedCoat> placed;
    for (const Coat& coat : coats)
        placed << std::visit([&](const auto& each) { return placedCoat(each, placement); }, coat);
    return {std::make_shared<InkRaster>(placed, Qt::black), std::make_shared<InkRaster>(placed, Qt::white)};
}

} // namespace sfumato
