#include "fixtures.h"
#include "io/formats/tiff/tiff_file.h"
#include "io/media/frame_reader.h"

#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// Each page is one pixel, as grey as its index.
QByteArray greyPages(const char* mode, int count)
{
    QBuffer file;
    file.open(QIODevice::ReadWrite);
    QByteArray warnings;
    Owned<TIFF, TIFFClose> tiff(openTiff(file, mode, warnings));
    for (int page = 0; page < count; ++page) {
        for (const auto& [tag, value] : {std::pair{TIFFTAG_IMAGEWIDTH, 1},
                                         {TIFFTAG_IMAGELENGTH, 1},
                                         {TIFFTAG_BITSPERSAMPLE, 8},
                                         {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK}})
            TIFFSetField(tiff.get(), tag, value);
        auto grey = uchar(page);
        TIFFWriteScanline(tiff.get(), &grey, 0);
        TIFFWriteDirectory(tiff.get());
    }
    tiff.reset();
    return file.data();
}

} // namespace

class PagesTest : public QObject {
    Q_OBJECT

private slots:
    void everyByteOrderAndWordSizeGivesItsPages()
    {
        for (const char* mode : {"wl", "wb", "wl8", "wb8"}) {
            const Source source = opened(greyPages(mode, 40));
            QCOMPARE(source.frames.count(), 40);
            for (FrameReader reader(source, 7); reader.position() < 40;) {
                const int index = reader.position();
                QCOMPARE(reader.next({}).picture.pixels->image().sample(0, 0, 0), index);
            }
        }
    }
};

QTEST_GUILESS_MAIN(PagesTest)
#include "pages_test.moc"
