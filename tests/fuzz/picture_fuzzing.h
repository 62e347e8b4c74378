#pragma once

#include "io/codecs/readers.h"
#include "io/codecs/samples.h"

#include "fuzzing.h"

namespace sfumato::test {

/// Larger pictures take time, and reach no more code.
constexpr qint64 mostFuzzedPixels = 1 << 18;

/// Runs `read` on a copy with nothing after its last byte. It may fail only in the ways that the codec helper reports.
inline int fuzzReader(const std::uint8_t* data, std::size_t size, const std::function<void(const QByteArray&)>& read)
{
    startVips();
    try {
        unlessRefused([&] {
            read(QByteArray::fromRawData(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
            return true;
        });
    } catch (const vips::VError&) {
        vips_error_clear();
    } catch (const std::bad_alloc&) {
        return -1; // Keeps it out of the corpus.
    }
    return 0;
}

/// Returns whether it was small enough.
inline bool decodeIfSmall(const StoredImage& stored)
{
    const vips::VImage pixels = plainSamples(stored.pixels, true).pixels;
    if (qint64{pixels.width()} * pixels.height() > mostFuzzedPixels)
        return false;
    if (stored.fill)
        stored.fill();
    const Owned<VipsRegion, g_object_unref> region(vips_region_new(pixels.get_image()));
    if (const VipsRect all{0, 0, pixels.width(), pixels.height()}; vips_region_prepare(region.get(), &all))
        throw vips::VError();
    return true;
}

/// For a format whose reader needs no helper.
inline int fuzzFormat(const std::uint8_t* data, std::size_t size, const QString& title)
{
    return fuzzReader(data, size, [&](const QByteArray& file) {
        if (const FileFormat& format = formatOf(file); format.title == title)
            decodeIfSmall(format.codec.read(file));
    });
}

} // namespace sfumato::test
