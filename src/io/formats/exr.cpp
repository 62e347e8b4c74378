#include "core/error.h"
#include "core/glow.h"
#include "core/limits.h"
#include "core/text.h"
#include "io/codecs/readers.h"
#include "io/codecs/samples.h"
#include "io/codecs/saver.h"
#include "io/formats/exr/exr_writer.h"
#include "io/frames/chunks.h"

#include <ImfChannelList.h>
#include <ImfChromaticities.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>
#include <ImfPartType.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>
#include <ImfVersion.h>

#include <cfloat>
#include <cstring>

namespace sfumato {
namespace {

using vips::VImage;

class ExrInput : public Imf::IStream {
public:
    explicit ExrInput(QByteArrayView bytes) : Imf::IStream("EXR"), m_bytes(bytes) {}

    bool read(char* target, int count) override
    {
        const uint64_t size = m_bytes.size();
        if (count < 0 || m_position > size || size - m_position < static_cast<uint64_t>(count))
            throw Iex::InputExc("unexpected end of file");
        std::memcpy(target, m_bytes.data() + m_position, count);
        m_position += count;
        return m_position < size;
    }
    uint64_t tellg() override { return m_position; }
    void seekg(uint64_t position) override { m_position = position; }

private:
    QByteArrayView m_bytes;
    uint64_t m_position = 0;
};

auto withExrErrors(const auto& work)
{
    try {
        return work();
    } catch (const Iex::BaseExc& complaint) {
        throw Error(damageMessage(complaint.what()));
    }
}

/// The library takes as much memory as an attribute claims before it reads any of it.
void checkExrAttributes(const QByteArray& bytes)
{
    constexpr quint32 multiPartFlag = 0x1000;
    const bool hasParts = (littleEndianAt(bytes, 4, 4) & multiPartFlag) != 0;
    Imf::staticInitialize();
    // Each has a name, a type and a size. An empty name ends a header, and an empty header ends the parts.
    for (qsizetype at = 8; at < bytes.size() && bytes[at] != 0;) {
        const qsizetype nameEnd = bytes.indexOf('\0', at);
        const qsizetype typeEnd = nameEnd < 0 ? nameEnd : bytes.indexOf('\0', nameEnd + 1);
        const quint32 size = littleEndianAt(bytes, typeEnd + 1, 4);
        at = typeEnd + 5 + size;
        if (typeEnd < 0 || at >= bytes.size() || size > INT_MAX)
            throw Error(cutOffMessage());
        // One of a type that it knows ends where its value does, whatever its size says.
        if (const char* type = bytes.data() + nameEnd + 1; Imf::Attribute::knownType(type)) {
            ExrInput input(bytes);
            input.seekg(typeEnd + 5);
            std::unique_ptr<Imf::Attribute>(Imf::Attribute::newAttribute(type))
                ->readValueFrom(input, static_cast<int>(size), Imf::EXR_VERSION);
            at = static_cast<qsizetype>(input.tellg());
        }
        if (hasParts && at < bytes.size() && bytes[at] == 0)
            ++at;
    }
}

QRect checkedArea(const Imath::Box2i& box)
{
    checkPictureSize(qint64{box.max.x} - box.min.x + 1, qint64{box.max.y} - box.min.y + 1);
    return {QPoint(box.min.x, box.min.y), QPoint(box.max.x, box.max.y)};
}

/// Of the plain layer or, as renderers write them, the combined one or else the first in colour. Alpha comes last.
std::vector<std::string> pictureChannels(const Imf::ChannelList& channels)
{
    std::set<std::string> named;
    channels.layers(named);
    std::vector<std::string> layers{""};
    for (const std::string& layer : named)
        layers.insert(layer.ends_with("Combined") ? layers.begin() + 1 : layers.end(), layer + '.');
    for (const std::string& layer : layers) {
        std::vector<std::string> names{layer + 'R', layer + 'G', layer + 'B'};
        if (std::ranges::none_of(names, [&](const std::string& name) { return channels.findChannel(name); })) {
            if (!channels.findChannel(layer + 'Y'))
                continue;
            names = channels.findChannel(layer + "RY") ? std::vector{layer + 'Y', layer + "RY", layer + "BY"}
                                                       : std::vector{layer + 'Y'};
        }
        if (channels.findChannel(layer + 'A'))
            names.push_back(layer + 'A');
        return names;
    }
    return {channels.begin().name()};
}

void readChannels(const QByteArray& bytes, const std::vector<std::string>& names, VipsImage* image)
{
    ExrInput input(bytes);
    Imf::MultiPartInputFile file(input);
    Imf::InputPart part(file, 0);
    const Imath::Box2i window = part.header().dataWindow();
    Imf::FrameBuffer buffer;
    for (const auto* sample = reinterpret_cast<const float*>(VIPS_IMAGE_ADDR(image, 0, 0));
         const std::string& name : names)
        buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, sample++, window, VIPS_IMAGE_SIZEOF_PEL(image),
                                             VIPS_IMAGE_SIZEOF_LINE(image)));
    part.setFrameBuffer(buffer);
    part.readPixels(window.min.y, window.max.y);
}

/// Only the library's simple interface converts these, and only to half floats, which is what they are stored as.
void readLumaAndChroma(const QByteArray& bytes, const std::string& luma, VipsImage* image)
{
    ExrInput input(bytes);
    Imf::RgbaInputFile file(input, luma.substr(0, luma.size() - std::min<std::size_t>(luma.size(), 2))); // Less ".Y".
    const Imath::Box2i window = file.dataWindow();
    std::vector<Imf::Rgba> row(image->Xsize);
    file.setFrameBuffer(row.data() - window.min.x, 1, 0);
    auto* sample = reinterpret_cast<float*>(VIPS_IMAGE_ADDR(image, 0, 0));
    for (int y = window.min.y; y <= window.max.y; ++y) {
        file.readPixels(y);
        for (const Imf::Rgba& pixel : row)
            sample =
                std::copy_n(std::array<float, 4>{pixel.r, pixel.g, pixel.b, pixel.a}.begin(), image->Bands, sample);
    }
}

float boundedFloat(double value)
{
    return static_cast<float>(std::clamp<double>(value, -FLT_MAX, FLT_MAX));
}

void unpremultiply(std::span<float> samples, std::size_t colors)
{
    for (std::size_t pixel = 0; pixel < samples.size(); pixel += colors + 1) {
        const std::span color = samples.subspan(pixel, colors);
        float& alpha = samples[pixel + colors];
        if (std::ranges::any_of(color, [](float value) { return value != 0; }))
            alpha = std::max(alpha, sourceGlowAlpha);
        for (float& value : color.first(alpha > 0 ? colors : 0))
            value = boundedFloat(double{value} / alpha);
    }
}

/// The format states CIE XYZ by primaries at the corners. Its white is then only a scale, and nothing to adapt from.
bool holdsXyz(const Imf::Header& header)
{
    if (!Imf::hasChromaticities(header))
        return false;
    const Imf::Chromaticities& stated = Imf::chromaticities(header);
    const auto isAt = [](const Imath::V2f& point, float x, float y) { return point.equalWithAbsError({x, y}, 1e-3F); };
    return isAt(stated.red, 1, 0) && isAt(stated.green, 0, 1) && isAt(stated.blue, 0, 0) &&
           isAt(stated.white, 1 / 3.0F, 1 / 3.0F);
}

/// Colours beyond sRGB's stay, as negative values.
void convertXyzToRgb(std::span<float> samples, std::size_t channels)
{
    const Imath::M44d toRgb(Imf::XYZtoRGB(Imf::Chromaticities(), 1));
    for (std::size_t pixel = 0; pixel < samples.size(); pixel += channels) {
        const Imath::V3d rgb = Imath::V3d(samples[pixel], samples[pixel + 1], samples[pixel + 2]) * toRgb;
        for (int channel = 0; channel < 3; ++channel)
            samples[pixel + channel] = boundedFloat(rgb[channel]);
    }
}

void decodeExr(const QByteArray& bytes, const std::vector<std::string>& names, bool isXyz, VipsImage* image)
{
    const bool isColor = names.size() >= 3;
    const bool hasAlpha = names.size() % 2 == 0;
    if (isColor && names[1].ends_with("RY"))
        readLumaAndChroma(bytes, names[0], image);
    else
        readChannels(bytes, names, image);
    const std::span samples(reinterpret_cast<float*>(VIPS_IMAGE_ADDR(image, 0, 0)),
                            VIPS_IMAGE_N_PELS(image) * image->Bands);
    makeFinite(samples, {isColor ? ColorModel::Rgb : ColorModel::Grey, hasAlpha, 32});
    if (isColor && isXyz)
        convertXyzToRgb(samples, names.size());
    if (hasAlpha)
        unpremultiply(samples, names.size() - 1);
}

/// Where the file has no data, it is black or transparent.
VImage inDisplayWindow(const VImage& pixels, const QRect& data, const QRect& shown)
{
    if (!data.intersects(shown))
        return VImage::black(shown.width(), shown.height(), VImage::option()->set("bands", pixels.bands()))
            .cast(VIPS_FORMAT_FLOAT)
            .copy(VImage::option()->set("interpretation", VIPS_INTERPRETATION_MULTIBAND));
    return pixels.embed(data.x() - shown.x(), data.y() - shown.y(), shown.width(), shown.height()).copy();
}

QByteArray profileOf(const Imf::Header& header)
{
    if (!Imf::hasChromaticities(header) || Imf::chromaticities(header) == Imf::Chromaticities() || holdsXyz(header))
        return {};
    const Imf::Chromaticities& stated = Imf::chromaticities(header);
    const auto point = [](const Imath::V2f& xy) { return QPointF(xy.x, xy.y); };
    return rgbProfile("Linear RGB", {point(stated.white), point(stated.red), point(stated.green), point(stated.blue)},
                      1);
}

StoredImage openExr(const QByteArray& bytes)
{
    checkExrAttributes(bytes);
    ExrInput input(bytes);
    const Imf::MultiPartInputFile file(input);
    const Imf::Header& header = file.header(0);
    if (header.hasType() && Imf::isDeepData(header.type()))
        throw Error(unsupportedMessage(Text::tr("EXR with deep data")));
    if (header.channels().begin() == header.channels().end())
        throw Error(damageMessage(Text::tr("it has no channels")));
    const QRect data = checkedArea(header.dataWindow());
    const QRect shown = checkedArea(header.displayWindow());
    const std::vector<std::string> names = pictureChannels(header.channels());

    const VImage pixels = newVipsImage(data.size(), static_cast<int>(names.size()), VIPS_FORMAT_FLOAT);
    const auto read = [bytes, names, pixels, isXyz = holdsXyz(header)] {
        decodeExr(bytes, names, isXyz, pixels.get_image());
    };
    StoredImage stored{.pixels = inDisplayWindow(pixels, data, shown),
                       .fill = [read] { withExrErrors(read); },
                       .densityRatio = QSizeF(1, header.pixelAspectRatio())};
    setBlob(stored.pixels, VIPS_META_ICC_NAME, names.size() < 3 ? QByteArray() : profileOf(header));
    for (auto channel = header.channels().begin(); channel != header.channels().end(); ++channel) {
        if (std::ranges::count(names, channel.name()) == 0)
            stored.extras << (QByteArrayView(channel.name()) == "Z" ? Extra::DepthMap : Extra::OtherChannels);
    }
    if (header.hasTileDescription() && header.tileDescription().mode != Imf::ONE_LEVEL)
        stored.extras << Extra::Mipmaps;
    if (file.parts() > 1)
        stored.noteMoreFrames();
    return stored;
}

StoredImage readExr(const QByteArray& bytes)
{
    // The library makes a table of rows before it shows the header, so it needs a limit of its own.
    constexpr int generously = 16 * maxSide;
    Imf::Header::setMaxImageSize(generously, generously);
    Imf::Header::setMaxTileSize(maxSide, maxSide);
    return withExrErrors([&] { return openExr(bytes); });
}

} // namespace

FileFormat exrFormat()
{
    return {
        .title = "EXR",
        .extensions = {"exr"},
        .mediaTypes = {"image/x-exr"},
        .recognises = [](const QByteArray& start) { return hasMagic(start, 0, {"v/1\x01"}); },
        .holds = {.depths = {16, 32}, .alpha = true, .onlyFloats = true, .colorSpace = true, .pixelRatio = true},
        .codec = {.read = readExr, .write = onceFinished<writeExr>},
    };
}

} // namespace sfumato
