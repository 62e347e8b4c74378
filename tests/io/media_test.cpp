#include "fixtures.h"
#include "io/frames/frame_writer.h"
#include "io/media/media.h"
#include "io/project/project.h"
#include "support/files.h"
#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// Every fourth differs all over from the one before, and the others in one pixel.
Image frameOfScenes(int index, QSize size)
{
    const Image frame = hardPicture(size, {3, 8}, 1 + index / 4);
    for (const QPoint corner : {QPoint(0, 0), frame.rect().bottomRight()})
        frame.setSample(corner.x(), corner.y(), 0, index / 4);
    frame.setSample(8, 8, 1, 10 * index);
    return frame;
}

QByteArray fileOf(const QString& extension, const FrameTable& table, const std::function<Image(int)>& frame)
{
    QByteArray file;
    const FileFormat& format = exportFormat(extension);
    const auto writer = FrameWriter::create(table, [&](QByteArrayView piece) { file.append(piece); }, {}, format);
    for (int index = 0; index < table.count(); ++index)
        writer->add(frame(index), {.format = &format, .metadata = {.pixelsPerInch = QSizeF(1, 1) * 100 * (index + 1)}});
    writer->finish();
    return file;
}

QByteArray scenes(const QString& extension)
{
    return fileOf(extension, FrameTable::ofDelays(QList<int>(12, 40)),
                  [](int index) { return frameOfScenes(index, {48, 32}); });
}

Image noiseOf(int seed)
{
    const Image noise({512, 512}, {3, 8});
    QRandomGenerator(seed).fillRange(reinterpret_cast<quint32*>(noise.row(0)),
                                     noise.bytesPerRow() * noise.height() / 4);
    return noise;
}

/// Large enough to be left on disk.
QByteArray noiseFrames(const QString& extension)
{
    return fileOf(extension, FrameTable::ofDelays(QList<int>(4, 40)), noiseOf);
}

Image pixelsAt(Media& media, int index)
{
    return media.frame(index).picture.pixels->image();
}

} // namespace

class MediaTest : public QObject {
    Q_OBJECT

private slots:
    void anyOrderGivesTheSameFrames()
    {
        for (const QString extension : {"png", "webp", "tif"}) {
            Media media(opened(scenes(extension)), 2);
            for (const int index : {7, 3, 4, 5, 6, 11, 0, 10, 10, 9, 1, 2, 8, 7})
                QCOMPARE(levelsApart(pixelsAt(media, index), frameOfScenes(index, {48, 32})), 0);
            QVERIFY(media.holds(8) && media.holds(7) && !media.holds(2));
        }
    }

    void aStillPictureIsItsOnlyFrame()
    {
        Media media(opened(saved(ramps(), ".png")), 1);
        QVERIFY(identical(pixelsAt(media, 0), ramps()));
    }

    void aSeekStartsFromTheKeyFrame()
    {
        QByteArray file = scenes("png");
        const qsizetype second = file.indexOf("fdAT");
        Media media(opened(file.replace(second + 8, 4, "....")), 1);
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(levelsApart(pixelsAt(media, 6), frameOfScenes(6, {48, 32})), 0);
            VERIFY_CONTAINS(errorOf([&] { media.frame(2); }), "damaged");
        }
    }

    void cutOffAnimationsAreRefused()
    {
        for (const QString extension : {"png", "webp"}) {
            const QByteArray file = scenes(extension);
            QCOMPARE_NE(errorOf([&] { opened(file.first(file.size() * 3 / 4)); }), "no error");
        }
    }

    void timesAreExact()
    {
        const FrameTable film = FrameTable::ofLengths(QList<Seconds>(30, Seconds{1001, 30'000}));
        const auto tableAs = [&](const char* extension) {
            return opened(fileOf(extension, film, [](int index) { return frameOfScenes(index, {16, 16}); })).frames;
        };
        QVERIFY(tableAs("png") == film);
        QVERIFY(film.startOf(15) == (Seconds{1001, 2000}));
        QCOMPARE(tableAs("webp").startOf(30).milliseconds(), 1001);
        const FrameTable odd = FrameTable::ofLengths({{1, 65'521}, {1, 65'519}, {1, 3}, {65'535, 1}});
        QCOMPARE(odd.delays(), (QList{0, 0, 333, 65'535'000}));
    }

    void pagesHaveTheirOwnScale()
    {
        Media media(opened(scenes("tif")), 1);
        QCOMPARE(media.frame(2).metadata.pixelsPerInch->toSize(), QSize(300, 300));
        QCOMPARE(media.frame(0).metadata.pixelsPerInch->toSize(), QSize(100, 100));
    }

    void aLargeFileOutlastsBeingReplaced()
    {
        for (const QString extension : {"png", "webp", "tif"}) {
            const QString path = m_folder.filePath("replaced." + extension);
            const QByteArray file = noiseFrames(extension);
            putFile(path, file);
            const Source source = openSource(path);
            QVERIFY(canBeLinked(source));
            writeFile(path, scenes(extension));
            QVERIFY(!canBeLinked(source));
            Media media(source, 1);
            QCOMPARE(levelsApart(pixelsAt(media, 2), noiseOf(2)), 0);
            QCOMPARE(decodeProject(encodeProject(source, {}), "project").source.file.bytes(), file);
        }
    }

    void aFileThatIsChangedInPlaceGivesNoMoreFrames()
    {
        const QString path = m_folder.filePath("changed.tif");
        for (const QByteArray& after : {QByteArray(), noiseFrames("tif") + '.'}) {
            putFile(path, noiseFrames("tif"));
            Media media(openSource(path), 1);
            media.frame(1);
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(after) == after.size());
            VERIFY_CONTAINS(errorOf([&] { media.frame(3); }), "changed.tif: something else has changed the file");
            VERIFY_CONTAINS(errorOf([&] { encodeProject(media.source(), {}); }), "has changed the file");
        }
    }

    void aLargeStillIsHeld()
    {
        const QString path = m_folder.filePath("still.tif");
        putFile(path, saved(ramps({3, 8}, {1200, 800}), ".tif"));
        const Source source = openSource(path);
        source.waitUntilDecoded();
        putFile(path, "gone");
        QCOMPARE(opened(source.file.bytes()).picture.size(), QSize(1200, 800));
    }

    void aProjectLinksByPathAndChecksum()
    {
        const auto at = [&](const QString& name) { return m_folder.filePath(name); };
        QVERIFY(QDir().mkpath(at("work/clips")) && QDir().mkpath(at("elsewhere")));
        const QByteArray file = noiseFrames("tif");
        putFile(at("work/clips/a.tif"), file);
        saveProject(at("work/a.sfumato"), openSource(at("work/clips/a.tif")), {}, {}, {}, Original::Linked);
        QCOMPARE_LT(fileContent(at("work/a.sfumato")).size(), 1000);
        const auto sourceOf = [&](const QString& name) { return openProject(at(name)).source.path; };

        QVERIFY(QFile::copy(at("work/a.sfumato"), at("elsewhere/a.sfumato")));
        QCOMPARE(sourceOf("elsewhere/a.sfumato"), at("work/clips/a.tif"));
        QVERIFY(QDir().rename(at("work"), at("moved")));
        QCOMPARE(sourceOf("moved/a.sfumato"), at("moved/clips/a.tif"));
        VERIFY_CONTAINS(errorOf([&] { sourceOf("elsewhere/a.sfumato"); }), "a.tif, which is not there");
        putFile(at("elsewhere/a.tif"), file + '.');
        VERIFY_CONTAINS(errorOf([&] { sourceOf("elsewhere/a.sfumato"); }), "a.tif, which has changed");
        putFile(at("elsewhere/a.tif"), file);
        const Project project = openProject(at("elsewhere/a.sfumato"));
        QVERIFY(project.original == Original::Linked && project.source.frames.count() == 4);

        // With the original gone, a link would lose the picture.
        QVERIFY(QFile::remove(at("elsewhere/a.tif")));
        saveProject(project.path, project.source, {}, {}, {}, Original::Linked);
        QCOMPARE(openProject(project.path).source.file.bytes(), file);
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(MediaTest)
#include "media_test.moc"
