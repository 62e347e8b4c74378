#include "core/language.h"
#include "recipe/stack_json.h"
#include "shadergen/kernel_export.h"
#include "support/files.h"
#include "support/pictures.h"
#include "ui/window/preferences.h"
#include "window_support/window_driver.h"

#include <QProcess>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

QByteArray commandLine(const QString& language, const QString& arguments)
{
    QProcess process;
    process.start(
        "env", QStringList{"LC_ALL=" + language + ".UTF-8", "LANGUAGE=" + language, SFUMATO_PROGRAMS "/sfumato-cli"} +
                   QProcess::splitCommand(arguments));
    process.waitForFinished();
    return process.readAllStandardOutput();
}

} // namespace

class LanguageTest : public WindowTest {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        QLocale::setDefault(QLocale("de_DE"));
        useLanguage("de");
    }

    void theSystemsLanguageChooses()
    {
        for (const auto& [locale, language] : {std::pair{"de_AT", "de"},
                                               {"es_MX", "es"},
                                               {"fr_CA", "fr"},
                                               {"ja_JP", "ja"},
                                               {"zh_SG", "zh_CN"},
                                               {"zh_TW", "en"},
                                               {"fi_FI", "en"},
                                               {"C", "en"}})
            QCOMPARE(languageFor(QLocale(locale)), language);
    }

    void theWindowChangesAndWhatItWritesDoesNot()
    {
        WindowDriver editor;
        const Document& document = editor.open(hardPicture({60, 40}));
        editor.trigger("filter.blur");
        editor.type("sigma", "2,5");
        QCOMPARE(editor.command("file.open")->text().remove('&'), "Öffnen…");

        const QByteArray stack = writeStackFile(document.recipe()).simplified().replace(" ", "");
        VERIFY_CONTAINS(QString(stack), R"("filter":"blur")");
        VERIFY_CONTAINS(QString(stack), R"("sigma":2.5)");
        for (const QString format : {"json", "glsl", "unity", "css"}) {
            QCOMPARE(exportKernelAsText(ShaderBlur::of(document.recipe().stack[0], {}), format).toUtf8().trimmed(),
                     commandLine("C", "kernel --sigma 2.5 --format " + format).trimmed());
        }
    }

    void theCommandLineIsAlwaysTheSame()
    {
        for (const char* arguments : {"filters --json", "kernel --sigma 1.5", "--help"}) {
            QVERIFY(!commandLine("C", arguments).isEmpty());
            QCOMPARE(commandLine("de_DE", arguments), commandLine("C", arguments));
        }
    }

    void theSettingNamesModelMadeLanguagesAndIsKept()
    {
        WindowDriver editor;
        VERIFY_CONTAINS(editor.command("view.language.ja")->text(), "日本語 (");
        editor.trigger("view.language.ja");
        VERIFY_CONTAINS(editor.takeMessage(), "Sprache");
        QCOMPARE(preferredLanguage(), "ja");
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
