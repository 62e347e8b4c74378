#include "fixtures.h"
#include "io/formats/heif/heif_boxes.h"
#include "io/frames/chunks.h"
#include "support/files.h"

#include <QTest>
#include <QtEndian>

#include <avif/avif.h>
#include <libheif/heif.h>

using namespace sfumato;
using namespace sfumato::test;

namespace {

QByteArray box(QByteArrayView type, const QByteArray& content)
{
    QByteArray bytes(4, 0);
    qToBigEndian<quint32>(content.size() + 8, bytes.data());
    return bytes.append(type).append(content);
}

/// Gives the first item, and no other, one more property: before those it has, or else after them.
QByteArray withProperty(QByteArray file, const char* type, const char* hex, bool first = false)
{
    const auto named = [](QByteArrayView parent, QByteArrayView name) {
        const QList<IsoBox> boxes = boxesIn(parent);
        return *std::ranges::find(boxes, name, &IsoBox::type);
    };
    const IsoBox meta = named(file, "meta");
    const IsoBox properties = named(meta.content.sliced(4), "iprp");
    const QByteArrayView list = named(properties.content, "ipco").content;
    QByteArray places = named(properties.content, "ipma").content.toByteArray();
    constexpr int countOfFirstItem = 10;
    places.insert(countOfFirstItem + 1 + (first ? 0 : places[countOfFirstItem]),
                  char(0x80 | (boxesIn(list).size() + 1)));
    ++places[countOfFirstItem];
    const QByteArray added =
        box("ipco", list.toByteArray() + box(type, QByteArray::fromHex(hex))) + box("ipma", places);
    const QByteArray changed = box("meta", meta.content.toByteArray().replace(properties.whole, box("iprp", added)));
    // Items are found by their place in the file, which must not move.
    return file.replace(meta.type.data() - file.constData(), 4, "free") + changed;
}

/// For a file of one item.
QByteArray withItemInIdat(const QByteArray& file)
{
    const QList<IsoBox> boxes = boxesIn(file);
    const QByteArray item = contentOf(boxes, "mdat").toByteArray();
    QByteArray meta(4, 0);
    for (const IsoBox& child : boxesIn(contentOf(boxes, "meta").sliced(4))) {
        if (child.type != "iloc")
            meta.append(child.whole);
    }
    meta +=
        box("iloc", QByteArray::fromHex("01000000 4400 0001 0001 0001 0000 0001 00000000") + bigEndian(item.size(), 4));
    return boxes.first().whole.toByteArray() + box("meta", meta + box("idat", item));
}

struct Writing {
    bool isHeic;
    int bits = 8;
    bool isNarrow = false;
    bool isPremultiplied = false;
    QByteArray xmp;
};

constexpr int side = 64;
using Stripes = std::array<int, 4>; ///< Levels of 8 bits.

void paintStripes(uchar* rows, qsizetype stride, int bits, const Stripes& stripes)
{
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if (bits == 8)
                rows[y * stride + x] = stripes[x / 16];
            else
                reinterpret_cast<quint16*>(rows + y * stride)[x] = stripes[x / 16] << (bits - 8);
        }
    }
}

QByteArray stripesAsAvif(const Writing& writing, const Stripes& levels, const std::optional<Stripes>& alpha)
{
    const Owned<avifImage, avifImageDestroy> image(avifImageCreate(side, side, writing.bits, AVIF_PIXEL_FORMAT_YUV400));
    (void)avifImageAllocatePlanes(image.get(), alpha ? AVIF_PLANES_ALL : AVIF_PLANES_YUV);
    paintStripes(image->yuvPlanes[0], image->yuvRowBytes[0], writing.bits, levels);
    if (alpha)
        paintStripes(image->alphaPlane, image->alphaRowBytes, writing.bits, *alpha);
    image->alphaPremultiplied = writing.isPremultiplied;
    image->yuvRange = writing.isNarrow ? AVIF_RANGE_LIMITED : AVIF_RANGE_FULL;
    (void)avifImageSetMetadataXMP(image.get(), reinterpret_cast<const uchar*>(writing.xmp.data()), writing.xmp.size());
    avifRWData file{};
    const Owned<avifRWData, avifRWDataFree> release(&file);
    const Owned<avifEncoder, avifEncoderDestroy> encoder(avifEncoderCreate());
    if (avifEncoderWrite(encoder.get(), image.get(), &file) != AVIF_RESULT_OK)
        throw Error("libavif cannot write the stripes");
    return {reinterpret_cast<const char*>(file.data), static_cast<qsizetype>(file.size)};
}

QByteArray stripesAsHeic(const Writing& writing, const Stripes& levels, const std::optional<Stripes>& alpha)
{
    heif_image* created = nullptr;
    heif_image_create(side, side, heif_colorspace_monochrome, heif_chroma_monochrome, &created);
    const Owned<heif_image, heif_image_release> image(created);
    const auto fill = [&](heif_channel channel, const Stripes& stripes) {
        heif_image_add_plane(created, channel, side, side, writing.bits);
        int stride = 0;
        uchar* rows = heif_image_get_plane(created, channel, &stride);
        paintStripes(rows, stride, writing.bits, stripes);
    };
    fill(heif_channel_Y, levels);
    if (alpha)
        fill(heif_channel_Alpha, *alpha);
    heif_image_set_premultiplied_alpha(created, writing.isPremultiplied);
    const Owned<heif_color_profile_nclx, heif_nclx_color_profile_free> points(heif_nclx_color_profile_alloc());
    points->full_range_flag = !writing.isNarrow;
    heif_image_set_nclx_color_profile(created, points.get());

    const Owned<heif_context, heif_context_free> context(heif_context_alloc());
    heif_encoder* encoder = nullptr;
    heif_context_get_encoder_for_format(context.get(), heif_compression_HEVC, &encoder);
    heif_encoder_set_lossy_quality(encoder, 100);
    heif_image_handle* handle = nullptr;
    heif_context_encode_image(context.get(), created, Owned<heif_encoder, heif_encoder_release>(encoder).get(), nullptr,
                              &handle);
    const Owned<heif_image_handle, heif_image_handle_release> picture(handle);
    if (!writing.xmp.isEmpty())
        heif_context_add_XMP_metadata(context.get(), handle, writing.xmp.data(), static_cast<int>(writing.xmp.size()));
    QByteArray file;
    heif_writer writer{1, [](heif_context*, const void* bytes, std::size_t size, void* target) {
                           static_cast<QByteArray*>(target)->append(static_cast<const char*>(bytes),
                                                                    static_cast<qsizetype>(size));
                           return heif_error{heif_error_Ok, heif_suberror_Unspecified, ""};
                       }};
    heif_context_write(context.get(), &writer, &file);
    return file;
}

QByteArray greyStripes(const Writing& writing, const Stripes& levels, const std::optional<Stripes>& alpha = {})
{
    return (writing.isHeic ? stripesAsHeic : stripesAsAvif)(writing, levels, alpha);
}

} // namespace

class HeifTest : public QObject {
    Q_OBJECT

    static Writing writing()
    {
        QFETCH_GLOBAL(QString, suffix);
        QFETCH_GLOBAL(int, bits);
        return {suffix == "heic", bits};
    }

    static QByteArray fileOf(QSize size)
    {
        QFETCH_GLOBAL(QString, suffix);
        QFETCH_GLOBAL(int, bits);
        const Image image = ramps({4, bits == 8 ? 8 : 16}, size);
        if (suffix == "avif" && bits == 10) // libvips 8.14 writes an empty file.
            return encoded(image, {&exportFormat("avif")});
        return saved(image, QString(".%1[Q=100,effort=0,strip,bitdepth=%2]").arg(suffix).arg(bits));
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<int>("bits");
        for (const char* suffix : {"heic", "avif"}) {
            for (const int bits : {8, 10, 12})
                QTest::addRow("%s %d", suffix, bits) << suffix << bits;
        }
    }

    void alphaFollowsTurnsMirrorsAndCrops()
    {
        for (const QSize size : {QSize(96, 64), QSize(64, 64)}) {
            const QByteArray file = fileOf(size);
            QCOMPARE_LE(levelsApart(pixelsOf(file), ramps({4, 16}, size)), 4.5);
            const VImage plain = toVips(pixelsOf(file));
            const auto shows = [](const QByteArray& changed, const VImage& expected) {
                return identical(pixelsOf(changed), pixelsOf(saved(expected, ".png")));
            };
            QVERIFY(shows(withProperty(file, "irot", "01", true), plain.rot270()));
            QVERIFY(shows(withProperty(file, "irot", "02"), plain.rot180()));
            QVERIFY(shows(withProperty(file, "imir", "00"), plain.flipver()));
            QVERIFY(shows(withProperty(file, "imir", "01"), plain.fliphor()));
            // 40×20, with its centre 4 to the left of the picture's and 6 below.
            const QByteArray cropped =
                withProperty(file, "clap", "00000028 00000001 00000014 00000001 fffffffc 00000001 0000000c 00000002");
            const VImage part = plain.crop(size.width() / 2 - 24, size.height() / 2 - 4, 40, 20);
            QVERIFY(shows(cropped, part));
            QVERIFY(shows(withProperty(withProperty(cropped, "irot", "03"), "imir", "01"), part.rot90().fliphor()));
        }
    }

    void widensGreyInTheNarrowRange()
    {
        Writing narrow = writing();
        narrow.isNarrow = true;
        const Image image = pixelsOf(greyStripes(narrow, {16, 89, 162, 235}));
        for (int stripe = 0; stripe < 4; ++stripe)
            QCOMPARE_LE(levelsApart(colorAt(image, 8 + 16 * stripe, 8), {stripe / 3.0, stripe / 3.0, stripe / 3.0, 1}),
                        1.5);
    }

    void undoesPremultipliedAlpha()
    {
        Writing premultiplied = writing();
        premultiplied.isPremultiplied = true;
        const Image image = pixelsOf(greyStripes(premultiplied, {0, 40, 80, 120}, Stripes{120, 120, 120, 120}));
        for (int stripe = 0; stripe < 4; ++stripe)
            QCOMPARE_LE(levelsApart(colorAt(image, 8 + 16 * stripe, 8),
                                    {stripe / 3.0, stripe / 3.0, stripe / 3.0, 120 / 255.0}),
                        1.5);
    }

    void findsALocationHeldOnlyInXmp()
    {
        Writing located = writing();
        located.xmp = "<?xpacket begin=''?><rdf:RDF><rdf:Description exif:GPSLatitude='12,30N'/></rdf:RDF>";
        QVERIFY(opened(greyStripes(located, {})).metadata.hasLocation);
        QVERIFY(!opened(greyStripes(writing(), {})).metadata.hasLocation);
    }

    void readsItemsStoredInTheirTable()
    {
        const QByteArray file = greyStripes(writing(), {0, 80, 160, 240});
        const QByteArray inside = withItemInIdat(file);
        QVERIFY(identical(pixelsOf(inside), pixelsOf(file)));
        const QByteArray ofOpenSize = QByteArray(inside).replace(inside.indexOf("meta") - 4, 4, QByteArray(4, 0));
        QVERIFY(identical(pixelsOf(ofOpenSize), pixelsOf(file)));
    }

    void judgesTheSizeByOurOwnLimit()
    {
        const auto claiming = [](const char* size) {
            QByteArray file = greyStripes(writing(), {});
            return file.replace(file.indexOf("ispe") + 8, 8, QByteArray::fromHex(size));
        };
        QCOMPARE(decodeSource(claiming("00009c40 00000040"), "wide").picture.size(), QSize(40'000, 64));
        VERIFY_CONTAINS(errorOf([&] { decodeSource(claiming("00007530 00007530"), "huge"); }), "500 megapixels");
    }
};

QTEST_GUILESS_MAIN(HeifTest)
#include "heif_test.moc"
