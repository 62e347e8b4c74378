#include "ui/tools/mask/mask_thumbnails.h"

#include "recipe/geometry.h"
#include "ui/tools/mask/mask_tint.h"

#include <QPainter>
#include <map>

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

void showMaskThumbnails(StackList& list, Workspace& workspace)
{
    const auto tints = std::make_shared<std::map<StepId, MaskTint>>();
    QObject::connect(&workspace, &Workspace::currentChanged, &list, [tints] { tints->clear(); });
    list.setThumbnailer([tints, &list, &workspace](const Document& document, const Step& step) {
        if (step.mask.isEmpty())
            return QImage();
        const auto [tint, isNew] = tints->try_emplace(step.id, workspace.tasks());
        if (isNew) {
            QObject::connect(&tint->second, &MaskTint::drawn, &list, &StackList::refresh, Qt::QueuedConnection);
            std::erase_if(*tints, [&](const auto& entry) { return !withId(document.recipe().stack, entry.first); });
        }
        return maskThumbnail(tint->second, document, step.mask);
    });
}

} // namespace sfumato
