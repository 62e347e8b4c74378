#include "io/formats/exr/exr_writer.h"
#include "core/glow.h"
#include "core/parallel.h"
#include "io/codecs/saver.h"
#include "io/color/interpretation.h"

#include <QBuffer>

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>
#include <ImfStandardAttributes.h>
#include <ImfThreading.h>

namespace sfumato {
namespace {

/// The file begins with a table that is filled in last, so it is put together in memory.
class ExrOutput : public Imf::OStream {
public:
    explicit ExrOutput(QByteArray& bytes) : Imf::OStream("EXR"), m_buffer(&bytes)
    {
        m_buffer.open(QIODevice::WriteOnly);
    }

    void write(const char* bytes, int count) override
    {
        if (m_buffer.write(bytes, count) != count)
            throw std::bad_alloc();
    }
    uint64_t tellp() override { return m_buffer.pos(); }
    void seekp(uint64_t position) override { m_buffer.seek(static_cast<qint64>(position)); }

private:
    QBuffer m_buffer;
};

Imf::Header exrHeader(QSize size, const Encoding& encoding)
{
    Imf::Header header(size.width(), size.height());
    if (const QSizeF ratio = encoding.metadata.densityRatio; !ratio.isEmpty())
        header.pixelAspectRatio() = static_cast<float>(ratio.height() / ratio.width());
    if (!encoding.isSrgb && !encoding.profile.isEmpty()) {
        const WhiteAndPrimaries points = chromaticitiesOf(encoding.profile);
        const auto xy = [](QPointF point) { return Imath::V2f(Imath::V2d(point.x(), point.y())); };
        Imf::addChromaticities(header, {xy(points.red), xy(points.green), xy(points.blue), xy(points.white)});
    }
    return header;
}

/// As the format requires, colour is multiplied by alpha.
template <typename Sample>
void takeExrRows(const Image& rows, std::vector<Sample>& samples)
{
    constexpr float most = std::is_same_v<Sample, float> ? FLT_MAX : HALF_MAX;
    const PixelFormat format = rows.format();
    const std::span values(reinterpret_cast<const float*>(rows.row(0)),
                           rows.height() * rows.bytesPerRow() / sizeof(float));
    samples.resize(values.size());
    for (std::size_t pixel = 0; pixel < values.size(); pixel += format.channels) {
        const float alpha = format.hasAlpha() ? values[pixel + 3] : 1;
        for (int channel = 0; channel < format.channels; ++channel)
            samples[pixel + channel] = channel < 3 ? std::clamp(values[pixel + channel] * alpha, -most, most)
                                       : alpha == resultGlowAlpha ? 0
                                                                  : alpha;
    }
}

template <typename Sample>
void writeExrAs(const Image& image, Imf::Header header, QByteArray& bytes)
{
    constexpr Imf::PixelType type = std::is_same_v<Sample, float> ? Imf::FLOAT : Imf::HALF;
    constexpr int bandRows = 256;
    constexpr std::array names{"R", "G", "B", "A"};
    const int channels = image.format().hasAlpha() ? 4 : 3;
    for (int channel = 0; channel < channels; ++channel)
        header.channels().insert(names.at(channel), Imf::Channel(type));
    ExrOutput output(bytes);
    Imf::OutputFile file(output, header);
    std::vector<Sample> samples;
    for (int top = 0; top < image.height(); top += bandRows) {
        const QRect band = QRect(0, top, image.width(), bandRows) & image.rect();
        takeExrRows(asColor(image.part(band)), samples);
        Imf::FrameBuffer buffer;
        for (int channel = 0; channel < channels; ++channel)
            buffer.insert(names.at(channel), Imf::Slice::Make(type, &samples[channel], Imath::V2i(0, top), band.width(),
                                                              band.height(), channels * sizeof(Sample)));
        file.setFrameBuffer(buffer);
        file.writePixels(band.height());
    }
}

} // namespace

void writeExr(const Image& image, const Encoding& encoding, const ByteSink& sink)
{
    QByteArray bytes;
    try {
        Imf::setGlobalThreadCount(workerCount());
        (encoding.halvesFloats ? writeExrAs<Imath::half> : writeExrAs<float>)(image, exrHeader(image.size(), encoding),
                                                                              bytes);
    } catch (const Iex::BaseExc& complaint) {
        throw encodingFailure(encoding, complaint.what());
    }
    sink(bytes);
}

} // namespace sfumato
