#include "io/frames/animation_canvas.h"
#include "core/error.h"
#include "core/limits.h"
#include "io/color/profiles.h"
#include <cstring>

namespace sfumato {
namespace {

using Disposal = AnimationPatch::Disposal;

/// Clears `target` if `source` is null.
void copyRows(const QImage& source, QImage& target)
{
    const std::size_t size = std::size_t(target.width()) * target.depth() / 8;
    for (int y = 0; y < target.height(); ++y)
        source.isNull() ? std::memset(target.scanLine(y), 0, size)
                        : std::memcpy(target.scanLine(y), source.scanLine(y), size);
}

/// In stored values, as these formats ask. QPainter would premultiply, and lose the colour of faint pixels.
template <typename Sample>
void blendRows(const QImage& source, QImage& target)
{
    using Pixel = std::array<Sample, 4>;
    constexpr Sample white = std::numeric_limits<Sample>::max();
    for (int y = 0; y < target.height(); ++y) {
        auto* under = reinterpret_cast<Pixel*>(target.scanLine(y));
        for (const Pixel& top : std::span(reinterpret_cast<const Pixel*>(source.scanLine(y)), target.width())) {
            if (top[3] == white) {
                *under = top;
            } else if (top[3] > 0) {
                const double rest = (*under)[3] * (1 - 1.0 * top[3] / white);
                for (int channel = 0; channel < 3; ++channel)
                    (*under)[channel] =
                        Sample(qRound((1.0 * top[channel] * top[3] + (*under)[channel] * rest) / (top[3] + rest)));
                (*under)[3] = Sample(qRound(top[3] + rest));
            }
            ++under;
        }
    }
}

} // namespace

AnimationCanvas::AnimationCanvas(QSize size, int depth, QList<AnimationPatch> patches, Decoder decode)
    : m_bounds({}, size), m_depth(depth), m_patches(std::move(patches)), m_decode(std::move(decode))
{
    checkPictureSize(size.width(), size.height());
}

const vips::VImage& AnimationCanvas::memory()
{
    if (m_pixels.is_null())
        m_pixels = newVipsImage(m_bounds.size(), 4, m_depth == 16 ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR);
    return m_pixels;
}

vips::VImage AnimationCanvas::pixels()
{
    return memory().copy(vips::VImage::option()->set("interpretation", m_depth == 16 ? VIPS_INTERPRETATION_RGB16
                                                                                     : VIPS_INTERPRETATION_sRGB));
}

void AnimationCanvas::show(int index)
{
    const std::optional<int> shown = std::exchange(m_shown, {}); // After a failure, nothing is known of the canvas.
    int first = index;
    while (!isKeyFrame(first) && shown != first - 1)
        --first;
    for (int frame = first; frame <= index; ++frame) {
        if (frame == first && isKeyFrame(frame)) {
            QImage all = areaOf(m_bounds);
            copyRows({}, all);
        } else if (const AnimationPatch& before = m_patches.at(frame - 1); before.disposal != Disposal::Stays) {
            QImage area = areaOf(before.area);
            copyRows(m_covered, area);
        }
        draw(frame);
    }
    m_shown = index;
}

/// Whether neither it nor any later frame shows anything of those before it.
bool AnimationCanvas::isKeyFrame(int index) const
{
    const AnimationPatch& patch = m_patches.at(index);
    return index == 0 || (patch.area == m_bounds && !patch.blends && patch.disposal != Disposal::Undone) ||
           (m_patches.at(index - 1).area == m_bounds && m_patches.at(index - 1).disposal == Disposal::Cleared);
}

/// Shares the canvas's pixels.
QImage AnimationCanvas::areaOf(const QRect& area)
{
    if (area.isEmpty())
        return {};
    if (!m_bounds.contains(area))
        throw Error(damageMessage({}));
    VipsImage* image = memory().get_image();
    return {VIPS_IMAGE_ADDR(image, area.x(), area.y()), area.width(), area.height(),
            qsizetype(VIPS_IMAGE_SIZEOF_LINE(image)), m_depth == 16 ? QImage::Format_RGBA64 : QImage::Format_RGBA8888};
}

void AnimationCanvas::draw(int index)
{
    const AnimationPatch& patch = m_patches.at(index);
    QImage area = areaOf(patch.area);
    m_covered = patch.disposal == Disposal::Undone ? area.copy() : QImage();
    const QImage top = m_decode(index).convertToFormat(area.isNull() ? QImage::Format_RGBA8888 : area.format());
    if (top.size() != area.size())
        throw Error(damageMessage({}));
    (!patch.blends ? copyRows : m_depth == 16 ? blendRows<quint16> : blendRows<quint8>)(top, area);
}

FrameSource framesOnCanvas(const FrameTable& table, const std::shared_ptr<AnimationCanvas>& canvas,
                           const std::function<QByteArray()>& stillBytes, StoredImage (*readStill)(const QByteArray&))
{
    const auto bytes = std::make_shared<QByteArray>();
    const auto still = [=] { return readStill(*bytes = stillBytes()); };
    const auto at = [=, model = std::optional<StoredImage>()](int index) mutable {
        if (!model)
            model = still();
        StoredImage frame{canvas->pixels()};
        canvas->show(index);
        setBlob(frame.pixels, VIPS_META_ICC_NAME, asRgbProfile(blobOf(model->pixels, VIPS_META_ICC_NAME)));
        frame.pixels.set(VIPS_META_ORIENTATION, vips_image_get_orientation(model->pixels.get_image()));
        return frame;
    };
    return {table, still, at};
}

} // namespace sfumato
