#include "io/codecs/readers.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "io/color/code_points.h"

#include <QRegularExpression>

#include <algorithm>
#include <string_view>

namespace sfumato {

vips::VImage loadWithVips(const char* loader, const QByteArray& bytes, const VipsLoading& how)
{
    return loadWithVips(loader, vips::VSource::new_from_memory(bytes.data(), bytes.size()), how);
}

vips::VSource vipsSourceOf(const FileContent& file)
{
    using Read = gint64 (*)(VipsSourceCustom*, char*, gint64, QIODevice*);
    using Seek = gint64 (*)(VipsSourceCustom*, gint64, int, QIODevice*);
    const Read read = [](VipsSourceCustom*, char* data, gint64 size, QIODevice* device) -> gint64 {
        return device->read(data, size);
    };
    const Seek seek = [](VipsSourceCustom*, gint64 offset, int whence, QIODevice* device) -> gint64 {
        return seekAsInC(*device, offset, whence);
    };
    VipsSourceCustom* source = vips_source_custom_new();
    QIODevice* device = file.open().release();
    g_object_set_data_full(G_OBJECT(source), "device", device,
                           [](gpointer owned) { delete static_cast<QIODevice*>(owned); });
    g_signal_connect(source, "read", G_CALLBACK(read), device);
    g_signal_connect(source, "seek", G_CALLBACK(seek), device);
    return vips::VSource(VIPS_SOURCE(source)); // NOLINT(modernize-return-braced-init-list): explicit from 8.15
}

vips::VImage loadWithVips(const char* loader, const vips::VSource& source, const VipsLoading& how)
{
    requireVipsOperation(loader);
    vips::VImage image;
    vips::VOption* options = vips::VImage::option()
                                 ->set("source", source)
                                 ->set("access", VIPS_ACCESS_SEQUENTIAL)
                                 ->set("fail_on", how.failOn)
                                 ->set("memory", how.intoMemory)
                                 ->set("out", &image);
    if (how.unlimited)
        options->set("unlimited", true);
    vips::VImage::call(loader, options);
    checkPictureSize(image.width(), image.height());
    return image;
}

void applyCodePoints(StoredImage& stored, const CodePoints& points)
{
    const QByteArray profile = points.profile();
    if (vips::VImage grey = stored.pixels; grey.bands() < 3 && !profile.isEmpty())
        stored.pixels = vips::VImage::bandjoin({grey[0], grey[0], grey})
                            .copy(vips::VImage::option()->set("interpretation", VIPS_INTERPRETATION_MULTIBAND));
    stored.pixels.remove(VIPS_META_ICC_NAME);
    setBlob(stored.pixels, VIPS_META_ICC_NAME, profile);
}

QString damageMessage(const QString& complaint)
{
    static const QRegularExpression cutOff(
        "premature end of (input|JPEG)|end of (file|data$)|not enough data|truncated",
        QRegularExpression::CaseInsensitiveOption);
    if (complaint.contains(cutOff))
        return cutOffMessage();
    static const QRegularExpression unsupported("unsupported(?! marker)|not (supported|implemented|configured)",
                                                QRegularExpression::CaseInsensitiveOption);
    if (complaint.contains(unsupported))
        return Text::tr("the file is of a kind that cannot be read (%1)").arg(complaint.left(200));
    const QString message = Text::tr("the file is damaged, cut off, or of a kind that cannot be read");
    return complaint.isEmpty() ? message : QStringLiteral("%1 (%2)").arg(message, complaint.left(200));
}

QString cutOffMessage()
{
    return Text::tr("the file is cut off: it ends before the picture does");
}

QString unsupportedMessage(const QString& what)
{
    return Text::tr("%1 is not supported").arg(what);
}

QString firstFrameNote()
{
    return Text::tr("This file holds several frames or pages; only the first is opened.");
}

QString irregularDataNote()
{
    return Text::tr("This file holds irregular data. If the picture looks wrong, the file is damaged.");
}

const char* takeBytes(QByteArrayView& rest, qsizetype count)
{
    if (rest.size() < count)
        throw Error(cutOffMessage());
    return std::exchange(rest, rest.sliced(count)).data();
}

} // namespace sfumato
