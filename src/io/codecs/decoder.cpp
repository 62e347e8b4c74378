#include "io/codecs/decoder.h"

#include "core/parallel.h"
#include "core/text.h"
#include "io/codecs/orientation.h"
#include "io/codecs/samples.h"
#include "io/files.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <algorithm>
#include <thread>

namespace sfumato {
namespace {

/// Few enough rows to stay in the cache between the codec and the picture.
constexpr int bandRows = 16;

struct DecodeJob {
    QString name;
    QByteArray bytes; ///< Declared first, because the images read from it.
    vips::VImage samples;
    std::function<vips::VImage(const QString&)> forgive;
    std::shared_ptr<std::atomic<bool>> isIrregular;
    Transform conversion;
    Orientation orientation;
};

void decodeRows(const DecodeJob& job, int& top, ProgressiveImage& target, const std::stop_token& stop)
{
    const int width = job.samples.width();
    const int height = job.samples.height();
    const Image converted = job.conversion ? Image({width, bandRows}, target.image().format()) : Image();
    const Owned<VipsRegion, g_object_unref> region(vips_region_new(job.samples.get_image()));
    for (; top < height; top += bandRows) {
        throwIfStopped(stop);
        const VipsRect band{0, top, width, std::min(bandRows, height - top)};
        if (vips_region_prepare(region.get(), &band))
            throw vips::VError();
        const auto* rows = reinterpret_cast<const std::byte*>(VIPS_REGION_ADDR(region.get(), 0, top));
        const auto stride = static_cast<std::ptrdiff_t>(VIPS_REGION_LSKIP(region.get()));
        if (job.conversion) {
            parallelFor(band.height, [&](int y) {
                cmsDoTransform(job.conversion.get(), rows + y * stride, converted.row(y), width);
            });
            job.orientation.place(converted.row(0), converted.bytesPerRow(), top, band.height, target.image());
        } else {
            job.orientation.place(rows, stride, top, band.height, target.image());
        }
        if (job.orientation.keepsRowOrder())
            target.publish(top + band.height);
    }
    target.publish(target.image().height());
}

void decodeAll(DecodeJob job, ProgressiveImage& target, const std::stop_token& stop)
{
    int top = 0;
    while (true) {
        try {
            decodeRows(job, top, target, stop);
            return;
        } catch (const vips::VError&) {
            const QString complaint = takeVipsError();
            const vips::VImage lenient = job.forgive ? std::exchange(job.forgive, {})(complaint) : vips::VImage();
            if (lenient.is_null())
                throw FileError(job.name, damageMessage(complaint));
            job.samples = plainSamples(lenient).pixels;
            *job.isIrregular = true;
        }
    }
}

struct Decoding {
    Decoding(const Image& image, DecodeJob job) : pixels(image, 0)
    {
        thread = std::jthread([this, work = std::move(job)](const std::stop_token& stop) mutable {
            const auto releaseBuffers = qScopeGuard(vips_thread_shutdown);
            try {
                decodeAll(std::move(work), pixels, stop);
            } catch (...) {
                pixels.fail(std::current_exception());
            }
        });
    }

    ProgressiveImage pixels;
    std::jthread thread;
};

QByteArray pressProfile()
{
    VipsBlob* blob = vips::VImage::profile_load("cmyk");
    const Owned<VipsArea, vips_area_unref> area(VIPS_AREA(blob));
    return {static_cast<const char*>(area->data), static_cast<qsizetype>(area->length)};
}

Interpretation interpretOrAssume(SampleLayout layout, StoredImage& stored)
{
    if (const QByteArray profile = blobOf(stored.pixels, VIPS_META_ICC_NAME); !profile.isEmpty()) {
        if (auto interpretation = interpret(layout, profile))
            return std::move(*interpretation);
        stored.notes << Text::tr("The colour profile is damaged or does not fit the picture, and is ignored.");
    }
    auto assumed = interpret(layout, layout.model == ColorModel::Cmyk ? pressProfile() : QByteArray());
    if (!assumed)
        throw Error(Text::tr("the picture's colours cannot be converted to RGB"));
    return std::move(*assumed);
}

} // namespace

Picture startDecoding(StoredImage& stored, const QByteArray& bytes, const QString& name)
{
    const Samples samples = plainSamples(stored.pixels);
    Interpretation interpretation = interpretOrAssume(samples.layout, stored);
    const Orientation orientation(vips_image_get_orientation(stored.pixels.get_image()));
    const QSize size(samples.pixels.width(), samples.pixels.height());
    const auto decoding =
        std::make_shared<Decoding>(Image(orientation.transposes() ? size.transposed() : size, interpretation.format),
                                   DecodeJob{name, bytes, samples.pixels, stored.forgive, stored.isIrregular,
                                             std::move(interpretation.conversion), orientation});
    return {{decoding, &decoding->pixels}, interpretation.space};
}

QString damageMessage(const QString& complaint)
{
    static const QRegularExpression cutOff(
        "premature end of (input|JPEG)|end of (file|data$)|not enough data|truncated",
        QRegularExpression::CaseInsensitiveOption);
    if (complaint.contains(cutOff))
        return cutOffMessage();
    const QString message = Text::tr("the file is damaged, cut off, or of a kind that cannot be read");
    return complaint.isEmpty() ? message : QStringLiteral("%1 (%2)").arg(message, complaint.left(200));
}

} // namespace sfumato
