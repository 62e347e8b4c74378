// A helper that is held with SIGSTOP stands for a codec that never returns, so these tests need no clock: they end
// only if nothing waits for the codec.

#include "fixtures.h"
#include "io/helper/channel.h"
#include "support/files.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryFile>
#include <QTest>

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>
#include <random>

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// The children of this process, dead or alive.
QList<pid_t> helpers()
{
    QList<pid_t> found;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QByteArray status = fileContent("/proc/" + id + "/status");
        if (status.contains("\nPPid:\t" + QByteArray::number(getpid()) + '\n'))
            found << id.toInt();
    }
    return found;
}

/// Returns when the signal has taken effect, which is WSTOPPED or WEXITED.
void signalHelpers(int number, int effect)
{
    for (const pid_t id : helpers()) {
        kill(id, number);
        siginfo_t info{};
        waitid(P_PID, id, &info, effect | WNOWAIT);
    }
}

/// As rows or as a file, it fills the socket many times over: a helper that is held cannot have sent it all already.
Image largeNoise()
{
    std::mt19937 random;
    const auto value = [&] { return static_cast<double>(random() % 256) / 255; };
    return paint({1024, 1024}, {3, 8}, [&](int, int) { return Rgba{value(), value(), value(), 1}; });
}

} // namespace

class HelperTest : public QObject {
    Q_OBJECT

private slots:
    /// Each test starts with exactly one idle helper, which also shows that dead ones are replaced.
    void init()
    {
        signalHelpers(SIGKILL, WEXITED);
        opened(saved(ramps(), ".png"));
        QCOMPARE(helpers().size(), 1);
    }

    void oneHelperServesManyFiles()
    {
        const QList<pid_t> before = helpers();
        QVERIFY(identical(pixelsOf(encoded(ramps(), {&exportFormat("webp")})), ramps()));
        QCOMPARE(helpers(), before);
    }

    void stopEndsAnEncoderThatNeverReturns()
    {
        for (const char* extension : {"avif", "webp", "jxl", "tif"}) {
            std::promise<void> held;
            std::once_flag once;
            const auto hold = [&](auto) {
                std::call_once(once, [&] {
                    signalHelpers(SIGSTOP, WSTOPPED);
                    held.set_value();
                });
            };
            const ProgressiveImage pixels(largeNoise(), 1024);
            std::stop_source stop;
            auto work = std::async(std::launch::async,
                                   [&] { encode(pixels, {&exportFormat(extension)}, hold, {stop.get_token(), hold}); });
            held.get_future().wait();
            stop.request_stop();
            QVERIFY_THROWS_EXCEPTION(Cancelled, work.get());
            QCOMPARE(helpers(), QList<pid_t>());
        }
    }

    void stopEndsStreamingEncodersAtTheirNextWrite()
    {
        for (const char* extension : {"png", "jpg"}) {
            std::stop_source stop;
            int writes = 0;
            const auto sink = [&](QByteArrayView bytes) {
                writes += bytes.size() > 1000 ? 1 : 0;
                if (writes > 0)
                    stop.request_stop();
            };
            const ProgressiveImage pixels(largeNoise(), 1024);
            QVERIFY_THROWS_EXCEPTION(Cancelled, encode(pixels, {&exportFormat(extension)}, sink, {stop.get_token()}));
            QCOMPARE(writes, 1);
        }
    }

    void droppingASourceEndsADecoderThatNeverReturns_data()
    {
        QTest::addColumn<QString>("how");
        for (const char* how : {".avif[effort=0]", ".heic", ".jxl[effort=3]", ".webp", ".png[interlace]", ".tif"})
            QTest::newRow(how) << how;
    }

    void droppingASourceEndsADecoderThatNeverReturns()
    {
        QFETCH(QString, how);
        const QByteArray file = saved(ramps({3, 8}, {1024, 1024}), how);
        // A quick decoder can be done before it is held. That proves nothing, so it is tried again.
        for (bool caught = false; !caught;) {
            signalHelpers(SIGKILL, WEXITED);
            const Source source = decodeSource(file, "name");
            signalHelpers(SIGSTOP, WSTOPPED);
            caught = source.picture.pixels->finishedRows() < source.picture.size().height() / 2;
            std::stop_source stop;
            stop.request_stop();
            QVERIFY_THROWS_EXCEPTION(Cancelled, source.waitUntilDecoded({stop.get_token()}));
        }
        QCOMPARE(helpers(), QList<pid_t>());
    }

    void openingDecodesNothing()
    {
        const QByteArray whole = saved(hardPicture({200, 300}, {3, 8}), ".jxl");
        const Source source = decodeSource(whole.left(whole.size() / 2), "name");
        QCOMPARE(source.picture.size(), QSize(200, 300));
        VERIFY_CONTAINS(errorOf([&] { source.waitUntilDecoded(); }), "cut off");
    }

    void aHelperThatDiesFailsOnlyItsFile()
    {
        const ProgressiveImage pixels(largeNoise(), 1024);
        const auto crash = [](QByteArrayView) { signalHelpers(SIGKILL, WEXITED); };
        VERIFY_CONTAINS(errorOf([&] { encode(pixels, {&exportFormat("tif")}, crash); }), "ended unexpectedly");
        QVERIFY(identical(pixelsOf(saved(ramps(), ".png")), ramps()));
    }

    void aHelperEndsWithItsCaller()
    {
        std::array<int, 2> ends{};
        QCOMPARE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), 0);
        QProcess helper;
        helper.setChildProcessModifier([&] { dup2(ends[1], STDIN_FILENO); });
        helper.start(SFUMATO_PROGRAMS "/../libexec/sfumato-codec", {"another version"});
        QVERIFY(helper.waitForStarted());
        close(ends[1]);
        {
            os::Connection connection(ends[0]);
            QCOMPARE(CodecChannel(connection).receive().content, "Sfumato has been updated; start it again");
        }
        QVERIFY(helper.waitForFinished(-1));
        QCOMPARE(helper.exitStatus(), QProcess::NormalExit);
    }

    void codecsPrintNothing()
    {
        QList<QByteArray> files;
        for (const char* how :
             savable({".jpg", ".png", ".webp", ".tif[compression=deflate]", ".gif", ".jxl", ".avif[effort=0]"})) {
            const QByteArray whole = saved(hardPicture({200, 300}, {3, 8}), how);
            for (const qsizetype at : {qsizetype{4}, qsizetype{20}, whole.size() / 2})
                files << QByteArray(whole).replace(at, 12, QByteArray(12, '\xfe'));
        }
        signalHelpers(SIGKILL, WEXITED);
        QTemporaryFile printed;
        QVERIFY(printed.open());
        {
            const int original = dup(STDERR_FILENO);
            const auto restore = qScopeGuard([&] {
                dup2(original, STDERR_FILENO);
                close(original);
            });
            dup2(printed.handle(), STDERR_FILENO);
            for (const QByteArray& file : std::as_const(files)) {
                errorOf([&] { checkPictureHeader(file); });
                errorOf([&] { opened(file); });
            }
            for (const FileFormat& format : savableFormats())
                encoded(rampsFor(format), {&format, 90, srgbProfileFor({}).replace(71, 1, "x")});
        }
        QCOMPARE(fileContent(printed.fileName()), "");
    }
};

QTEST_GUILESS_MAIN(HelperTest)
#include "helper_test.moc"
