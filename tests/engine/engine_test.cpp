#include "engine/engine.h"
#include "engine_support/reference.h"
#include "engine_support/rig.h"

#include <QGuiApplication>
#include <QProcess>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

/// The choice of back end, and work that overlaps with decoding and encoding.
class EngineTest : public QObject {
    Q_OBJECT

    /// A filter that reads more pixels along one row than any texture holds.
    ImageRequest m_tooWide{Picture::finished(hardPicture({65'535, 1}, {1, 8})),
                           recipeOf("blur:sigma=2000,sigma-y=0,radius=1100,spread=16")};

    static bool isSoftware(const BackendInfo& info) { return info.device.contains("llvmpipe"); }

private slots:
    void automaticTakesOnlyARealGpu()
    {
        const BackendInfo gl = Engine(BackendChoice::OpenGl).backend();
        QCOMPARE(gl.name, "gl");
        QCOMPARE(Engine().backend().name, isSoftware(gl) ? "cpu" : "gl");
        QCOMPARE(Engine(BackendChoice::Cpu).backend().name, "cpu");
    }

    void glFailsRatherThanFallBack()
    {
        QVERIFY_THROWS_EXCEPTION(DeviceError, Engine(BackendChoice::OpenGl).render(m_tooWide));
    }

    void automaticFallsBackWhenGlFails()
    {
        if (isSoftware(Engine(BackendChoice::OpenGl).backend())) {
            // Mesa takes another name for itself only when a process starts it.
            QVERIFY(!qEnvironmentVariableIsSet("force_gl_renderer"));
            qputenv("force_gl_renderer", "A real GPU");
            QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(), {QTest::currentTestFunction()}), 0);
            return;
        }
        Engine engine;
        QCOMPARE(engine.backend().name, "gl");
        QVERIFY(identical(engine.render(m_tooWide), Engine(BackendChoice::Cpu).render(m_tooWide)));
        QCOMPARE(engine.backend().name, "cpu");
    }

    void glServesAnyThread()
    {
        Engine engine(BackendChoice::OpenGl);
        const ImageRequest request{Picture::finished(hardPicture({40, 30})), recipeOf("blur")};
        Image fromThread;
        std::thread([&] { fromThread = engine.render(request); }).join();
        engine.clearCache();
        QVERIFY(identical(engine.render(request), fromThread));
    }

    void firstRowsComeBeforeTheSourceEndsAndItsFailureFollows()
    {
        const auto source =
            std::make_shared<ProgressiveImage>(paint({6000, 900}, {1, 8}, [](int, int) { return Rgba{0.2}; }), 600);
        int firstSample = 0;
        bool sawFailure = false;
        std::jthread reader;
        const auto read = [&](const std::shared_ptr<const ProgressiveImage>& result) {
            reader = std::jthread([&, result] {
                result->waitForRows(1);
                firstSample = result->image().sample(0, 0, 0);
                source->fail(std::make_exception_ptr(Error("cut off")));
                try {
                    result->waitForRows(900);
                } catch (const Error&) {
                    sawFailure = true;
                }
            });
        };
        QVERIFY_THROWS_EXCEPTION(
            Error, Engine(BackendChoice::Cpu).render({{source, {}}, recipeOf("blur:sigma=20")}, {}, read));
        reader.join();
        QCOMPARE(firstSample, 51);
        QVERIFY(sawFailure);
    }
};

QTEST_MAIN_WRAPPER(EngineTest, const QGuiApplication application(argc, argv);)
#include "engine_test.moc"
