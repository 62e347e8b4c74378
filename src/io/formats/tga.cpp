// stb overlooks a palette's offset, the alpha of 16-bit pixels and the end of the file, so this format is read here.

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "io/codecs/readers.h"
#include "io/codecs/saver.h"

#include <QtEndian>

#include <array>
#include <cstring>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace sfumato {
namespace {

struct TgaHeader {
    enum Kind { Palette = 1, Color = 2, Grey = 3 };
    static constexpr qsizetype size = 18;
    static constexpr int longestRun = 128;

    explicit TgaHeader(QByteArrayView file) : bytes(file) {}

    [[nodiscard]] int byte(int offset) const { return static_cast<uchar>(bytes[offset]); }
    [[nodiscard]] int word(int offset) const { return qFromLittleEndian<quint16>(bytes.data() + offset); }

    QByteArrayView bytes;
    int paletteType = byte(1);
    int kind = byte(2) & ~8;
    bool hasRuns = (byte(2) & 8) != 0;
    int firstEntry = word(3);
    int paletteLength = paletteType == 1 ? word(5) : 0; ///< Any kind may have a palette.
    int paletteBits = byte(7);
    QSize pixels{word(12), word(14)};
    int bits = byte(16);
    int alphaBits = byte(17) & 0x0f;
    bool runsLeftwards = (byte(17) & 0x10) != 0;
    bool runsUpwards = (byte(17) & 0x20) == 0;
    bool isInterleaved = (byte(17) & 0xc0) != 0;

    int colorBits = kind == Palette ? paletteBits : bits;
    qsizetype pixelSize = (bits + 7) / 8;
    qsizetype entrySize = (paletteBits + 7) / 8;
    qsizetype paletteStart = size + byte(0);
    qsizetype pixelsStart = paletteStart + paletteLength * entrySize;
};

/// What the bits beside a pixel's colour mean. `Doubtful` ones are alpha unless all are 0, which is then padding.
enum class TgaAlpha { None, Doubtful, Straight, Premultiplied };

/// The last byte of the extension of version 2. Empty if there is none.
std::optional<int> tgaAttributesType(QByteArrayView file)
{
    constexpr QByteArrayView signature("TRUEVISION-XFILE.\0", 18);
    constexpr qsizetype footerSize = 26;
    constexpr qsizetype extensionSize = 495;
    const qsizetype footer = file.size() - footerSize;
    if (footer < TgaHeader::size || !file.endsWith(signature))
        return {};
    const qint64 start = qFromLittleEndian<quint32>(file.data() + footer);
    if (start < TgaHeader::size || start + extensionSize > footer ||
        qFromLittleEndian<quint16>(file.data() + start) < extensionSize)
        return {};
    return static_cast<uchar>(file[start + extensionSize - 1]);
}

TgaAlpha alphaOf(const TgaHeader& header)
{
    // DirectXTex marks true alpha as undefined unless it is told more.
    enum AttributesType { NoAlpha, Ignored, Undefined, Straight, Premultiplied };
    const int stated = tgaAttributesType(header.bytes).value_or(Undefined);
    if ((header.colorBits != 16 && header.colorBits != 32) || stated == NoAlpha || stated == Ignored)
        return TgaAlpha::None;
    if (stated == Straight || stated == Premultiplied)
        return stated == Straight ? TgaAlpha::Straight : TgaAlpha::Premultiplied;
    if (header.kind != TgaHeader::Grey && header.colorBits == 16)
        return header.alphaBits == 0 ? TgaAlpha::None : TgaAlpha::Doubtful;
    return header.alphaBits == 0 || tgaAttributesType(header.bytes) ? TgaAlpha::Doubtful : TgaAlpha::Straight;
}

/// Grey or red, green and blue, and then whatever else the pixel holds.
std::array<uchar, 4> tgaSamples(const TgaHeader& header, const char* stored)
{
    if (header.kind == TgaHeader::Palette) {
        const int index =
            (header.bits == 8 ? static_cast<uchar>(*stored) : qFromLittleEndian<quint16>(stored)) - header.firstEntry;
        if (index < 0 || index >= header.paletteLength)
            throw Error(damageMessage(Text::tr("a pixel names a colour that the palette lacks")));
        stored = header.bytes.data() + header.paletteStart + index * header.entrySize;
    }
    std::array<uchar, 4> samples{};
    std::memcpy(samples.data(), stored, (header.colorBits + 7) / 8);
    if (header.kind == TgaHeader::Grey)
        return samples;
    if (header.colorBits > 16)
        return {samples[2], samples[1], samples[0], samples[3]};
    const int packed = qFromLittleEndian<quint16>(stored);
    const auto field = [&](int shift, int top) { return uchar(((packed >> shift & top) * 255 + top / 2) / top); };
    return {field(10, 31), field(5, 31), field(0, 31), field(15, 1)};
}

/// In the order of the file. A run may go on in the next row.
void unpackTga(const TgaHeader& header, std::span<uchar> samples, std::size_t channels)
{
    QByteArrayView rest = header.bytes.sliced(header.pixelsStart);
    while (!samples.empty()) {
        const int packet = header.hasRuns ? static_cast<uchar>(*takeBytes(rest, 1)) : 0;
        const bool repeats = (packet & 0x80) != 0;
        std::array<uchar, 4> pixel{};
        for (int index = 0; index <= (packet & 0x7f) && !samples.empty(); ++index) {
            if (index == 0 || !repeats)
                pixel = tgaSamples(header, takeBytes(rest, header.pixelSize));
            std::memcpy(samples.data(), pixel.data(), channels);
            samples = samples.subspan(channels);
        }
    }
}

void makeAlphaStraight(TgaAlpha meaning, std::span<uchar> samples, std::size_t channels)
{
    const std::size_t colors = channels - 1;
    bool isPadding = meaning == TgaAlpha::Doubtful;
    for (std::size_t alpha = colors; isPadding && alpha < samples.size(); alpha += channels)
        isPadding = samples[alpha] == 0;
    for (std::size_t alpha = colors; isPadding && alpha < samples.size(); alpha += channels)
        samples[alpha] = 255;
    for (std::size_t pixel = 0; meaning == TgaAlpha::Premultiplied && pixel < samples.size(); pixel += channels) {
        const int alpha = samples[pixel + colors];
        for (uchar& value : samples.subspan(pixel, alpha > 0 ? colors : 0))
            value = static_cast<uchar>(std::min(255, (value * 255 + alpha / 2) / alpha));
    }
}

void decodeTga(const TgaHeader& header, VipsImage* image)
{
    const std::span samples(VIPS_IMAGE_ADDR(image, 0, 0), VIPS_IMAGE_SIZEOF_IMAGE(image));
    unpackTga(header, samples, image->Bands);
    makeAlphaStraight(alphaOf(header), samples, image->Bands);
    const std::size_t rowSize = VIPS_IMAGE_SIZEOF_LINE(image);
    for (std::size_t start = 0; header.runsUpwards && 2 * (start + rowSize) <= samples.size(); start += rowSize)
        std::ranges::swap_ranges(samples.subspan(start, rowSize), samples.last(start + rowSize));
}

/// TGA has no signature, so this goes by whether its header makes sense.
bool looksLikeTga(const QByteArray& bytes)
{
    if (bytes.size() < TgaHeader::size)
        return false;
    const TgaHeader header(bytes);
    const auto isColor = [](int bits) { return bits == 15 || bits == 16 || bits == 24 || bits == 32; };
    const bool hasOneOrTwoBytes = header.bits == 8 || header.bits == 16;
    const bool fitsItsKind = header.kind == TgaHeader::Palette ? hasOneOrTwoBytes && header.paletteLength > 0
                             : header.kind == TgaHeader::Grey  ? hasOneOrTwoBytes
                                                              : header.kind == TgaHeader::Color && isColor(header.bits);
    return fitsItsKind && header.paletteType <= 1 && (header.paletteLength == 0 || isColor(header.paletteBits)) &&
           !header.pixels.isEmpty() && header.alphaBits <= 8 && !header.isInterleaved;
}

StoredImage readTga(const QByteArray& bytes)
{
    const TgaHeader header(bytes);
    checkPictureSize(header.pixels.width(), header.pixels.height());
    const qint64 count = qint64{header.pixels.width()} * header.pixels.height();
    if (header.pixelsStart + count / (header.hasRuns ? TgaHeader::longestRun : 1) * header.pixelSize > bytes.size())
        throw Error(cutOffMessage());
    const int channels = (header.kind == TgaHeader::Grey ? 1 : 3) + (alphaOf(header) == TgaAlpha::None ? 0 : 1);
    vips::VImage pixels = newVipsImage(header.pixels, channels, VIPS_FORMAT_UCHAR);
    pixels.set(VIPS_META_ORIENTATION, header.runsLeftwards ? 2 : 1);
    return {.pixels = pixels, .fill = [bytes, pixels] { decodeTga(TgaHeader(bytes), pixels.get_image()); }};
}

void writeTga(const Image& image, const Encoding& encoding, const ByteSink& sink)
{
    // Few engines read grey with alpha.
    const Image stored = image.format().hasAlpha() ? asColor(image) : image;
    QByteArray file;
    const auto append = [](void* target, void* bytes, int count) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(bytes), count);
    };
    if (!stbi_write_tga_to_func(append, &file, stored.width(), stored.height(), stored.format().channels,
                                stored.row(0)))
        throw encodingFailure(encoding, Text::tr("stb refuses the picture"));
    // The footer of version 2 is all that a TGA file has for a signature.
    sink(file.append(8, '\0').append("TRUEVISION-XFILE.").append('\0'));
}

} // namespace

FileFormat tgaFormat()
{
    return {
        .title = "TGA",
        .extensions = {"tga"},
        .mediaTypes = {"image/x-tga"},
        .recognises = looksLikeTga,
        .holds = {.depths = {8}, .alpha = true},
        .codec = {.read = readTga, .write = onceFinished<writeTga>},
    };
}

} // namespace sfumato
