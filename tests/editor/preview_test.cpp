#include "editor/showing/preview.h"
#include "support/pictures.h"

#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

constexpr int patience = 60'000;

ViewRequest blurred(const Picture& picture, double sigma, QSize scaled)
{
    Step step = Step::of(*findFilter("blur"));
    step.arguments.set("sigma", sigma);
    return {picture, {{step}}, scaled, QRect(QPoint(), scaled)};
}

struct CpuWorkspace {
    Workspace workspace{BackendChoice::Cpu};
};

/// A preview on the CPU that keeps what it reports.
struct Watched : CpuWorkspace, Preview {
    Watched() : Preview(workspace)
    {
        connect(this, &Preview::frameReady, [this](View, const Frame& frame) { frames.append(frame); });
        connect(this, &Preview::failed, [this](const QString& message) { failures.append(message); });
    }
    [[nodiscard]] bool settles() const
    {
        return QTest::qWaitFor([this] { return isSettled(); }, patience);
    }

    QList<Frame> frames;
    QStringList failures;
};

/// A picture whose rows never come, so that rendering it ends only by being cancelled.
Picture endless()
{
    return {std::make_shared<ProgressiveImage>(Image({64, 64}, {}), 0)};
}

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT
    const Picture m_picture = Picture::finished(hardPicture({400, 300}));

private slots:
    void aDraftComesFirstAndTheExactViewFollows()
    {
        Watched preview;
        const ViewRequest request = blurred(m_picture, 6, {100, 75});
        preview.request(Preview::View::Result, request);
        QVERIFY(preview.settles());
        QCOMPARE(preview.frames.size(), 2);
        QVERIFY(preview.frames[0].request.draft);
        QVERIFY(identical(preview.frames[1].pixels.inMemory, Engine(BackendChoice::Cpu).render(request)));
        QCOMPARE(preview.workspace.renders().backend()->name, "cpu");

        preview.request(Preview::View::Result, request);
        QVERIFY(preview.isSettled());
    }

    void aViewAtFullSizeIsRenderedOnce()
    {
        Watched preview;
        preview.request(Preview::View::Result, blurred(m_picture, 6, m_picture.size()));
        QVERIFY(preview.settles());
        QCOMPARE(preview.frames.size(), 1);
        QVERIFY(!preview.frames[0].request.draft);
    }

    void onlyTheNewestOfManyRequestsIsStarted()
    {
        Watched preview;
        QVERIFY(preview.settles());
        for (int sigma = 1; sigma <= 100; ++sigma)
            preview.request(Preview::View::Result, blurred(m_picture, sigma, {100, 75}));
        QVERIFY(preview.settles());
        QCOMPARE_LE(preview.frames.size(), 3);
        QVERIFY(preview.frames.last().request.recipe == blurred(m_picture, 100, {}).recipe);
    }

    void aDragThatOutrunsTheEngineStillShowsFrames()
    {
        Watched preview;
        QDeadlineTimer deadline(patience);
        for (int move = 0; preview.frames.size() < 5 && !deadline.hasExpired(); ++move) {
            preview.request(Preview::View::Result, blurred(m_picture, 1 + move % 500, {200, 150}));
            QCoreApplication::processEvents();
        }
        QCOMPARE_GE(preview.frames.size(), 5);
    }

    void aMovingProbeDoesNotPutOffTheExactView()
    {
        Watched preview;
        preview.request(Preview::View::Result, blurred(m_picture, 6, {100, 75}));
        const auto hasExactView = [&] {
            return std::ranges::any_of(preview.frames, [](const Frame& frame) {
                return !frame.request.draft && frame.pixels.size().width() == 100;
            });
        };
        ViewRequest probe = blurred(m_picture, 6, m_picture.size());
        const QDeadlineTimer deadline(patience);
        for (int move = 0; !hasExactView() && !deadline.hasExpired(); ++move) {
            probe.region = {move % 400, 0, 1, 1};
            preview.request(Preview::View::Probe, probe);
            QTest::qWait(5);
        }
        QVERIFY(hasExactView());
    }

    void anotherPictureCancelsARender()
    {
        Watched preview;
        QVERIFY(preview.settles());
        preview.request(Preview::View::Result, blurred(endless(), 2, {32, 32}));
        preview.request(Preview::View::Result, blurred(m_picture, 2, m_picture.size()));
        QVERIFY(preview.settles());
        QCOMPARE(preview.frames.size(), 1);
        QCOMPARE(preview.failures, QStringList());
    }

    void aFailureIsReportedOnceAndNotRetried()
    {
        const auto pixels = std::make_shared<ProgressiveImage>(Image({64, 64}, {}), 0);
        pixels->fail(std::make_exception_ptr(Error("broken")));
        Watched preview;
        preview.request(Preview::View::Result, blurred({pixels}, 2, {32, 32}));
        QVERIFY(preview.settles());
        QCOMPARE(preview.failures, QStringList{"broken"});
    }
};

QTEST_GUILESS_MAIN(PreviewTest)
#include "preview_test.moc"
