#include "detect/faces/faces.h"
#include "jobs/tracks.h"
#include "mask/likeness.h"
#include "support/photos.h"
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// Each letter is a word at that column. A frame is a string.
Tracker::Looker lookerFor(const QStringList& frames)
{
    return [frames](int frame) {
        QList<Find> finds;
        for (int column = 0; column < frames[frame].size(); ++column) {
            if (const QChar letter = frames[frame][column]; letter != ' ')
                finds.append({.kind = "text",
                              .box = QRectF(10 * column, 0, 10, 10),
                              .likeness = {letter.unicode()},
                              .frame = frame});
        }
        return finds;
    };
}

/// The columns of the track of the first find of that frame, with a dot for each frame that it is not found in.
QString columnsOfTrack(const QStringList& frames, int frame, int mostMissed = 2)
{
    const Tracker tracker(lookerFor(frames), int(frames.size()), mostMissed);
    Track track{{{frame, lookerFor(frames)(frame).first()}}};
    tracker.extend(track, 0);
    tracker.extend(track, int(frames.size()) - 1);
    QString columns(frames.size(), '.');
    for (const auto& [index, find] : track.finds)
        columns[index] = QChar('0' + int(find.box.x()) / 10);
    return columns;
}

Find faceIn(const Image& picture)
{
    const Face face = findFaces(picture).at(0);
    return {.kind = "face", .box = face.box, .likeness = looksOf(picture, face.box, {})};
}

} // namespace

class TracksTest : public QObject {
    Q_OBJECT

private slots:
    void aTrackIsTheSameFromAnyFrame()
    {
        const QStringList frames{"", "a", " a", "", "", "    a", "    ab", "", "", "", "a"};
        for (const int frame : {1, 2, 5, 6})
            QCOMPARE(columnsOfTrack(frames, frame), ".01..44....");
        QCOMPARE(columnsOfTrack(frames, 10), "..........0");
    }

    void otherWordsInTheSamePlaceAreAnotherThing()
    {
        QCOMPARE(columnsOfTrack({"a", "a", "b", "b"}, 0), "00..");
        QCOMPARE(columnsOfTrack({"a   a", " a  a", " a a"}, 0), "011");
    }

    void pagesAreNoNeighbours() { QCOMPARE(columnsOfTrack({"a", "a", "a"}, 1, 0), ".0."); }

    void aLongTrackIsFollowedBack() { QCOMPARE(columnsOfTrack(QStringList(100, "a"), 99), QString(100, '0')); }

    void aFaceIsKnownByItsLooks()
    {
        const auto moved = [](double shift, double degrees) {
            return collage({600, 560}, astronaut(), {QTransform::fromTranslate(shift, 0).rotate(degrees)});
        };
        const Find face = faceIn(moved(0, 0));
        QCOMPARE_GT(kinship(face, faceIn(moved(12, 2))), 0);

        Find other = face;
        other.likeness = looksOf(Image::fromQImage(astronaut().mirrored(false, true)), face.box, {});
        QCOMPARE(kinship(face, other), 0);
    }
};

QTEST_APPLESS_MAIN(TracksTest)
#include "tracks_test.moc"
