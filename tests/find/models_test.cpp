#include "core/installation.h"
#include "find/faces.h"
#include "find/models.h"
#include "support/files.h"
#include "support/photos.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sfumato;

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        setModelFolder({});
        qunsetenv("SFUMATO_MODELS");
    }

    void openCvIsLoadedOnlyOnFirstUse()
    {
        QVERIFY(test::fileContent("/proc/self/maps").contains("libQt6Core"));
        QVERIFY(!test::fileContent("/proc/self/maps").contains("opencv"));
        findFaces(test::hardPicture({40, 40}));
        QVERIFY(test::fileContent("/proc/self/maps").contains("opencv"));
    }

    void foldersAreSearchedInOrder()
    {
        setModelFolder("/chosen");
        qputenv("SFUMATO_MODELS", "/named");
        const QStringList folders = modelFolders();
        QCOMPARE(folders.size(), 4);
        QCOMPARE(folders.first(2), QStringList({"/chosen", "/named"}));
        QVERIFY(folders[3].endsWith("/sfumato/models"));
        for (const Model model : {Model::Faces, Model::People})
            QCOMPARE(readModel(model), readModel(model, {folders[2]}));
    }

    void missingModelSaysWhatToDo()
    {
        const QTemporaryDir empty;
        const QString message = test::errorOf([&] { readModel(Model::People, {empty.path()}); });
        VERIFY_CONTAINS(message, "selfie-segmentation.onnx, is missing");
        VERIFY_CONTAINS(message, "--models");
        VERIFY_CONTAINS(message, empty.path());
    }

    void damagedModelIsAnErrorUntilItIsReplaced()
    {
        const QByteArray whole = readModel(Model::Faces);
        QByteArray changed = whole;
        changed[100'000] = char(~changed[100'000]);
        const QByteArray other = readModel(Model::People);
        const QTemporaryDir folder;
        const QString path = folder.filePath(modelFileName(Model::Faces));
        const Image picture = Image::fromQImage(test::astronaut().copy(150, 40, 160, 160));
        setModelFolder(folder.path());
        for (const QByteArray& content : {QByteArray(), whole.first(1000), changed, other}) {
            test::putFile(path, content);
            VERIFY_CONTAINS(test::errorOf([&] { findFaces(picture); }), path + ", is damaged");
        }
        test::putFile(path, whole);
        QCOMPARE(findFaces(picture).size(), 1U);
    }
};

QTEST_APPLESS_MAIN(ModelsTest)
#include "models_test.moc"
