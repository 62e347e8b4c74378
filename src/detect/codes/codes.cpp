#include "detect/codes/codes.h"

#include "detect/codes/bar_extent.h"
#include "detect/codes/busy_patches.h"
#include "detect/codes/zxing_versions.h"
#include "detect/shared_work.h"

namespace sfumato::reading {
namespace {

/// Whatever is larger than the overlap is still whole, and large enough to read, in a tile of the next size.
constexpr int tileSize = 2048;
constexpr int tileOverlap = 640;

struct CodeTile {
    int reduction;
    QRect area;
    bool inverted;
};

std::vector<CodeTile> codeTilesOf(const Image& image)
{
    std::vector<CodeTile> tiles;
    for (int reduction = 1;; reduction *= 2) {
        const QRect all({}, reducedSize(image, reduction));
        if (all.isEmpty() || (reduction > 1 && std::max(all.width(), all.height()) < 200))
            return tiles;
        for (int y = 0; y == 0 || y + tileOverlap < all.height(); y += tileSize - tileOverlap) {
            for (int x = 0; x == 0 || x + tileOverlap < all.width(); x += tileSize - tileOverlap) {
                for (const bool inverted : {false, true})
                    tiles.push_back({reduction, QRect(x, y, tileSize, tileSize) & all, inverted});
            }
        }
    }
}

QPoint pointOf(const ZXing::PointI& point)
{
    return {point.x, point.y};
}

QRect boundsOfCorners(const ZXing::Position& corners)
{
    QRect bounds;
    for (const ZXing::PointI& corner : corners)
        bounds |= QRect(pointOf(corner), QSize(1, 1));
    return bounds;
}

/// Null for what only happens to read as a code.
QRect symbolBox(const Barcode& result, const BytePlane& brightness)
{
    const ZXing::Position& corners = result.position();
    QRect box;
    if (isAmong(result.format(), linearCodes)) {
        box = barsAcross(brightness, {pointOf(corners.topLeft()), pointOf(corners.topRight())}) |
              barsAcross(brightness, {pointOf(corners.bottomLeft()), pointOf(corners.bottomRight())});
        if (std::min(box.width(), box.height()) < 8)
            return {};
    }
    box |= boundsOfCorners(corners);

    // The codes on goods have longer guard bars, between which the number is printed.
    const bool onGoods = isAmong(result.format(), codesOnGoods);
    const int margin = 3 + std::max(box.width(), box.height()) / (onGoods ? 10 : 40);
    return box.adjusted(-margin, -margin, margin, margin);
}

/// Paints over what it finds and looks again, since ZXing gives only one of some kinds at a time.
void takeSymbols(BytePlane& brightness, ReaderOptions hints, std::vector<QRect>& boxes, const std::stop_token& stop)
{
    constexpr int mostRounds = 400; // More labels than fit on a tile.
    const ZXing::ImageView view(brightness.row(0), brightness.width(), brightness.height(), ZXing::ImageFormat::Lum);
    hints.setTryDownscale(false);
    for (int round = 0; round < mostRounds; ++round) {
        throwIfStopped(stop);
        const auto results = ZXing::ReadBarcodes(view, hints);
        if (results.empty())
            return;
        std::vector<QRect> seen;
        for (const Barcode& result : results) {
            const QRect box = symbolBox(result, brightness);
            if (box.isValid())
                boxes.push_back(box);
            seen.push_back(box | boundsOfCorners(result.position()));
        }
        for (const QRect& box : seen)
            brightness.fill(box, 255);
    }
}

/// ZXing sees these two kinds only in the middle of what it is shown, so it is shown each place where one may be.
void takeCentredSymbols(const BytePlane& brightness, std::vector<QRect>& boxes, const std::stop_token& stop)
{
    ReaderOptions hints;
    hints.setFormats(BarcodeFormat::DataMatrix | BarcodeFormat::Aztec).setTryDownscale(false);
    for (const QRect& patch : busyPatches(brightness)) {
        throwIfStopped(stop);
        const int margin = 8 + std::min(patch.width(), patch.height()) / 8;
        const QRect area = patch.adjusted(-margin, -margin, margin, margin) & brightness.rect();
        const ZXing::ImageView view(brightness.row(area.y()) + area.x(), area.width(), area.height(),
                                    ZXing::ImageFormat::Lum, brightness.width());
        for (const Barcode& result : ZXing::ReadBarcodes(view, hints))
            boxes.push_back(symbolBox(result, brightness).translated(area.topLeft()));
    }
}

std::vector<QRect> codesIn(const Image& image, const CodeTile& tile, const std::stop_token& stop)
{
    BytePlane brightness = brightnessOf(image, tile.reduction, tile.area);
    if (tile.inverted)
        brightness.invert();
    std::vector<QRect> boxes;
    takeSymbols(brightness, ReaderOptions().setFormats(matrixCodes), boxes, stop);
    takeCentredSymbols(brightness, boxes, stop);
    // Version 1.4 aborts when one call finds two bar codes that say the same, or one at two sizes.
    takeSymbols(brightness, ReaderOptions().setFormats(linearCodes).setMaxNumberOfSymbols(1), boxes, stop);
    for (QRect& box : boxes)
        box = QRect((box.topLeft() + tile.area.topLeft()) * tile.reduction, box.size() * tile.reduction) & image.rect();
    return boxes;
}

} // namespace
} // namespace sfumato::reading

namespace sfumato {

std::vector<QRect> findCodes(const Image& image, const Progress& progress)
{
    using namespace reading;
    const auto search = [&](const CodeTile& tile) { return codesIn(image, tile, progress.stop); };
    std::vector<QRect> codes;
    for (const QRect& box : gatherInParallel(codeTilesOf(image), progress, 0, 1, search)) {
        const auto same = std::ranges::find_if(
            codes, [&](const QRect& code) { return code.contains(box.center()) || box.contains(code.center()); });
        // A smaller size gives a coarser box, which counts only if a tile's edge had cut the symbol.
        if (same == codes.end())
            codes.push_back(box);
        else if (const int slack = std::max(box.width(), box.height()) / 8;
                 !same->adjusted(-slack, -slack, slack, slack).contains(box))
            *same |= box;
    }
    std::ranges::sort(codes, {}, [](const QRect& code) { return std::pair(code.top(), code.left()); });
    return codes;
}

} // namespace sfumato
