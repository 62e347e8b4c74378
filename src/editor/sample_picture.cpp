#include "editor/sample_picture.h"

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>

#include <numbers>

namespace sfumato {
namespace {

class SamplePainter {
public:
    static constexpr int width = 1800;
    static constexpr int height = 1200;

    explicit SamplePainter(QImage& image) : m_image(image), m_painter(&image)
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
    }

    void paint()
    {
        sky();
        ridge(600, 230, 0xa8739a, 0xf0a088);
        ridge(690, 190, 0x75568c, 0xc9808c);
        ridge(770, 140, 0x483f74, 0x8c608a);
        for (const QPointF& point : ridge(835, 50, 0x25284f, 0x2f2c58)) {
            if (point.y() < shore && between(0, 1) < 0.45)
                pine(point + QPointF(0, 6), between(20, 46), 0x25284f);
        }
        village();
        balloon({1420, 400}, 30, {0xf4d9b0, 0x5d6fb0});
        balloon({330, 480}, 20, {0xf4d9b0, 0xc9536a});
        lake();
        for (int tree = 0; tree < 14; ++tree) {
            const double inward = between(0, 330);
            pine({tree % 2 == 0 ? inward : width - inward * 0.7, height + 30.0}, 560 - 1.2 * inward, 0x0e1226);
        }
        balloon({720, 350}, 175, {0xe5484d, 0xfff1d6, 0xf5a623, 0xfff1d6, 0x1f8a9b, 0xfff1d6});
    }

private:
    static constexpr int shore = 880;

    double between(double low, double high) { return low + m_random.bounded(high - low); }

    static QLinearGradient vertical(double top, double bottom, const QGradientStops& stops)
    {
        QLinearGradient gradient(0, top, 0, bottom);
        gradient.setStops(stops);
        return gradient;
    }

    void disc(QPointF centre, double radius, const QBrush& brush)
    {
        m_painter.setBrush(brush);
        m_painter.drawEllipse(centre, radius, radius);
    }

    void glow(QPointF centre, double radius, QColor color)
    {
        QRadialGradient light(centre, radius);
        const float strength = color.alphaF();
        for (const float distance : {0.0F, 0.2F, 0.4F, 0.6F, 0.8F, 1.0F}) {
            color.setAlphaF(strength * (1 - distance) * (1 - distance));
            light.setColorAt(distance, color);
        }
        disc(centre, radius, light);
    }

    void sky()
    {
        m_painter.fillRect(m_image.rect(),
                           vertical(0, 680, {{0, 0x16224f}, {0.4, 0x4d4a8c}, {0.75, 0xd9808a}, {1, 0xffc98a}}));
        for (int star = 0; star < 220; ++star) {
            const QPointF place(between(0, width), between(0, 1) * between(0, 380));
            disc(place, between(0.7, 2), QColor(255, 250, 235, 255 - qRound(place.y() / 2)));
        }
        const QPointF sun(1190, 520);
        glow(sun, 520, QColor(255, 205, 140, 220));
        disc(sun, 58, QColor(0xfff6dc));
    }

    /// A skyline by midpoint displacement, fading into haze below.
    QPolygonF ridge(double level, double relief, QRgb top, QRgb haze)
    {
        constexpr int segments = 512;
        QPolygonF line(segments + 1);
        for (int index = 0; index <= segments; ++index)
            line[index] = {double(index) * width / segments, level + between(-relief, relief) / 2};
        double roughness = relief / 3;
        for (int span = segments / 16; span > 0; span /= 2) {
            for (int index = span; index < segments; index += 2 * span)
                line[index].setY((line[index - span].y() + line[index + span].y()) / 2 +
                                 between(-1, 1) * roughness / 2);
            roughness *= 0.56;
        }
        m_painter.setBrush(vertical(level - relief / 2, level + relief * 0.7, {{0, top}, {1, haze}}));
        m_painter.drawPolygon(QPolygonF(line) << QPointF(width, height) << QPointF(0, height));
        return line;
    }

    void pine(QPointF foot, double size, QRgb color)
    {
        const int tiers = std::max(5, qRound(size / 16));
        QPolygonF outline{foot - QPointF(0, size)};
        for (int tier = 1; tier <= tiers; ++tier) {
            const double down = size * tier / tiers;
            for (const double side : {-1, 1}) {
                const double reach = side * down * between(0.17, 0.27);
                for (const QPointF corner :
                     {QPointF(reach, down + between(0, 4)), QPointF(reach / 3, down - size / 60)})
                    outline.insert(side < 0 ? 0 : outline.size(), foot + corner - QPointF(0, size));
            }
        }
        m_painter.setBrush(QColor(color));
        m_painter.drawPolygon(outline);
    }

    void village()
    {
        for (int house = 0; house < 46; ++house) {
            const QRectF walls(between(420, 1560), shore - between(16, 30), between(20, 34), 30);
            m_painter.setBrush(QColor(0x191b3a));
            m_painter.drawPolygon(QPolygonF({walls.bottomLeft(),
                                             walls.topLeft(),
                                             {walls.center().x(), walls.top() - 11},
                                             walls.topRight(),
                                             walls.bottomRight()}));
            const QPointF window(walls.center().x() + between(-6, 6), walls.top() + 8);
            glow(window, 18, QColor(255, 180, 90, 150));
            m_painter.fillRect(QRectF(window - QPointF(2.5, 3), QSizeF(5, 6)), QColor(0xfff0c0));
        }
    }

    /// Mirrors the scene row by row, each row shifted by a ripple.
    void lake()
    {
        const QImage above = m_image.copy(0, 0, width, shore);
        for (int depth = 0; depth < height - shore; ++depth) {
            const double ripple = std::sin(14 * std::sqrt(depth)) * (1 + depth / 22.0) + between(-2, 2);
            m_painter.drawImage(QRectF(ripple - 20, shore + depth, width + 40, 1), above,
                                QRectF(0, shore - 1 - qRound(depth * 1.5), width, 1));
        }
        m_painter.fillRect(0, shore, width, height,
                           vertical(shore, height, {{0, QColor(120, 120, 190, 50)}, {1, QColor(40, 30, 90, 90)}}));
    }

    void balloon(QPointF centre, double radius, const QList<QRgb>& colors)
    {
        m_painter.save();
        m_painter.translate(centre);
        m_painter.scale(radius, radius);
        // The envelope between two meridians, given as shares of its half-width.
        const auto gore = [](double left, double right) {
            QPainterPath path({0.2 * left, 1.35});
            path.cubicTo(0.45 * left, 0.95, left, 0.55, left, 0);
            path.cubicTo(left, -0.56, 0.56 * left, -1, 0, -1);
            path.cubicTo(0.56 * right, -1, right, -0.56, right, 0);
            path.cubicTo(right, 0.55, 0.45 * right, 0.95, 0.2 * right, 1.35);
            return path;
        };
        constexpr int gores = 13;
        for (int index = 0; index < gores; ++index)
            m_painter.fillPath(gore(-std::cos(index * std::numbers::pi / gores), 1),
                               QColor(colors[index % colors.size()]));
        QRadialGradient shade({0.45, 0.15}, 1.6);
        shade.setStops({{0.2, QColor(40, 20, 70, 0)}, {1, QColor(30, 20, 70, 190)}});
        m_painter.fillPath(gore(-1, 1), shade);

        glow({0, 1.4}, 0.4, QColor(255, 200, 110, 255));
        disc({0, 1.43}, 0.035, QColor(0xfffbe8));
        m_painter.setPen(QPen(QColor(0x2a1c2c), 0.01));
        for (const double rope : {-1.0, -0.4, 0.4, 1.0})
            m_painter.drawLine(QLineF(0.2 * rope, 1.35, 0.11 * rope, 1.58));
        m_painter.setBrush(QColor(0x6b4130));
        m_painter.drawRoundedRect(QRectF(-0.125, 1.58, 0.25, 0.18), 0.03, 0.03);
        m_painter.restore();
    }

    QImage& m_image;
    QPainter m_painter;
    QRandomGenerator m_random{7};
};

} // namespace

QImage samplePicture()
{
    QImage image(SamplePainter::width, SamplePainter::height, QImage::Format_RGB32);
    SamplePainter(image).paint();
    return image;
}

} // namespace sfumato
