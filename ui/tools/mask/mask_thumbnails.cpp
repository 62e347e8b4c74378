#include "model/geometry.h"
#include "ui/stack/stack_list.h"
#include "ui/stack/step_panel.h"
#include "ui/tools/mask/mask_commands.h"
#include "ui/tools/mask/mask_tint.h"

#include <QPainter>

#include <deque>

namespace sfumato {
namespace {

/// White on black, framed as the result is. Null until the tint has been drawn once.
QImage maskThumbnail(MaskTint& tint, const Document& document, const Mask& mask)
{
    constexpr double side = 72;
    const QSize source = document.source().picture.size();
    const QRectF shown = croppedBounds(source, document.recipe());
    const double scale = std::min(side / std::max(shown.width(), shown.height()), 1.0);
    const QRect area((shown.topLeft() * scale).toPoint(), (shown.size() * scale).toSize().expandedTo({1, 1}));
    tint.request({{mask, source, {scale, scale}, area, Qt::white}});

    const QImage& white = tint.drawing().image;
    if (white.isNull())
        return {};
    QImage image(white.size(), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter(&image).drawImage(0, 0, white);
    return image.transformed(orientation(image.size(), document.recipe().framing));
}

} // namespace

void installMaskThumbnails(Shell& shell)
{
    StackList& list = shell.stepPanel.list();
    const auto tints = std::make_shared<std::deque<MaskTint>>(); // One for each row.
    QObject::connect(&shell.workspace, &Workspace::currentChanged, &list, [tints] { tints->clear(); });
    list.setThumbnailer([tints, &list](const Document& document, const Step& step) {
        if (step.mask.isEmpty())
            return QImage();
        const auto row = static_cast<std::size_t>(document.recipe().stack.indexOf(step));
        while (tints->size() <= row)
            QObject::connect(&tints->emplace_back(), &MaskTint::drawn, &list, &StackList::refresh);
        return maskThumbnail(tints->at(row), document, step.mask);
    });
}

} // namespace sfumato
