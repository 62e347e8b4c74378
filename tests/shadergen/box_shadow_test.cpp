#include "core/error.h"
#include "recipe/step_text.h"
#include "shadergen/box_shadow.h"
#include "support/files.h"

#include <QTest>

using namespace sfumato;

class BoxShadowTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatStyleSheetsHold()
    {
        const std::pair<QString, QString> cases[]{
            {"3px -4px", "x=3,y=-4,sigma=0,strength=1"},
            {" Box-Shadow:  0 4PX 12px -2px RGBA(0, 51, 255, .3) !important; ",
             "y=4,sigma=6,spread=-2,color=#0033ff,strength=0.3"},
            {"inset 0 0 .5rem rgb(100% 0% 0% / 25%)", "y=0,sigma=4,color=#ff0000,strength=0.25,inset=true"},
            {"#11223380 1px 1px 1px inset", "x=1,y=1,sigma=0.5,color=#112233,strength=0.502,inset=true"},
            {"0 1px 2px hsl(-240deg 100% 50% / 0.5)", "y=1,sigma=1,color=#00ff00"},
            {"0 1px 2px teal", "y=1,sigma=1,color=#008080,strength=1"}};
        for (const auto& [css, settings] : cases) {
            const Arguments shadow = shadowFromCss(css);
            QVERIFY2(shadow == parseStep("shadow:grow=true,corners=square," + settings).arguments, qPrintable(css));
            QVERIFY2(shadowFromCss(cssOfShadow(shadow)) == shadow, qPrintable(css));
        }
    }

    void saysWhatItCannotRead()
    {
        const std::pair<QString, QString> cases[]{{"", "two to four"},
                                                  {"1px 2px 3px 4px 5px", "two to four"},
                                                  {"0 1px red, 0 2px blue", "several"},
                                                  {"0 1px red blue", "cannot have"},
                                                  {"0 1px rgb(1 2)", "cannot have"},
                                                  {"0 1px #12345", "cannot have"},
                                                  {"0 0 -2px", "0 to 2000"},
                                                  {"0 0 0 9999px", "spread"}};
        for (const auto& [css, cause] : cases) {
            QString message;
            try {
                shadowFromCss(css);
            } catch (const UsageError& error) {
                message = error.message();
            }
            VERIFY_CONTAINS(message, cause);
        }
    }
};

QTEST_GUILESS_MAIN(BoxShadowTest)
#include "box_shadow_test.moc"
