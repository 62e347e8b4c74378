#pragma once

#include "core/image.h"

#include <QFont>

namespace sfumato::test {

/// Something drawn, with the box of its ink.
struct Drawn {
    QString kind; ///< Of a secret; empty for an ordinary word.
    QString text;
    std::vector<QRect> boxes; ///< Several if it wraps.
};

struct Screenshot {
    Image image;
    std::vector<Drawn> drawn;
    QString layout; ///< "terminal", "table", "form" or "prose".
    QString font;
    int fontSize = 0;
    bool dark = false;
    bool jpeg = false;
};

struct ScreenshotFonts {
    QStringList fixed{"DejaVu Sans Mono"};
    QStringList proportional{"DejaVu Sans", "DejaVu Serif"};
};

/// The seed chooses the layout, theme, font, a size from 11 to 28 pixels, and whether it went through JPEG.
Screenshot inventScreenshot(quint32 seed, QSize size, const ScreenshotFonts& fonts = {});

struct Coverage {
    int secrets = 0;
    int hidden = 0; ///< Secrets whose boxes are covered to the last pixel.
    int words = 0;
    int harmed = 0; ///< Other words of which over a quarter is covered.
    std::vector<Drawn> wrong;

    Coverage& operator+=(const Coverage& other);
};

Coverage coverageOf(const Screenshot& screenshot, const std::vector<QRect>& finds);

QFont fontOfSize(const QString& family, int pixels);
/// Draws with its baseline starting at `origin`, and returns the box of the ink.
QRect drawInk(QPainter& painter, QPointF origin, const QString& text);
QImage throughJpeg(const QImage& image, int quality);

} // namespace sfumato::test
