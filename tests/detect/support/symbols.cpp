#include "detect/support/symbols.h"

#include <QMap>
#include <QPainter>

#if __has_include(<ZXing/CreateBarcode.h>)
#include <ZXing/CreateBarcode.h>
#else
#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>
#endif

namespace sfumato::test {
namespace {

/// A pixel for each module, black on white. A bar code is one row.
QImage symbolModules(const QString& formatName, const QString& text)
{
    const ZXing::BarcodeFormat format = ZXing::BarcodeFormatFromString(formatName.toStdString());
#if __has_include(<ZXing/CreateBarcode.h>)
    const ZXing::Barcode code = ZXing::CreateBarcodeFromText(text.toStdString(), format);
    const ZXing::ImageView view = code.symbol();
    const QImage all(view.data(), view.width(), view.height(), view.rowStride(), QImage::Format_Grayscale8);
    return format <= ZXing::BarcodeFormat::AllLinear ? all.copy(0, all.height() / 2, all.width(), 1) : all.copy();
#else
    const auto bytes =
        ZXing::ToMatrix<uchar>(ZXing::MultiFormatWriter(format).setMargin(0).encode(text.toStdWString(), 0, 0));
    return QImage(bytes.data(), bytes.width(), bytes.height(), bytes.width(), QImage::Format_Grayscale8).copy();
#endif
}

} // namespace

QStringList symbolFormats()
{
    return {"QRCode", "DataMatrix", "Aztec", "PDF417", "Code128", "Code39",
            "Code93", "Codabar",    "ITF",   "EAN-13", "EAN-8",   "UPC-A"};
}

QRect drawSymbol(QImage& canvas, QPoint centre, const QString& format, const SymbolStyle& style)
{
    static const QMap<QString, QString> contents{
        {"QRCode", "https://example.com/pay?id=42"},
        {"Codabar", "A12345678B"},
        {"ITF", "12345678901231"},
        {"EAN-13", "200123456789"},
        {"EAN-8", "2012345"},
        {"UPC-A", "21234567890"},
    };
    const QImage bits = symbolModules(format, contents.value(format, "TEST-4711"));
    const QColor ink = style.lightOnDark ? QColor(235, 235, 235) : QColor(Qt::black);
    const QColor paper = style.lightOnDark ? QColor(30, 30, 30) : QColor(Qt::white);
    const QSize size(bits.width(), bits.height() == 1 ? 30 : bits.height());
    constexpr int quiet = 12;
    constexpr int fine = 8; // Pixels a module, so that scaling leaves edges as sharp as a camera would.
    QImage symbol(size.grownBy({quiet, quiet, quiet, quiet}), QImage::Format_RGB32);
    symbol.fill(paper);
    QRect inked;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            if (qGray(bits.pixel(x, y % bits.height())) == 0) {
                symbol.setPixelColor(x + quiet, y + quiet, ink);
                inked |= QRect(x + quiet, y + quiet, 1, 1);
            }
        }
    }
    const QImage scaled = symbol.scaled(symbol.size() * fine)
                              .scaled(symbol.size() * style.module, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(centre);
    painter.rotate(style.degrees);
    painter.translate(-scaled.width() / 2, -scaled.height() / 2); // NOLINT(bugprone-integer-division): whole pixels
    painter.drawImage(0, 0, scaled);
    painter.scale(style.module, style.module);
    return painter.transform().mapRect(QRectF(inked)).toRect();
}

} // namespace sfumato::test
