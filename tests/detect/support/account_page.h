#pragma once

#include "detect/support/screenshot.h"
#include "detect/support/symbols.h"
#include "support/pictures.h"

#include <QPainter>

namespace sfumato::test {

/// A small screenshot, with the boxes of the ink of what it shows.
struct AccountPage {
    AccountPage()
    {
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.setFont(fontOfSize("DejaVu Sans", 18));
        heading = drawInk(painter, {30, 40}, "Account settings");
        drawInk(painter, {30, 90}, "Owner");
        name = drawInk(painter, {160, 90}, "Marigold");
        email = drawInk(painter, {160, 130}, "billing@example.org");
        address = drawInk(painter, {160, 170}, "203.0.113.57");
        drawInk(painter, {30, 260}, "Invited by");
        nameAgain = drawInk(painter, {160, 260}, "Marigold");
        avatar = {400, 70, 30, 30};
        painter.fillRect(avatar, Qt::darkCyan);
        painter.end();
        code = drawSymbol(page, {520, 210}, "QRCode");
    }

    [[nodiscard]] Image image() const { return Image::fromQImage(page); }
    /// Whether `result` has changed all of `box`, and none of it.
    [[nodiscard]] bool hides(const Image& result, const QRect& box) const { return samePixels(result, box) == 0; }
    [[nodiscard]] bool shows(const Image& result, const QRect& box) const
    {
        return samePixels(result, box) == box.width() * box.height();
    }

    QImage page{640, 320, QImage::Format_RGB32};
    QRect heading, name, email, address, nameAgain, avatar, code;

private:
    /// Of paper and full ink, since a cover may happen to have one of the greys between them.
    [[nodiscard]] int samePixels(const Image& result, const QRect& box) const
    {
        const Image source = image();
        int same = 0;
        int sameAndPure = 0;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x) {
                const Rgba own = colorAt(source, x, y);
                const bool isSame = levelsApart(colorAt(result, x, y), own) == 0;
                same += isSame ? 1 : 0;
                sameAndPure += isSame && (own[0] == 0 || own[0] == 1) ? 1 : 0;
            }
        }
        return sameAndPure == 0 ? 0 : same;
    }
};

} // namespace sfumato::test
