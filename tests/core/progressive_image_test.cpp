#include "core/error.h"
#include "core/progressive_image.h"

#include <QTest>

#include <thread>

using namespace sfumato;

class ProgressiveImageTest : public QObject {
    Q_OBJECT

private slots:
    void readerSeesRowsOnceTheyArePublished()
    {
        ProgressiveImage image(Image({1, 2}, {1, 8}), 0);
        const std::jthread writer([&] {
            image.image().setSample(0, 0, 0, 77);
            image.publish(1);
        });
        image.waitForRows(1);
        QCOMPARE(image.image().sample(0, 0, 0), 77);
    }

    void failureReachesOnlyReadersOfUnfinishedRows()
    {
        ProgressiveImage image(Image({1, 2}, {}), 1);
        image.fail(std::make_exception_ptr(Error("cut off")));
        QVERIFY_THROWS_NO_EXCEPTION(image.waitForRows(1));
        QVERIFY_THROWS_EXCEPTION(Error, image.waitForRows(2));
    }

    void waitCanBeCancelled()
    {
        const ProgressiveImage image(Image({1, 2}, {}), 0);
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, image.waitForRows(1, source.get_token()));
    }
};

QTEST_APPLESS_MAIN(ProgressiveImageTest)
#include "progressive_image_test.moc"
