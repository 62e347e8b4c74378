#include "editor/recovery/recovery_record.h"
#include "recipe/step_text.h"
#include "support/files.h"
#include "support/pictures.h"
#include "window_support/window_driver.h"

#include <QAbstractButton>
#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

#include <sys/resource.h>

using namespace sfumato;
using namespace sfumato::test;

namespace {

Image picture()
{
    return hardPicture({120, 90});
}

bool isRecorded(const QByteArray& text)
{
    const QFileInfoList states = QDir(recoveryFolder()).entryInfoList({"*.json"});
    return std::ranges::any_of(states,
                               [&](const QFileInfo& state) { return fileContent(state.filePath()).contains(text); });
}

/// The program itself, in a process of its own that shares this one's settings and records. It has added a blur to
/// `file`, and recorded that.
class RealEditor : public QProcess {
public:
    explicit RealEditor(const QString& file) : m_title(QFileInfo(file).fileName())
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
        environment.insert("XDG_CONFIG_HOME", QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation));
        environment.insert("QT_LOGGING_RULES", "sfumato.exits=true");
        setProcessEnvironment(environment);
        start(SFUMATO_PROGRAMS "/sfumato", {file});
        press("ctrl+b");
        waitUntil([] { return isRecorded("\"blur\""); }, "the record");
    }

    ~RealEditor() override
    {
        kill();
        waitForFinished();
    }

    void press(const QString& keys) const
    {
        const QStringList focus{"search", "--onlyvisible", "--name", m_title, "windowfocus", "--sync"};
        waitUntil([&] { return execute("xdotool", focus) == 0; }, "the editor");
        execute("xdotool", {"sleep", "0.3", "key", keys});
    }

private:
    QString m_title;
};

void answer(WindowDriver& editor, QMessageBox::StandardButton button)
{
    editor.answer(button);
    editor.settle();
    QCOMPARE(editor.showsMessage() ? editor.takeMessage() : QString(), QString());
}

} // namespace

class RecoveryTest : public WindowTest {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_photo = m_folder.filePath("photo.png");

    void crashWhileEditing() const { const RealEditor killedAtOnce(m_photo); }

private slots:
    void init()
    {
        QDir(recoveryFolder()).removeRecursively();
        QVERIFY(picture().toQImage().save(m_photo));
    }

    void killedWhileEditing()
    {
        crashWhileEditing();
        QFile::remove(m_photo);
        {
            WindowDriver undecided;
            answer(undecided, QMessageBox::Cancel);
        }
        WindowDriver editor;
        VERIFY_CONTAINS(editor.message().text(), "photo.png");
        answer(editor, QMessageBox::Open);
        QCOMPARE(editor.document().title(), "photo.png");
        QCOMPARE(editor.document().recipe().stack.size(), 1);
        QVERIFY(identical(editor.document().source().picture.pixels->image(), picture()));
        QVERIFY(editor.document().isModified());
        QVERIFY(isRecorded("\"blur\""));
    }

    void killedAfterASaveFailedHalfWay()
    {
        const QString path = m_folder.filePath("work.sfumato");
        saveProject(path, openSource(m_photo), {});
        const QByteArray before = fileContent(path);
        QSettings().setValue("notices/projectHoldsOriginal", true);
        QSettings().sync();

        RealEditor real(path);
        const auto half = static_cast<rlim_t>(before.size() / 2);
        const rlimit size{half, half};
        QCOMPARE(prlimit(static_cast<pid_t>(real.processId()), RLIMIT_FSIZE, &size, nullptr), 0);
        real.press("ctrl+s");
        QByteArray log;
        waitUntil([&] { return (log += real.readAllStandardError()).contains("was not saved"); }, "the refusal");
        QCOMPARE(real.state(), QProcess::Running);
        real.kill();
        QVERIFY(real.waitForFinished());
        QCOMPARE(fileContent(path), before);

        WindowDriver editor;
        answer(editor, QMessageBox::Open);
        QCOMPARE(editor.document().projectPath(), path);
        QCOMPARE(editor.document().recipe().stack.size(), 1);
    }

    void discardingRemovesTheRecord()
    {
        crashWhileEditing();
        WindowDriver editor;
        answer(editor, QMessageBox::Discard);
        QCOMPARE(filesIn(recoveryFolder()), QStringList());
    }

    void pastedPictureIsRecordedPrivatelyUntilClosed()
    {
        WindowDriver editor;
        QMimeData data;
        data.setImageData(picture().toQImage());
        QVERIFY(editor.drop(data));
        waitUntil([] { return isRecorded("picture"); }, "the record");
        const QFile::Permissions others = QFile::ReadGroup | QFile::ReadOther | QFile::ExeGroup | QFile::ExeOther;
        QVERIFY(!(QFile::permissions(recoveryFolder()) & others));
        for (const QFileInfo& file : QDir(recoveryFolder()).entryInfoList(QDir::Files))
            QTRY_VERIFY(!(QFile::permissions(file.filePath()) & others));

        editor.trigger("file.close");
        answer(editor, QMessageBox::Discard);
        waitUntil([] { return filesIn(recoveryFolder()).isEmpty(); }, "the record to go");
    }

    void recordFollowsEditsAndUndo()
    {
        WindowDriver editor;
        editor.open(picture()).addSteps({parseStep("blur:sigma=7.25")});
        waitUntil([] { return isRecorded("7.25"); }, "the record");
        editor.type("sigma", "9.5");
        waitUntil([] { return isRecorded("9.5"); }, "the newer record");
        editor.document().history().setIndex(0);
        waitUntil([] { return filesIn(recoveryFolder()).isEmpty(); }, "the record to go");
    }

    void runningEditorsLeaveEachOtherAlone()
    {
        const RealEditor other(m_photo);
        {
            WindowDriver editor;
            editor.open(picture(), "mine.png").addSteps({parseStep("blur")});
            waitUntil([] { return isRecorded("mine.png"); }, "the record");
            QVERIFY(!editor.window().findChild<QMessageBox*>());
        }
        QVERIFY(!isRecorded("mine.png"));
        QVERIFY(isRecorded("photo.png"));
    }

    void failureToRecordIsToldAndMended()
    {
        WindowDriver editor;
        editor.open(picture());
        withDiskFullAt(1000, [&] {
            editor.document().addSteps({parseStep("blur")});
            VERIFY_CONTAINS(editor.takeMessage(), "would not survive a crash");
        });
        waitUntil([] { return isRecorded("\"blur\""); }, "the record");
    }
};

QTEST_MAIN(RecoveryTest)
#include "recovery_test.moc"
