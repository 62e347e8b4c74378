#include "io/codecs/gif_canvas.h"

#include "core/error.h"
#include "core/limits.h"
#include "io/codecs/readers.h"
#include "io/frames/gif_timing.h"

#include <array>
#include <cstring>

namespace sfumato {
namespace {

constexpr qsizetype gifPixelBytes = 4;

QRect gifBounds(const GifFile& file)
{
    // A screen that is smaller than the first patch is a mistake of the program that wrote it.
    const QSize screen = file.screen();
    const QRect first = file.patches().value(0).area;
    const bool fits = first.width() <= screen.width() && first.height() <= screen.height();
    const QSize size = fits ? screen : screen.expandedTo({first.right() + 1, first.bottom() + 1});
    if (size.isEmpty())
        throw Error(damageMessage({}));
    checkPictureSize(size.width(), size.height());
    return {QPoint(), size};
}

/// That is how a still GIF holds more than 256 colours.
bool areTilesOfOnePicture(const GifFile& file, const QRect& bounds)
{
    qint64 pixels = 0;
    QRect covered;
    for (const GifFile::Patch& patch : file.patches()) {
        if (patch.control.DelayTime > 0 || patch.control.DisposalMode > DISPOSE_DO_NOT)
            return false;
        pixels += qint64{patch.area.width()} * patch.area.height();
        covered |= patch.area;
    }
    return file.plays() == 1 && covered == bounds && pixels == qint64{bounds.width()} * bounds.height();
}

} // namespace

GifCanvas::GifCanvas(const QByteArray& bytes)
    : m_file(bytes), m_bounds(gifBounds(m_file)),
      m_isOneFrame(m_file.patches().isEmpty() || areTilesOfOnePicture(m_file, m_bounds)), m_undoneArea(m_bounds)
{
}

FrameTable GifCanvas::table() const
{
    if (m_isOneFrame)
        return {};
    FrameTable table{.plays = m_file.plays()};
    for (const GifFile::Patch& patch : m_file.patches())
        table.delays << 10 * (patch.control.DelayTime < gifLeastDelay ? gifStretchedDelay : patch.control.DelayTime);
    return table;
}

bool GifCanvas::startsOpaque() const
{
    const GifFile::Patch first = m_file.patches().value(0);
    return first.area.contains(m_bounds) && first.control.TransparentColor == NO_TRANSPARENT_COLOR;
}

vips::VImage GifCanvas::pixels()
{
    if (m_pixels.is_null())
        m_pixels = newVipsImage(m_bounds.size(), gifPixelBytes, VIPS_FORMAT_UCHAR);
    return m_pixels.copy(vips::VImage::option()->set("interpretation", VIPS_INTERPRETATION_sRGB));
}

void GifCanvas::drawNextFrame()
{
    Q_ASSERT(!m_pixels.is_null());
    fill(m_undoneArea, m_undoneRows);
    if (m_isOneFrame) {
        for (const GifFile::Patch& tile : m_file.patches())
            draw(tile);
        return;
    }
    const GifFile::Patch& patch = m_file.patches().at(m_drawn++);
    // Some programs write 4 for "previous".
    const int disposal = patch.control.DisposalMode == 4 ? DISPOSE_PREVIOUS : patch.control.DisposalMode;
    m_undoneArea = disposal == DISPOSE_BACKGROUND || disposal == DISPOSE_PREVIOUS ? patch.area & m_bounds : QRect();
    m_undoneRows = disposal == DISPOSE_PREVIOUS ? rowsOf(m_undoneArea) : QByteArray();
    draw(patch);
}

void GifCanvas::draw(const GifFile::Patch& patch)
{
    const QRect shown = patch.area & m_bounds;
    if (shown.isEmpty())
        return;
    m_file.decode(patch, [&](int y, std::span<const GifPixelType> indices, const ColorMapObject& palette) {
        if (y >= shown.height())
            return;
        uchar* pixel = pixelAt(shown.x(), shown.y() + y);
        for (const int index : indices.first(shown.width())) {
            if (index != patch.control.TransparentColor) {
                const GifColorType color = index < palette.ColorCount ? palette.Colors[index] : GifColorType{};
                std::ranges::copy(std::array<uchar, gifPixelBytes>{color.Red, color.Green, color.Blue, 255}, pixel);
            }
            pixel += gifPixelBytes;
        }
    });
}

void GifCanvas::fill(const QRect& area, const QByteArray& rows)
{
    const qsizetype size = area.width() * gifPixelBytes;
    for (int y = 0; y < area.height(); ++y) {
        if (rows.isEmpty())
            std::memset(pixelAt(area.x(), area.y() + y), 0, size);
        else
            std::memcpy(pixelAt(area.x(), area.y() + y), rows.data() + y * size, size);
    }
}

QByteArray GifCanvas::rowsOf(const QRect& area)
{
    QByteArray rows;
    for (int y = area.top(); y <= area.bottom(); ++y)
        rows.append(QByteArrayView(pixelAt(area.x(), y), area.width() * gifPixelBytes));
    return rows;
}

uchar* GifCanvas::pixelAt(int x, int y)
{
    return VIPS_IMAGE_ADDR(m_pixels.get_image(), x, y);
}

} // namespace sfumato
