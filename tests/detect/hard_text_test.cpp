#include "detect/survey.h"
#include "detect/text/read_text.h"
#include "detect/text/secrets.h"
#include "support/photos.h"
#include <QGuiApplication>

#include <QPainter>
#include <QPainterPath>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// Writes a sentence from the middle of `ground`, and returns the outline of the address in it.
QPainterPath writeAddress(QImage& ground, const QColor& ink, int size, double degrees = 0)
{
    QFont font("DejaVu Sans");
    font.setPixelSize(size);
    const QString opening = "Write to ";
    const double start = -8.0 * size;
    QPainterPath address;
    address.addText(start + QFontMetricsF(font).horizontalAdvance(opening), 0, font, "billing@example.com");
    QPainterPath all = address;
    all.addText(start, 0, font, opening);
    const QTransform place = QTransform::fromTranslate(ground.width() / 2.0, ground.height() / 2.0).rotate(degrees);
    QPainter painter(&ground);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(place.map(all), ink);
    return place.map(address);
}

QImage plainGround(const QColor& colour)
{
    QImage image(440, 440, QImage::Format_RGB32);
    image.fill(colour);
    return image;
}

bool isCovered(const QPainterPath& outline, const Image& picture)
{
    Survey survey([&](const Progress&) { return picture; });
    std::vector<QPolygonF> covers;
    for (const TextFind& find : findSecrets(survey.seenBy(readText, {}))) {
        const QPointF middle = QRectF(find.box).center();
        const QTransform turn =
            QTransform::fromTranslate(middle.x(), middle.y()).rotate(find.tilt).translate(-middle.x(), -middle.y());
        covers.push_back(turn.map(QPolygonF(QRectF(find.box))));
    }
    return std::ranges::all_of(outline.toFillPolygon(), [&](QPointF point) {
        return std::ranges::any_of(covers,
                                   [&](const QPolygonF& cover) { return cover.containsPoint(point, Qt::OddEvenFill); });
    });
}

} // namespace

class HardTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsAtAnyAngle()
    {
        QStringList missed;
        for (const int size : {14, 22}) {
            for (const double degrees : {4, -4, 12, 33, 45, 70, 90, 118, 160, 180, 205, 270, 300, 338}) {
                QImage image = plainGround(Qt::white);
                if (const QPainterPath address = writeAddress(image, Qt::black, size, degrees);
                    !isCovered(address, Image::fromQImage(image)))
                    missed << QString("%1 px at %2").arg(size).arg(degrees);
            }
        }
        QCOMPARE(missed.join(", "), "");
    }

    void readsWhatDiffersInHueAlone()
    {
        for (const auto& [ground, ink] :
             {std::pair("#208040", "#c02040"), {"#808080", "#6070e0"}, {"#c04090", "#30a080"}}) {
            QImage image = plainGround(ground);
            const QPainterPath address = writeAddress(image, ink, 18);
            QVERIFY2(isCovered(address, Image::fromQImage(image)), ink);
        }
    }

    void readsWhiteLettersOnPhotos()
    {
        for (const char* name : {"coffee.png", "chelsea.png", "brick.png"}) {
            QImage image = skimagePhoto(name).convertToFormat(QImage::Format_RGB32);
            const QPainterPath address = writeAddress(image, Qt::white, 24);
            QVERIFY2(isCovered(address, Image::fromQImage(image)), name);
        }
    }

    void readsTwelveBitsStoredInSixteen()
    {
        QImage image = plainGround(Qt::white);
        const QPainterPath address = writeAddress(image, Qt::black, 18);
        const Image scan(image.size(), {1, 16});
        for (int y = 0; y < scan.height(); ++y) {
            for (int x = 0; x < scan.width(); ++x)
                scan.setSample(x, y, 0, 16 * qGray(image.pixel(x, y)));
        }
        QVERIFY(isCovered(address, scan));
    }
};

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv); // For fonts.
    HardTextTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "hard_text_test.moc"
