#pragma once

#include <QImage>

namespace sfumato::test {

/// The kinds of code that `drawSymbol` knows, by zxing-cpp's names.
QStringList symbolFormats();

struct SymbolStyle {
    double module = 3; ///< Pixels across the narrowest bar or square.
    bool lightOnDark = false;
    double degrees = 0;
};

/// Draws a code with its quiet zone, and returns the box of the symbol alone.
QRect drawSymbol(QImage& canvas, QPoint centre, const QString& format, const SymbolStyle& style = {});

} // namespace sfumato::test
