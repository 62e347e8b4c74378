#include "io/codecs/readers.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "io/color/code_points.h"

#include <QRegularExpression>

#include <algorithm>
#include <string_view>

namespace sfumato {
namespace {

using namespace std::string_view_literals;

bool hasMagic(const QByteArray& bytes, std::size_t offset, std::initializer_list<std::string_view> magics)
{
    const std::string_view all(bytes.data(), bytes.size());
    const std::string_view rest = all.substr(std::min(offset, all.size()));
    return std::ranges::any_of(magics, [&](std::string_view magic) { return rest.starts_with(magic); });
}

} // namespace

const std::vector<Reader>& readers()
{
    using Bytes = const QByteArray&;
    static const std::vector<Reader> list{
        {"JPEG",
         {"jpg", "jpeg", "jpe", "jfif"},
         {"image/jpeg"},
         [](Bytes b) { return hasMagic(b, 0, {"\xff\xd8"}); },
         nullptr,
         [](Bytes b) { openJpeg(b); },
         openJpeg},
        {"PNG",
         {"png", "apng"},
         {"image/png", "image/apng"},
         [](Bytes b) { return hasMagic(b, 0, {"\x89PNG"}); },
         readPng,
         checkPngHeader},
        {"WebP",
         {"webp"},
         {"image/webp"},
         [](Bytes b) { return hasMagic(b, 0, {"RIFF"}) && hasMagic(b, 8, {"WEBP"}); },
         [](Bytes b) { return StoredImage{loadWithVips("webpload_source", b, {.intoMemory = true})}; }},
        {"TIFF",
         {"tif", "tiff"},
         {"image/tiff"},
         [](Bytes b) { return hasMagic(b, 0, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}); },
         readTiff,
         checkTiffHeader},
        {"AVIF",
         {"avif"},
         {"image/avif"},
         [](Bytes b) { return hasMagic(b, 4, {"ftypavi"}); },
         nullptr,
         checkHeifHeader},
        {"HEIC",
         {"heic", "heif", "hif"},
         {"image/heic", "image/heif"},
         [](Bytes b) { return hasMagic(b, 4, {"ftyphe", "ftypmif", "ftypmsf"}); },
         nullptr,
         checkHeifHeader},
        {"JPEG XL",
         {"jxl"},
         {"image/jxl"},
         [](Bytes b) { return hasMagic(b, 0, {"\xff\x0a", "\0\0\0\x0cJXL "sv}); },
         readJpegXl,
         checkJpegXlHeader},
        {"GIF", {"gif"}, {"image/gif"}, [](Bytes b) { return hasMagic(b, 0, {"GIF8"}); }, readGif},
        {"BMP",
         {"bmp"},
         {"image/bmp"},
         [](Bytes b) { return hasMagic(b, 0, {"BM"}) && hasMagic(b, 15, {"\0\0\0"sv}); },
         readBmp,
         checkBmpHeader},
        {"EXR", {"exr"}, {"image/x-exr"}, [](Bytes b) { return hasMagic(b, 0, {"v/1\x01"}); }, readExr},
        {"DDS", {"dds"}, {"image/x-dds"}, [](Bytes b) { return hasMagic(b, 0, {"DDS |"}); }, readDds},
        {"TGA", {"tga"}, {"image/x-tga"}, looksLikeTga, readTga},
    };
    return list;
}

QString foreignFormatOf(const QByteArray& bytes)
{
    struct Signature {
        std::size_t offset;
        std::string_view magic;
        QString name;
    };
    static const std::vector<Signature> signatures{
        {12, "CgBI", Text::tr("Xcode's CgBI variant of PNG")},
        {0, "8BPS", Text::tr("Photoshop's PSD format")},
        {0, "gimp xcf", Text::tr("GIMP's XCF format")},
        {4, "jP  ", "JPEG 2000"},
        {0, "#?RADIANCE", "Radiance HDR"},
        {0, "\xabKTX", "KTX"},
        {0, "qoif", "QOI"},
    };
    const auto found = std::ranges::find_if(
        signatures, [&](const Signature& each) { return hasMagic(bytes, each.offset, {each.magic}); });
    return found == signatures.end() ? QString() : found->name;
}

const Reader& readerFor(const QByteArray& bytes)
{
    if (bytes.isEmpty())
        throw Error(Text::tr("the file is empty"));
    if (const QString foreign = foreignFormatOf(bytes); !foreign.isEmpty())
        throw Error(Text::tr("%1; save the picture as PNG or TIFF first").arg(unsupportedMessage(foreign)));
    QStringList titles;
    for (const Reader& reader : readers()) {
        if (reader.recognises(bytes))
            return reader;
        titles << reader.title;
    }
    throw Error(Text::tr("this is not a picture in a format that Sfumato opens (%1)").arg(titles.join(", ")));
}

vips::VImage loadWithVips(const char* loader, const QByteArray& bytes, const VipsLoading& how)
{
    requireVipsOperation(loader);
    vips::VImage image;
    vips::VOption* options = vips::VImage::option()
                                 ->set("source", vips::VSource::new_from_memory(bytes.data(), bytes.size()))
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

QString builtWithoutMessage(const QString& library)
{
    return Text::tr("this format needs the library %1, and Sfumato was built without it").arg(library);
}

QString unsupportedMessage(const QString& what)
{
    return Text::tr("%1 is not supported").arg(what);
}

QString firstFrameNote()
{
    return Text::tr("This file holds several frames or pages; only the first is opened.");
}

} // namespace sfumato
