#include "io/helper/remote_decoding.h"
#include "io/frames/frame_source.h"
#include <future>

#include "io/codecs/readers.h"
#include "io/codecs/samples.h"
#include "io/helper/codec_job.h"
#include "io/metadata/metadata.h"
#include "io/metadata/xmp.h"

#include <algorithm>
#include <tuple>

namespace sfumato {
namespace {

auto fieldsOf(FileHeader& header)
{
    return std::tie(header.size, header.layout.model, header.layout.hasAlpha, header.layout.depth, header.orientation,
                    header.profile, header.exif, header.credits, header.pixelsPerMillimetre, header.hasLocation,
                    header.notes, header.densityRatio, header.panorama, header.extras, header.hasMoreFrames,
                    header.frames.ticksPerSecond, header.frames.ends, header.frames.plays, header.frames.pageSizes);
}

class RemoteFile : public OpenedFile {
public:
    RemoteFile(std::shared_ptr<CodecJob> job, bool endsJob, const std::stop_token& stop)
        : m_job(std::move(job)), m_endsJob(endsJob)
    {
        std::apply([&](auto&... fields) { unpackValues(m_job->receive(stop).content, fields...); }, fieldsOf(header));
    }

    QByteArrayView nextBand(const std::stop_token& stop) override
    {
        m_band = m_job->receive(stop).content;
        m_top += codecBandRows;
        if (m_top >= header.size.height() && m_endsJob)
            m_job->receive(stop); // Done, which frees the helper.
        if (m_top >= header.size.height())
            m_job.reset();
        return m_band;
    }

private:
    std::shared_ptr<CodecJob> m_job;
    bool m_endsJob;
    QByteArray m_band;
    int m_top = 0;
};

Credits creditsOf(const vips::VImage& image, const Xmp& xmp)
{
    Credits inText;
    const Owned<gchar*, g_strfreev> fields(vips_image_get_fields(image.get_image()));
    for (gchar** field = fields.get(); *field; ++field) {
        for (const auto& [credit, keyword] : {std::pair{Credit::Copyright, "-Copyright"},
                                              {Credit::Creator, "-Author"},
                                              {Credit::Caption, "-Description"}}) {
            if (const QByteArrayView name(*field); name.startsWith("png-comment-") && name.endsWith(keyword))
                inText[credit] = QString::fromUtf8(image.get_string(*field));
        }
    }
    return merged(creditsInXmp(xmp), merged(creditsInIptc(blobOf(image, VIPS_META_IPTC_NAME)), inText));
}

FileHeader headerOf(const StoredImage& stored, const Samples& samples)
{
    VipsImage* image = stored.pixels.get_image();
    const bool hasPages = vips_image_get_n_pages(image) > 1;
    Xmp xmp;
    xmp.read(blobOf(stored.pixels, VIPS_META_XMP_NAME));
    return {.size = {samples.pixels.width(), samples.pixels.height()},
            .layout = samples.layout,
            .orientation = vips_image_get_orientation(image),
            .profile = blobOf(stored.pixels, VIPS_META_ICC_NAME),
            .exif = blobOf(stored.pixels, VIPS_META_EXIF_NAME),
            .credits = creditsOf(stored.pixels, xmp),
            .pixelsPerMillimetre = stored.pixelsPerMillimetre,
            .hasLocation = stored.hasLocation || xmpHasLocation(blobOf(stored.pixels, VIPS_META_XMP_NAME)),
            .notes = hasPages ? stored.notes + QStringList{firstFrameNote()} : stored.notes,
            .densityRatio = stored.densityRatio,
            .panorama = panoramaInXmp(xmp),
            .extras = stored.extras,
            .hasMoreFrames = hasPages || stored.hasMoreFrames,
            .frames = stored.frames};
}

} // namespace

std::shared_ptr<CodecJob> decodingJob(CodecMessage::Kind kind, const QByteArray& request, const FileContent& file)
{
    auto job = std::make_shared<CodecJob>(kind, request);
    if (const QString path = file.lastingPath(); path.isEmpty())
        job->send(file.bytes(), {});
    else
        job->send(path.toUtf8(), {}, CodecMessage::Kind::Path);
    return job;
}

std::unique_ptr<OpenedFile> openFrame(const std::shared_ptr<CodecJob>& job, int index, const std::stop_token& stop)
{
    job->send(QByteArray::number(index), stop);
    return std::make_unique<RemoteFile>(job, false, stop);
}

std::unique_ptr<OpenedFile> openInHelper(const FileContent& file, const QByteArray& profile)
{
    return std::make_unique<RemoteFile>(decodingJob(CodecMessage::Kind::Decode, profile, file), true,
                                        std::stop_token());
}

std::unique_ptr<OpenedFile> openDepthMapInHelper(const FileContent& file)
{
    auto map =
        std::make_unique<RemoteFile>(decodingJob(CodecMessage::Kind::DecodeDepth, {}, file), true, std::stop_token());
    return map->header.size.isEmpty() ? nullptr : std::move(map);
}

FileContent receiveFile(const CodecChannel& channel)
{
    const CodecMessage file = channel.receive();
    return file.kind == CodecMessage::Kind::Path ? FileContent::onDisk(QString::fromUtf8(file.content), maxProjectBytes)
                                                 : FileContent(file.content);
}

void sendFrames(CodecChannel& channel, const FrameSource& frames)
{
    std::future<StoredImage> ahead;
    for (int last = -1;;) {
        const CodecMessage request = channel.receive();
        if (request.kind == CodecMessage::Kind::Done)
            return;
        const int index = request.content.toInt();
        if (!frames.at || index >= frames.table.count())
            throw Error(damageMessage({}));
        const bool goesOn = std::exchange(last, index) == index - 1;
        sendDecoded(channel, goesOn && ahead.valid() ? ahead.get() : frames.at(index), true);
        // Whoever reads in order is likely to go on, and is busy with this frame meanwhile. A failure keeps until then.
        ahead = {};
        if (goesOn && index + 1 < frames.table.count()) {
            ahead = std::async(std::launch::deferred, [&frames, index] { return frames.at(index + 1); });
            ahead.wait();
        }
    }
}

void sendDecoded(CodecChannel& channel, const std::optional<StoredImage>& image, bool keepsFloats)
{
    const auto sendHeader = [&](FileHeader header) {
        channel.send(CodecMessage::Kind::Data,
                     std::apply([](const auto&... fields) { return packValues(fields...); }, fieldsOf(header)));
    };
    if (!image) {
        sendHeader({});
        return;
    }
    const StoredImage& stored = *image;
    const Samples samples = plainSamples(stored.pixels, keepsFloats);
    const FileHeader header = headerOf(stored, samples);
    sendHeader(header);
    if (stored.fill)
        stored.fill();
    const Owned<VipsRegion, g_object_unref> region(vips_region_new(samples.pixels.get_image()));
    QByteArray rows;
    for (int top = 0; top < header.size.height(); top += codecBandRows) {
        const VipsRect band{0, top, header.size.width(), std::min(codecBandRows, header.size.height() - top)};
        if (vips_region_prepare(region.get(), &band))
            throw vips::VError();
        rows.resize(0);
        for (int y = top; y < top + band.height; ++y)
            rows.append(reinterpret_cast<const char*>(VIPS_REGION_ADDR(region.get(), 0, y)), header.bytesPerRow());
        if (header.layout.depth == 32)
            makeFinite({reinterpret_cast<float*>(rows.data()), rows.size() / sizeof(float)}, header.layout);
        channel.send(CodecMessage::Kind::Data, rows);
    }
}

} // namespace sfumato
